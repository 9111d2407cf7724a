#include "tools/curve_tool.h"

#include "document/group_queries.h"
#include "document/patterns.h"

#include <QKeyEvent>

namespace bw {

QString CurveTool::hint() const
{
    if (!m_points.empty())
        return tr("Double-click or press Enter to end the curve. Click its first point to close it.");
    if (subject())
        return ReshapeTool::hint();
    return toolSettings().current().kind == Kind::Brick
               ? tr("Click the points of a run of bricks. For a rail, choose Wall in the palette.")
               : tr("Click the points of a rail. For a run of bricks, choose a brick in the palette.");
}

Object CurveTool::model() const
{
    return toolSettings().current().kind == Kind::Brick ? toolSettings().brick(settings())
                                                        : toolSettings().current();
}

Pattern CurveTool::curveThrough(Points points, bool closed) const
{
    const Object look = model();
    Pattern curve;
    curve.type = look.kind == Kind::Brick ? PatternType::Run : PatternType::Rail;
    curve.position = points.front();
    for (Vec2& point : points)
        point = tidy(point - curve.position);
    curve.points = std::move(points);
    curve.closed = closed;
    curve.thickness = std::min(look.shape.thickness(), 20.0);
    if (curve.type == PatternType::Run)
        curve.brickLength = look.shape.size().x;
    return curve;
}

bool CurveTool::closesAt(const Pointer& pointer) const
{
    return m_points.size() > 2 &&
           (length(pointer.point - m_points.front()) <= 1.5 * grip() || snapped(pointer) == m_points.front());
}

void CurveTool::hover(const Pointer& pointer)
{
    ReshapeTool::hover(pointer);
    if (m_points.empty())
        return;
    Points points = m_points;
    if (!closesAt(pointer))
        points.push_back(lineEnd(points.back(), pointer));
    canvas().ghost().setObjects(patterns::draw(curveThrough(points, closesAt(pointer)), model()).objects);
}

void CurveTool::press(const Pointer& pointer)
{
    if (!m_points.empty()) {
        const Vec2 next = lineEnd(m_points.back(), pointer);
        if (pointer.button != Qt::LeftButton || closesAt(pointer) || next == m_points.back())
            return finishCurve(closesAt(pointer));
        m_points.push_back(next);
        return hover(pointer);
    }
    if (grabHandle(pointer) || pointer.button != Qt::LeftButton)
        return;
    if (const GroupNode* other = patternAt(pointer.point); other && other->pattern.isCurve())
        return document().select(editableMembersOf(level(), *other));
    document().select({});
    m_points = {snapped(pointer)};
}

bool CurveTool::doubleClick(const Pointer& pointer)
{
    if (m_points.empty())
        return ReshapeTool::doubleClick(pointer);
    finishCurve(false);
    return true;
}

void CurveTool::finishCurve(bool closed)
{
    const Points points = std::exchange(m_points, {});
    canvas().ghost().setObjects({});
    if (points.size() < 2)
        return;
    begin(tr("Draw a curve"));
    add(curveThrough(points, closed), model());
    finish();
}

bool CurveTool::key(const QKeyEvent& event)
{
    if ((event.key() != Qt::Key_Backspace && !event.matches(QKeySequence::Undo)) || m_points.empty())
        return false;
    m_points.pop_back();
    canvas().ghost().setObjects({});
    return true;
}

bool CurveTool::cancel()
{
    canvas().ghost().setObjects({});
    const bool hadPoints = !std::exchange(m_points, {}).empty();
    return ReshapeTool::cancel() || hadPoints;
}

void CurveTool::paint(QPainter& painter) const
{
    ReshapeTool::paint(painter);
    for (const Vec2 point : m_points)
        paintHandle(painter, point, point == m_points.front());
}

} // namespace bw
