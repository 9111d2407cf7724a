#pragma once

#include "game/game_state.h"

namespace bw {

/// Does what catching the power-up does.
void applyPowerUp(GameState& state, PowerUp powerUp);
/// Brings the floor, the paddle and the balls in line with the effects that are running.
void followEffects(GameState& state);

void moveDrops(GameState& state);
void fireGun(GameState& state);
void moveShots(GameState& state);

/// Takes a life, ends all effects, and serves a new ball.
void loseLife(GameState& state);

} // namespace bw
