#include "render/dirty_tiles.h"

#include <algorithm>
#include <cassert>

namespace bw {

DirtyTiles::DirtyTiles(PixelSize size)
    : m_size(size), m_columns((size.width + side - 1) / side),
      m_tiles(m_columns * ((size.height + side - 1) / side))
{
}

void DirtyTiles::mark(const PixelRect& pixels)
{
    if (pixels.isEmpty())
        return;
    assert(PixelRect::at(0, 0, m_size).contains(pixels));
    for (int row = pixels.top / side; row <= (pixels.bottom - 1) / side; ++row) {
        for (int column = pixels.left / side; column <= (pixels.right - 1) / side; ++column)
            m_tiles[row * m_columns + column] = 1;
    }
}

void DirtyTiles::add(const DirtyTiles& other)
{
    assert(m_size == other.m_size);
    for (std::size_t i = 0; i < m_tiles.size(); ++i)
        m_tiles[i] |= other.m_tiles[i];
}

void DirtyTiles::clear()
{
    std::fill(m_tiles.begin(), m_tiles.end(), 0);
}

std::vector<PixelRect> DirtyTiles::rects() const
{
    std::vector<PixelRect> found;
    for (int top = 0; top < m_size.height; top += side) {
        const auto row = m_tiles.begin() + top / side * m_columns;
        const auto end = row + m_columns;
        for (auto first = std::find(row, end, 1); first != end;) {
            const auto last = std::find(first, end, 0);
            found.push_back(PixelRect::at(static_cast<int>(first - row) * side, top,
                                          {static_cast<int>(last - first) * side, side}) &
                            PixelRect::at(0, 0, m_size));
            first = std::find(last, end, 1);
        }
    }
    return found;
}

} // namespace bw
