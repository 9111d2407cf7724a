#include "tools/stamp_tool.h"

#include "document/arrange.h"
#include "document/placing.h"
#include "geometry/tolerances.h"

namespace bw {

QString StampTool::hint() const
{
    return toolSettings().stamp().empty()
               ? tr("Select something first, and it becomes the stamp.")
               : tr("Click or drag to stamp. X and Y flip the stamp, and Z turns it.");
}

void StampTool::takeSelection()
{
    std::vector<Object> parts = arrange::selectedObjects(level());
    if (parts.empty())
        return;
    const Vec2 centre = level().selectionBounds().centre();
    for (Object& part : parts)
        part.position -= centre;
    document().select({});
    toolSettings().setStamp(std::move(parts));
}

void StampTool::transform(const std::function<void(Object&)>& change)
{
    std::vector<Object> parts = toolSettings().stamp();
    std::for_each(parts.begin(), parts.end(), change);
    toolSettings().setStamp(std::move(parts));
}

/// With snapping, the top-left corner of its bricks, or else its own, lies on the grid.
Vec2 StampTool::centreAt(const Pointer& pointer) const
{
    if (!snaps(pointer))
        return snapped(pointer);
    std::vector<Object> bricks = toolSettings().stamp();
    std::erase_if(bricks, [](const Object& part) { return part.kind != Kind::Brick; });
    const Vec2 corner = boundsOf(bricks.empty() ? toolSettings().stamp() : bricks).min;
    const Vec2 cell = settings().grid;
    return scaled({std::round((pointer.point.x + corner.x) / cell.x),
                   std::round((pointer.point.y + corner.y) / cell.y)},
                  cell) -
           corner;
}

std::vector<Object> StampTool::copiesAt(Vec2 centre) const
{
    std::vector<Object> copies = toolSettings().stamp();
    for (Object& copy : copies)
        copy.position = tidy(copy.position + centre);
    return withImages(copies);
}

void StampTool::hover(const Pointer& pointer)
{
    if (!toolSettings().stamp().empty())
        canvas().ghost().setObjects(copiesAt(centreAt(pointer)));
}

void StampTool::stampAt(Vec2 centre)
{
    std::vector<Object> others;
    for (Object& copy : copiesAt(centre)) {
        if (copy.kind == Kind::Brick && copy.details->group == 0)
            layBrick(*edit(), copy);
        else
            others.push_back(std::move(copy));
    }
    addCopies(*edit(), std::move(others), countPortals(toolSettings().stamp()));
    edit()->preview();
}

void StampTool::startDrawing(const Pointer& pointer)
{
    if (toolSettings().stamp().empty())
        return;
    begin(tr("Stamp"));
    m_first = centreAt(pointer);
    m_stamped = {{0, 0}};
    stampAt(m_first);
}

/// A drag tiles the stamp, edge to edge.
void StampTool::continueDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    Vec2 size = boundsOf(toolSettings().stamp()).size();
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
