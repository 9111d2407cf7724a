#pragma once

#include "media/pixels.h"

#include <cstdint>
#include <vector>

namespace bw {

/// Remembers which parts of an image were painted, in squares of a few pixels.
class DirtyTiles {
public:
    DirtyTiles() = default;
    explicit DirtyTiles(PixelSize size);

    /// The pixels must lie in the image.
    void mark(const PixelRect& pixels);
    /// The other one must have the same size.
    void add(const DirtyTiles& other);
    void clear();
    /// Returns rows of tiles, top first and then from the left. None overlaps another.
    [[nodiscard]] std::vector<PixelRect> rects() const;

private:
    static constexpr int side = 32;

    PixelSize m_size;
    int m_columns = 0;
    std::vector<std::uint8_t> m_tiles;
};

} // namespace bw
