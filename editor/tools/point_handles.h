#pragma once

#include "geometry/convex.h"

#include <optional>
#include <vector>

/// These serve the tools that edit a line of points. Distances are in the level's pixels.
namespace bw {

/// Returns the index of the nearest point, if that is within `reach`.
[[nodiscard]] std::optional<std::size_t> pointAt(std::span<const Vec2> points, Vec2 place, double reach);
/// Returns the index of the point that the nearest edge leaves, if that edge is within `reach`.
[[nodiscard]] std::optional<std::size_t> edgeAt(std::span<const Vec2> points, Vec2 place, double reach);
/// Leaves out the points whose handles would hide each other. They wait for a closer zoom.
[[nodiscard]] std::vector<Vec2> thinnedOut(std::span<const Vec2> points, double spacing);

} // namespace bw
