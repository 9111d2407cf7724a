#pragma once

#include "analysis/skill.h"
#include "game/game.h"

namespace bw {

/// Plays through the same inputs as a person. It thinks only some time after something has happened.
class Bot {
public:
    Bot(const Abilities& skill, std::uint64_t seed, const Game& game);

    /// Returns the input for the game's next step.
    Input decide(const Game& game)
    {
        const GameState& state = game.state();
        if (!state.events.empty())
            m_nextThought = std::min(m_nextThought, state.step + m_reaction);
        if (state.step >= m_nextThought)
            think(state);
        m_input.target += std::clamp(m_goal - m_input.target, -m_stride, m_stride);
        m_input.fire = m_firing || (m_serving && m_input.target == m_goal);
        return m_input;
    }

private:
    struct Landing {
        const Ball* ball;
        double x;
        double seconds;
        double distance; ///< Pixels of flight.
    };

    void think(const GameState& state);
    std::optional<Landing> foresee(const GameState& state, const Ball& ball) const;
    double meet(const GameState& state, const Landing& landing);
    double chooseOffset(const GameState& state, double x);
    std::optional<double> chooseDrop(const GameState& state, const std::optional<Landing>& landing) const;

    Abilities m_skill;
    Random m_random;
    Input m_input;
    Step m_reaction;
    Step m_nextThought = 0;
    std::int32_t m_stride; ///< Input units a step.
    std::int32_t m_goal;
    bool m_firing = false;
    bool m_serving = false;

    /// Describes the return that is being planned.
    struct Plan {
        BallId ball;
        double x;
        double offset;        ///< It runs from -1 to 1 along the paddle.
        double misjudgement;  ///< It is in units of the skill's error.
        double shortestSight; ///< It is in pixels. A person stops correcting before the ball arrives.
        bool energy;
    };
    std::optional<Plan> m_plan;
};

} // namespace bw
