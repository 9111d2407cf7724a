#pragma once

#include "game/game_state.h"

namespace bw {

/// Splitting and extra balls stop here.
inline constexpr std::size_t maxBallsFromPowerUps = 128;

/// Puts a new ball on the paddle.
void serveBall(GameState& state);
/// Puts a ball in flight at the nearest free place. False if there is none.
bool releaseBall(GameState& state, Vec2 position, Vec2 direction, std::optional<BallId> id = {});
enum class Launch { All, Stuck };
void launchHeldBalls(GameState& state, Launch which);
[[nodiscard]] Vec2 launchDirection(const GameState& state, const HeldBall& ball);

/// The part of a step for a ball that may meet something.
void flyBall(GameState& state, Ball& ball);
/// Runs movers and crates for a step, and lets them hit balls.
void runMachinery(GameState& state);
/// Takes a ball out of play and back to the paddle, at no cost.
void returnBall(GameState& state, Ball& ball);

/// Call after anything that changes how fast balls go.
void updateStrides(GameState& state);
/// Fades boosts and follows zones. Returns whether that is needed again in the next step.
bool fadeBoosts(GameState& state);
/// Nudges, and later returns, balls that make no progress. Call it once a second.
void rescueStalledBalls(GameState& state);

} // namespace bw
