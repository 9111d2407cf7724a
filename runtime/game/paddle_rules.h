#pragma once

#include "game/game_state.h"

namespace bw {

/// The paddle's very ends send a ball this many degrees from straight up.
inline constexpr double maxAimAngle = 60;

/// Returns where the paddle sends a ball that lands at `x`.
[[nodiscard]] Vec2 aimFrom(const GameState& state, double x);

void freeFromPaddle(GameState& state, Ball& ball, double fromX);
/// Call this when the paddle has changed. It frees the ball if that is in its lane.
void heedPaddle(GameState& state, Ball& ball, double fromX);

inline double withinLane(const GameState& state, double x)
{
    return std::max(std::min(x, state.lane.right - state.paddle.halfWidth),
                    state.lane.left + state.paddle.halfWidth);
}

/// Puts the paddle at `x`, and frees the balls that it runs into.
inline void placePaddle(GameState& state, double x)
{
    const double fromX = std::exchange(state.paddle.centre.x, x);
    for (Ball& ball : state.balls) {
        if (!ball.flight.isKnownOutsideLane()) [[unlikely]]
            heedPaddle(state, ball, fromX);
    }
}

/// Moves the paddle as near to `x` as its lane and the effects allow. It is inline, since it runs in almost
/// every step.
inline void movePaddle(GameState& state, double x)
{
    x = withinLane(state, x);
    if (x == state.paddle.centre.x || state.effects.has(PowerUp::Freeze))
        return;
    state.paddle.solid = true;
    state.paddleMoved = state.step;
    placePaddle(state, x);
}
void resizePaddle(GameState& state, double width);
/// Follows the ghost effect.
void updatePaddlePresence(GameState& state);
void meetPaddle(GameState& state, Ball& ball, Vec2 normal);

} // namespace bw
