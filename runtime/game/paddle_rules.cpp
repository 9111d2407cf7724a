#include "game/paddle_rules.h"

#include "game/ball_rules.h"
#include "physics/ball_push.h"

namespace bw {
namespace {

constexpr Step ghostSteps = stepsPerSecond / 5;
/// A paddle that chases a ball for this long after touching it is still making the same contact.
constexpr Step contactSteps = stepsPerSecond / 8;

bool isInContact(const GameState& state, const Ball& ball)
{
    return ball.lastPaddleTouch >= state.step - contactSteps;
}

} // namespace

Vec2 aimFrom(const GameState& state, double x)
{
    const double offset = (x - state.paddle.centre.x) / state.paddle.halfWidth;
    return heading(std::clamp(offset, -1.0, 1.0) * maxAimAngle);
}

void resizePaddle(GameState& state, double width)
{
    state.paddle.halfWidth =
        std::max(std::min(width, state.lane.right - state.lane.left), paddleThickness) / 2;
    placePaddle(state, withinLane(state, state.paddle.centre.x));
}

void updatePaddlePresence(GameState& state)
{
    const bool solid = !state.effects.has(PowerUp::Ghost) || state.step - state.paddleMoved < ghostSteps;
    if (std::exchange(state.paddle.solid, solid) != solid)
        placePaddle(state, state.paddle.centre.x);
}

void meetPaddle(GameState& state, Ball& ball, Vec2 normal)
{
    const Vec2 point = ball.flight.position();
    const bool approaching = dot(ball.flight.direction(), normal) < 0;
    const bool sameContact =
        isInContact(state, ball) && ball.flight.direction().y * normal.y >= 0 && !approaching;
    ball.lastPaddleTouch = state.step;
    if (sameContact)
        return;
    state.report({EventType::PaddleHit, point, BodyId::Paddle, normal});
    // Landing on the same spot again is a loop, not progress.
    if (std::abs(std::exchange(ball.lastLanding, point.x) - point.x) > 1) {
        ball.lastProgress = state.step;
        ball.nudges = 0;
    }
    if (normal.y > 0) {
        if (approaching)
            ball.flight.bounce(normal);
    } else if (state.effects.has(PowerUp::Sticky)) {
        ball.gone = true;
        state.held.push_back(
            {ball.id, std::clamp((point.x - state.paddle.centre.x) / state.paddle.halfWidth, -1.0, 1.0)});
    } else {
        ball.flight.turnTo(aimFrom(state, point.x));
    }
}

void heedPaddle(GameState& state, Ball& ball, double fromX)
{
    const double reach = state.paddle.radius + state.board.world().ballRadius();
    if (ball.gone || std::abs(ball.flight.position().y - state.paddle.centre.y) > reach)
        return;
    ball.flight.stopCoasting();
    freeFromPaddle(state, ball, fromX);
}

void freeFromPaddle(GameState& state, Ball& ball, double fromX)
{
    if (!state.paddle.solid)
        return;
    // A ball that is caught up with again goes over or under, so that it is not shoved along the lane.
    const PaddleExit exit = isInContact(state, ball) ? PaddleExit::Vertical : PaddleExit::Shortest;
    const auto push = pushFromPaddle(state.board.world(), state.paddle, fromX, ball.flight, exit);
    if (push && push->crushed)
        returnBall(state, ball);
    else if (push)
        meetPaddle(state, ball, push->normal);
}

} // namespace bw
