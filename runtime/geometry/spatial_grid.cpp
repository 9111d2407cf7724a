#include "geometry/spatial_grid.h"

#include <cassert>

namespace bw {

SpatialGrid::SpatialGrid(std::size_t count, const BoundsOf& boundsOf, const Rect& area)
{
    std::vector<Rect> bounds(count);
    for (Item item = 0; item < count; ++item)
        bounds[item] = boundsOf(item);
    *this = SpatialGrid(GridLayout(bounds, area), bounds);
}

SpatialGrid::SpatialGrid(const GridLayout& layout, std::span<const Rect> bounds)
    : m_layout(layout), m_cells(layout.cellCount())
{
    for (const Rect& rect : bounds) {
        if (!rect.isEmpty())
            m_layout.forEachCell(m_layout.rangeOf(rect), [&](std::size_t cell) { ++m_cells[cell].capacity; });
    }
    std::uint32_t total = 0;
    for (Cell& cell : m_cells) {
        cell.first = total;
        total += cell.capacity;
    }
    m_items.resize(total);
    for (Item item = 0; item < bounds.size(); ++item) {
        if (!bounds[item].isEmpty())
            insert(item, bounds[item]);
    }
}

void SpatialGrid::insert(Item item, const Rect& bounds)
{
    m_layout.forEachCell(m_layout.rangeOf(bounds), [&](std::size_t index) {
        Cell& cell = m_cells[index];
        if (cell.count == cell.capacity) {
            const auto first = static_cast<std::uint32_t>(m_items.size());
            cell.capacity = std::max(4U, 2 * cell.capacity);
            m_items.resize(first + cell.capacity);
            std::copy_n(m_items.begin() + cell.first, cell.count, m_items.begin() + first);
            cell.first = first;
        }
        m_items[cell.first + cell.count++] = item;
    });
}

void SpatialGrid::remove(Item item, const Rect& bounds)
{
    m_layout.forEachCell(m_layout.rangeOf(bounds), [&](std::size_t index) {
        Cell& cell = m_cells[index];
        Item* const items = m_items.data() + cell.first;
        // A heap mostly goes from its first item on, which this makes cheap.
        constexpr std::uint32_t crowd = 32;
        if (cell.count > crowd) [[unlikely]] {
            Item* const found = std::find(items, items + cell.count, item);
            assert(found != items + cell.count);
            std::copy_backward(items, found, found + 1);
            cell = {cell.first + 1, cell.count - 1, cell.capacity - 1};
            return;
        }
        // This does not branch on where the item is, because the processor could not predict that.
        std::uint32_t kept = 0;
        for (std::uint32_t i = 0; i < cell.count; ++i) {
            const Item other = items[i];
            items[kept] = other;
            kept += other != item ? 1 : 0;
        }
        cell.count = kept;
    });
}

void SpatialGrid::move(Item item, const Rect& from, const Rect& to)
{
    if (m_layout.rangeOf(from) == m_layout.rangeOf(to))
        return;
    remove(item, from);
    insert(item, to);
}

std::vector<SpatialGrid::Item> SpatialGrid::itemsNear(const Rect& area) const
{
    std::vector<Item> found;
    found.reserve(32);
    forEach(area, [&](Item item) { found.push_back(item); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace bw
