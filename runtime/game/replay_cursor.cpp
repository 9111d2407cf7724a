#include "game/replay_cursor.h"

namespace bw {

ReplayCursor::ReplayCursor(Replay replay)
    : m_replay(std::move(replay)), m_game(m_replay.level, m_replay.start)
{
}

bool ReplayCursor::step()
{
    if (!stepAsRecorded(m_game, m_replay))
        return false;
    if (position() % m_interval == 0)
        keepCheckpoint();
    return true;
}

void ReplayCursor::keepCheckpoint()
{
    // These are rough figures for a moving body and a change of input.
    constexpr std::size_t budget = std::size_t{128} << 20;
    const std::size_t bytesEach =
        600 * m_game.state().board.world().bodyCount() + sizeof(InputChange) * m_replay.inputs.size() + 1;
    const std::size_t most = std::min<std::size_t>(budget / bytesEach, 512);
    if (most == 0)
        return;
    m_checkpoints.try_emplace(position(), m_game);
    if (m_checkpoints.size() <= most)
        return;
    m_interval *= 2;
    std::erase_if(m_checkpoints,
                  [this](const auto& checkpoint) { return checkpoint.first % m_interval != 0; });
}

void ReplayCursor::jumpTowards(Step target)
{
    const auto after = m_checkpoints.upper_bound(target);
    const Step nearest = after == m_checkpoints.begin() ? 0 : std::prev(after)->first;
    if (nearest <= position() && position() <= target)
        return;
    m_game = nearest == 0 ? Game(m_replay.level, m_replay.start) : std::prev(after)->second;
}

} // namespace bw
