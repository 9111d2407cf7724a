#include "analysis/heat_map.h"

#include "geometry/tolerances.h"

#include <cassert>

namespace bw {

HeatMap::HeatMap(Vec2 fieldSize, int cellsAlongLongerSide)
    : cellSize(std::max(fieldSize.x, fieldSize.y) / cellsAlongLongerSide),
      columns(static_cast<int>(std::ceil(fieldSize.x / cellSize - tolerance::rounding))),
      rows(static_cast<int>(std::ceil(fieldSize.y / cellSize - tolerance::rounding))),
      counts(static_cast<std::size_t>(columns) * rows)
{
}

void HeatMap::count(Vec2 point)
{
    const int column = std::clamp(static_cast<int>(point.x / cellSize), 0, columns - 1);
    const int row = std::clamp(static_cast<int>(point.y / cellSize), 0, rows - 1);
    ++counts[row * columns + column];
}

void HeatMap::add(const HeatMap& other)
{
    assert(counts.size() == other.counts.size());
    std::transform(counts.begin(), counts.end(), other.counts.begin(), counts.begin(), std::plus());
}

} // namespace bw
