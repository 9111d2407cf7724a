#pragma once

#include "analysis/problems.h"

namespace bw {

/// Lets the expert bot play the level on a fixed budget, until it first wins. Returns nothing if it wins, and
/// otherwise a warning about its best game. The answer is the same on every machine.
[[nodiscard]] std::optional<Problem> tryToWin(const std::shared_ptr<const Level>& level,
                                              TaskControl& control);

} // namespace bw
