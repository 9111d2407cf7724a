#pragma once

#include "analysis/playtest.h"

namespace bw {

struct Statistics {
    int games = 0;
    int cleared = 0;
    int timedOut = 0;
    double clearRate = 0;
    double clearRateLow = 0; ///< This and `clearRateHigh` bound the 95% Wilson interval.
    double clearRateHigh = 1;
    std::optional<double> medianSeconds; ///< This is the median of the cleared games.
    /// This is the median time that the cleared games spent on the last few bricks.
    std::optional<double> medianTailSeconds;
    double meanLivesLost = 0;
    double meanScore = 0;
    double simulatedSeconds = 0;
    int binSeconds = 1;
    std::vector<int> clearTimes; ///< Holds a histogram from 0, in bins of `binSeconds`.
    /// This is the cleared game with the median time, or else the one with the best score.
    int typicalGame = 0;
};

/// There must be at least one game.
[[nodiscard]] Statistics summarise(std::span<const GameSummary> games);

/// There must be at least one count of steps.
[[nodiscard]] double medianSeconds(std::vector<Step> steps);

} // namespace bw
