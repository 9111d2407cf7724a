#include "geometry/convex.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

bool inSecondHalf(Vec2 normal)
{
    return normal.y < 0 || (normal.y == 0 && normal.x < 0);
}

/// Orders unit normals round the circle.
bool turnsEarlier(Vec2 a, Vec2 b)
{
    return inSecondHalf(a) != inSecondHalf(b) ? inSecondHalf(b) : cross(a, b) > 0;
}

/// Goes once round a piece's edges in the order of their normals, mirrored through the origin for sign -1.
class EdgeWalk {
public:
    EdgeWalk(ConvexView piece, double sign)
        : m_corners(piece.corners), m_sign(sign), m_left(m_corners.size() > 1 ? m_corners.size() : 0)
    {
        // The walk starts where the normals wrap round. No piece has collinear edges, so there is one such
        // place.
        for (std::size_t i = 0, before = m_left - 1; i < m_left; before = i++) {
            if (inSecondHalf(m_corners[before].normal * sign) && !inSecondHalf(m_corners[i].normal * sign))
                m_index = i;
        }
    }

    bool done() const { return m_left == 0; }
    Vec2 point() const { return m_corners[m_index].point * m_sign; }
    Vec2 normal() const { return m_corners[m_index].normal * m_sign; }
    void next()
    {
        m_index = m_index + 1 == m_corners.size() ? 0 : m_index + 1;
        --m_left;
    }

private:
    std::span<const Corner> m_corners;
    double m_sign;
    std::size_t m_left;
    std::size_t m_index = 0;
};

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

Convex blockedMoves(ConvexView moving, ConvexView obstacle)
{
    Convex result(moving.radius + obstacle.radius);
    EdgeWalk a(obstacle, 1);
    EdgeWalk b(moving, -1);
    if (a.done() && b.done())
        result.add({a.point() + b.point(), {0, -1}});
    while (!a.done() || !b.done()) {
        EdgeWalk& first = b.done() || (!a.done() && !turnsEarlier(b.normal(), a.normal())) ? a : b;
        result.add({a.point() + b.point(), first.normal()});
        first.next();
    }
    return result;
}

} // namespace bw
