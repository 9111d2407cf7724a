#include "tools/probe_tool.h"

#include "render/qt_types.h"

namespace bw {
namespace {

constexpr std::size_t bouncesShown = 14;

} // namespace

BallStart ProbeTool::ball() const
{
    if (m_ball && settings().field().contains(m_ball->position))
        return *m_ball;
    return {{settings().size.x / 2, settings().serveY()}, settings().ballAngle};
}

Vec2 ProbeTool::arrowTip() const
{
    return ball().position + heading(ball().angle) * (settings().ballRadius + 8 * grip());
}

void ProbeTool::press(const Pointer& pointer)
{
    m_aiming = pointer.button == Qt::RightButton || length(pointer.point - arrowTip()) <= 1.5 * grip();
    drag(pointer);
}

void ProbeTool::drag(const Pointer& pointer)
{
    BallStart placed = ball();
    if (!m_aiming)
        placed.position = settings().field().grown(-settings().ballRadius).nearest(pointer.point);
    else if (const double step = pointer.shift() ? 15 : 0.1; pointer.point != placed.position)
        placed.angle = std::round(headingOf(pointer.point - placed.position) / step) * step;
    m_ball = placed;
}

std::optional<Trace> ProbeTool::path() const
{
    if (!m_board || m_board->level() != level().snapshot())
        m_board.emplace(level().snapshot(), Board::Motion::Frozen);
    // The speed only sets how far it is followed: ten times across the field.
    return trace(*m_board,
                 {ball().position, ball().angle, settings().size.x + settings().size.y, 10, bouncesShown});
}

void ProbeTool::paint(QPainter& painter) const
{
    const auto way = path();
    if (!way)
        return;
    const double radius = settings().ballRadius;
    double strength = 255;
    painter.setBrush(Qt::NoBrush);
    for (const std::vector<Vec2>& stroke : way->strokes) {
        for (std::size_t i = 1; i < stroke.size(); ++i, strength *= 0.88) {
            painter.setPen(screenPen(painter, withAlpha(0xffee58, static_cast<unsigned>(strength)), 1.6));
            painter.drawLine(toQt(stroke[i - 1]), toQt(stroke[i]));
            painter.drawEllipse(toQt(stroke[i]), radius, radius);
        }
    }
    painter.setPen(Qt::NoPen);
    if (way->reason == TraceEnd::Floor || way->reason == TraceEnd::Hazard) {
        painter.setBrush(QColor(overlapColor));
        painter.drawEllipse(toQt(way->end.position), radius, radius);
    }
    painter.setBrush(Qt::white);
    painter.drawEllipse(toQt(way->strokes.front().front()), radius, radius);
    paintHandle(painter, arrowTip(), true);
}

} // namespace bw
