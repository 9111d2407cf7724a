#pragma once

#include "physics/world.h"

/// These work out for how many seconds something is sure to touch nothing, from distances and top speeds. An
/// answer may be too short, but never too long, and is at most `limit`. It holds until the world's ChangeLog
/// tells of an arrival nearby. Tests that cannot succeed are skipped by it, so games stay the same to the
/// bit.
namespace bw {

/// A crate's overlap of up to this many pixels is left alone.
inline constexpr double crateSlop = 1e-4;

/// Describes a ball that keeps its direction.
struct BallCourse {
    Ray ray;
    double slowest; ///< px/s
    double fastest;
    double lead; ///< The moving bodies are up to this many seconds ahead of the ball.
};

/// Tells when a ball could meet a moving body.
[[nodiscard]] double secondsClearOfMovingBodies(const MovingGeometry& moving, const BallCourse& course,
                                                double limit);
/// Does the same for a ball that stands still.
[[nodiscard]] double secondsClearOfMovingBodies(const MovingGeometry& moving, Vec2 ball, double limit);

/// Tells when a driven part could run into a crate.
[[nodiscard]] double secondsClearOfCrates(const MovingGeometry& moving, PartId part, double limit);

/// Tells when a steady crate could run into anything, or leave `allowed`.
[[nodiscard]] double secondsOfFreeSlide(const World& world, PartId crate, const Rect& allowed, double limit);

/// Tells when anything could move within `area`.
[[nodiscard]] double secondsOfStillness(const MovingGeometry& moving, const Rect& area, double limit);

} // namespace bw
