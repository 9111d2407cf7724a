#include "geometry/movement.h"

namespace bw {
namespace {

/// Returns the direction in which a curve passes a point, from the unit vectors that lead to it and from it.
Vec2 tangentBetween(Vec2 in, Vec2 out)
{
    constexpr double turningBack = -0.999999;
    return dot(in, out) < turningBack ? perpendicular(in) : normalized(in + out);
}

std::vector<Vec2> tangentsOf(const std::vector<RoutePoint>& points, bool loops)
{
    const std::size_t last = points.size() - 1;
    const auto chord = [&](std::size_t i) { return normalized(points[i + 1].offset - points[i].offset); };
    std::vector<Vec2> tangents(points.size());
    for (std::size_t i = 1; i < last; ++i)
        tangents[i] = tangentBetween(chord(i - 1), chord(i));
    if (loops) {
        tangents.front() = tangents.back() = tangentBetween(chord(last - 1), chord(0));
    } else {
        // An open end mirrors its neighbour, which makes the piece between them an arc.
        tangents.front() = -reflected(tangents[1], chord(0));
        tangents.back() = -reflected(tangents[last - 1], chord(last - 1));
    }
    return tangents;
}

/// Joins the points by cubic curves, whose handles are such that a regular polygon gives its circle.
std::vector<RoutePoint> smoothed(const std::vector<RoutePoint>& waypoints, bool loops)
{
    std::vector<RoutePoint> points{waypoints.front()};
    for (const RoutePoint& point : std::span(waypoints).subspan(1)) {
        if (length(point.offset - points.back().offset) > 0)
            points.push_back(point);
        else
            points.back().wait += point.wait;
    }
    if (points.size() < 3)
        return points;

    constexpr std::size_t piecesInAll = 4096;
    const std::size_t pieces = std::clamp<std::size_t>(piecesInAll / points.size(), 2, 24);
    const std::vector<Vec2> tangents = tangentsOf(points, loops);
    std::vector<RoutePoint> curve{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 from = points[i - 1].offset;
        const Vec2 to = points[i].offset;
        const auto handle = [&](Vec2 tangent) {
            const double cosine = std::max(dot(tangent, normalized(to - from)), 0.0);
            return tangent * (2 * length(to - from) / (3 * (1 + cosine)));
        };
        const Vec2 first = from + handle(tangents[i - 1]);
        const Vec2 second = to - handle(tangents[i]);
        for (std::size_t piece = 1; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / static_cast<double>(pieces);
            const Vec2 middle = lerp(first, second, t);
            curve.push_back(
                {lerp(lerp(lerp(from, first, t), middle, t), lerp(middle, lerp(second, to, t), t), t)});
        }
        curve.push_back(points[i]);
    }
    return curve;
}

} // namespace

void Movement::trimWaits()
{
    pathWaits.resize(path.empty() ? 0 : path.size() + 1);
    while (!pathWaits.empty() && pathWaits.back() == 0)
        pathWaits.pop_back();
}

double Movement::topPathSpeed() const
{
    switch (pathEasing) {
    case Easing::InOut:
        return pathSpeed * 1.5;
    case Easing::In:
    case Easing::Out:
        return pathSpeed * 2;
    case Easing::None:
        break;
    }
    return pathSpeed;
}

std::vector<RoutePoint> routeOf(const Movement& movement)
{
    std::vector<RoutePoint> points{{{}, movement.waitAt(0)}};
    for (const Vec2 offset : movement.path)
        points.push_back({offset, movement.waitAt(points.size())});
    const bool loops = movement.pathMode == PathMode::Loop;
    if (loops && !movement.path.empty())
        points.emplace_back();
    return movement.pathSmooth ? smoothed(points, loops) : points;
}

double eased(Easing easing, double share)
{
    switch (easing) {
    case Easing::InOut:
        return share * share * (3 - 2 * share);
    case Easing::In:
        return share * share;
    case Easing::Out:
        return share * (2 - share);
    case Easing::None:
        break;
    }
    return share;
}

Rect alongPath(const Rect& area, const Movement& movement)
{
    Rect all = area;
    if (movement.path.empty())
        return all;
    for (const RoutePoint& point : routeOf(movement))
        all = all.united(area.moved(point.offset));
    return all;
}

std::vector<Convex> alongPath(const std::vector<Convex>& pieces, const Movement& movement)
{
    const std::vector<RoutePoint> route = routeOf(movement);
    if (route.size() < 2)
        return pieces;
    Rect bounds;
    bool fit = true;
    for (const ConvexView piece : pieces) {
        bounds = bounds.united(piece.bounds());
        fit = fit && piece.corners.size() <= maxPieceCorners;
    }
    // Many pieces on a long path are taken as their bounds, which keeps the count down.
    constexpr std::size_t mostPieces = 4096;
    const std::vector<Convex> whole{Convex::box(bounds)};
    std::vector<Convex> swept;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Convex way = Convex::capsule(-route[i - 1].offset, -route[i].offset, 0);
        for (const Convex& piece : fit&& pieces.size() * route.size() <= mostPieces ? pieces : whole)
            swept.push_back(blockedMoves(way, piece));
    }
    return swept;
}

} // namespace bw
