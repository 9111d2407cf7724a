#include "physics/ball_push.h"

#include "physics/push_out.h"

namespace bw {
namespace {

/// Returns what stops a ball at `from` before it has made `move`.
std::optional<Impact> blockOn(const World& world, const Flight& ball, Vec2 from, Vec2 move)
{
    const Ray ray(from, normalized(move));
    const Filter filter{&ball.inside(), true};
    Impact first = world.sweepFixed(ray, world.ballRadius(), filter);
    if (first.body == BodyId::Pit || first.distance > length(move))
        first = {length(move), {}, BodyId::Pit};
    world.sweepMoving(ray, world.ballRadius(), filter, first);
    return first.body == BodyId::Pit ? std::nullopt : std::optional(first);
}

using Piece = MovingGeometry::Piece;

std::optional<Overlap> deepestMovingOverlap(const World& world, const Flight& ball, Vec2 position)
{
    const double radius = world.ballRadius();
    Overlap deepest{BodyId::Frame, {-pushSlop, {}}};
    const auto gapTo = [&](const Piece& piece) -> std::optional<Gap> {
        if (piece.surface == Surface::Sensor || piece.surface == Surface::None || ball.isInside(piece.body))
            return std::nullopt;
        const Gap gap = gapBetween(position, world.moving().view(piece));
        return Gap{gap.distance - radius, gap.normal};
    };
    world.moving().findDeepest(Rect::around(position, radius), std::nullopt, deepest, gapTo);
    return isAdded(deepest.body) ? std::optional(deepest) : std::nullopt;
}

/// Enters the moving sensors and gates that have come over the ball. Returns whether something solid has.
bool meetMovingBodies(const World& world, Flight& ball, std::vector<BodyId>& entered)
{
    const MovingGeometry& moving = world.moving();
    const Vec2 position = ball.position();
    const double radius = world.ballRadius();
    const Rect area = Rect::around(position, radius);
    const auto overlapWith = [&](const Piece& piece) -> std::optional<Gap> {
        if (piece.surface == Surface::None || ball.isInside(piece.body))
            return std::nullopt;
        const Gap gap = gapBetween(position, moving.view(piece));
        return gap.distance < radius - pushSlop ? std::optional(gap) : std::nullopt;
    };
    bool touched = false;
    bool mayEnter = false;
    moving.forEachPiece(area, [&](MovingGeometry::PieceId, const Piece& piece) {
        bool& found = piece.surface == Surface::Solid ? touched : mayEnter;
        found = found || overlapWith(piece);
    });
    if (!mayEnter)
        return touched;

    for (const MovingGeometry::PieceId id : moving.piecesInOrder(area)) {
        const Piece& piece = moving.piece(id);
        const std::optional<Gap> gap = overlapWith(piece);
        if (!gap)
            continue;
        if (piece.surface == Surface::Sensor)
            entered.push_back(piece.body);
        // A gate that comes with its entry side first takes the ball in.
        if (piece.surface == Surface::Sensor ||
            (piece.surface == Surface::Gate && dot(gap->normal, world.passDirection(piece.body)) <= 0))
            ball.enter(piece.body);
        else
            touched = true;
    }
    return touched;
}

} // namespace

std::optional<Push> pushFromMovingBodies(const World& world, Flight& ball, std::vector<BodyId>& entered)
{
    if (!meetMovingBodies(world, ball, entered))
        return std::nullopt;

    Vec2 position = ball.position();
    std::optional<Push> push;
    Vec2 previous;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const auto overlap = deepestMovingOverlap(world, ball, position);
        if (!overlap) {
            ball.moveTo(position);
            return push;
        }
        if (!push)
            push = Push{overlap->body, overlap->gap.normal, false};
        const auto move = slideOut(overlap->gap, previous);
        if (!move)
            break;
        const auto block = blockOn(world, ball, position, *move);
        position += block ? normalized(*move) * block->distance : *move;
        previous = block ? block->normal : overlap->gap.normal;
    }
    if (push)
        push->crushed = true;
    return push;
}

std::optional<Push> pushFromPaddle(const World& world, const Paddle& paddle, double fromX, Flight& ball,
                                   PaddleExit exit)
{
    const Vec2 position = ball.position();
    const double reach = paddle.radius + world.ballRadius();
    const double below = position.y - paddle.centre.y;
    if (std::abs(below) >= reach)
        return std::nullopt;
    const Gap gap = gapBetween(position, paddle.sweptFrom(fromX));
    const double depth = world.ballRadius() - gap.distance;
    if (depth <= pushSlop)
        return std::nullopt;

    const Vec2 overTheTop{0, -reach - below};
    const Vec2 vertical = below > 0 && ball.direction().y > 0 ? Vec2{0, reach - below} : overTheTop;
    for (const Vec2 move : {exit == PaddleExit::Shortest ? gap.normal * depth : vertical, overTheTop}) {
        if (!blockOn(world, ball, position, move)) {
            ball.moveTo(position + move);
            return Push{BodyId::Paddle, normalized(move), false};
        }
    }
    return Push{BodyId::Paddle, gap.normal, true};
}

std::optional<Vec2> nearestFreePlace(const World& world, Vec2 position, TaskControl& control)
{
    const Convex disc = Convex::disc(position, world.ballRadius());
    const Obstacles solids = [&](const Rect& area, const auto& visit) {
        control.check();
        world.forEachPiece(area, [&](BodyId body, ConvexView piece) {
            if (world.surface(body) == Surface::Solid)
                visit(piece);
        });
    };
    const auto move = pushOut({&disc, 1}, solids, {{{}, world.size()}});
    return move ? std::optional(position + *move) : std::nullopt;
}

bool pushToFreePlace(const World& world, Flight& ball, const std::function<bool(BodyId)>& mayCross)
{
    const Vec2 from = ball.position();
    const auto to = nearestFreePlace(world, from);
    if (!to)
        return false;
    const Convex way = Convex::capsule(from, *to, 0);
    bool isBlocked = false;
    world.forEachPiece(way.view().bounds().grown(world.ballRadius()), [&](BodyId body, ConvexView piece) {
        isBlocked = isBlocked || (!mayCross(body) && !ball.isInside(body) &&
                                  gapBetween(way, piece).distance < world.ballRadius() - touchingDepth);
    });
    if (!isBlocked)
        ball.moveTo(*to);
    return !isBlocked;
}

std::vector<BodyId> enterBodiesAround(const World& world, Flight& ball)
{
    std::vector<BodyId> sensors;
    const Vec2 position = ball.position();
    world.forEachPiece(Rect::around(position, world.ballRadius()), [&](BodyId body, ConvexView piece) {
        const Surface surface = world.surface(body);
        if (surface == Surface::Solid || surface == Surface::None || ball.isInside(body) ||
            gapBetween(position, piece).distance >= world.ballRadius() - pushSlop)
            return;
        ball.enter(body);
        if (surface == Surface::Sensor)
            sensors.push_back(body);
    });
    return sensors;
}

} // namespace bw
