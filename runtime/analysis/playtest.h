#pragma once

#include "analysis/bot.h"
#include "analysis/heat_map.h"
#include "game/replay.h"
#include "geometry/task_control.h"

namespace bw {

struct PlaytestOptions {
    int games = 200;
    std::uint64_t seed = 1;
    Skill skill = Skill::Average;
    int jobs = 0;        ///< This many threads play; 0 means one on each core. It never changes the result.
    int timeLimit = 900; ///< After this many simulated seconds, a game counts as not cleared.
    bool heatMaps = false;

    friend bool operator==(const PlaytestOptions&, const PlaytestOptions&) = default;
};

struct GameSummary {
    Outcome outcome = Outcome::Playing; ///< It is still `Playing` if the time ran out.
    Step steps = 0;
    Step tailSteps = 0; ///< Counts the steps spent on the last few bricks.
    int livesLost = 0;
    std::int64_t score = 0;
};

struct Playtest {
    PlaytestOptions options;
    std::vector<GameSummary> games;
    BallMaps maps; ///< They are empty unless the options ask for them.
    /// Says for each object in how many games it was among the last few bricks standing.
    std::vector<std::uint32_t> lastStanding;
};

/// This many bricks count as "the last few".
inline constexpr std::size_t tailBricks = 3;

/// Reports the share of its games that are done.
[[nodiscard]] Playtest playtest(const std::shared_ptr<const Level>& level, const PlaytestOptions& options,
                                TaskControl& control = TaskControl::none());

/// Plays one of a playtest's games again, to watch or save it.
[[nodiscard]] Replay recordGame(const std::shared_ptr<const Level>& level, const PlaytestOptions& options,
                                int index, TaskControl& control = TaskControl::none());

} // namespace bw
