#include "game/ball_rules.h"

#include "game/brick_rules.h"
#include "game/paddle_rules.h"
#include "physics/ball_push.h"

namespace bw {
namespace {

constexpr double maxBoost = 4000; // px/s

void updateStride(const GameState& state, Ball& ball)
{
    double factor = 1;
    for (const BodyId body : ball.flight.inside()) {
        if (const Object& object = state.board.object(body); object.kind == Kind::Zone)
            factor *= object.details->factor;
    }
    ball.flight.setStride((state.ballSpeed() + ball.boost) * std::clamp(factor, 0.1, 5.0) * stepSeconds);
}

void boost(GameState& state, Ball& ball, double speed)
{
    ball.boost = std::min(std::max(ball.boost, speed), maxBoost);
    updateStride(state, ball);
    state.wakeAt(state.step + 1);
}

void markProgress(GameState& state, Ball& ball)
{
    ball.lastProgress = state.step;
    ball.nudges = 0;
}

void loseBall(GameState& state, Ball& ball, BodyId cause)
{
    ball.gone = true;
    state.report({EventType::BallLost, ball.flight.position(), cause});
}

/// A mirror bounce, as seen from the surface. One that comes towards the ball also speeds it up.
void rebound(GameState& state, Ball& ball, BodyId body, Vec2 normal)
{
    const World& world = state.board.world();
    const double closing = world.mobility(body) == Mobility::Fixed
                               ? 0
                               : dot(world.placement(body).velocityAt(ball.flight.position()), normal);
    if (closing <= 0) {
        if (dot(ball.flight.direction(), normal) < 0)
            ball.flight.bounce(normal);
        return;
    }
    const Vec2 velocity = ball.flight.direction() * ball.speed();
    const Vec2 after = velocity + normal * (2 * std::max(closing - dot(velocity, normal), 0.0));
    ball.flight.turnTo(normalized(after));
    boost(state, ball, ball.boost + length(after) - ball.speed());
}

void scatter(GameState& state, Ball& ball, Vec2 normal)
{
    const double angle = state.random.between(-70, 70);
    ball.flight.turnTo(Rotation::degrees(angle)(normal));
}

void meetBrick(GameState& state, Ball& ball, BodyId brick, Vec2 normal)
{
    const Vec2 point = ball.flight.position();
    const BrickType type = state.board.object(brick).type;
    if (state.effects.has(PowerUp::Energy)) {
        markProgress(state, ball);
        destroyBrick(state, brick);
        return;
    }
    if (type == BrickType::Chaotic || state.effects.has(PowerUp::Chaos))
        scatter(state, ball, normal);
    else
        rebound(state, ball, brick, normal);

    if (!info(type).breakable || (state.effects.has(PowerUp::Weak) && state.random.chance(0.4))) {
        state.report({EventType::Bounced, point, brick, normal});
        return;
    }
    markProgress(state, ball);
    if (state.effects.has(PowerUp::Explosive))
        detonateBrick(state, brick);
    else
        damageBrick(state, brick, point, normal);
}

void meetObject(GameState& state, Ball& ball, BodyId body, Vec2 normal)
{
    const Vec2 point = ball.flight.position();
    const Object& object = state.board.object(body);
    switch (object.kind) {
    case Kind::Brick:
        meetBrick(state, ball, body, normal);
        break;
    case Kind::Wall:
    case Kind::Gate:
        if (state.effects.has(PowerUp::Chaos))
            scatter(state, ball, normal);
        else
            rebound(state, ball, body, normal);
        state.report({EventType::Bounced, point, body, normal});
        break;
    case Kind::Bumper:
        rebound(state, ball, body, normal);
        boost(state, ball, object.details->boost);
        state.report({EventType::BumperHit, point, body, normal});
        break;
    case Kind::Crate: {
        const Vec2 velocity = ball.flight.direction() * ball.speed();
        rebound(state, ball, body, normal);
        if (object.isLoose())
            Machinery::strike(state.board.world(), body, velocity, normal);
        state.report({EventType::CrateHit, point, body, normal});
        break;
    }
    case Kind::Portal:
        if (!state.board.teleport(ball.flight, body))
            break;
        state.report({EventType::Teleported, point, body});
        for (const BodyId sensor : enterBodiesAround(state.board.world(), ball.flight)) {
            if (!ball.gone && state.board.object(sensor).kind != Kind::Portal)
                meetObject(state, ball, sensor, normal);
        }
        break;
    case Kind::Hazard:
        loseBall(state, ball, body);
        break;
    case Kind::Zone:
        boost(state, ball, 0);
        break;
    case Kind::Pickup:
        markProgress(state, ball);
        state.lastDamage = state.step;
        state.report({EventType::PickupCollected, state.board.pose(body).position, body});
        state.board.remove(body);
        break;
    case Kind::Marker:
        break;
    }
}

void meet(GameState& state, Ball& ball, BodyId body, Vec2 normal)
{
    if (isAdded(body)) {
        meetObject(state, ball, body, normal);
    } else if (body == BodyId::Paddle) {
        meetPaddle(state, ball, normal);
    } else if (body == BodyId::Pit) {
        loseBall(state, ball, body);
    } else {
        const bool floor = normal.y < 0;
        if (state.effects.has(PowerUp::Chaos) && !floor)
            scatter(state, ball, normal);
        else
            ball.flight.bounce(normal);
        state.report({EventType::Bounced, ball.flight.position(), body, normal});
    }
}

void meetSensors(GameState& state, Ball& ball, const std::vector<BodyId>& sensors)
{
    for (const BodyId sensor : sensors) {
        if (!ball.gone && state.board.world().exists(sensor))
            meetObject(state, ball, sensor, {});
    }
}

} // namespace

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

Vec2 launchDirection(const GameState& state, const HeldBall& ball)
{
    return ball.stuckAt ? aimFrom(state, state.positionOf(ball).x) : heading(state.rules().ballAngle);
}

void launchHeldBalls(GameState& state, Launch which)
{
    std::erase_if(state.held, [&](const HeldBall& ball) {
        return (which == Launch::All || ball.stuckAt) &&
               releaseBall(state, state.positionOf(ball), launchDirection(state, ball), ball.id);
    });
}

void flyBall(GameState& state, Ball& ball)
{
    double distance = ball.flight.stride();
    for (int contacts = 0; contacts < maxContactsPerStep && !ball.gone; ++contacts) {
        const auto impact = ball.flight.advance(state.board.world(), &state.paddle, distance);
        if (!impact)
            return;
        meet(state, ball, impact->body, impact->normal);
    }
}

void runMachinery(GameState& state)
{
    World& world = state.board.world();
    Machinery& machinery = state.board.machinery();
    std::vector<BodyId> sensors;
    for (int substep = 0; substep < machinery.substeps(); ++substep) {
        machinery.advance(world);
        for (Ball& ball : state.balls) {
            if (ball.gone)
                continue;
            sensors.clear();
            const auto push = pushFromMovingBodies(world, ball.flight, sensors);
            if (push && push->crushed) {
                returnBall(state, ball);
                continue;
            }
            // A ball that already outruns the surface was only brushed.
            if (push && dot(ball.flight.direction() * ball.speed() -
                                world.placement(push->body).velocityAt(ball.flight.position()),
                            push->normal) < 0)
                meetObject(state, ball, push->body, push->normal);
            if (push && !ball.gone)
                freeFromPaddle(state, ball, state.paddle.centre.x);
            meetSensors(state, ball, sensors);
        }
    }
}

void returnBall(GameState& state, Ball& ball)
{
    ball.gone = true;
    state.held.push_back({ball.id, std::nullopt});
    state.report({EventType::BallReturned, ball.flight.position()});
}

void updateStrides(GameState& state)
{
    for (Ball& ball : state.balls)
        updateStride(state, ball);
}

bool fadeBoosts(GameState& state)
{
    const double plain = state.ballSpeed() * stepSeconds;
    bool again = false;
    for (Ball& ball : state.balls) {
        if (ball.flight.stride() == plain && ball.flight.inside().empty())
            continue;
        // The usual bumper's boost is gone in a second, and the largest in four.
        ball.boost = std::max(ball.boost - std::max(1.0, ball.boost / 100), 0.0);
        updateStride(state, ball);
        again = true;
    }
    return again;
}

void rescueStalledBalls(GameState& state)
{
    // Long enough for a slow ball to cross a large field and come back.
    const double crossing = (state.rules().size.x + state.rules().size.y) / state.ballSpeed();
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
