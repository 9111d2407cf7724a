#include "player/replay_widget.h"

#include "gameview/game_view.h"
#include "screens/preferences.h"
#include "screens/style_sheet.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>
#include <QStyle>

namespace bw {
namespace {

constexpr std::array paces{0.05, 0.25, 1.0, 4.0, 16.0};

/// A click goes to its place, and not a page towards it.
class Timeline : public QSlider {
public:
    Timeline() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        constexpr int handle = 14; // px
        setValue(
            QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
};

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
        new QShortcut(key, this, this, act); // The button's own would wait for its animation.
        button->setToolTip(key.toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_play = addButton("playPause", tr("Pause"), Qt::Key_Space, [this] { setPlaying(!m_frames.isActive()); });
    addButton("stepBack", tr("Step back"), Qt::Key_Comma, [this] {
        seek(m_game->state().step - 1);
    })->setAutoRepeat(true);
    addButton("step", tr("Step"), Qt::Key_Period, [this] {
        seek(m_game->state().step + 1);
    })->setAutoRepeat(true);
    addButton("contact", tr("Next contact"), Qt::Key_N, [this] { seekContact(); });
    for (const double pace : paces)
        m_pace->addItem(QLocale().toString(pace) + u'×');
    m_pace->setCurrentIndex(2);
    m_pace->setAccessibleName(tr("Speed"));
    buttons->addWidget(m_pace);
    buttons->addStretch();
    addButton("takeOver", tr("Take over"), Qt::Key_T, [this] { emit takenOver(*m_game); });
    addButton("saveReplay", tr("Save…"), {}, [this] { emit saveRequested(); });
    addButton("leave", tr("Close"), Qt::Key_Escape, [this] { emit leaveRequested(); });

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
    column->addWidget(m_view, 1);
    column->addWidget(bar);
    setFocusProxy(m_position);
}

void ReplayWidget::open(Replay replay)
{
    m_replay = std::move(replay);
    m_game.reset();
    m_view->setReducedMotion(Preferences::load().reducedMotion);
    m_view->hud().title = tr("Replay: %1").arg(levelTitle(m_replay.level->settings, 0));
    seek(0);
    setPlaying(true);
}

void ReplayWidget::seek(Step step)
{
    setPlaying(false);
    // A game runs thousands of times faster than it is watched, so going back is playing it again.
    if (!m_game || step < m_game->state().step)
        m_game = std::make_unique<Game>(m_replay.level, m_replay.start);
    while (m_game->state().step < step && stepAsRecorded(*m_game, m_replay)) {
    }
    m_view->setGame(m_game.get());
    showPosition(1);
}

void ReplayWidget::seekContact()
{
    const auto isContact = [](const Event& event) { return event.normal != Vec2{}; };
    while (stepAsRecorded(*m_game, m_replay) &&
           std::none_of(m_game->events().begin(), m_game->events().end(), isContact)) {
    }
    seek(m_game->state().step);
}

void ReplayWidget::setPlaying(bool playing)
{
    if (playing && m_game->state().step >= m_replay.result.steps)
        seek(0);
    m_play->setText(playing ? tr("Pause") : tr("Play"));

    m_view->setContactsShown(!playing);
    m_view->present(1);
    m_sinceFrame.start();
    if (playing)
        m_frames.start(16, Qt::PreciseTimer, this);
    else
        m_frames.stop();
}

void ReplayWidget::showPosition(double blend)
{
    const QSignalBlocker quiet(m_position);
    const Step step = m_game->state().step;
    m_position->setRange(0, m_replay.result.steps);
    m_position->setValue(step);
    const auto timeOf = [](Step steps) {
        return QStringLiteral("%1.%2")
            .arg(clockText(steps * stepSeconds))
            .arg(steps % stepsPerSecond * 100 / stepsPerSecond, 2, 10, QLatin1Char('0'));
    };
    m_time->setText(timeOf(step) + " / " + timeOf(m_replay.result.steps));
    const bool isAtEnd = step >= m_replay.result.steps || m_game->outcome() != Outcome::Playing;
    m_view->hud().advice =
        tr("Recorded result: %1, score %L2").arg(nameOf(m_replay.result.outcome)).arg(m_replay.result.score);
    if (isAtEnd && resultOf(*m_game) != m_replay.result)
        m_view->hud().advice += " · " + tr("Played again, it ends differently");
    m_view->present(blend);
}

void ReplayWidget::timerEvent(QTimerEvent* /*event*/)
{
    const std::chrono::nanoseconds elapsed(m_sinceFrame.nsecsElapsed());
    m_sinceFrame.start();
    const double pace = paces[m_pace->currentIndex()];
    for (int steps = m_clock.advance(elapsed, pace); steps > 0; --steps) {
        if (!stepAsRecorded(*m_game, m_replay))
            return seek(m_game->state().step);
        m_view->renderer().follow(m_game->state());
    }
    m_view->renderer().particles().advance(std::chrono::duration<double>(elapsed).count() * pace);
    showPosition(m_clock.blend());
}

void ReplayWidget::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace bw
