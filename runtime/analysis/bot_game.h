#pragma once

#include "analysis/playtest.h"

namespace bw {

/// Plays one bot's game. It depends only on the level, the options and its index.
class BotGame {
public:
    BotGame(const std::shared_ptr<const Level>& level, const PlaytestOptions& options, int index)
        : m_seeds(Random(options.seed).next() + index), m_game(level, {.seed = m_seeds.next()}),
          m_bot(options.skill, m_seeds.next(), m_game), m_lastStep(options.timeLimit * stepsPerSecond)
    {
    }

    /// Returns false, and does nothing, once the game is over or the bot has given up.
    bool step()
    {
        if (m_game.outcome() != Outcome::Playing || m_game.state().step >= m_lastStep)
            return false;
        m_game.step(m_bot.decide(m_game));
        return true;
    }

    const Game& game() const { return m_game; }

private:
    Random m_seeds;
    Game m_game;
    Bot m_bot;
    Step m_lastStep;
};

} // namespace bw
