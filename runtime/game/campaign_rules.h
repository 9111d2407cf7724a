#pragma once

#include "game/start.h"

namespace bw {

class Game;

/// Says where a campaign stands at the start of a level.
struct Progress {
    std::size_t level = 0;
    Difficulty difficulty = Difficulty::Normal;
    std::int64_t score = 0;
    std::optional<int> lives = {};
    std::size_t skipped = 0; ///< This counts how many of the earlier levels this run has left out.

    Start start(std::uint64_t seed) const { return {seed, difficulty, lives, score}; }
    friend bool operator==(const Progress&, const Progress&) = default;
};

/// Says what a round means for the run.
enum class RoundEnd : std::uint8_t {
    NextLevel,    ///< The run goes on with the next level.
    LifeLost,     ///< The time ran out, and the level starts again with a life fewer.
    GameOver,     ///< The level starts again, with a score of 0.
    PackComplete, ///< The run has passed every level.
    PackEnded,    ///< The run is at the end, but it left some levels out.
};

struct RoundVerdict {
    RoundEnd end;
    Progress next;       ///< The next round starts from here.
    std::int64_t score;  ///< This is the run's score after the round, with any bonus.
    std::size_t skipped; ///< This is how many levels the run has left out, with this one.
};

/// Judges a round that is over, or that the player gives up for the next level. A level that is given up
/// counts as passed if it lets the player move on, and otherwise as skipped.
[[nodiscard]] RoundVerdict judgeRound(const Progress& progress, const Game& game, std::size_t levelCount);

/// Returns where the round starts again if it is left with so many lives. Lives that were lost stay lost, and
/// those that were won are not kept, since they could be won again and again.
[[nodiscard]] Progress withLivesKept(Progress progress, const LevelSettings& settings, int lives);

} // namespace bw
