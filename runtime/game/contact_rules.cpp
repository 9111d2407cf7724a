#include "game/contact_rules.h"

#include "game/ball_rules.h"
#include "game/brick_rules.h"
#include "game/paddle_rules.h"
#include "game/trigger_rules.h"
#include "physics/ball_push.h"
#include "physics/clearance.h"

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

/// Makes a mirror bounce, as seen from the surface. A surface that comes towards the ball also speeds it up.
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

/// While chaos lasts, every bounce off a wall or a brick is random.
void bounceOff(GameState& state, Ball& ball, BodyId body, Vec2 normal)
{
    if (state.effects.has(PowerUp::Chaos))
        scatter(state, ball, normal);
    else
        rebound(state, ball, body, normal);
}

void hitBrick(GameState& state, Ball& ball, BodyId brick, Vec2 normal)
{
    const Vec2 point = ball.flight.position();
    bounceOff(state, ball, brick, normal);
    if (state.effects.has(PowerUp::Weak) && state.random.chance(0.4)) {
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
    if (object.group() != GroupId::None) [[unlikely]]
        fireHitTriggers(state, body, point);
    switch (responseOf(object, state.ballType())) {
    case BallResponse::Damages:
        hitBrick(state, ball, body, normal);
        break;
    case BallResponse::Pierces:
        markProgress(state, ball);
        destroyBrick(state, body);
        break;
    case BallResponse::Scatters:
        scatter(state, ball, normal);
        state.report({EventType::Bounced, point, body, normal});
        break;
    case BallResponse::Bounces:
    case BallResponse::OneWay:
        bounceOff(state, ball, body, normal);
        state.report({EventType::Bounced, point, body, normal});
        break;
    case BallResponse::Boosts:
        rebound(state, ball, body, normal);
        boost(state, ball, object.details->boost);
        state.report({EventType::BumperHit, point, body, normal});
        break;
    case BallResponse::Shoves: {
        const Vec2 velocity = ball.flight.direction() * ball.speed();
        rebound(state, ball, body, normal);
        if (state.board.world().mobility(body) == Mobility::Loose)
            state.board.movingBodies().crates().strike(state.board.world(), body, velocity, normal);
        state.report({EventType::CrateHit, point, body, normal});
        break;
    }
    case BallResponse::Teleports:
        if (!state.board.teleport(ball.flight, body))
            break;
        state.report({EventType::Teleported, point, body});
        for (const BodyId sensor : enterBodiesAround(state.board.world(), ball.flight)) {
            if (!ball.gone && responseOf(state.board.object(sensor)) != BallResponse::Teleports)
                meetObject(state, ball, sensor, normal);
        }
        break;
    case BallResponse::Kills:
        loseBall(state, ball, body);
        break;
    case BallResponse::Paces:
        boost(state, ball, 0);
        break;
    case BallResponse::Collects:
        markProgress(state, ball);
        state.lastDamage = state.step;
        state.report({EventType::PickupCollected, state.board.middleOf(body), body});
        state.board.remove(body);
        break;
    case BallResponse::Ignores:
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

/// A ball goes into a gate without a contact, so this looks at what it is inside.
void noteGatesEntered(GameState& state, Ball& ball)
{
    const BodySet& inside = ball.flight.inside();
    for (const BodyId body : inside) {
        if (state.board.world().surface(body) == Surface::Gate &&
            std::ranges::count(ball.wasInside, body) == 0)
            fireHitTriggers(state, body, ball.flight.position());
    }
    ball.wasInside.assign(inside.begin(), inside.end());
}

void pushBall(GameState& state, Ball& ball)
{
    const World& world = state.board.world();
    std::vector<BodyId> sensors;
    const auto push = pushFromMovingBodies(world, ball.flight, sensors);
    if (push && push->crushed)
        return returnBall(state, ball);
    // A ball that already outruns the surface was only brushed.
    if (push && dot(ball.flight.direction() * ball.speed() -
                        world.placement(push->body).velocityAt(ball.flight.position()),
                    push->normal) < 0)
        meetObject(state, ball, push->body, push->normal);
    if (push && !ball.gone)
        freeFromPaddle(state, ball, state.paddle.centre.x);
    meetSensors(state, ball, sensors);
}

/// Returns the first substep in which something could move onto the ball. It looks no further than `last`.
Substep firstSubstepNear(const MovingGeometry& moving, const Ball& ball, Substep last)
{
    const Substep next = moving.drives().substep() + 1;
    if (next == last)
        return next; // The test itself costs no more than looking ahead would.
    const double seconds = moving.drives().substepSeconds();
    const double limit = (static_cast<double>(last - next) + 1.5) * seconds;
    return next +
           static_cast<Substep>(secondsClearOfMovingBodies(moving, ball.flight.position(), limit) / seconds);
}

/// Frees the balls from this one on, wherever a moving body has come over them.
void pushBallsFrom(GameState& state, std::size_t first)
{
    const World& world = state.board.world();
    for (Ball& ball : std::span(state.balls).subspan(first)) {
        if (!ball.flight.isDrifting(world) && !ball.gone)
            pushBall(state, ball);
    }
}

/// Makes substeps up to `last`, or until one adds to the ChangeLog. A ball is tested only in those in which
/// something could reach it, so finer substeps cost nothing for a ball that nothing touches.
void moveBodiesUntilChange(GameState& state, Substep last)
{
    World& world = state.board.world();
    const MovingGeometry& moving = world.moving();
    const std::uint64_t changes = moving.changes().count();
    state.watchedBalls.clear();
    for (std::size_t i = 0; i < state.balls.size(); ++i) {
        if (Ball& ball = state.balls[i]; !ball.flight.isDrifting(world) && !ball.gone)
            state.watchedBalls.push_back({i, 0});
    }
    for (Substep now = moving.drives().substep(); now < last;) {
        Substep next = last;
        for (WatchedBall& watched : state.watchedBalls) {
            if (watched.nextTest <= now)
                watched.nextTest = firstSubstepNear(moving, state.balls[watched.index], last);
            next = std::min(next, watched.nextTest);
        }
        now += state.board.movingBodies().advance(world, static_cast<int>(next - now));
        if (moving.changes().count() != changes)
            return pushBallsFrom(state, 0);
        for (const WatchedBall& watched : state.watchedBalls) {
            if (Ball& ball = state.balls[watched.index]; watched.nextTest == now && !ball.gone)
                pushBall(state, ball);
            if (moving.changes().count() != changes)
                return pushBallsFrom(state, watched.index + 1);
        }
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
        if (!state.triggers.isEmpty()) [[unlikely]]
            noteGatesEntered(state, ball);
        if (!impact) {
            if (state.board.world().hasMovingBodies())
                ball.flight.planDrift(state.board.world(), state.paddle, stepSeconds);
            return;
        }
        meet(state, ball, impact->body, impact->normal);
    }
}

void moveBodies(GameState& state)
{
    World& world = state.board.world();
    MovingBodies& movingBodies = state.board.movingBodies();
    const int substeps = movingBodies.planStep(world, [&] {
        std::vector<Vec2> positions;
        positions.reserve(state.balls.size());
        for (const Ball& ball : state.balls)
            positions.push_back(ball.flight.position());
        return positions;
    });
    const Drives& drives = world.moving().drives();
    const Substep last = drives.substep() + substeps;
    while (drives.substep() < last - 1)
        moveBodiesUntilChange(state, last);
    if (drives.substep() < last) {
        movingBodies.advance(world, 1);
        pushBallsFrom(state, 0);
    }
}

} // namespace bw
