#pragma once

#include "level/level.h"

namespace bw {

/// Players' settings hold these numbers, so they must stay.
enum class Difficulty : std::uint8_t { Easy = 0, Normal = 1, Hard = 2 };

struct DifficultyInfo {
    Difficulty id;
    std::string_view key;
    double speed;  ///< Multiplies the level's speed.
    double paddle; ///< Multiplies the level's paddle width.
    int lives;     ///< These are added to the level's lives.
    int scorePercent;
};

inline constexpr auto difficulties = std::to_array<DifficultyInfo>({
    {Difficulty::Easy, "easy", 0.8, 1.3, 2, 80},
    {Difficulty::Normal, "normal", 1, 1, 0, 100},
    {Difficulty::Hard, "hard", 1.2, 0.8, -1, 130},
});
static_assert(isInEnumOrder(difficulties));

constexpr const DifficultyInfo& info(Difficulty difficulty)
{
    return difficulties[static_cast<std::size_t>(difficulty)];
}

struct BallStart {
    Vec2 position;
    double angle; ///< Degrees clockwise from straight up.

    friend bool operator==(const BallStart&, const BallStart&) = default;
};

/// With the level and the inputs, this decides a game bit for bit.
struct Start {
    std::uint64_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    std::optional<int> lives = {}; ///< If it is empty, the level and the difficulty decide.
    std::int64_t score = 0;
    std::vector<BallStart> balls = {}; ///< These are already in flight. With none, one waits on the paddle.
    bool testRun = false; ///< A level with nothing to break goes on, where it would be cleared at once.

    friend bool operator==(const Start&, const Start&) = default;
};

} // namespace bw
