#include "analysis/skill.h"

#include <cassert>

namespace bw {

Abilities abilitiesAt(double rank)
{
    assert(rank >= 0 && rank <= highestRank);
    struct Anchor {
        double rank;
        Abilities abilities;
    };
    const auto anchorOf = [](Skill skill) { return Anchor{info(skill).rank, info(skill).abilities}; };
    const std::array anchors{Anchor{0, {0.7, 0.35, 0.3, 0, 0, false}}, anchorOf(Skill::Novice),
                             anchorOf(Skill::Average), anchorOf(Skill::Expert),
                             Anchor{highestRank, {0.09, 4, 0.004, 4, 1, true}}};
    std::size_t upper = 1;
    while (anchors[upper].rank < rank)
        ++upper;
    const Abilities& low = anchors[upper - 1].abilities;
    const Abilities& high = anchors[upper].abilities;
    const double share = (rank - anchors[upper - 1].rank) / (anchors[upper].rank - anchors[upper - 1].rank);
    return {std::lerp(low.reactionSeconds, high.reactionSeconds, share),
            std::lerp(low.paddleSpeed, high.paddleSpeed, share),
            std::lerp(low.error, high.error, share),
            static_cast<int>(std::lround(std::lerp(low.foresight, high.foresight, share))),
            std::lerp(low.aiming, high.aiming, share),
            share < 0.5 ? low.choosesDrops : high.choosesDrops};
}

} // namespace bw
