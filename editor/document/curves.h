#pragma once

#include "level/level.h"

/// These lay bodies along a curve, in its pattern's own coordinates. Only the bodies' shapes, places and
/// turns are set.
namespace bw {

/// Returns the smooth line through the pattern's points. A closed one ends with its first point again.
[[nodiscard]] std::vector<Vec2> lineOf(const Pattern& curve);

/// Returns one polygon. A curve that crosses itself needs a few, which overlap at their round ends.
[[nodiscard]] std::vector<Object> railAlong(const Pattern& curve);
/// Circles and capsules keep their shape. Any other brick is bent, so that it meets its neighbours with no
/// gap.
[[nodiscard]] std::vector<Object> bricksAlong(const Pattern& curve, ShapeType shape);
/// Cuts a ring or an arc into pieces that fill it.
[[nodiscard]] std::vector<Object> wedgesOf(const Pattern& ring);

} // namespace bw
