#pragma once

#include "game/game_state.h"

namespace bw {

/// Rates what the triggers would do if a ball hit the body now. A plain brick is worth 2, and the result is
/// negative for a switch that would shut something.
[[nodiscard]] double worthOfTriggers(const GameState& state, BodyId body);

} // namespace bw
