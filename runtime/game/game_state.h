#pragma once

#include "game/effects.h"
#include "game/scoreboard.h"
#include "game/trigger_schedule.h"
#include "geometry/random.h"

#include <deque>
#include <unordered_map>

namespace bw {

enum class BallId : std::uint32_t {};

/// Describes a ball in flight.
struct Ball {
    Flight flight; ///< Its stride is one step's, with boost and zones.
    BallId id;
    Step lastProgress; ///< Says when it last did something that a ball in a loop would not.
    double boost = 0;  ///< The ball has this many px/s on top of the game's speed. The boost fades.
    double lastLanding = infinity; ///< Says where it last met the paddle.
    Step lastPaddleTouch = -never;
    int nudges = 0;    ///< Counts the nudges since its last progress.
    bool gone = false; ///< A ball that is gone is taken out at the end of the step.
    /// Lists what it was inside when triggers last looked.
    std::vector<BodyId> wasInside = {};

    double speed() const { return flight.stride() * stepsPerSecond; }
};

/// Describes a ball that rides on the paddle.
struct HeldBall {
    BallId id;
    /// It runs from -1 to 1 along a sticky paddle, and is empty for a ball to be served.
    std::optional<double> stuckAt;
};

struct Drop {
    PowerUp powerUp;
    Vec2 position;
};
inline constexpr Vec2 dropSize{36, 16};

/// Describes something that will happen to a brick.
struct BrickTimer {
    Step step;
    BodyId brick;
};

/// Describes a ball that a moving body may reach in this step.
struct WatchedBall {
    std::size_t index;
    Substep nextTest;
};

/// Holds everything that changes in a game. A copy plays on exactly as the original does.
struct GameState {
    GameState(std::shared_ptr<const Level> level, const Start& start);

    Step step = 0;
    Step nextTimer = 0; ///< Until then, only the paddle, the balls and the moving bodies need attention.
    bool bodiesMove = false;
    std::int16_t aim = 0; ///< This is the latest input's.
    Outcome outcome = Outcome::Playing;
    /// This is set while the balls are gone for good, but blasts or shots may still win the game.
    std::optional<Outcome> pendingLoss;
    std::vector<Ball> balls;
    std::vector<HeldBall> held;
    std::vector<Event> events; ///< Holds the events of the last step.
    Paddle paddle;

    Board board;
    TriggerSchedule triggers;
    Scoreboard scoreboard;
    Effects effects;
    Random random;
    Difficulty difficulty;
    Lane lane;
    double speed = 0; ///< This is the speed in px/s, as ramped so far.
    Step paddleMoved = 0;
    Step lastShot = -stepsPerSecond;
    Step lastDamage = 0;
    std::optional<Step> firstLaunch;
    std::uint32_t ballsMade = 0;
    bool wonOutright = false; ///< A next-level power-up was caught, or a trigger has won the level.

    std::vector<Drop> drops;
    std::vector<Vec2> shots;
    std::deque<BrickTimer> blasts; ///< They are in order of time.
    std::deque<BrickTimer> heals;  ///< They are in order of time. One is void unless `healDue` agrees.
    std::unordered_map<BodyId, Step> healDue;
    std::vector<WatchedBall> watchedBalls; ///< This is kept only for its memory.

    const LevelSettings& settings() const { return board.settings(); }
    const Trigger& trigger(std::size_t index) const { return board.level()->logic.triggers[index]; }
    double startSpeed() const { return settings().ballSpeed * info(difficulty).speed; }
    double topSpeed() const
    {
        return std::max(settings().topSpeed(), settings().ballSpeed) * info(difficulty).speed;
    }
    double startPaddleWidth() const { return settings().paddleWidth * info(difficulty).paddle; }
    /// Returns the speed of a ball with no boost, outside zones.
    double ballSpeed() const
    {
        return effects.has(PowerUp::Fast)   ? topSpeed()
               : effects.has(PowerUp::Slow) ? startSpeed() * (settings().slowPercent / 100.0)
                                            : speed;
    }
    BallType ballType() const { return effects.has(PowerUp::Energy) ? BallType::Energy : BallType::Plain; }

    Vec2 positionOf(const HeldBall& ball) const
    {
        return paddle.centre +
               Vec2{ball.stuckAt.value_or(0) * paddle.halfWidth, -paddle.radius - settings().ballRadius};
    }
    /// Returns the steps since the first launch.
    Step stepsInPlay() const { return step - firstLaunch.value_or(step); }
    /// Returns when the time limit ends. It returns nothing without a limit, or before the first launch.
    std::optional<Step> deadline() const
    {
        if (!firstLaunch || settings().timeLimit == 0)
            return std::nullopt;
        return *firstLaunch + settings().timeLimit * stepsPerSecond;
    }

    void report(const Event& event) { events.push_back(event); }
    void wakeAt(Step when) { nextTimer = std::min(nextTimer, when); }
};

} // namespace bw
