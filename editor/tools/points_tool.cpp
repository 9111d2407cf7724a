#include "tools/points_tool.h"

#include "tools/point_handles.h"
#include "wording/messages.h"

namespace bw {
namespace {

Points cornersOf(const Object& polygon)
{
    Points corners = polygon.shape.asPolygon()->points();
    for (Vec2& corner : corners)
        corner = polygon.pose().toWorld(corner);
    return corners;
}

} // namespace

QString PointsTool::hint() const
{
    return subject() ? tr("Drag a corner to move it, drag an edge to add one, right-click one to remove it.")
                     : tr("Click a polygon to edit its corners.");
}

const Object* PointsTool::subject() const
{
    const ObjectIds& selection = level().selection();
    return selection.size() == 1 && level().object(selection.front()).shape.asPolygon()
               ? &level().object(selection.front())
               : nullptr;
}

void PointsTool::press(const Pointer& pointer)
{
    const Object* object = subject();
    Points ring = object ? cornersOf(*object) : Points();
    const auto corner = pointAt(ring, pointer.point, 1.3 * grip());
    if (object)
        ring.push_back(ring.front());
    const auto edge = edgeAt(ring, pointer.point, grip());
    if (!object || (!corner && !edge)) {
        ObjectIds under = level().idsAt(pointer.point, grip());
        under.resize(std::min<std::size_t>(under.size(), 1));
        document().select(under);
        return;
    }
    if (pointer.button == Qt::RightButton && !corner)
        return;
    m_frame = object->pose();
    m_local = object->shape.asPolygon()->points();
    m_held = corner.value_or(edge.value_or(0) + 1);
    const auto held = m_local.begin() + static_cast<std::ptrdiff_t>(m_held);
    begin(tr("Edit corners"));
    if (pointer.button == Qt::RightButton) {
        m_local.erase(held);
        store();
        finish();
    } else if (!corner) {
        m_local.insert(held, Vec2{});
        drag(pointer);
    }
}

void PointsTool::drag(const Pointer& pointer)
{
    if (!edit())
        return;
    m_local[m_held] = tidy(m_frame.toLocal(snapped(pointer)));
    store();
}

void PointsTool::store()
{
    if (const auto fault = findFault(m_local)) {
        document().refuse(describe(*fault));
        return;
    }
    edit()->modify(level().selection(), [this](Object& object) { object.shape = Shape::polygon(m_local); });
    edit()->flagSelectionOverlaps();
    edit()->preview();
}

void PointsTool::paint(QPainter& painter) const
{
    if (const Object* object = subject()) {
        for (const Vec2 corner : thinnedOut(cornersOf(*object), grip()))
            paintHandle(painter, corner);
    }
}

} // namespace bw
