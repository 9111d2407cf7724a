#pragma once

#include "analysis/bot_game.h"
#include "reports/report.h"

namespace bw::test {

/// Returns a bot's round as a tester's attempt at the report's first draft. It is left after `lastStep`.
inline Attempt botAttempt(const std::shared_ptr<const Level>& level, std::uint64_t seed,
                          Skill skill = Skill::Expert, Step lastStep = 900 * stepsPerSecond,
                          Feedback feedback = {})
{
    BotGame played(level, {.seed = seed}, info(skill).abilities, lastStep);
    while (played.step()) {
    }
    return attemptOf(played.game(), AttemptEnd::Left, std::move(feedback), static_cast<std::int64_t>(seed));
}

inline Report reportOn(const Level& level, std::size_t place, std::vector<Attempt> attempts,
                       const std::string& tester = "A")
{
    return {"Pack", tester, tester, {draftOf(level, place)}, std::move(attempts)};
}

} // namespace bw::test
