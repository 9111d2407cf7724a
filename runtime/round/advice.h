#pragma once

#include "round/round.h"

namespace bw {

/// Holds the sentences that depend on what the player steers with. An empty one is left out.
struct AdviceTexts {
    std::string serve;
    std::string shoot;
    std::string moveOn;
    std::string stuck;
    std::string fastForward;
};

/// Returns the texts for a keyboard and a mouse. `nameOfKey` gives the first key of an action.
[[nodiscard]] AdviceTexts adviceForKeys(const std::function<std::string(PlayerAction)>& nameOfKey,
                                        bool isCampaign);
/// Chooses what the HUD should tell the player now.
[[nodiscard]] std::string adviceFor(const Round& round, const AdviceTexts& texts);

} // namespace bw
