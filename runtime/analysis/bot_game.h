#pragma once

#include "analysis/playtest.h"

namespace bw {

/// Plays one bot's game, which depends only on what the constructor is given.
class BotGame {
public:
    /// Plays the game of a playtest that has this index.
    BotGame(const std::shared_ptr<const Level>& level, const PlaytestOptions& options, int index)
        : BotGame(level, {.seed = seedOfGame(options.seed, index)}, info(options.skill).abilities,
                  options.timeLimit * stepsPerSecond)
    {
    }
    /// The seeds of both the game and the bot follow from the one in `start`.
    BotGame(const std::shared_ptr<const Level>& level, const Start& start, const Abilities& abilities,
            Step lastStep)
        : m_seeds(start.seed), m_game(level, withSeed(start, m_seeds.next())),
          m_bot(abilities, m_seeds.next(), m_game), m_lastStep(lastStep), m_cost(costOfStart(*level))
    {
    }

    static std::uint64_t seedOfGame(std::uint64_t seed, int index) { return Random(seed).next() + index; }

    /// Returns false, and does nothing, once the game is over or the bot has given up.
    bool step()
    {
        if (m_game.outcome() != Outcome::Playing || m_game.state().step >= m_lastStep)
            return false;
        m_game.step(m_bot.decide(m_game));
        const GameState& state = m_game.state();
        m_cost += 1 + state.balls.size() + state.drops.size() + costOfEvent * state.events.size();
        return true;
    }

    const Game& game() const { return m_game; }
    /// Returns the work so far, which is the same on any machine. A unit is about what one step of one ball
    /// in free flight costs.
    std::uint64_t cost() const { return m_cost + m_game.state().board.world().work(); }
    /// Returns the work of setting up a game.
    static std::uint64_t costOfStart(const Level& level)
    {
        return costOfObject *
               (level.objects.size() - std::ranges::count(level.objects, Kind::Decoration, &Object::kind));
    }

private:
    static constexpr std::uint64_t costOfObject = 10;
    static constexpr std::uint64_t costOfEvent = 20;

    static Start withSeed(Start start, std::uint64_t seed)
    {
        start.seed = seed;
        return start;
    }

    Random m_seeds;
    Game m_game;
    Bot m_bot;
    Step m_lastStep;
    std::uint64_t m_cost;
};

} // namespace bw
