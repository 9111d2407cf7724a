#include "game/game.h"

#include "game/appearance_rules.h"
#include "game/ball_rules.h"
#include "game/brick_rules.h"
#include "game/power_up_rules.h"
#include "game/trigger_rules.h"
#include "level/properties.h"

#include <cassert>

namespace bw {

GameState::GameState(std::shared_ptr<const Level> level, const Start& start)
    : board(std::move(level), Board::Motion::Live), triggers(board.level()->logic.triggers),
      scoreboard(board.settings(), start), random(start.seed), difficulty(start.difficulty),
      lane(board.lane()), speed(startSpeed())
{
    paddle = {{(lane.left + lane.right) / 2, settings().paddleY()}, 0, paddleThickness / 2};
}

Game::Game(std::shared_ptr<const Level> level, Start start)
    : m_state(std::move(level), start), m_start(std::move(start))
{
    assert(!findFault(m_state.settings()) && m_start.lives.value_or(1) > 0);
    resizePaddle(m_state, m_state.startPaddleWidth());
    m_input = Input::at(m_state.paddle.centre.x);
    startRegeneration(m_state);
    m_state.balls.reserve(m_start.balls.size());
    for (const BallStart& ball : m_start.balls)
        releaseBall(m_state, ball.position, heading(ball.angle));
    if (m_state.balls.empty())
        serveBall(m_state);
    movePaddle(m_state, m_input.x());
    concludeStep();
}

double Game::progress() const
{
    const LevelSettings& settings = m_state.settings();
    if (settings.goal == Goal::Score)
        return std::min(static_cast<double>(scoreInLevel()) / settings.goalScore, 1.0);
    const auto total = static_cast<double>(m_state.board.requiredTotal());
    const double share = settings.goal == Goal::Share ? settings.goalPercent / 100.0 : 1;
    return total == 0
               ? 0
               : std::min((1 - static_cast<double>(m_state.board.requiredLeft()) / total) / share, 1.0);
}

bool Game::mayMoveOn() const
{
    const std::size_t total = m_state.board.requiredTotal();
    const std::size_t gone = total - m_state.board.requiredLeft();
    return m_state.outcome == Outcome::Playing && !m_state.pendingLoss &&
           gone * 100 > total * m_state.settings().moveOnPercent;
}

void Game::moveEverything()
{
    GameState& state = m_state;
    if (state.step >= state.nextTimer)
        runTimers();
    else
        moveBodiesBetweenTimers();
    for (Ball& ball : state.balls) {
        if (!ball.flight.drift(state.board.world()) && !ball.flight.coast())
            flyBall(state, ball);
    }
}

void Game::runTimers()
{
    GameState& state = m_state;
    state.nextTimer = (state.step / stepsPerSecond + 1) * stepsPerSecond;
    if (state.effects.any() && state.effects.endDue(state.step))
        followEffects(state);
    // The paddle may have been frozen, or have changed its size, since the input changed.
    if (state.paddle.centre.x != m_input.x())
        movePaddle(state, m_input.x());
    if (state.effects.has(PowerUp::Ghost))
        updatePaddlePresence(state);
    if (m_input.fire && !state.held.empty())
        launchHeldBalls(state, Launch::All);
    if (isShooting())
        fireGun(state);

    const World& world = state.board.world();
    state.bodiesMove = world.hasMovingBodies() || world.moving().drives().isAnyRunning();
    if (state.bodiesMove)
        moveBodies(state);
    runLaterTimers();
}

/// Recorded games with moving bodies ran the timers in every step. This leaves them out where they would do
/// nothing.
inline void Game::moveBodiesBetweenTimers()
{
    GameState& state = m_state;
    if (!state.events.empty()) // The paddle has run into a ball.
        return runTimers();
    World& world = state.board.world();
    const auto isDrifting = [&](Ball& ball) { return ball.flight.isDrifting(world); };
    if (std::ranges::all_of(state.balls, isDrifting) && state.board.movingBodies().passIdleStep(world))
        return;
    moveBodies(state);
    if (!state.events.empty() || state.nextTimer == state.step + 1)
        runLaterTimers();
}

/// These come after the bodies have moved.
void Game::runLaterTimers()
{
    GameState& state = m_state;
    if (!state.shots.empty())
        moveShots(state);
    if (!state.drops.empty())
        moveDrops(state);
    const Step nextBrickTimer = state.blasts.empty() && state.heals.empty() ? never : runBrickTimers(state);
    if (state.triggers.nextDue() <= state.step)
        runDueActions(state);
    if (state.step % stepsPerSecond == 0)
        everySecond();

    const bool waitsForRoom = state.bodiesMove && m_input.fire && !state.held.empty();
    const bool busy = fadeBoosts(state) || waitsForRoom || isShooting() || !state.shots.empty() ||
                      !state.drops.empty() || state.effects.has(PowerUp::Ghost);
    const Step deadline = state.deadline().value_or(never);
    state.wakeAt(
        busy ? state.step + 1
             : std::min({nextBrickTimer, state.effects.nextEnd(), state.triggers.nextDue(), deadline}));
    // What has just happened may set a trigger off, so the loss is then decided in the next step.
    const bool mayFireTriggers =
        !state.triggers.isEmpty() && state.pendingLoss &&
        std::ranges::count(state.events, EventType::BrickDestroyed, &Event::type) > 0;
    if (mayFireTriggers)
        state.wakeAt(state.step + 1);
    else if (state.pendingLoss || state.step >= deadline)
        lose(state.pendingLoss.value_or(Outcome::OutOfTime));
}

/// Ends the game, unless a blast, a shot or a trigger will still hit. Then it is called in every step until
/// they are over.
void Game::lose(Outcome outcome)
{
    const bool anyUnderWay = isBlastUnderWay(m_state) || !m_state.shots.empty();
    if (isDecisiveActionDue(m_state) ||
        (anyUnderWay && (m_state.pendingLoss || wouldWaitingDamageBricks(outcome))))
        waitForLoss(outcome);
    else
        m_state.outcome = outcome;
}

void Game::waitForLoss(Outcome outcome)
{
    GameState& state = m_state;
    state.pendingLoss = outcome;
    state.balls.clear();
    state.held.clear();
    state.drops.clear();
    state.effects.endAll();
    state.wakeAt(state.step + 1);
}

bool Game::wouldWaitingDamageBricks(Outcome outcome) const
{
    const auto isDamage = [](const Event& event) {
        return event.type == EventType::BrickDamaged || event.type == EventType::BrickDestroyed;
    };
    Game future = *this;
    future.waitForLoss(outcome);
    while (future.outcome() == Outcome::Playing) {
        future.step(m_input);
        if (std::any_of(future.events().begin(), future.events().end(), isDamage))
            return true;
    }
    return false;
}

void Game::everySecond()
{
    GameState& state = m_state;
    const bool speedIsSet = state.effects.has(PowerUp::Fast) || state.effects.has(PowerUp::Slow);
    if (state.settings().speedRamp > 0 && !state.balls.empty() && !speedIsSet) {
        state.speed = std::min(state.speed + state.settings().speedRamp, state.topSpeed());
        updateStrides(state);
    }
    rescueStalledBalls(state);
}

void Game::concludeStep()
{
    GameState& state = m_state;
    if (state.bodiesMove)
        state.wakeAt(state.step + 1);
    bool ballsMayBeGone = false;
    for (Event& event : state.events) {
        state.scoreboard.react(event, state.board);
        ballsMayBeGone |= event.type != EventType::Bounced && event.type != EventType::BrickDestroyed;
    }
    if (!state.triggers.isEmpty()) [[unlikely]] {
        followTriggers();
        ballsMayBeGone = true;
    }
    if (isGoalMet())
        state.outcome = Outcome::Cleared;
    if (!ballsMayBeGone)
        return;
    std::erase_if(state.balls, [](const Ball& ball) { return ball.gone; });
    if (state.outcome != Outcome::Playing || state.pendingLoss)
        return;
    if (state.balls.empty() && state.held.empty()) {
        const std::size_t counted = state.events.size();
        loseLife(state);
        scoreEvents(counted);
        // These act in the next step, so a life that is lost cannot start another round of them in this one.
        fireTriggers(state, counted, scoreInLevel());
    }
    if (state.scoreboard.lives() == 0) {
        lose(Outcome::OutOfLives);
        return;
    }
    const auto isLifeLost = [](const Event& event) { return event.type == EventType::LifeLost; };
    if (std::any_of(state.events.begin(), state.events.end(), isLifeLost))
        state.shots.clear();
    if (!state.held.empty() && m_input.fire)
        state.wakeAt(state.step + 1);
}

void Game::scoreEvents(std::size_t first)
{
    for (Event& event : std::span(m_state.events).subspan(first))
        m_state.scoreboard.react(event, m_state.board);
}

/// Lets the step's events, which have been scored, set triggers off, and so on with what those do. Groups
/// come and go only once, at the end, and whatever that sets off acts in the next step.
void Game::followTriggers()
{
    GameState& state = m_state;
    std::size_t seen = 0;
    const auto follow = [&](const auto& act) {
        fireTriggers(state, seen, scoreInLevel());
        seen = state.events.size();
        act(state);
        scoreEvents(seen);
    };
    do {
        follow(runDueActions);
    } while (seen < state.events.size());
    if (state.board.groupStates().hasChanges()) {
        follow(applyGroupChanges);
        fireTriggers(state, seen, scoreInLevel());
    }
}

bool Game::isGoalMet() const
{
    const LevelSettings& settings = m_state.settings();
    const std::size_t total = m_state.board.requiredTotal();
    if (m_state.wonOutright)
        return true;
    if (settings.goal == Goal::Score)
        return scoreInLevel() >= settings.goalScore;
    if (total == 0)
        return !m_start.testRun && !m_state.board.level()->logic.hasWinTrigger();
    const std::size_t percent = settings.goal == Goal::Share ? settings.goalPercent : 100;
    return (total - m_state.board.requiredLeft()) * 100 >= total * percent;
}

} // namespace bw
