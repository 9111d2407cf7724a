#pragma once

#include "formats/tiled/tiles.h"

#include <QColor>

namespace bw::tiled {

/// Turns tiles' pictures into assets, and gives them to objects as Tiled would draw them.
class TileArt {
public:
    explicit TileArt(QStringList& notes) : m_notes(notes) {}

    /// `box` is the tile where it lies on the map. The gid gives its flips, and the tint its layer's colour
    /// and opacity.
    void dress(Object& box, const Tile& tile, std::uint32_t gid, const QColor& tint);
    /// Gives one of a tile's collision shapes the part of the picture that it covers.
    void dress(Object& collider, const Object& box, const Tile& tile, std::uint32_t gid, const QColor& tint);

private:
    /// Holds the tile, its flips, its tint, and the part's left, top, width and height.
    using Key = std::tuple<const Tile*, std::uint32_t, QRgb, std::array<int, 4>>;

    /// These return none, with a note, for what a pack could not hold.
    Asset assetOf(const QImage& picture, const std::string& name);
    Asset admitted(const Asset& asset);
    bool hasRoom() const;

    QStringList& m_notes;
    std::map<Key, SharedDetails> m_known; ///< A million cells of one tile share their details.
    AssetList m_assets;
    std::size_t m_bytes = 0;
};

} // namespace bw::tiled
