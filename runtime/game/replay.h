#pragma once

#include "game/game.h"

namespace bw {

/// Raise it with any change that makes the same inputs give another game.
inline constexpr int currentRulesVersion = 3;

struct GameResult {
    Outcome outcome = Outcome::Playing;
    std::int64_t score = 0;
    Step steps = 0;
    /// It is taken from the exact last state: balls, paddle, bodies and random numbers.
    std::uint64_t fingerprint = 0;

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

[[nodiscard]] GameResult resultOf(const Game& game);

struct Replay {
    int rulesVersion = currentRulesVersion;
    std::shared_ptr<const Level> level;
    Start start;
    std::vector<InputChange> inputs;
    GameResult result;
};

[[nodiscard]] Replay replayOf(const Game& game);

/// Makes the recorded next step of a game that began as the replay did. It returns false at the replay's end.
bool stepAsRecorded(Game& game, const Replay& replay);

/// Plays all of it again.
[[nodiscard]] GameResult rerun(const Replay& replay);

} // namespace bw
