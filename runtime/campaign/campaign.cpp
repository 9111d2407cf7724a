#include "campaign/campaign.h"

#include "campaign/bests.h"

namespace bw {

std::optional<Progress> RecordsOfPack::savedGame()
{
    m_records.reload(); // Another window may have played since.
    return m_records.of(m_pack.key).progress;
}

void RecordsOfPack::setSavedGame(const std::optional<Progress>& progress)
{
    m_records.setProgress(m_pack.key, progress);
}

void RecordsOfPack::addClear(std::size_t level, std::int64_t score, int seconds)
{
    m_records.addClear(m_pack.key, keyOfBest(m_pack, level), {score, seconds});
}

std::optional<int> RecordsOfPack::addScore(const Progress& standing, bool completed)
{
    return m_records.addScore(m_pack.key, {standing.score, standing.difficulty, standing.level,
                                           QDate::currentDate(), completed, m_player});
}

} // namespace bw
