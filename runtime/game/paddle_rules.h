#pragma once

#include "game/game_state.h"

namespace bw {

/// Degrees from straight up at the paddle's very ends.
inline constexpr double maxAimAngle = 60;

/// Where the paddle sends a ball that lands at `x`.
[[nodiscard]] Vec2 aimFrom(const GameState& state, double x);

/// Moves the paddle as near to `x` as its lane allows, and frees the balls that it runs into.
void movePaddle(GameState& state, double x);
void resizePaddle(GameState& state, double width);
/// Follows the ghost effect.
void updatePaddlePresence(GameState& state);
void meetPaddle(GameState& state, Ball& ball, Vec2 normal);
void freeFromPaddle(GameState& state, Ball& ball, double fromX);

} // namespace bw
