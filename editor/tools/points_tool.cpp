#include "tools/points_tool.h"

#include "document/arrange.h"
#include "render/level_painter.h"
#include "wording/messages.h"

namespace bw {

QString PointsTool::hint() const
{
    if (!subject())
        return m_isPath ? tr("Click the object that should travel.")
                        : tr("Click a polygon to edit its corners.");
    return m_isPath ? tr("Click to add a waypoint, drag one to move it, right-click one to remove it. Esc is "
                         "done.")
                    : tr("Drag a corner to move it, drag an edge to add one, right-click one to remove it.");
}

const Object* PointsTool::subject() const
{
    const ObjectIds& selection = level().selection();
    if (selection.empty())
        return nullptr;
    const Object& first = level().object(selection.front());
    return m_isPath || (selection.size() == 1 && first.shape.asPolygon()) ? &first : nullptr;
}

Pose PointsTool::frameOf(const Object& object) const
{
    return m_isPath ? Pose{object.position, {}} : object.pose();
}

Points PointsTool::placesOf(const Object& object) const
{
    Points places = m_isPath ? object.details->path : object.shape.asPolygon()->points();
    if (m_isPath)
        places.insert(places.begin(), Vec2{});
    const Pose frame = frameOf(object);
    for (Vec2& place : places)
        place = frame.toWorld(place);
    return places;
}

/// Returns the index of the place that the edge leaves.
std::optional<std::size_t> PointsTool::edgeAt(const Points& places, Vec2 point) const
{
    for (std::size_t i = 0; i + (m_isPath ? 1 : 0) < places.size(); ++i) {
        if (gapBetween(point, Convex::capsule(places[i], places[(i + 1) % places.size()], grip())).distance <=
            0)
            return i;
    }
    return std::nullopt;
}

void PointsTool::press(const Pointer& pointer)
{
    const Object* object = subject();
    const Points places = object ? placesOf(*object) : Points();
    const std::size_t fixed = m_isPath && object ? 1 : 0;
    const auto nearer = [&](Vec2 a, Vec2 b) { return length(a - pointer.point) < length(b - pointer.point); };
    const auto nearest =
        std::min_element(places.begin() + static_cast<std::ptrdiff_t>(fixed), places.end(), nearer);
    const bool onPoint = nearest != places.end() && length(*nearest - pointer.point) <= 1.3 * grip();
    const auto edge = edgeAt(places, pointer.point);
    if (!object || (!onPoint && !edge && !m_isPath)) {
        ObjectIds under = level().idsAt(pointer.point, grip());
        under.resize(std::min<std::size_t>(under.size(), 1));
        document().select(m_isPath ? arrange::withGroups(level(), under) : under);
        return;
    }
    if (pointer.button == Qt::RightButton && !onPoint)
        return;
    m_frame = frameOf(*object);
    m_local = m_isPath ? object->details->path : object->shape.asPolygon()->points();
    m_held = (onPoint ? nearest - places.begin() : edge.value_or(places.size() - 1) + 1) - fixed;
    const auto held = m_local.begin() + static_cast<std::ptrdiff_t>(m_held);
    begin(m_isPath ? tr("Edit path") : tr("Edit corners"));
    if (pointer.button == Qt::RightButton) {
        m_local.erase(held);
        store(m_local);
        finish();
    } else if (!onPoint) {
        m_local.insert(held, Vec2{});
        drag(pointer);
    }
}

void PointsTool::drag(const Pointer& pointer)
{
    if (!edit())
        return;
    m_local[m_held] = tidy(m_frame.toLocal(snapped(pointer)));
    store(m_local);
}

void PointsTool::store(const Points& local)
{
    if (const auto fault = m_isPath ? std::nullopt : findFault(local)) {
        document().refuse(describe(*fault));
        return;
    }
    const PropertyInfo<Object>& property =
        propertyOf<Object>(m_isPath ? PropertyId::Path : PropertyId::Points);
    edit()->modify(level().selection(), [&](Object& object) { property.set(object, local); });
    if (!m_isPath)
        edit()->flagSelectionOverlaps();
    edit()->preview();
}

void PointsTool::paint(QPainter& painter) const
{
    const Object* object = subject();
    if (!object)
        return;
    const Points places = placesOf(*object);
    Vec2 last{infinity, infinity};
    for (std::size_t i = m_isPath ? 1 : 0; i < places.size(); ++i) {
        // Handles that would hide each other wait for a closer zoom.
        if (length(places[i] - last) < grip())
            continue;
        last = places[i];
        if (m_isPath && places.size() < 50) {
            painter.setPen(screenPen(painter, withAlpha(selectionColor, 110)));
            painter.setBrush(Qt::NoBrush);
            painter.drawPath(outlineOf({object->shape, {last, object->pose().rotation}}));
        }
        paintHandle(painter, last, m_isPath);
    }
}

} // namespace bw
