#pragma once

#include "geometry/task_control.h"
#include "physics/flight.h"

namespace bw {

/// Says what came of something moving onto a ball.
struct Push {
    BodyId body;
    Vec2 normal;  ///< It points from the body towards the ball.
    bool crushed; ///< There was no way out; the ball has not moved.
};

/// Frees a ball from the moving bodies that overlap it, along a path that crosses nothing solid.
/// Sensors that newly overlap it are entered and appended to `entered`.
[[nodiscard]] std::optional<Push> pushFromMovingBodies(const World& world, Flight& ball,
                                                       std::vector<BodyId>& entered);

enum class PaddleExit { Shortest, Vertical };

/// Frees a ball from all that the paddle covered since `fromX`. Where the way is blocked, it leaves over the
/// top.
[[nodiscard]] std::optional<Push> pushFromPaddle(const World& world, const Paddle& paddle, double fromX,
                                                 Flight& ball, PaddleExit exit);

/// Returns the nearest place where a ball overlaps nothing solid, or nothing if the field is full.
[[nodiscard]] std::optional<Vec2> nearestFreePlace(const World& world, Vec2 position,
                                                   TaskControl& control = TaskControl::none());

/// Moves a ball to the nearest free place, if its way there meets only bodies that it `mayCross`. Otherwise
/// it returns false, and the ball has not moved.
[[nodiscard]] bool pushToFreePlace(const World& world, Flight& ball,
                                   const std::function<bool(BodyId)>& mayCross);

/// Call this for a ball that was put somewhere. It enters the gates and sensors there, and returns the
/// sensors.
std::vector<BodyId> enterBodiesAround(const World& world, Flight& ball);

} // namespace bw
