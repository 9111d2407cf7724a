#pragma once

#include "formats/tiled/document.h"

#include <functional>

namespace bw::tiled {

inline constexpr std::uint32_t gidMask = 0x0fffffff;

inline constexpr std::uint32_t flippedHorizontally = 0x80000000;
inline constexpr std::uint32_t flippedVertically = 0x40000000;
inline constexpr std::uint32_t flippedDiagonally = 0x20000000;

/// Calls visit(column, row, gid with flags) for each cell of a tile layer that is not empty.
/// Adds all its cells to `cellsSoFar`.
void forEachCell(const Document& document, Node layer, double& cellsSoFar,
                 const std::function<void(double, double, std::uint32_t)>& visit);

} // namespace bw::tiled
