#pragma once

#include "analysis/trigger_reach.h"

/// These ask what is left to a player after one trigger has acted.
namespace bw {

/// Returns whether the trigger can put something in the way, or take bricks or a portal away.
[[nodiscard]] bool mayShutOut(const Board& board, std::size_t trigger);

/// Returns the bricks that are within `reach`, but are out of reach for good if they still stand when the
/// trigger at `index` acts. It returns none if the level can be won without them.
[[nodiscard]] std::vector<std::size_t> bricksShutOutBy(const Board& board, const Reach& reach,
                                                       std::size_t index, TaskControl& control);

} // namespace bw
