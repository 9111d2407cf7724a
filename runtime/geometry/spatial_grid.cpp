#include "geometry/spatial_grid.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

/// Returns the median side of up to 256 items spread over all of them.
double typicalSize(const std::vector<Rect>& bounds)
{
    std::vector<double> sizes;
    for (std::size_t i = 0; i < bounds.size(); i += bounds.size() / 256 + 1) {
        if (!bounds[i].isEmpty())
            sizes.push_back(std::sqrt(bounds[i].size().x * bounds[i].size().y));
    }
    if (sizes.empty())
        return 32;
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::nth_element(sizes.begin(), middle, sizes.end());
    return *middle;
}

} // namespace

SpatialGrid::SpatialGrid(std::size_t count, const BoundsOf& boundsOf, const Rect& area)
{
    std::vector<Rect> bounds(count);
    Rect all = area;
    for (Item item = 0; item < count; ++item) {
        bounds[item] = boundsOf(item);
        all = all.united(bounds[item]);
    }
    if (all.isEmpty())
        return;

    const double cellBudget = 4.0 * static_cast<double>(count) + 1024;
    const double entryBudget = 8 * cellBudget;
    const Vec2 size = all.size();
    double cellSize = std::max({typicalSize(bounds), std::sqrt(size.x * size.y / cellBudget),
                                (size.x + size.y) / cellBudget, tolerance::invisible});
    const auto entries = [&] {
        double sum = 0;
        for (const Rect& rect : bounds) {
            if (!rect.isEmpty())
                sum += (rect.size().x / cellSize + 1) * (rect.size().y / cellSize + 1);
        }
        return sum;
    };
    while (entries() > entryBudget)
        cellSize *= 2;
    layOut(all, cellSize);

    for (const Rect& rect : bounds) {
        if (!rect.isEmpty())
            forEachCell(rangeOf(rect), [&](std::size_t cell) { ++m_cells[cell].capacity; });
    }
    std::uint32_t total = 0;
    for (Cell& cell : m_cells) {
        cell.first = total;
        total += cell.capacity;
    }
    m_items.resize(total);
    for (Item item = 0; item < count; ++item) {
        if (!bounds[item].isEmpty())
            insert(item, bounds[item]);
    }
}

void SpatialGrid::layOut(const Rect& area, double cellSize)
{
    // The grid has a ring of empty cells, so that rays outside the area test nothing.
    m_origin = area.min - Vec2{cellSize, cellSize};
    m_cellSize = cellSize;
    m_cellsPerPixel = 1 / cellSize;
    m_columns = static_cast<int>(area.size().x / cellSize) + 3;
    m_rows = static_cast<int>(area.size().y / cellSize) + 3;
    m_cells.assign(static_cast<std::size_t>(m_columns) * m_rows, {});
}

void SpatialGrid::insert(Item item, const Rect& bounds)
{
    forEachCell(rangeOf(bounds), [&](std::size_t index) {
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
    forEachCell(rangeOf(bounds), [&](std::size_t index) {
        Cell& cell = m_cells[index];
        // This does not branch on where the item is, because the processor could not predict that.
        Item* const items = m_items.data() + cell.first;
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
    if (rangeOf(from) == rangeOf(to))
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
