#include "player/campaign.h"

namespace bw {

Campaign::Campaign(Records& records, PlayablePack pack, const Progress& start, QString player)
    : m_records(records), m_pack(std::move(pack)), m_progress(start), m_player(std::move(player))
{
    const auto saved = m_records.of(m_pack.key).progress;
    m_ownsSave = !saved || saved->level >= m_pack.levels.size() || *saved == start;
}

Campaign::~Campaign()
{
    if (!m_ownsSave)
        enterScore(m_progress);
}

Game Campaign::startLevel(std::uint64_t seed) const
{
    return {m_pack.levels[m_progress.level],
            {seed, m_progress.difficulty, m_progress.lives, m_progress.score}};
}

std::optional<Progress> Campaign::otherSavedGame() const
{
    return m_ownsSave ? std::nullopt : m_records.of(m_pack.key).progress;
}

void Campaign::replaceSavedGame()
{
    if (const auto other = otherSavedGame())
        enterScore(*other);
    m_ownsSave = true;
    save();
}

void Campaign::save()
{
    const Progress other = otherSavedGame().value_or(Progress{});
    m_ownsSave = m_ownsSave || (m_progress.level >= other.level && m_progress.score >= other.score);
    if (m_ownsSave && m_progress.level > 0)
        m_records.setProgress(m_pack.key, m_progress);
}

void Campaign::keepLives(int lives)
{
    // Nor does it keep those that were won, which could be won again and again.
    const int atStart =
        Scoreboard(m_pack.levels[m_progress.level]->rules, {0, m_progress.difficulty, m_progress.lives})
            .lives();
    if (lives > 0 && lives < atStart) {
        m_progress.lives = lives;
        save();
    }
}

void Campaign::noteCleared(const Game& game)
{
    const GameState& state = game.state();
    m_records.addClear(m_pack.key, m_progress.level,
                       {state.scoreboard.score() - game.start().score, state.stepsInPlay() / stepsPerSecond});
}

void Campaign::goToNextLevel(const Scoreboard& scores)
{
    m_progress = {m_progress.level + 1, m_progress.difficulty, scores.score(), scores.lives()};
    save();
}

std::optional<int> Campaign::finish(End end, std::int64_t score)
{
    const auto rank = enterScore({m_progress.level, m_progress.difficulty, score}, end == End::Completed);
    m_progress = {m_progress.level, m_progress.difficulty};
    if (end == End::Lost)
        save();
    else if (m_ownsSave)
        m_records.setProgress(m_pack.key, std::nullopt);
    return rank;
}

std::optional<int> Campaign::enterScore(const Progress& standing, bool completed)
{
    return m_records.addScore(m_pack.key, {standing.score, standing.difficulty, standing.level,
                                           QDate::currentDate(), completed, m_player});
}

} // namespace bw
