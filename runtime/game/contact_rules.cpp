#include "game/contact_rules.h"

#include "game/ball_rules.h"
#include "game/brick_rules.h"
#include "game/paddle_rules.h"
#include "physics/ball_push.h"

namespace bw {
namespace {

constexpr double maxBoost = 4000; // px/s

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
            MovingBodies::strike(state.board.world(), body, velocity, normal);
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
        state.report({EventType::PickupCollected, state.board.middleOf(body), body});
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

} // namespace

void meetSensors(GameState& state, Ball& ball, const std::vector<BodyId>& sensors)
{
    for (const BodyId sensor : sensors) {
        if (!ball.gone && state.board.world().exists(sensor))
            meetObject(state, ball, sensor, {});
    }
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

void moveBodies(GameState& state)
{
    World& world = state.board.world();
    MovingBodies& movingBodies = state.board.movingBodies();
    std::vector<BodyId> sensors;
    const int substeps = movingBodies.planStep(world, [&] {
        std::vector<Vec2> positions;
        positions.reserve(state.balls.size());
        for (const Ball& ball : state.balls)
            positions.push_back(ball.flight.position());
        return positions;
    });
    for (int substep = 0; substep < substeps; ++substep) {
        movingBodies.advance(world);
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

} // namespace bw
