#pragma once

#include <QRect>

#include <cstdint>
#include <vector>

namespace bw {

/// Remembers which parts of an image were painted, in squares of a few pixels.
class DirtyTiles {
public:
    DirtyTiles() = default;
    explicit DirtyTiles(QSize size);

    /// The pixels must lie in the image.
    void mark(const QRect& pixels);
    /// The other one must have the same size.
    void add(const DirtyTiles& other);
    void clear();
    /// Returns rows of tiles, top first and then from the left. None overlaps another.
    [[nodiscard]] std::vector<QRect> rects() const;

private:
    static constexpr int side = 32;

    QSize m_size;
    int m_columns = 0;
    std::vector<std::uint8_t> m_tiles;
};

} // namespace bw
