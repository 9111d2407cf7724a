#include "game/campaign_run.h"

#include <cassert>

namespace bw {

CampaignRun::CampaignRun(CampaignStore& store, std::vector<std::shared_ptr<const Level>> levels,
                         const Progress& start)
    : m_store(store), m_levels(std::move(levels)), m_progress(start)
{
    assert(m_progress.level < m_levels.size());
    if (otherSavedGame() == start)
        m_saved = start;
}

CampaignRun::~CampaignRun()
{
    if (m_saved != m_progress)
        m_store.addScore({m_progress.level, m_progress.difficulty, std::max(m_progress.score, m_scoreSoFar)},
                         false);
}

Game CampaignRun::startLevel(std::uint64_t seed)
{
    m_scoreSoFar = 0;
    return {m_levels[m_progress.level], m_progress.start(seed)};
}

std::optional<Progress> CampaignRun::otherSavedGame() const
{
    const std::optional<Progress> stored = m_store.savedGame();
    return stored == m_saved ? std::nullopt : stored;
}

void CampaignRun::replaceSavedGame()
{
    if (const auto other = otherSavedGame())
        m_store.addScore(*other, false);
    m_store.setSavedGame(m_saved = m_progress);
}

void CampaignRun::save()
{
    const Progress other = otherSavedGame().value_or(Progress{});
    const bool isAhead = m_progress.level >= other.level && m_progress.score >= other.score &&
                         m_progress.difficulty == other.difficulty;
    // A save with no score holds nothing that choosing its level would not give.
    if (m_progress.level > 0 && (isAhead || other.level >= m_levels.size() || other.score == 0))
        replaceSavedGame();
}

void CampaignRun::notePause(const Game& game)
{
    const GameState& state = game.state();
    m_scoreSoFar = state.scoreboard.score();
    goOnFrom(withLivesKept(m_progress, state.settings(), state.scoreboard.lives()));
}

void CampaignRun::goOnFrom(const Progress& progress)
{
    if (progress == m_progress)
        return;
    m_progress = progress;
    save();
}

CampaignRun::Result CampaignRun::endRound(const Game& game)
{
    const GameState& state = game.state();
    // A level's best leaves the bonus out, since that depends on the lives that were brought along.
    if (game.outcome() == Outcome::Cleared) {
        m_store.addClear(m_progress.level, state.scoreboard.score() - game.start().score,
                         state.stepsInPlay() / stepsPerSecond);
    }
    const RoundVerdict verdict = judgeRound(m_progress, game, m_levels.size());
    if (verdict.end != RoundEnd::NextLevel && verdict.end != RoundEnd::LifeLost)
        return endRun(verdict);
    if (verdict.end == RoundEnd::LifeLost)
        m_scoreSoFar = verdict.score;
    goOnFrom(verdict.next);
    return {verdict.end, std::nullopt, verdict.skipped, verdict.score};
}

CampaignRun::Result CampaignRun::endRun(const RoundVerdict& verdict)
{
    const auto rank = m_store.addScore({m_progress.level, m_progress.difficulty, verdict.score},
                                       verdict.end == RoundEnd::PackComplete);
    m_progress = verdict.next;
    m_scoreSoFar = 0;
    if (verdict.end == RoundEnd::GameOver)
        save();
    else if (!otherSavedGame())
        m_store.setSavedGame(std::nullopt);
    return {verdict.end, rank, verdict.skipped, verdict.score};
}

} // namespace bw
