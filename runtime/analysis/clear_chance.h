#pragma once

#include "analysis/risks.h"

namespace bw {

/// Returns the chance that the game's bot gets through its risks with the lives, ball speed, paddle width and
/// time limit of `settings`. A ball that gets past the paddle is lost with the chance `fatality`.
///
/// Fewer lives or a narrower paddle never raise it. Nor does a faster ball, unless there is a time limit.
[[nodiscard]] double clearChance(const RiskedGame& game, const LevelSettings& settings, double fatality);

} // namespace bw
