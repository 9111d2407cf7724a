#include "tools/stamp_tool.h"

#include "document/placing.h"
#include "geometry/tolerances.h"

namespace bw {

QString StampTool::hint() const
{
    if (m_door)
        return tr("Click in the gap that the door should close. Then drag its key or switch to its place.");
    return toolSettings().stamp().objects.empty()
               ? tr("Select something first, and it becomes the stamp.")
               : tr("Click or drag to stamp. X and Y flip the stamp, and Z turns it.");
}

void StampTool::takeSelection()
{
    m_door.reset();
    if (level().selection().empty())
        return;
    Fragment stamp = Fragment::ofSelection(document());
    stamp.transform([centre = level().selectionBounds().centre()](Object& part) { part.position -= centre; });
    document().select({});
    toolSettings().setStamp(std::move(stamp));
}

Fragment StampTool::doorsAt(const Pointer& pointer) const
{
    const Fragment door =
        doorAt(m_door.value_or(Piece::KeyAndDoor), level(), pointer.point, snapped(pointer));
    return bw::withImages(door, toolSettings().options().symmetry, settings());
}

void StampTool::transform(const std::function<void(Object&)>& change)
{
    Fragment stamp = toolSettings().stamp();
    stamp.transform(change);
    toolSettings().setStamp(std::move(stamp));
}

/// With snapping, the top-left corner of its bricks, or else its own, lies on the grid.
Vec2 StampTool::centreAt(const Pointer& pointer) const
{
    if (!snaps(pointer))
        return snapped(pointer);
    std::vector<Object> bricks = toolSettings().stamp().objects;
    std::erase_if(bricks, [](const Object& part) { return part.kind != Kind::Brick; });
    const Vec2 corner = boundsOf(bricks.empty() ? toolSettings().stamp().objects : bricks).min;
    const Vec2 cell = settings().grid;
    return scaled({std::round((pointer.point.x + corner.x) / cell.x),
                   std::round((pointer.point.y + corner.y) / cell.y)},
                  cell) -
           corner;
}

Fragment StampTool::copiesAt(Vec2 centre) const
{
    Fragment copies = toolSettings().stamp();
    copies.transform([centre](Object& copy) { copy.position = tidy(copy.position + centre); });
    return bw::withImages(copies, toolSettings().options().symmetry, settings());
}

void StampTool::hover(const Pointer& pointer)
{
    if (m_door)
        canvas().ghost().setObjects(doorsAt(pointer).objects);
    else if (!toolSettings().stamp().objects.empty())
        canvas().ghost().setObjects(copiesAt(centreAt(pointer)).objects);
}

void StampTool::stampAt(Vec2 centre)
{
    Fragment copies = copiesAt(centre);
    const auto isLooseBrick = [](const Object& copy) {
        return copy.kind == Kind::Brick && copy.group() == GroupId::None;
    };
    for (const Object& copy : copies.objects) {
        if (isLooseBrick(copy))
            layBrick(*edit(), copy);
    }
    std::erase_if(copies.objects, isLooseBrick);
    addCopies(*edit(), std::move(copies), countPortals(toolSettings().stamp().objects));
    edit()->preview();
}

void StampTool::endDrawing(const Pointer& /*pointer*/)
{
    finish();
    if (m_door)
        switchTo(ToolId::Select);
}

void StampTool::startDrawing(const Pointer& pointer)
{
    if (m_door) {
        Fragment doors = doorsAt(pointer);
        addCopies(begin(tr("Add a door")), std::move(doors));
        edit()->preview();
        return;
    }
    if (toolSettings().stamp().objects.empty())
        return;
    begin(tr("Stamp"));
    m_first = centreAt(pointer);
    m_stamped = {{0, 0}};
    stampAt(m_first);
}

/// A drag tiles the stamp, edge to edge.
void StampTool::continueDrawing(const Pointer& pointer)
{
    if (!edit() || m_door)
        return;
    Vec2 size = boundsOf(toolSettings().stamp().objects).size();
    if (const Vec2 cell = settings().grid; snaps(pointer)) // Whole cells keep every tile on the grid.
        size = scaled(
            {std::ceil(size.x / cell.x - tolerance::touch), std::ceil(size.y / cell.y - tolerance::touch)},
            cell);
    const int steps = static_cast<int>(std::min(
                          2 * length(pointer.point - lastPoint()) / std::min(size.x, size.y), 2000.0)) +
                      1;
    for (int i = 1; i <= steps; ++i) {
        const Vec2 offset = lerp(lastPoint(), pointer.point, static_cast<double>(i) / steps) - m_first;
        const Vec2 tile{std::round(offset.x / size.x), std::round(offset.y / size.y)};
        if (m_stamped.emplace(tile.x, tile.y).second)
            stampAt(m_first + scaled(tile, size));
    }
}

} // namespace bw
