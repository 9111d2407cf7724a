#pragma once

#include "geometry/shape.h"
#include "geometry/task_control.h"

namespace bw {

struct Separable {
    Figure figure;
    bool movable;
};

struct Separation {
    std::vector<Vec2> moves;        ///< Each thing has one, which is zero if it stays.
    std::vector<std::size_t> stuck; ///< Lists the movable things that there was no room for.
};

/// Says how the work on a dense heap is measured, and so limited.
enum class SeparationBudget {
    ByPieces,
    ByThings, ///< This is slow for a heap of concave shapes, but recorded games depend on it.
};

/// Pushes overlapping things apart inside `field`. Two movable ones go half the way each, and one goes the
/// whole way from a fixed one. What is still wedged after that goes to the nearest free place.
[[nodiscard]] Separation separate(std::span<const Separable> things, const Rect& field,
                                  SeparationBudget budget, TaskControl& control = TaskControl::none());

} // namespace bw
