#pragma once

#include "analysis/problems.h"
#include "analysis/trigger_reach.h"

namespace bw {

/// Finds keys behind their own doors, waves that never come, triggers that never fire or do nothing, and
/// doors that can shut the player out. `reach` must come from findReach() on this board.
[[nodiscard]] std::vector<Problem> findTriggerProblems(const Board& board, const Reach& reach,
                                                       TaskControl& control);

/// Returns whether a power-up or a trigger can end the level before its goal is met.
[[nodiscard]] inline bool canBeWonOutright(const Reach& reach)
{
    return reach.drops.contains(PowerUp::NextLevel) || reach.outlook.mayWin();
}

} // namespace bw
