#include "geometry/convex.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

bool inSecondHalf(Vec2 normal)
{
    return normal.y < 0 || (normal.y == 0 && normal.x < 0);
}

/// Lists a piece's edges in the order of their normals, mirrored through the origin for sign -1. The first
/// corner is there again at the end.
struct Edges {
    Edges(ConvexView piece, double sign) : count(piece.corners.size() > 1 ? piece.corners.size() : 0)
    {
        // The list starts where the normals wrap round. No piece has collinear edges, so there is one such
        // place.
        std::size_t index = 0;
        bool wasInSecondHalf = inSecondHalf(piece.corners.back().normal * sign);
        for (std::size_t i = 0; i < count; ++i) {
            const bool isInSecondHalf = inSecondHalf(piece.corners[i].normal * sign);
            index = wasInSecondHalf && !isInSecondHalf ? i : index;
            wasInSecondHalf = isInSecondHalf;
        }
        for (std::size_t i = 0; i <= count; ++i) {
            sorted.add({piece.corners[index].point * sign, piece.corners[index].normal * sign});
            index = index + 1 == piece.corners.size() ? 0 : index + 1;
        }
    }

    std::size_t count;
    Convex sorted;
};

/// Orders unit normals round the circle.
bool turnsEarlier(Vec2 a, Vec2 b)
{
    return inSecondHalf(a) != inSecondHalf(b) ? inSecondHalf(b) : cross(a, b) > 0;
}

/// Raises `widest` to the gap across any face of `piece`, with the normal times `sign`.
void widenByFaces(ConvexView piece, ConvexView other, double sign, double enough, Gap& widest)
{
    for (const Corner& face : piece.corners) {
        if (widest.distance > enough)
            return;
        double nearest = infinity;
        for (const Corner& corner : other.corners)
            nearest = std::min(nearest, dot(corner.point - face.point, face.normal));
        if (const double gap = nearest - piece.radius - other.radius; gap > widest.distance)
            widest = {gap, face.normal * sign};
    }
}

} // namespace

Rect ConvexView::bounds() const
{
    Rect result;
    for (const Corner& corner : corners)
        result = result.united(corner.point);
    return result.grown(radius);
}

Convex::Convex(ConvexView local, const Pose& pose) : m_radius(local.radius)
{
    for (const Corner& corner : local.corners)
        add({pose.toWorld(corner.point), pose.rotation(corner.normal)});
}

Convex Convex::disc(Vec2 centre, double radius)
{
    Convex result(radius);
    result.add({centre, {0, -1}});
    return result;
}

Convex Convex::box(const Rect& rect)
{
    Convex result;
    result.add({rect.min, {0, -1}});
    result.add({{rect.max.x, rect.min.y}, {1, 0}});
    result.add({rect.max, {0, 1}});
    result.add({{rect.min.x, rect.max.y}, {-1, 0}});
    return result;
}

Convex Convex::capsule(Vec2 from, Vec2 to, double radius)
{
    if (from == to)
        return disc(from, radius);
    const Vec2 normal = perpendicular(normalized(from - to));
    Convex result(radius);
    result.add({from, normal});
    result.add({to, -normal});
    return result;
}

Gap gapBetween(Vec2 point, ConvexView piece)
{
    // Closer than this many pixels, the direction to a corner is noise.
    constexpr double onOutline = tolerance::rounding;
    Gap face{-infinity, {}};
    double cornerSquare = infinity;
    Vec2 fromCorner;
    for (std::size_t i = 0; i < piece.corners.size(); ++i) {
        const Corner& corner = piece.corners[i];
        const Vec2 offset = point - corner.point;
        if (dot(offset, offset) < cornerSquare) {
            cornerSquare = dot(offset, offset);
            fromCorner = offset;
        }
        if (piece.corners.size() == 1)
            break;
        const double height = dot(offset, corner.normal);
        const Vec2 tangent = perpendicular(corner.normal);
        if (height >= 0 && dot(offset, tangent) >= 0 && dot(point - piece.pointAfter(i), tangent) <= 0)
            return {height - piece.radius, corner.normal};
        if (height > face.distance)
            face = {height, corner.normal};
    }
    if (piece.corners.size() > 2 && face.distance < -onOutline)
        return {face.distance - piece.radius, face.normal};
    // A hair under the outline, no edge has claimed the point yet.
    if (piece.corners.size() > 1 && face.distance <= onOutline) {
        for (std::size_t i = 0; i < piece.corners.size(); ++i) {
            const Corner& corner = piece.corners[i];
            const Vec2 tangent = perpendicular(corner.normal);
            if (std::abs(dot(point - corner.point, corner.normal)) <= onOutline &&
                dot(point - corner.point, tangent) >= -onOutline &&
                dot(point - piece.pointAfter(i), tangent) <= onOutline)
                return {-piece.radius, corner.normal};
        }
    }
    return {std::sqrt(cornerSquare) - piece.radius, normalized(fromCorner)};
}

Gap gapBetween(ConvexView first, ConvexView second)
{
    return gapBetween(Vec2{}, blockedMoves(first, second));
}

double furthestFrom(Vec2 pivot, ConvexView piece)
{
    double distance = 0;
    for (const Corner& corner : piece.corners)
        distance = std::max(distance, length(corner.point - pivot));
    return distance + piece.radius;
}

Gap quickGap(ConvexView first, ConvexView second, double enough)
{
    if (first.corners.size() == 1) {
        const Gap gap = gapBetween(first.corners[0].point, second);
        return {gap.distance - first.radius, gap.normal};
    }
    if (second.corners.size() == 1) {
        const Gap gap = gapBetween(second.corners[0].point, first);
        return {gap.distance - second.radius, -gap.normal};
    }
    Gap widest{-infinity, {}};
    widenByFaces(second, first, 1, enough, widest);
    widenByFaces(first, second, -1, enough, widest);
    return widest;
}

bool overlapsDeeperThan(ConvexView first, ConvexView second, double depth)
{
    const double gap = quickGap(first, second, tolerance::touch - depth).distance;
    if (gap > tolerance::touch - depth)
        return false;
    // Where two sharp polygons overlap, or one of the two is a disc, the quick gap is the true one.
    const bool isTrue = first.corners.size() == 1 || second.corners.size() == 1 ||
                        (first.radius == 0 && second.radius == 0 && gap < 0 &&
                         std::min(first.corners.size(), second.corners.size()) > 2);
    return (isTrue && gap < -tolerance::touch - depth) || gapBetween(first, second).distance < -depth;
}

Convex blockedMoves(ConvexView moving, ConvexView obstacle)
{
    Convex result(moving.radius + obstacle.radius);
    const Edges ofObstacle(obstacle, 1);
    const Edges ofMoving(moving, -1);
    const Corner* a = ofObstacle.sorted.view().corners.data();
    const Corner* b = ofMoving.sorted.view().corners.data();
    const Corner* const endOfA = a + ofObstacle.count;
    const Corner* const endOfB = b + ofMoving.count;
    if (a == endOfA && b == endOfB)
        result.add({a->point + b->point, {0, -1}});
    while (a != endOfA || b != endOfB) {
        const bool isNextOfA = b == endOfB || (a != endOfA && !turnsEarlier(b->normal, a->normal));
        result.add({a->point + b->point, isNextOfA ? a->normal : b->normal});
        a += isNextOfA ? 1 : 0;
        b += isNextOfA ? 0 : 1;
    }
    return result;
}

} // namespace bw
