#pragma once

#include "analysis/playtest.h"

namespace bw {

/// Says how bots fared when they played a pack through, and carried their lives from level to level.
struct CampaignRuns {
    struct Stage {
        int reached = 0;      ///< This many runs got to the level.
        int livesBrought = 0; ///< They had this many lives in all when they got there.
        int stuck = 0;        ///< This many ended here because the bot gave up, and not for want of lives.

        friend bool operator==(const Stage&, const Stage&) = default;
    };

    int games = 0;
    int finished = 0;
    std::vector<Stage> levels;

    friend bool operator==(const CampaignRuns&, const CampaignRuns&) = default;
};

/// Makes `options.games` runs. A run ends at its first game over. A bot that runs out of time moves on if the
/// level allows that, and otherwise ends its run.
[[nodiscard]] CampaignRuns runCampaigns(std::span<const std::shared_ptr<const Level>> levels,
                                        const PlaytestOptions& options,
                                        TaskControl& control = TaskControl::none());

} // namespace bw
