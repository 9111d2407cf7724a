#include "geometry/grid_layout.h"

#include "geometry/tolerances.h"

#include <vector>

namespace bw {
namespace {

/// Returns the median side of up to 256 items spread over all of them.
double typicalSize(std::span<const Rect> bounds)
{
    std::vector<double> sizes;
    sizes.reserve(std::min<std::size_t>(bounds.size(), 256));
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

GridLayout::GridLayout(std::span<const Rect> bounds, const Rect& area)
{
    Rect all = area;
    for (const Rect& rect : bounds)
        all = all.united(rect);
    if (all.isEmpty())
        return;

    const double cellBudget = 4.0 * static_cast<double>(bounds.size()) + 1024;
    const double entryBudget = 8 * cellBudget;
    const Vec2 size = all.size();
    m_cellSize = std::max({typicalSize(bounds), std::sqrt(size.x * size.y / cellBudget),
                           (size.x + size.y) / cellBudget, tolerance::invisible});
    const auto entries = [&] {
        double sum = 0;
        for (const Rect& rect : bounds) {
            if (!rect.isEmpty())
                sum += (rect.size().x / m_cellSize + 1) * (rect.size().y / m_cellSize + 1);
        }
        return sum;
    };
    while (entries() > entryBudget)
        m_cellSize *= 2;

    // The grid has a ring of empty cells, so that rays outside the area test nothing.
    m_origin = all.min - Vec2{m_cellSize, m_cellSize};
    m_cellsPerPixel = 1 / m_cellSize;
    m_columns = static_cast<int>(size.x / m_cellSize) + 3;
    m_rows = static_cast<int>(size.y / m_cellSize) + 3;
}

} // namespace bw
