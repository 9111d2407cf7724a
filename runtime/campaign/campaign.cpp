#include "campaign/campaign.h"

#include "campaign/bests.h"
#include "game/rating.h"

#include <cassert>

namespace bw {

Campaign::Campaign(Records& records, PlayablePack pack, const Progress& start, QString player)
    : m_records(records), m_pack(std::move(pack)), m_progress(start), m_player(std::move(player))
{
    assert(m_progress.level < m_pack.levels.size());
    if (otherSavedGame() == start)
        m_saved = start;
}

Campaign::~Campaign()
{
    if (m_saved != m_progress)
        enterScore({m_progress.level, m_progress.difficulty, std::max(m_progress.score, m_scoreSoFar)});
}

Game Campaign::startLevel(std::uint64_t seed)
{
    m_scoreSoFar = 0;
    return {m_pack.levels[m_progress.level],
            {seed, m_progress.difficulty, m_progress.lives, m_progress.score}};
}

std::optional<Progress> Campaign::otherSavedGame() const
{
    m_records.reload(); // Another window may have played since.
    const auto stored = m_records.of(m_pack.key).progress;
    return stored == m_saved ? std::nullopt : stored;
}

void Campaign::replaceSavedGame()
{
    if (const auto other = otherSavedGame())
        enterScore(*other);
    m_records.setProgress(m_pack.key, m_saved = m_progress);
}

void Campaign::save()
{
    const Progress other = otherSavedGame().value_or(Progress{});
    const bool ahead = m_progress.level >= other.level && m_progress.score >= other.score &&
                       m_progress.difficulty == other.difficulty;
    // A save with no score holds nothing that choosing its level would not give.
    if (m_progress.level > 0 && (ahead || other.level >= m_pack.levels.size() || other.score == 0))
        replaceSavedGame();
}

void Campaign::notePause(const Game& game)
{
    keepLives(game.state().scoreboard.lives(), game.state().scoreboard.score());
}

void Campaign::keepLives(int lives, std::int64_t score)
{
    m_scoreSoFar = score;
    // Lives that were won are not kept, since they could be won again and again.
    const int atStart =
        Scoreboard(m_pack.levels[m_progress.level]->settings, {0, m_progress.difficulty, m_progress.lives})
            .lives();
    if (const int kept = std::max(lives, 1); kept < atStart) {
        m_progress.lives = kept;
        save();
    }
}

Campaign::Result Campaign::endRound(const Game& game)
{
    const GameState& state = game.state();
    const bool isCleared = game.outcome() == Outcome::Cleared;
    const std::int64_t score = state.scoreboard.score() + (isCleared ? ratingOf(game).bonus() : 0);
    const int lives = state.scoreboard.lives();
    if (game.outcome() == Outcome::OutOfTime && lives > 1) {
        keepLives(lives - 1, score);
        return {Result::Type::LifeLost};
    }
    if (game.outcome() == Outcome::OutOfTime || game.outcome() == Outcome::OutOfLives)
        return endRun(Result::Type::GameOver, score, m_progress.skipped);

    if (isCleared) // A level's best leaves the bonus out, since that depends on the lives that were brought
                   // along.
        m_records.addClear(
            m_pack.key, keyOfBest(m_pack, m_progress.level),
            {state.scoreboard.score() - game.start().score, state.stepsInPlay() / stepsPerSecond});
    const bool passed = isCleared || game.mayMoveOn();
    const std::size_t skipped = m_progress.skipped + (passed ? 0 : 1);
    if (isAtLastLevel())
        return endRun(skipped == 0 ? Result::Type::PackComplete : Result::Type::PackEnded, score, skipped);
    // A blast may win the level after the last ball is lost. The player then keeps that life.
    m_progress = {m_progress.level + 1, m_progress.difficulty, score, std::max(lives, 1), skipped};
    save();
    return {Result::Type::NextLevel};
}

Campaign::Result Campaign::endRun(Result::Type type, std::int64_t score, std::size_t skipped)
{
    const auto rank =
        enterScore({m_progress.level, m_progress.difficulty, score}, type == Result::Type::PackComplete);
    m_progress = {
        .level = m_progress.level, .difficulty = m_progress.difficulty, .skipped = m_progress.skipped};
    m_scoreSoFar = 0;
    if (type == Result::Type::GameOver)
        save();
    else if (!otherSavedGame())
        m_records.setProgress(m_pack.key, std::nullopt);
    return {type, rank, skipped, score};
}

std::optional<int> Campaign::enterScore(const Progress& standing, bool completed)
{
    return m_records.addScore(m_pack.key, {standing.score, standing.difficulty, standing.level,
                                           QDate::currentDate(), completed, m_player});
}

} // namespace bw
