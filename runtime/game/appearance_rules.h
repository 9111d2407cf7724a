#pragma once

#include "game/game_state.h"

namespace bw {

/// Lets groups come and go as their states say. What appears on a ball or a crate pushes it out.
void applyGroupChanges(GameState& state);

} // namespace bw
