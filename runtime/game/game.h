#pragma once

#include "game/contact_rules.h"
#include "game/paddle_rules.h"

namespace bw {

struct InputChange {
    Step step; ///< The number of steps made before it.
    Input input;

    InputChange(Step when, std::int32_t target, bool fire) : step(when), input{target, fire} {}
    friend bool operator==(const InputChange&, const InputChange&) = default;
};

/// One level being played. The player, the bots, replays and benchmarks all run this.
class Game {
public:
    Game(std::shared_ptr<const Level> level, Start start);

    /// Advances by `stepSeconds`. Does nothing once the game is over.
    void step(Input input)
    {
        GameState& state = m_state;
        if (state.outcome != Outcome::Playing) [[unlikely]]
            return;
        state.events.clear();
        if (input != m_input)
            changeInput(input.target, input.fire);
        if (++state.step >= state.nextTimer) [[unlikely]]
            runTimers();
        for (Ball& ball : state.balls) {
            if (!ball.flight.coast()) [[unlikely]]
                flyBall(state, ball);
        }
        if (!state.events.empty()) [[unlikely]]
            concludeStep();
    }

    const GameState& state() const { return m_state; }
    const std::vector<Event>& events() const { return m_state.events; }
    Outcome outcome() const { return m_state.outcome; }
    const Start& start() const { return m_start; }
    /// Every game is recorded.
    const std::deque<InputChange>& inputs() const { return m_inputs; }
    /// The latest; at first, the paddle at rest.
    Input input() const { return m_input; }

    /// How near the level's goal is, from 0 to 1.
    double progress() const;
    /// Whether enough bricks are gone for the level to let the player go on without clearing it.
    bool mayMoveOn() const;

private:
    /// Field by field: copying an Input that was just put together stalls the processor, in every step.
    void changeInput(std::int32_t target, bool fire)
    {
        m_inputs.emplace_back(m_state.step, target, fire);
        if (!std::exchange(m_input.fire, fire) && fire)
            m_state.wakeAt(m_state.step);
        if (std::exchange(m_input.target, target) != target)
            movePaddle(m_state, m_input.x());
    }
    void runTimers();
    void everySecond();

    void concludeStep();
    void lose(Outcome outcome);
    void waitForLoss(Outcome outcome);
    bool wouldWaitingDamageBricks(Outcome outcome) const;
    bool isGoalMet() const;

    Input m_input;
    GameState m_state;
    Start m_start;
    std::deque<InputChange> m_inputs;
};

} // namespace bw
