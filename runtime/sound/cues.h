#pragma once

#include "game/game_state.h"
#include "sound/synth.h"

namespace bw {

/// Returns what the last step sounds like, each sound once.
[[nodiscard]] std::vector<Cue> cuesOf(const GameState& state);

} // namespace bw
