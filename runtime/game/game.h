#pragma once

#include "game/contact_rules.h"
#include "game/input_log.h"
#include "game/paddle_rules.h"

namespace bw {

/// Represents one level being played. The player, the bots, replays and benchmarks all run this.
///
/// Lengths are pixels of the level, with y pointing down. The same level, start and inputs give the same
/// game, bit for bit. A copy plays on exactly as the original does.
///
/// One thread at a time may use a game, even to read it. Games on different threads may share a level.
class Game {
public:
    /// The game keeps the level alive, and never changes it. Its settings must pass findFault(), as those of
    /// every level that was read from a file do.
    Game(std::shared_ptr<const Level> level, Start start);

    /// Advances by `stepSeconds`, so call it `stepsPerSecond` times a second. It does nothing once the game
    /// is over.
    void step(Input input)
    {
        GameState& state = m_state;
        if (state.outcome != Outcome::Playing) [[unlikely]]
            return;
        state.events.clear();
        if (input != m_input)
            changeInput(input.target, input.fire, input.aim);
        if (++state.step >= state.nextTimer || state.bodiesMove) [[unlikely]] {
            moveEverything();
        } else {
            for (Ball& ball : state.balls) {
                if (!ball.flight.coast()) [[unlikely]]
                    flyBall(state, ball);
            }
        }
        if (!state.events.empty()) [[unlikely]]
            concludeStep();
    }

    /// Gives the balls, the paddle, the bricks and the score. The reference lasts as long as the game does,
    /// but references to what is inside it last only until the next step.
    const GameState& state() const { return m_state; }
    /// Gives what happened in the last step, in order. The next step replaces it.
    const std::vector<Event>& events() const { return m_state.events; }
    /// It is Outcome::Playing until the game is won or lost.
    Outcome outcome() const { return m_state.outcome; }
    const Start& start() const { return m_start; }
    /// Gives every change of the input so far. With the level and the start, that is a replay.
    const InputLog& inputs() const { return m_inputs; }
    /// Gives the latest input. Before the first step, it leaves the paddle where it is.
    Input input() const { return m_input; }
    /// Returns how near the level's goal is, from 0 to 1.
    double progress() const;
    /// Returns whether enough bricks are gone for the level to let the player go on without clearing it.
    bool mayMoveOn() const;

private:
    /// This works field by field, because copying an Input that was just put together stalls the processor in
    /// every step.
    void changeInput(std::int32_t target, bool fire, std::int16_t aim)
    {
        m_inputs.add(m_state.step, target, fire, aim);
        m_state.aim = m_input.aim = aim;
        if (!std::exchange(m_input.fire, fire) && fire)
            m_state.wakeAt(m_state.step);
        if (std::exchange(m_input.target, target) != target)
            movePaddle(m_state, m_input.x());
    }
    void moveEverything();
    void runTimers();
    void moveBodiesBetweenTimers();
    void runLaterTimers();
    void everySecond();
    bool isShooting() const { return m_input.fire && m_state.effects.has(PowerUp::Gun); }

    void concludeStep();
    void scoreEvents(std::size_t first);
    void followTriggers();
    std::int64_t scoreInLevel() const { return m_state.scoreboard.score() - m_start.score; }
    void lose(Outcome outcome);
    void waitForLoss(Outcome outcome);
    bool wouldWaitingDamageBricks(Outcome outcome) const;
    bool isGoalMet() const;

    Input m_input;
    GameState m_state;
    Start m_start;
    InputLog m_inputs;
};

} // namespace bw
