#pragma once

#include "analysis/playtest.h"

namespace bw {

struct Statistics {
    int games = 0;
    int cleared = 0;
    int timedOut = 0;
    double clearRate = 0;
    double clearRateLow = 0; ///< The 95% Wilson interval.
    double clearRateHigh = 1;
    std::optional<double> medianSeconds;     ///< Of the cleared games.
    std::optional<double> medianTailSeconds; ///< Of those, on the last few bricks.
    double meanLivesLost = 0;
    double meanScore = 0;
    double simulatedSeconds = 0;
    int binSeconds = 1;
    std::vector<int> clearTimes; ///< A histogram from 0, in bins of `binSeconds`.
    /// From 0 to 10: 5 for never clearing, 3 for losing three lives, 2 for taking five minutes.
    double difficulty = 0;
    /// The cleared game with the median time, or else the one with the best score.
    int typicalGame = 0;
};

/// There must be at least one game.
[[nodiscard]] Statistics summarise(std::span<const GameSummary> games);

} // namespace bw
