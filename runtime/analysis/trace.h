#pragma once

#include "game/board.h"

namespace bw {

struct TracePoint {
    double seconds;
    Vec2 position; ///< This is the position of the ball's centre.
    Vec2 velocity; ///< This is the velocity after the bounce.
};

enum class TraceEnd { Time, Floor, Hazard, TooManyBounces };

struct Trace {
    std::vector<TracePoint> bounces;
    std::vector<std::vector<Vec2>> strokes; ///< Holds the path for drawing; a portal starts a new stroke.
    TracePoint end;
    TraceEnd reason = TraceEnd::Time;
};

struct Shot {
    Vec2 from;
    double angle; ///< Degrees clockwise from straight up.
    double speed; ///< px/s
    double seconds;
    std::size_t maxBounces = 2'000'000;
};

/// Follows one ball over a board as it stands: nothing breaks or moves, every bounce is a mirror, the speed
/// is constant, and there is no paddle. A ball that starts inside something is pushed out first. It returns
/// nothing if the field has no room for a ball.
[[nodiscard]] std::optional<Trace> trace(const Board& board, const Shot& shot);

} // namespace bw
