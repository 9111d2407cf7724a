#include "player/timeline.h"

#include "render/material.h"
#include "wording/labels.h"
#include "wording/logic_text.h"

#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace bw {
namespace {

constexpr int handleWidth = 14; // px
constexpr int markHeight = 7;   // px
/// A quick timer could otherwise leave a mark in every step of an hour.
constexpr std::size_t mostTriggerMarks = 5000;

} // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal)
{
    setMinimumHeight(16 + 2 * markHeight);
    m_searching.setInterval(4);
    connect(&m_searching, &QTimer::timeout, this, &Timeline::search);
}

void Timeline::setReplay(const Replay& replay)
{
    m_replay = replay;
    m_game.emplace(replay.level, replay.start);
    m_groups = std::make_shared<const GroupTree>(replay.level->logic);
    m_marks.clear();
    m_searching.start();
}

void Timeline::search()
{
    const QDeadlineTimer slice(4, Qt::PreciseTimer);
    while (m_game && !slice.hasExpired()) {
        if (!stepAsRecorded(*m_game, m_replay)) {
            m_game.reset();
            m_searching.stop();
            break;
        }
        for (const Event& event : m_game->events()) {
            if (event.type == EventType::LifeLost)
                m_marks.push_back({m_game->state().step, std::nullopt});
            if (event.type == EventType::TriggerActed && m_marks.size() < mostTriggerMarks)
                m_marks.push_back({m_game->state().step, event.trigger});
        }
    }
    update();
}

int Timeline::xOf(Step step) const
{
    return handleWidth / 2 + QStyle::sliderPositionFromValue(0, maximum(), step, width() - handleWidth);
}

std::vector<Timeline::Mark> Timeline::marksAt(int x) const
{
    std::vector<Mark> near;
    std::ranges::copy_if(m_marks, std::back_inserter(near),
                         [&](const Mark& mark) { return std::abs(xOf(mark.step) - x) <= 4; });
    return near;
}

QString Timeline::textOf(const Mark& mark) const
{
    return clockText(mark.step * stepSeconds) + "  " +
           (mark.trigger ? describe(m_replay.level->logic.triggers[*mark.trigger], *m_groups)
                         : tr("A life is lost."));
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const bool isOnMarks = event->pos().y() <= markHeight || event->pos().y() >= height() - markHeight;
    if (const std::vector<Mark> near = marksAt(event->pos().x()); isOnMarks && !near.empty())
        return setValue(near.front().step - stepsPerSecond); // It is then seen to happen.
    setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handleWidth / 2,
                                             width() - handleWidth));
    QSlider::mousePressEvent(event);
}

/// Triggers point down from above the groove, and lost lives up from below it.
void Timeline::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Mark& mark : m_marks) {
        const double x = xOf(mark.step);
        const double base = mark.trigger ? 0 : height();
        const double tip = mark.trigger ? markHeight : height() - markHeight;
        painter.setBrush(QColor(mark.trigger ? gold : 0xffff6482));
        painter.drawPolygon(QPolygonF{{x - 4, base}, {x + 4, base}, {x, tip}});
    }
}

void Timeline::hideEvent(QHideEvent* /*event*/)
{
    m_searching.stop();
}

void Timeline::showEvent(QShowEvent* /*event*/)
{
    if (m_game)
        m_searching.start();
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    constexpr qsizetype mostLines = 8;
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const Mark& mark : marksAt(help->x())) {
        if (lines.size() < mostLines)
            lines.append("<div style='white-space:pre'>" + textOf(mark).toHtmlEscaped() + "</div>");
    }
    QToolTip::showText(help->globalPos(), lines.join(QString()), this);
    return true;
}

} // namespace bw
