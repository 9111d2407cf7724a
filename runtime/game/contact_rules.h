#pragma once

#include "game/game_state.h"

namespace bw {

/// Runs the part of a step for a ball that may meet something.
void flyBall(GameState& state, Ball& ball);

/// Runs movers and crates for a step, and lets them hit balls.
void moveBodies(GameState& state);

/// Call this for a ball that has come to be inside the sensors other than by flying.
void meetSensors(GameState& state, Ball& ball, const std::vector<BodyId>& sensors);

} // namespace bw
