#pragma once

#include "game/game_state.h"

namespace bw {

/// Regenerating bricks heal up to this, or to the hits that they start with.
inline constexpr int regeneratedHits = 3;

/// Deals one hit on a breakable brick.
void damageBrick(GameState& state, BodyId brick, Vec2 point, Vec2 normal);
/// Destroys the brick, whatever hits it has left. It drops, explodes or grows as its type says.
void destroyBrick(GameState& state, BodyId brick);
/// Destroys it as if it were explosive.
void detonateBrick(GameState& state, BodyId brick);
void revealBricks(GameState& state);

void startRegeneration(GameState& state);
/// Does nothing unless it is a regenerating brick.
void startRegeneration(GameState& state, BodyId body);
/// Returns whether a blast is due to destroy a brick that still stands.
[[nodiscard]] bool isBlastUnderWay(const GameState& state);

/// Carries out the blasts and heals that are due, and returns when the next one is.
Step runBrickTimers(GameState& state);

} // namespace bw
