#include "game/campaign_rules.h"

#include "game/rating.h"

#include <cassert>

namespace bw {

RoundVerdict judgeRound(const Progress& progress, const Game& game, std::size_t levelCount)
{
    assert(progress.level < levelCount);
    const GameState& state = game.state();
    const bool isCleared = game.outcome() == Outcome::Cleared;
    const std::int64_t score = state.scoreboard.score() + (isCleared ? ratingOf(game).bonus() : 0);
    const int lives = state.scoreboard.lives();
    const Progress afresh{
        .level = progress.level, .difficulty = progress.difficulty, .skipped = progress.skipped};
    if (game.outcome() == Outcome::OutOfTime && lives > 1)
        return {RoundEnd::LifeLost, withLivesKept(progress, state.settings(), lives - 1), score,
                progress.skipped};
    if (game.outcome() == Outcome::OutOfTime || game.outcome() == Outcome::OutOfLives)
        return {RoundEnd::GameOver, afresh, score, progress.skipped};

    const std::size_t skipped = progress.skipped + (isCleared || game.mayMoveOn() ? 0 : 1);
    if (progress.level + 1 == levelCount)
        return {skipped == 0 ? RoundEnd::PackComplete : RoundEnd::PackEnded, afresh, score, skipped};
    // A blast may win the level after the last ball is lost. The player then keeps that life.
    const Progress next{progress.level + 1, progress.difficulty, score, std::max(lives, 1), skipped};
    return {RoundEnd::NextLevel, next, score, skipped};
}

Progress withLivesKept(Progress progress, const LevelSettings& settings, int lives)
{
    const int atStart = Scoreboard(settings, progress.start(0)).lives();
    if (const int kept = std::max(lives, 1); kept < atStart)
        progress.lives = kept;
    return progress;
}

} // namespace bw
