#pragma once

#include "analysis/problems.h"
#include "game/board.h"

namespace bw {

/// Returns the first few gaps between things that never go which look open, and are just too narrow for the
/// ball.
[[nodiscard]] std::vector<Problem> findNarrowGaps(const Board& board, TaskControl& control);

} // namespace bw
