#pragma once

#include "analysis/reach.h"

namespace bw {

/// Says what a level can give, in points. Both are infinite if a bumper or a repeating trigger can pay
/// without end.
struct ScoreBounds {
    /// This is the score on Normal from all that can be reached, with no combo and no random drop.
    double sure;
    /// No game can score more. It assumes Hard, one unbroken combo, and the best drop from every brick.
    double ceiling;
};

/// The board must be frozen and untouched.
[[nodiscard]] ScoreBounds findScoreBounds(const Board& board, const Reach& reach);

} // namespace bw
