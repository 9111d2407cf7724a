#include "game/appearance_rules.h"

#include "game/ball_rules.h"
#include "game/brick_rules.h"
#include "game/contact_rules.h"
#include "game/paddle_rules.h"
#include "physics/ball_push.h"
#include "physics/push_out.h"

namespace bw {
namespace {

/// Lists bodies in rising order.
using Arrivals = std::vector<BodyId>;

void freeCrates(Board& board, const Arrivals& arrivals)
{
    World& world = board.world();
    if (!world.hasMovingBodies())
        return;
    std::vector<BodyId> crates;
    for (const BodyId body : arrivals) {
        if (!board.object(body).isSolid())
            continue;
        world.forEachMovingPiece(world.bounds(body), [&](BodyId other, ConvexView) {
            if (world.mobility(other) == Mobility::Loose)
                crates.push_back(other);
        });
    }
    std::ranges::sort(crates);
    crates.erase(std::unique(crates.begin(), crates.end()), crates.end());
    for (const BodyId crate : crates)
        board.movingBodies().crates().free(world, crate);
}

/// A ball is never pushed through something that was there before. It goes back to the paddle instead.
void freeBall(GameState& state, Ball& ball, const Arrivals& arrivals)
{
    const Board& board = state.board;
    const Vec2 position = ball.flight.position();
    const double radius = state.settings().ballRadius;
    const auto hasArrived = [&](BodyId body) { return std::ranges::binary_search(arrivals, body); };
    bool isMet = false;
    bool isCovered = false;
    for (const BodyId body : board.world().bodiesNear(Rect::around(position, radius))) {
        // A crate that was pushed out may have come to lie on the ball too.
        const bool isNew = hasArrived(body) || board.world().mobility(body) == Mobility::Loose;
        if (!isNew || distanceBetween(position, board.figure(body)) >= radius - pushSlop)
            continue;
        isMet = true;
        isCovered = isCovered || board.world().surface(body) == Surface::Solid;
    }
    const auto mayCross = [&](BodyId body) {
        const Object& object = board.object(body);
        return hasArrived(body) || board.world().mobility(body) == Mobility::Loose ||
               (!object.isSolid() && responseOf(object) != BallResponse::Kills);
    };
    if (isCovered && !pushToFreePlace(board.world(), ball.flight, mayCross))
        return returnBall(state, ball);
    if (isCovered)
        freeFromPaddle(state, ball, state.paddle.centre.x);
    if (isMet && !ball.gone)
        meetSensors(state, ball, enterBodiesAround(board.world(), ball.flight));
}

} // namespace

void applyGroupChanges(GameState& state)
{
    Board& board = state.board;
    Arrivals arrivals;
    for (const BodyId body : board.applyGroupChanges(state.step)) {
        const bool hasArrived = board.world().exists(body);
        state.report({hasArrived ? EventType::Appeared : EventType::Vanished, board.middleOf(body), body});
        if (!hasArrived)
            continue;
        arrivals.push_back(body);
        startRegeneration(state, body);
    }
    state.wakeAt(state.step + 1); // Something may have begun to move.
    if (arrivals.empty())
        return;
    std::ranges::sort(arrivals);
    freeCrates(board, arrivals);
    for (Ball& ball : state.balls) {
        ball.flight.forgetNextImpact();
        if (!ball.gone)
            freeBall(state, ball, arrivals);
    }
}

} // namespace bw
