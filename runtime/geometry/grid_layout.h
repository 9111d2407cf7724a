#pragma once

#include "geometry/sweep.h"

namespace bw {

/// Divides the plane into square cells, which are numbered row by row. The outermost cells reach to infinity,
/// so anything fits.
class GridLayout {
public:
    /// Holds the first and last columns and rows of a block of cells.
    struct Range {
        int left, top, right, bottom;
        friend bool operator==(const Range&, const Range&) = default;
    };

    /// Makes a layout of one cell.
    GridLayout() = default;
    /// Sizes the cells for those bounds that are not empty, and has cells for `area` too. The number of cells
    /// stays in proportion to the number of bounds. Recorded games depend on the result.
    explicit GridLayout(std::span<const Rect> bounds, const Rect& area = {});

    std::size_t cellCount() const { return static_cast<std::size_t>(m_columns) * m_rows; }
    Range rangeOf(const Rect& area) const
    {
        return {indexOf(area.min.x - m_origin.x, m_columns), indexOf(area.min.y - m_origin.y, m_rows),
                indexOf(area.max.x - m_origin.x, m_columns), indexOf(area.max.y - m_origin.y, m_rows)};
    }
    bool holds(const Range& range, int cell) const
    {
        const int row = cell / m_columns;
        const int column = cell % m_columns;
        return range.top <= row && row <= range.bottom && range.left <= column && column <= range.right;
    }

    template <class Visit>
    void forEachCell(const Range& range, Visit&& visit) const
    {
        for (int row = range.top; row <= range.bottom; ++row) {
            for (int column = range.left; column <= range.right; ++column)
                visit(static_cast<std::size_t>(row) * m_columns + column);
        }
    }

    /// Visits the cells along a ray in order, up to `limit` pixels; the visitor may lower that as it goes.
    template <class Visit>
    void walk(const Ray& ray, const double& limit, Visit&& visit) const
    {
        Axis x = axisWalk(ray.origin.x - m_origin.x, ray.inverse.x, m_columns);
        Axis y = axisWalk(ray.origin.y - m_origin.y, ray.inverse.y, m_rows);
        int cell = y.index * m_columns + x.index;
        const int rowStep = y.step * m_columns;
        for (;;) {
            visit(cell);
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
    Axis axisWalk(double offset, double inverse, int count) const
    {
        const int index = indexOf(offset, count);
        const int forward = inverse > 0 ? 1 : 0;
        const int crossings = forward ? count - 1 - index : index;
        const double next = crossings > 0 ? ((index + forward) * m_cellSize - offset) * inverse : infinity;
        return {index, 2 * forward - 1, crossings, next, m_cellSize * std::abs(inverse)};
    }

    Vec2 m_origin;
    double m_cellSize = 1;
    double m_cellsPerPixel = 1;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace bw
