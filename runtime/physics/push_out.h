#pragma once

#include "geometry/shape.h"
#include "geometry/tolerances.h"

#include <functional>

namespace bw {

/// Calls the visitor for at least those pieces of something in the way that meet an area.
using Obstacles = std::function<void(const Rect& area, const std::function<void(ConvexView)>& visit)>;

/// Push-out leaves an overlap of this many pixels alone; rounding stays far below it.
inline constexpr double pushSlop = tolerance::touch;

struct PushLimits {
    Rect field = Rect::around({}, infinity); ///< The pushed thing ends inside it.
    int refinements = 20;                    ///< Each halves the error in the best direction.
    int directions = 32; ///< This many are tried round the circle when the plain way out is blocked.
};

/// Returns the shortest move that frees `pieces`. It is zero if they are free, and there is none if there is
/// no room.
[[nodiscard]] std::optional<Vec2> pushOut(std::span<const Convex> pieces, const Obstacles& obstacles,
                                          const PushLimits& limits = {});

/// Returns the shortest move of `moving` that ends its overlap with `other`, or zero if they do not overlap.
[[nodiscard]] Vec2 pushOut(const Figure& moving, const Figure& other);

/// Returns the move that closes an overlap without going back into the surface that was met just before,
/// whose normal is `previous` (zero for none). It returns nothing if the two squeeze from opposite sides.
[[nodiscard]] std::optional<Vec2> slideOut(const Gap& overlap, Vec2 previous);

} // namespace bw
