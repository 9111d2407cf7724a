#pragma once

#include "geometry/grid_layout.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace bw {

/// Finds numbered items by where they are.
class SpatialGrid {
public:
    using Item = std::uint32_t;
    using BoundsOf = std::function<Rect(Item)>;

    /// Makes a grid of one cell.
    SpatialGrid() = default;
    /// Holds the items below `count` whose bounds are not empty, in cells sized for them. It has cells for
    /// `area` too, where more items may come. Memory stays in proportion to `count`.
    SpatialGrid(std::size_t count, const BoundsOf& boundsOf, const Rect& area = {});
    /// Holds an item for each of the bounds that is not empty.
    SpatialGrid(const GridLayout& layout, std::span<const Rect> bounds);

    void insert(Item item, const Rect& bounds);
    /// `bounds` must be those that the item was last given.
    void remove(Item item, const Rect& bounds);
    void move(Item item, const Rect& from, const Rect& to);

    /// Visits every item that may meet `area`, some more than once.
    template <class Visit>
    void forEach(const Rect& area, Visit&& visit) const
    {
        m_layout.forEachCell(m_layout.rangeOf(area), [&](std::size_t cell) {
            for (const Item item : itemsIn(cell))
                visit(item);
        });
    }

    /// Returns the items that may meet `area`, each once, in rising order.
    [[nodiscard]] std::vector<Item> itemsNear(const Rect& area) const;

    /// Visits the items of each cell along a ray, up to `limit` pixels; the visitor may lower that as it
    /// goes.
    template <class Visit>
    void walk(const Ray& ray, const double& limit, Visit&& visit) const
    {
        m_layout.walk(ray, limit, [&](int cell) {
            if (m_cells[cell].count > 0)
                visit(itemsIn(cell));
        });
    }

private:
    struct Cell {
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t capacity;
    };

    std::span<const Item> itemsIn(std::size_t cell) const
    {
        return {m_items.data() + m_cells[cell].first, m_cells[cell].count};
    }

    GridLayout m_layout;
    std::vector<Cell> m_cells = std::vector<Cell>(1, Cell{0, 0, 0});
    std::vector<Item> m_items;
};

} // namespace bw
