#include "game/rating.h"

namespace bw {

int parOf(const Level& level)
{
    if (level.settings.par > 0)
        return level.settings.par;
    double hits = 0;
    for (const Object& object : level.objects)
        hits += object.isRequired() ? object.hits : 0;
    if (level.settings.goal == Goal::Share)
        hits *= level.settings.goalPercent / 100.0;
    // A ball breaks more in one flight where there is more to break, so the time grows more slowly than the
    // hits.
    constexpr int roundTo = 5;
    const auto par = static_cast<int>(std::ceil((10 + 12 * std::sqrt(hits)) / roundTo)) * roundTo;
    return level.settings.timeLimit > 0 ? std::clamp(level.settings.timeLimit * 3 / 5, 1, par) : par;
}

int secondsForTwoStars(int par)
{
    return par * 3 / 2;
}

int starsFor(int seconds, int par)
{
    return 1 + int{seconds <= secondsForTwoStars(par)} + int{seconds <= par};
}

Rating ratingOf(const Game& game)
{
    assert(game.outcome() == Outcome::Cleared);
    // The time bonus falls evenly, and is gone at twice the par.
    constexpr std::int64_t fullTimeBonus = 4000;
    constexpr std::int64_t bonusOfLife = 250;
    const GameState& state = game.state();
    const int seconds = state.stepsInPlay() / stepsPerSecond;
    const int par = parOf(*state.board.level());
    const auto atDifficulty = [&](std::int64_t points) {
        return points * info(state.difficulty).scorePercent / 1000 * 10;
    };
    return {seconds, par, starsFor(seconds, par),
            atDifficulty(fullTimeBonus * std::max(2 * par - seconds, 0) / (2 * par)),
            atDifficulty(bonusOfLife * state.scoreboard.lives())};
}

} // namespace bw
