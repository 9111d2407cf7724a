#pragma once

#include "formats/tiled/tiles.h"

namespace bw::tiled {

/// This is a tile on the map, scaled, offset and flipped as Tiled draws it.
class PlacedTile {
public:
    /// The tile is drawn into a frame of this size, which is turned by `degrees` about its top-left `corner`.
    /// The gid gives the flips. The tile must outlive this.
    PlacedTile(const Tile& tile, std::uint32_t gid, Vec2 corner, Vec2 size, double degrees);

    const Tile& tile() const { return m_tile; }
    std::uint32_t gid() const { return m_gid; }
    /// Returns the outline of its picture.
    [[nodiscard]] Geometry box() const;
    /// Returns its collision shapes, without those that have no area.
    [[nodiscard]] std::vector<Object> colliders() const;

private:
    /// Converts from the tile's own pixels to the frame's.
    Vec2 inFrame(Vec2 point) const;
    Geometry placed(const Geometry& shape) const;

    const Tile& m_tile;
    std::uint32_t m_gid;
    Pose m_frame;
    double m_degrees;
    Vec2 m_scale;
    Vec2 m_middle; ///< This is the middle of the picture, in the frame.
};

} // namespace bw::tiled
