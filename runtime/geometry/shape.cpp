#include "geometry/shape.h"

#include <cassert>

namespace bw {

Shape Shape::polygon(std::vector<Vec2> points)
{
    Shape result(ShapeType::Polygon, {});
    result.m_polygon = std::make_shared<const Polygon>(std::move(points));
    result.m_size = result.m_polygon->bounds().size();
    return result;
}

Shape Shape::converted(ShapeType type) const
{
    if (type == m_type)
        return *this;
    if (type == ShapeType::Circle)
        return circle(thickness() / 2);
    if (type != ShapeType::Polygon)
        return {type, m_size};
    const Vec2 half = m_size * 0.5;
    return polygon({-half, {half.x, -half.y}, half, {-half.x, half.y}});
}

Shape Shape::stretched(Vec2 factors) const
{
    if (m_polygon) {
        std::vector<Vec2> points = m_polygon->points();
        for (Vec2& point : points)
            point = scaled(point, factors) + Vec2{}; // Adding zero turns -0 into 0.
        return findFault(points) ? *this : polygon(std::move(points));
    }
    const Vec2 sizes{std::abs(factors.x), std::abs(factors.y)};
    if (m_type != ShapeType::Circle)
        return {m_type, scaled(m_size, sizes)};
    return circle(cornerRadius() * (sizes.x == 1   ? sizes.y
                                    : sizes.y == 1 ? sizes.x
                                                   : std::min(sizes.x, sizes.y)));
}

std::vector<Vec2> Shape::outline() const
{
    if (m_polygon || m_type == ShapeType::Box)
        return converted(ShapeType::Polygon).asPolygon()->points();
    constexpr int segments = 4; // A quarter circle has this many.
    const double radius = cornerRadius();
    const Vec2 core = size() * 0.5 - Vec2{radius, radius};
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 middle = heading(45 + 90 * quarter);
        for (int i = 0; i <= segments; ++i)
            points.push_back(Vec2{std::copysign(core.x, middle.x), std::copysign(core.y, middle.y)} +
                             heading(90.0 * (quarter * segments + i) / segments) * radius);
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

Rect Shape::bounds(const Pose& pose) const
{
    if (m_polygon) {
        if (pose.rotation.isRightAngle())
            return Rect::between(pose.toWorld(localBounds().min), pose.toWorld(localBounds().max));
        Rect result;
        for (const Vec2 point : m_polygon->points())
            result = result.united(pose.toWorld(point));
        return result;
    }
    const double radius = cornerRadius();
    const Vec2 core = m_size * 0.5 - Vec2{radius, radius};
    const double c = std::abs(pose.rotation.cos);
    const double s = std::abs(pose.rotation.sin);
    return Rect::around(pose.position,
                        Vec2{core.x * c + core.y * s + radius, core.x * s + core.y * c + radius});
}

double Shape::reach() const
{
    const Rect box = localBounds().grown(-cornerRadius());
    return length({std::max(-box.min.x, box.max.x), std::max(-box.min.y, box.max.y)}) + cornerRadius();
}

double Shape::outerRadius() const
{
    if (!m_polygon)
        return reach();
    double furthest = 0;
    for (const Vec2 point : m_polygon->points())
        furthest = std::max(furthest, length(point));
    return furthest;
}

Vec2 Shape::innerPoint() const
{
    return m_polygon ? m_polygon->innerPoint() : Vec2{};
}

Convex Shape::piece(std::size_t index, const Pose& pose) const
{
    assert(index < pieceCount());
    if (m_polygon)
        return {m_polygon->piece(index), pose};
    if (m_type == ShapeType::Box)
        return {Convex::box(localBounds()), pose};
    const double radius = cornerRadius();
    const Vec2 end = m_size * 0.5 - Vec2{radius, radius};
    return {Convex::capsule(-end, end, radius), pose};
}

bool operator==(const Shape& a, const Shape& b)
{
    return a.m_type == b.m_type && a.m_size == b.m_size &&
           (a.m_polygon == b.m_polygon || a.m_polygon->points() == b.m_polygon->points());
}

std::vector<Convex> Figure::piecesNear(const Rect& area) const
{
    std::vector<Convex> pieces;
    for (std::size_t i = 0; i < shape.pieceCount(); ++i) {
        const Convex piece = shape.piece(i, pose);
        if (piece.view().bounds().meets(area))
            pieces.push_back(piece);
    }
    return pieces;
}

PieceIndex::PieceIndex(const Figure& figure) : m_figure(figure)
{
    m_bounds.reserve(figure.shape.pieceCount());
    for (std::size_t i = 0; i < figure.shape.pieceCount(); ++i)
        m_bounds.push_back(figure.shape.piece(i, figure.pose).view().bounds());
    m_grid = SpatialGrid(m_bounds.size(), [this](std::size_t i) { return m_bounds[i]; });
}

double distanceBetween(Vec2 point, const Figure& figure)
{
    double nearest = infinity;
    for (std::size_t i = 0; i < figure.shape.pieceCount(); ++i)
        nearest = std::min(nearest, gapBetween(point, figure.shape.piece(i, figure.pose)).distance);
    return nearest;
}

bool closerThan(const Figure& a, const Figure& b, double gap)
{
    const Rect boundsA = a.bounds();
    const Rect boundsB = b.bounds();
    // Things overlap no deeper than their bounds do, and are no closer.
    const Vec2 apart{std::max(boundsA.min.x - boundsB.max.x, boundsB.min.x - boundsA.max.x),
                     std::max(boundsA.min.y - boundsB.max.y, boundsB.min.y - boundsA.max.y)};
    if (std::max(apart.x, apart.y) >= gap)
        return false;
    if (a.shape.pieceCount() == 1 && b.shape.pieceCount() == 1)
        return overlapsDeeperThan(a.shape.piece(0, a.pose), b.shape.piece(0, b.pose), -gap);

    const double margin = std::max(gap, 0.0);
    const std::vector<Convex> others = b.piecesNear(boundsA.grown(margin));
    std::vector<Rect> otherBounds;
    otherBounds.reserve(others.size());
    for (const Convex& other : others)
        otherBounds.push_back(other.view().bounds().grown(margin));
    for (const Convex& piece : a.piecesNear(boundsB.grown(margin))) {
        const Rect bounds = piece.view().bounds();
        for (std::size_t i = 0; i < others.size(); ++i) {
            if (bounds.meets(otherBounds[i]) && overlapsDeeperThan(piece, others[i], -gap))
                return true;
        }
    }
    return false;
}

} // namespace bw
