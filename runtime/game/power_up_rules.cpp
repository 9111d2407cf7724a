#include "game/power_up_rules.h"

#include "game/ball_rules.h"
#include "game/brick_rules.h"
#include "game/paddle_rules.h"

namespace bw {
namespace {

constexpr Step shotInterval = stepsPerSecond * 150 / 1000;

/// Resizes the paddle in steps of a quarter of its starting width, from a half to two and a half times that
/// width.
void changePaddle(GameState& state, int steps)
{
    const double usual = state.startPaddleWidth();
    resizePaddle(state, std::clamp(2 * state.paddle.halfWidth + steps * usual / 4, usual / 2, usual * 2.5));
}

void addBall(GameState& state)
{
    const double angle = state.random.between(-45, 45);
    if (state.balls.size() < maxBallsFromPowerUps)
        releaseBall(state, state.positionOf({}), heading(angle));
}

void splitBalls(GameState& state)
{
    const std::size_t count = state.balls.size();
    if (count == 0)
        addBall(state);
    for (std::size_t i = 0; i < count; ++i) {
        for (const double angle : {-25, 25}) {
            const Flight& parent = state.balls[i].flight;
            if (!state.balls[i].gone && state.balls.size() < maxBallsFromPowerUps)
                releaseBall(state, parent.position(),
                            normalized(Rotation::degrees(angle)(parent.direction())));
        }
    }
}

void applyRandom(GameState& state)
{
    // This picks one of LBreakout's other 28, so that imported levels meet nothing that their authors did not
    // know.
    std::vector<PowerUp> choices;
    for (const PowerUpInfo& row : powerUps) {
        if (row.lbreakout != 0 && row.id != PowerUp::None && row.id != PowerUp::Random)
            choices.push_back(row.id);
    }
    const PowerUp pick = choices[state.random.below(choices.size())];
    if (pick != PowerUp::Joker)
        applyPowerUp(state, pick);
}

void applyJoker(GameState& state)
{
    for (const Drop& drop : std::exchange(state.drops, {})) {
        const bool good = info(drop.powerUp).nature == Nature::Good && drop.powerUp != PowerUp::Joker;
        for (int times = good || drop.powerUp == PowerUp::Extend ? 2 : 0; times > 0; --times)
            applyPowerUp(state, drop.powerUp);
    }
}

bool isAttracted(const GameState& state, PowerUp powerUp)
{
    const Nature nature = info(powerUp).nature;
    return (nature == Nature::Good && state.effects.has(PowerUp::GoodMagnet)) ||
           (nature == Nature::Bad && powerUp != PowerUp::Cancel && state.effects.has(PowerUp::BadMagnet));
}

Impact nextImpactOfShot(const GameState& state, Vec2 shot)
{
    const World& world = state.board.world();
    const double radius = shotRadius(state.settings());
    const Filter filter{.ignoreSensors = true};
    const Ray ray(shot, {0, -1});
    Impact first = world.sweepFixed(ray, radius, filter);
    world.sweepMoving(ray, radius, filter, first);
    return first;
}

bool letsShotsThrough(const GameState& state, BodyId body)
{
    const World& world = state.board.world();
    return world.surface(body) == Surface::Gate && world.passDirection(body).y < 0;
}

bool isBreakable(const GameState& state, BodyId body)
{
    return isAdded(body) && state.board.object(body).isRequired();
}

} // namespace

void applyPowerUp(GameState& state, PowerUp powerUp)
{
    state.report({EventType::DropCaught, state.paddle.centre, BodyId::Paddle, {}, powerUp});
    if (info(powerUp).seconds > 0)
        state.effects.start(powerUp, state.step);
    switch (powerUp) {
    case PowerUp::Wide:
        changePaddle(state, 1);
        break;
    case PowerUp::Narrow:
        changePaddle(state, -1);
        break;
    case PowerUp::ExtraBall:
        addBall(state);
        break;
    case PowerUp::Split:
        splitBalls(state);
        break;
    case PowerUp::Random:
        applyRandom(state);
        break;
    case PowerUp::Joker:
        applyJoker(state);
        break;
    case PowerUp::Cancel:
        state.effects.endAll();
        break;
    case PowerUp::Extend:
        state.effects.extendAll(7 * stepsPerSecond);
        break;
    case PowerUp::LoseLife:
        loseLife(state);
        break;
    case PowerUp::NextLevel:
        state.wonOutright = true;
        break;
    case PowerUp::Reveal:
        revealBricks(state);
        break;
    default: // Points and lives are the scoreboard's, and timed effects are asked for where they act.
        break;
    }
    followEffects(state);
    state.wakeAt(state.step + 1);
}

void followEffects(GameState& state)
{
    World& world = state.board.world();
    const bool closed = state.settings().floor == Floor::Closed || state.effects.has(PowerUp::Floor);
    if (closed != world.isFloorClosed()) {
        world.setFloorClosed(closed);
        for (Ball& ball : state.balls)
            ball.flight.forgetNextImpact();
    }
    if (!state.effects.has(PowerUp::Sticky))
        launchHeldBalls(state, Launch::Stuck);
    updatePaddlePresence(state);
    updateStrides(state);
}

void moveDrops(GameState& state)
{
    const double stride = state.settings().dropSpeed() * stepSeconds;
    const Rect paddle = state.paddle.bounds();
    std::vector<PowerUp> caught;
    for (Drop& drop : state.drops) {
        drop.position.y += stride;
        if (isAttracted(state, drop.powerUp))
            drop.position.x += std::clamp(state.paddle.centre.x - drop.position.x, -stride, stride);
    }
    std::erase_if(state.drops, [&](const Drop& drop) {
        Rect covered = Rect::around(drop.position, dropSize * 0.5);
        covered.min.y -= stride;
        if (state.paddle.solid && covered.meets(paddle)) {
            caught.push_back(drop.powerUp);
            return true;
        }
        return covered.min.y > state.settings().size.y;
    });
    for (const PowerUp powerUp : caught)
        applyPowerUp(state, powerUp);
}

void fireGun(GameState& state)
{
    if (state.step - state.lastShot < shotInterval)
        return;
    state.lastShot = state.step;
    state.shots.push_back(state.paddle.centre - Vec2{0, state.paddle.radius});
    state.report({EventType::ShotFired, state.shots.back()});
    state.wakeAt(state.step);
}

void moveShots(GameState& state)
{
    const double stride = state.settings().shotSpeed() * stepSeconds;
    const double radius = shotRadius(state.settings());
    std::vector<Vec2> flying;
    for (const Vec2 shot : state.shots) {
        const Ray ray(shot, {0, -1});
        const Impact first = nextImpactOfShot(state, shot);
        if (first.distance > stride || letsShotsThrough(state, first.body))
            flying.push_back(ray.at(std::min(stride, first.distance + 2 * radius)));
        else if (isBreakable(state, first.body))
            damageBrick(state, first.body, ray.at(first.distance), first.normal);
    }
    state.shots = std::move(flying);
}

void loseLife(GameState& state)
{
    state.report({EventType::LifeLost, state.paddle.centre});
    for (Ball& ball : state.balls)
        ball.gone = true;
    state.held.clear();
    state.drops.clear();
    state.effects.endAll();
    state.speed = state.startSpeed();
    resizePaddle(state, state.startPaddleWidth());
    followEffects(state);
    serveBall(state);
}

} // namespace bw
