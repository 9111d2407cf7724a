#pragma once

#include "game/game_state.h"

namespace bw {

/// Splitting and extra balls stop here.
inline constexpr std::size_t maxBallsFromPowerUps = 128;

/// Puts a new ball on the paddle.
void serveBall(GameState& state);
/// Puts a ball in flight at the nearest free place. It returns false if there is none.
bool releaseBall(GameState& state, Vec2 position, Vec2 direction, std::optional<BallId> id = {});
enum class Launch { All, Stuck };
void launchHeldBalls(GameState& state, Launch which);
/// Returns degrees clockwise from straight up. A player can aim as far aside as the paddle can send a ball.
[[nodiscard]] double serveAngle(const LevelSettings& settings, int aim);
[[nodiscard]] Vec2 launchDirection(const GameState& state, const HeldBall& ball);

/// Takes a ball out of play and back to the paddle, at no cost.
void returnBall(GameState& state, Ball& ball);

/// Call this after anything that changes how fast balls go.
void updateStrides(GameState& state);
void updateStride(const GameState& state, Ball& ball);
/// Fades boosts and follows zones. Returns whether that is needed again in the next step.
bool fadeBoosts(GameState& state);
/// Nudges, and later returns, balls that make no progress. Call it once a second.
void rescueStalledBalls(GameState& state);

} // namespace bw
