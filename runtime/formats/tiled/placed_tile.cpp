#include "formats/tiled/placed_tile.h"

#include "formats/tiled/cells.h"

namespace bw::tiled {

PlacedTile::PlacedTile(const Tile& tile, std::uint32_t gid, Vec2 corner, Vec2 size, double degrees)
    : m_tile(tile), m_gid(gid), m_frame{corner, Rotation::degrees(degrees)},
      m_degrees(degrees), m_scale{tile.size.x > 0 ? size.x / tile.size.x : 0,
                                  tile.size.y > 0 ? size.y / tile.size.y : 0}
{
    if (tile.keepsAspect)
        m_scale.x = m_scale.y = std::min(m_scale.x, m_scale.y);
    m_middle = size * 0.5 + scaled(tile.offset, m_scale);
    // A tile that is turned on its side keeps its bottom-left corner.
    if (gid & flippedDiagonally)
        m_middle += Vec2{size.y - size.x, size.y - size.x} * 0.5;
}

Vec2 PlacedTile::inFrame(Vec2 point) const
{
    Vec2 offset = scaled(point - m_tile.size * 0.5, m_scale);
    if (m_gid & flippedDiagonally)
        offset = {offset.y, offset.x};
    return m_middle +
           scaled(offset, {m_gid & flippedHorizontally ? -1.0 : 1.0, m_gid & flippedVertically ? -1.0 : 1.0});
}

Geometry PlacedTile::placed(const Geometry& shape) const
{
    if (shape.form != Geometry::Form::Polygon && shape.rotation == 0) {
        const Rect bounds = Rect::between(inFrame(shape.origin), inFrame(shape.origin + shape.size));
        return {shape.form, m_frame.toWorld(bounds.min), bounds.size(), m_degrees, {}};
    }
    // A turned shape may be sheared by the tile's scale, so it becomes a polygon.
    Geometry polygon{Geometry::Form::Polygon, m_frame.toWorld(m_middle), {}, m_degrees, {}};
    if (const std::optional<Object> own = objectOf(shape)) {
        for (const Vec2 point : own->shape.outline())
            polygon.points.push_back(inFrame(own->pose().toWorld(point)) - m_middle);
    }
    return polygon;
}

Geometry PlacedTile::box() const
{
    return placed({Geometry::Form::Rectangle, {}, m_tile.size, 0, {}});
}

std::vector<Object> PlacedTile::colliders() const
{
    std::vector<Object> objects;
    for (const Geometry& shape : m_tile.collisionShapes) {
        std::optional<Object> object = objectOf(placed(shape));
        if (object && std::find(objects.begin(), objects.end(), *object) == objects.end())
            objects.push_back(std::move(*object));
    }
    return objects;
}

} // namespace bw::tiled
