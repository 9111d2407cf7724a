#pragma once

#include "geometry/sweep.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace bw {

/// Finds numbered items by where they are. The outermost cells reach to infinity, so anything fits.
class SpatialGrid {
public:
    using Item = std::uint32_t;
    using BoundsOf = std::function<Rect(Item)>;

    /// Makes a grid of one cell.
    SpatialGrid() = default;
    /// Holds the items below `count` whose bounds are not empty, in cells sized for them. It has cells for
    /// `area` too, where more items may come. Memory stays in proportion to `count`.
    SpatialGrid(std::size_t count, const BoundsOf& boundsOf, const Rect& area = {});

    void insert(Item item, const Rect& bounds);
    /// `bounds` must be those that the item was last given.
    void remove(Item item, const Rect& bounds);
    void move(Item item, const Rect& from, const Rect& to);

    /// Visits every item that may meet `area`, some more than once.
    template <class Visit>
    void forEach(const Rect& area, Visit&& visit) const
    {
        forEachCell(rangeOf(area), [&](std::size_t cell) {
            for (const Item item : itemsIn(cell))
                visit(item);
        });
    }

    /// Returns the items that may meet `area`, each once, in rising order.
    [[nodiscard]] std::vector<Item> itemsNear(const Rect& area) const;

    /// Visits the cells along a ray in order, up to `limit` pixels; the visitor may lower that as it goes.
    template <class Visit>
    void walk(const Ray& ray, const double& limit, Visit&& visit) const
    {
        Axis x = axisWalk(ray.origin.x - m_origin.x, ray.inverse.x, m_columns);
        Axis y = axisWalk(ray.origin.y - m_origin.y, ray.inverse.y, m_rows);
        int cell = y.index * m_columns + x.index;
        const int rowStep = y.step * m_columns;
        for (;;) {
            if (m_cells[cell].count > 0)
                visit(itemsIn(cell));
            if (std::min(x.next, y.next) >= limit)
                return;
            if (x.next < y.next) {
                cell += x.step;
                x.advance();
            } else {
                cell += rowStep;
                y.advance();
            }
        }
    }

private:
    struct Cell {
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t capacity;
    };
    struct Range {
        int left, top, right, bottom;
        friend bool operator==(const Range&, const Range&) = default;
    };
    struct Axis {
        int index, step, crossingsLeft;
        /// These are the pixels along the ray to the next cell border, and between borders.
        double next, pitch;
        void advance() { next = --crossingsLeft > 0 ? next + pitch : infinity; }
    };

    int indexOf(double offset, int count) const
    {
        return static_cast<int>(std::min(std::max(offset * m_cellsPerPixel, 0.0), count - 1.0));
    }
    Range rangeOf(const Rect& area) const
    {
        return {indexOf(area.min.x - m_origin.x, m_columns), indexOf(area.min.y - m_origin.y, m_rows),
                indexOf(area.max.x - m_origin.x, m_columns), indexOf(area.max.y - m_origin.y, m_rows)};
    }
    Axis axisWalk(double offset, double inverse, int count) const
    {
        const int index = indexOf(offset, count);
        const int forward = inverse > 0 ? 1 : 0;
        const int crossings = forward ? count - 1 - index : index;
        const double next = crossings > 0 ? ((index + forward) * m_cellSize - offset) * inverse : infinity;
        return {index, 2 * forward - 1, crossings, next, m_cellSize * std::abs(inverse)};
    }
    template <class Visit>
    void forEachCell(const Range& range, Visit&& visit) const
    {
        for (int row = range.top; row <= range.bottom; ++row) {
            for (int column = range.left; column <= range.right; ++column)
                visit(static_cast<std::size_t>(row) * m_columns + column);
        }
    }
    std::span<const Item> itemsIn(std::size_t cell) const
    {
        return {m_items.data() + m_cells[cell].first, m_cells[cell].count};
    }
    void layOut(const Rect& area, double cellSize);

    Vec2 m_origin;
    double m_cellSize = 1;
    double m_cellsPerPixel = 1;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<Cell> m_cells = std::vector<Cell>(1, Cell{0, 0, 0});
    std::vector<Item> m_items;
};

} // namespace bw
