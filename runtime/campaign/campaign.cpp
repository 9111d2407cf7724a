#include "campaign/campaign.h"

#include "campaign/bests.h"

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
    return {m_pack.levels[m_progress.level], m_progress.start(seed)};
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
    if (replacesSavedGame(m_progress, otherSavedGame(), m_pack.levels.size()))
        replaceSavedGame();
}

void Campaign::notePause(const Game& game)
{
    const GameState& state = game.state();
    m_scoreSoFar = state.scoreboard.score();
    goOnFrom(withLivesKept(m_progress, state.settings(), state.scoreboard.lives()));
}

void Campaign::goOnFrom(const Progress& progress)
{
    if (progress == m_progress)
        return;
    m_progress = progress;
    save();
}

Campaign::Result Campaign::endRound(const Game& game)
{
    const GameState& state = game.state();
    // A level's best leaves the bonus out, since that depends on the lives that were brought along.
    if (game.outcome() == Outcome::Cleared) {
        m_records.addClear(
            m_pack.key, keyOfBest(m_pack, m_progress.level),
            {state.scoreboard.score() - game.start().score, state.stepsInPlay() / stepsPerSecond});
    }
    const RoundVerdict verdict = judgeRound(m_progress, game, m_pack.levels.size());
    if (verdict.end != RoundEnd::NextLevel && verdict.end != RoundEnd::LifeLost)
        return endRun(verdict);
    if (verdict.end == RoundEnd::LifeLost)
        m_scoreSoFar = verdict.score;
    goOnFrom(verdict.next);
    return {verdict.end};
}

Campaign::Result Campaign::endRun(const RoundVerdict& verdict)
{
    const auto rank = enterScore({m_progress.level, m_progress.difficulty, verdict.score},
                                 verdict.end == RoundEnd::PackComplete);
    m_progress = verdict.next;
    m_scoreSoFar = 0;
    if (verdict.end == RoundEnd::GameOver)
        save();
    else if (!otherSavedGame())
        m_records.setProgress(m_pack.key, std::nullopt);
    return {verdict.end, rank, verdict.skipped, verdict.score};
}

std::optional<int> Campaign::enterScore(const Progress& standing, bool completed)
{
    return m_records.addScore(m_pack.key, {standing.score, standing.difficulty, standing.level,
                                           QDate::currentDate(), completed, m_player});
}

} // namespace bw
