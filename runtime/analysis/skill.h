#pragma once

#include "level/level.h"

namespace bw {

enum class Skill : std::uint8_t { Novice, Average, Expert };

/// Describes how well a bot plays.
struct Abilities {
    double reactionSeconds; ///< This is the time from a ball's turn to the paddle's answer.
    double paddleSpeed;     ///< Field widths a second.
    /// This is the spread of its guess where a ball lands, as a share of the way that the ball has to come.
    double error;
    int foresight; ///< It sees this many bounces off objects coming.
    double aiming; ///< It aims this share of its returns.
    bool choosesDrops;
};

struct SkillInfo {
    Skill id;
    std::string_view key;
    double rank; ///< This is its place on the scale of skill, which is also the scale of difficulty.
    Abilities abilities;
};

inline constexpr auto skills = std::to_array<SkillInfo>({
    {Skill::Novice, "novice", 3.5, {0.35, 0.9, 0.13, 0, 0, false}},
    {Skill::Average, "average", 6, {0.25, 1.4, 0.09, 1, 0.4, true}},
    {Skill::Expert, "expert", 9.5, {0.12, 3, 0.008, 4, 1, true}},
});
static_assert(isInEnumOrder(skills));

constexpr const SkillInfo& info(Skill skill)
{
    return skills[static_cast<std::size_t>(skill)];
}

inline constexpr double highestRank = 10;

/// Returns the abilities at any rank from 0 to `highestRank`. They pass through those of the named skills.
[[nodiscard]] Abilities abilitiesAt(double rank);

} // namespace bw
