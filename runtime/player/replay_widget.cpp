#include "player/replay_widget.h"

#include "gameview/game_view.h"
#include "player/timeline.h"
#include "screens/preferences.h"
#include "screens/style_sheet.h"
#include "screens/widgets.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace bw {
namespace {

constexpr int sliceMilliseconds = 25;
constexpr std::array paces{0.05, 0.25, 1.0, 4.0, 16.0};

} // namespace

ReplayWidget::ReplayWidget(QWidget* parent)
    : QWidget(parent), m_view(new GameView), m_position(new Timeline), m_time(new QLabel),
      m_pace(new QComboBox)
{
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const QKeySequence& key,
                               const auto& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        new QShortcut(key, this, this, act); // The button's own shortcut would wait for its animation.
        button->setToolTip(key.toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_play = addButton("playPause", tr("Pause"), Qt::Key_Space, [this] { setPlaying(!m_frames.isActive()); });
    addButton("stepBack", tr("Step back"), Qt::Key_Comma, [this] {
        seek(m_cursor->position() - 1);
    })->setAutoRepeat(true);
    addButton("step", tr("Step"), Qt::Key_Period, [this] {
        seek(m_cursor->position() + 1);
    })->setAutoRepeat(true);
    addButton("contact", tr("Next contact"), Qt::Key_N, [this] { seekContact(); });
    for (const double pace : paces)
        m_pace->addItem(QLocale().toString(pace) + u'×');
    m_pace->setCurrentIndex(2);
    m_pace->setAccessibleName(tr("Speed"));
    buttons->addWidget(m_pace);
    buttons->addStretch();
    addButton("takeOver", tr("Take over"), Qt::Key_T, [this] { emit takenOver(*game()); });
    addButton("saveReplay", tr("Save…"), {}, [this] { emit saveRequested(); });
    addButton("leave", tr("Close"), Qt::Key_Escape, [this] {
        if (isSeeking())
            stopSeeking();
        else
            emit leaveRequested();
    });
    connect(&m_seeking, &QTimer::timeout, this, &ReplayWidget::seekOn);
    connect(&m_frames, &FrameTimer::ticked, this, &ReplayWidget::advance);

    m_position->setAccessibleName(tr("Position"));
    m_position->setPageStep(5 * stepsPerSecond);
    connect(m_position, &QSlider::valueChanged, this, &ReplayWidget::seek);
    auto* timeline = new QHBoxLayout;
    timeline->addWidget(m_position);
    timeline->addWidget(m_time);
    auto* bar = new QWidget;
    bar->setObjectName("replayBar");
    bar->setStyleSheet(playerStyleSheet());
    auto* rows = new QVBoxLayout(bar);
    rows->addLayout(timeline);
    rows->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_note = newLabel("replayNote");
    m_note->setWordWrap(true);
    column->addWidget(m_note);
    column->addWidget(m_view, 1);
    column->addWidget(bar);
    setFocusProxy(m_position);
}

void ReplayWidget::open(Replay replay)
{
    m_cursor.emplace(std::move(replay));
    setNote({});
    m_position->setReplay(m_cursor->replay());
    m_view->setGame(game());
    m_view->setReducedMotion(Preferences::load().reducedMotion);
    m_view->hud().title =
        QString(tr("Replay: %1").arg(levelTitle(m_cursor->replay().level->settings, 0))).toStdString();
    seek(0);
    setPlaying(true);
}

void ReplayWidget::setNote(const QString& text)
{
    constexpr int longestShown = 500;
    const QString line = text.simplified();
    m_note->setText(line.size() > longestShown ? line.left(longestShown) + "…" : line);
    m_note->setVisible(!line.isEmpty());
}

void ReplayWidget::seek(Step step)
{
    m_target = std::max(step, 0);
    setPlaying(false);
    m_stopsAtContact = false;
    m_cursor->jumpTowards(m_target);
    seekOn();
}

void ReplayWidget::seekContact()
{
    setPlaying(false);
    m_target = replay().result.steps;
    m_stopsAtContact = true;
    seekOn();
}

void ReplayWidget::seekOn()
{
    const auto isContact = [](const Event& event) { return event.normal != Vec2{}; };
    const QDeadlineTimer slice(sliceMilliseconds, Qt::PreciseTimer);
    while (m_cursor->position() < m_target && m_cursor->step()) {
        if (m_stopsAtContact && std::ranges::any_of(game()->events(), isContact))
            break;
        if (slice.hasExpired()) {
            m_seeking.start();
            m_view->setGame(game());
            m_time->setText(tr("Seeking… %1%").arg(qint64{100} * m_cursor->position() / m_target));
            return;
        }
    }
    stopSeeking();
}

void ReplayWidget::stopSeeking()
{
    m_seeking.stop();
    m_view->setGame(game());
    showPosition(1);
}

void ReplayWidget::setPlaying(bool playing)
{
    m_seeking.stop();
    if (playing && m_cursor->position() >= m_cursor->replay().result.steps)
        seek(0);
    m_play->setText(playing ? tr("Pause") : tr("Play"));

    m_view->setContactsShown(!playing);
    m_view->present(1);
    if (playing)
        m_frames.start(screen()->refreshRate());
    else
        m_frames.stop();
}

void ReplayWidget::showPosition(double blend)
{
    const QSignalBlocker quiet(m_position);
    const Step step = m_cursor->position();
    m_position->setRange(0, m_cursor->replay().result.steps);
    m_position->setValue(step);
    const auto timeOf = [](Step steps) {
        return QStringLiteral("%1.%2")
            .arg(clockText(steps * stepSeconds))
            .arg(steps % stepsPerSecond * 100 / stepsPerSecond, 2, 10, QLatin1Char('0'));
    };
    m_time->setText(timeOf(step) + " / " + timeOf(m_cursor->replay().result.steps));
    const bool isAtEnd = step >= m_cursor->replay().result.steps || game()->outcome() != Outcome::Playing;
    m_view->hud().advice = QString(tr("Recorded result: %1, score %L2")
                                       .arg(nameOf(m_cursor->replay().result.outcome))
                                       .arg(m_cursor->replay().result.score))
                               .toStdString();
    if (isAtEnd && resultOf(*game()) != m_cursor->replay().result)
        m_view->hud().advice += QString(" · " + tr("Played again, it ends differently")).toStdString();
    m_view->present(blend);
}

void ReplayWidget::advance(std::chrono::nanoseconds elapsed)
{
    const double pace = paces[m_pace->currentIndex()];
    const QDeadlineTimer slice(sliceMilliseconds, Qt::PreciseTimer); // A heavy level is shown more slowly.
    for (int steps = m_clock.advance(elapsed, pace); steps > 0 && !slice.hasExpired(); --steps) {
        if (!m_cursor->step())
            return seek(m_cursor->position());
        m_view->renderer().follow(game()->state());
    }
    m_view->renderer().particles().advance(std::chrono::duration<double>(elapsed).count() * pace);
    showPosition(m_clock.blend());
}

void ReplayWidget::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace bw
