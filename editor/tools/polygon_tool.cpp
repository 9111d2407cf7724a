#include "tools/polygon_tool.h"

#include "document/placing.h"
#include "geometry/tolerances.h"
#include "render/qt_types.h"
#include "wording/messages.h"

#include <QKeyEvent>

namespace bw {

QString PolygonTool::hint() const
{
    return m_corners.empty()
               ? tr("Click the polygon's corners. It takes the kind that the palette shows.")
               : tr("Click the first corner or double-click to close it. Backspace takes a corner back.");
}

Vec2 PolygonTool::nextPoint(const Pointer& pointer) const
{
    if (m_corners.size() > 2 && length(pointer.point - m_corners.front()) <= 1.5 * grip())
        return m_corners.front();
    return m_corners.empty() ? snapped(pointer) : lineEnd(m_corners.back(), pointer);
}

bool PolygonTool::wouldCross(Vec2 next) const
{
    for (std::size_t i = next == m_corners.front() ? 2 : 1; i + 1 < m_corners.size(); ++i) {
        if (gapBetween(Convex::capsule(m_corners.back(), next, 0),
                       Convex::capsule(m_corners[i - 1], m_corners[i], 0))
                .distance < tolerance::touch)
            return true;
    }
    return false;
}

Object PolygonTool::polygonOf(Points corners) const
{
    const Rect bounds = boundsOf(corners);
    for (Vec2& corner : corners)
        corner = tidy(corner - bounds.centre());
    Object object = toolSettings().current();
    object.position = tidy(bounds.centre());
    object.rotation = 0;
    object.shape = Shape::polygon(std::move(corners));
    return object;
}

void PolygonTool::hover(const Pointer& pointer)
{
    m_next = nextPoint(pointer);
    Points corners = m_corners;
    corners.push_back(m_next);
    canvas().ghost().setObjects(findFault(corners) ? std::vector<Object>()
                                                   : withImages({polygonOf(corners)}));
}

void PolygonTool::startDrawing(const Pointer& pointer)
{
    m_next = nextPoint(pointer);
    if (!m_corners.empty() && (m_next == m_corners.front() || m_next == m_corners.back()))
        endChain();
    else if (!m_corners.empty() && wouldCross(m_next))
        document().refuse(describe(PolygonFault::CrossesItself));
    else
        m_corners.push_back(m_next);
}

bool PolygonTool::endChain()
{
    if (m_corners.empty())
        return false;
    if (const auto fault = findFault(m_corners)) {
        document().refuse(describe(*fault));
        return true;
    }
    addCopies(begin(tr("Draw polygon")), withImages({polygonOf(std::exchange(m_corners, {}))}));
    finish();
    canvas().ghost().setObjects({});
    return true;
}

bool PolygonTool::key(const QKeyEvent& event)
{
    if ((event.key() != Qt::Key_Backspace && !event.matches(QKeySequence::Undo)) || m_corners.empty())
        return false;
    m_corners.pop_back();
    canvas().ghost().setObjects({});
    return true;
}

bool PolygonTool::cancel()
{
    canvas().ghost().setObjects({});
    const bool hadCorners = !std::exchange(m_corners, {}).empty();
    return DrawTool::cancel() || hadCorners;
}

void PolygonTool::paint(QPainter& painter) const
{
    if (m_corners.empty())
        return;
    painter.setPen(screenPen(painter, selectionColor, 1.5));
    for (std::size_t i = 1; i < m_corners.size(); ++i)
        painter.drawLine(toQt(m_corners[i - 1]), toQt(m_corners[i]));
    painter.setPen(screenPen(painter, wouldCross(m_next) ? overlapColor : selectionColor, 1.5, Qt::DashLine));
    painter.drawLine(toQt(m_corners.back()), toQt(m_next));
    for (const Vec2 corner : m_corners)
        paintHandle(painter, corner, corner == m_corners.front());
}

} // namespace bw
