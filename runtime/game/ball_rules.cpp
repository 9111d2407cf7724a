#include "game/ball_rules.h"

#include "game/contact_rules.h"
#include "game/paddle_rules.h"
#include "physics/ball_push.h"

namespace bw {

void serveBall(GameState& state)
{
    state.held.push_back({static_cast<BallId>(state.ballsMade++), std::nullopt});
}

bool releaseBall(GameState& state, Vec2 position, Vec2 direction, std::optional<BallId> id)
{
    const auto place = nearestFreePlace(state.board.world(), position);
    if (!place)
        return false;
    if (!state.firstLaunch) {
        state.firstLaunch = state.step;
        state.lastDamage = state.step;
        state.wakeAt(state.deadline().value_or(never));
    }
    state.balls.push_back(
        {Flight(*place, direction), id ? *id : static_cast<BallId>(state.ballsMade++), state.step});
    Ball& ball = state.balls.back();
    updateStride(state, ball);
    state.report({EventType::Launched, *place});
    meetSensors(state, ball, enterBodiesAround(state.board.world(), ball.flight));
    return true;
}

double serveAngle(const LevelSettings& settings, int aim)
{
    const double widest = std::max(maxAimAngle, std::abs(settings.ballAngle));
    return aim == 0 ? settings.ballAngle : std::clamp(settings.ballAngle + aim, -widest, widest);
}

Vec2 launchDirection(const GameState& state, const HeldBall& ball)
{
    return ball.stuckAt ? aimFrom(state, state.positionOf(ball).x)
                        : heading(serveAngle(state.settings(), state.aim));
}

void launchHeldBalls(GameState& state, Launch which)
{
    std::erase_if(state.held, [&](const HeldBall& ball) {
        return (which == Launch::All || ball.stuckAt) &&
               releaseBall(state, state.positionOf(ball), launchDirection(state, ball), ball.id);
    });
}

void returnBall(GameState& state, Ball& ball)
{
    ball.gone = true;
    state.held.push_back({ball.id, std::nullopt});
    state.report({EventType::BallReturned, ball.flight.position()});
}

void updateStride(const GameState& state, Ball& ball)
{
    double factor = 1;
    for (const BodyId body : ball.flight.inside()) {
        if (const Object& object = state.board.object(body); object.kind == Kind::Zone)
            factor *= object.details->factor;
    }
    ball.flight.setStride((state.ballSpeed() + ball.boost) * std::clamp(factor, 0.1, 5.0) * stepSeconds);
}

void updateStrides(GameState& state)
{
    for (Ball& ball : state.balls)
        updateStride(state, ball);
}

bool fadeBoosts(GameState& state)
{
    const double speed = state.ballSpeed();
    const double plain = speed * stepSeconds;
    bool again = false;
    for (Ball& ball : state.balls) {
        if (ball.flight.stride() == plain && ball.flight.inside().empty())
            continue;
        // The usual bumper's boost is gone in a second, and the largest in four.
        ball.boost = std::max(ball.boost - std::max(1.0, ball.boost / 100), 0.0);
        if (ball.flight.inside().empty())
            ball.flight.setStride((speed + ball.boost) * stepSeconds);
        else
            updateStride(state, ball);
        again = true;
    }
    return again;
}

void rescueStalledBalls(GameState& state)
{
    // The wait is long enough for a slow ball to cross a large field and come back.
    const double crossing = (state.settings().size.x + state.settings().size.y) / state.ballSpeed();
    const double patience = std::max(5.0, 1.3 * crossing) * stepsPerSecond;
    for (Ball& ball : state.balls) {
        // In a slow zone, the second since the last call counts for less.
        const double pace = std::min(ball.speed() / state.ballSpeed(), 1.0);
        ball.lastProgress =
            std::min(ball.lastProgress + static_cast<Step>((1 - pace) * stepsPerSecond), state.step);
        if (ball.gone || state.step - ball.lastProgress < patience * (ball.nudges + 1))
            continue;
        if (++ball.nudges > 2) {
            returnBall(state, ball);
            continue;
        }
        // A flat path turns steeper; any other turns either way.
        const Vec2 direction = ball.flight.direction();
        const bool clockwise =
            std::abs(direction.y) < 0.5 ? direction.x * direction.y > 0 : state.random.chance(0.5);
        const double angle = state.random.between(15, 30);
        ball.flight.turnTo(normalized(Rotation::degrees(clockwise ? angle : -angle)(direction)));
        state.report({EventType::BallNudged, ball.flight.position()});
    }
}

} // namespace bw
