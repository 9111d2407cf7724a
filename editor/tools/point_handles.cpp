#include "tools/point_handles.h"

namespace bw {
namespace {

template <class DistanceOf>
std::optional<std::size_t> nearestWithin(std::size_t count, double reach, const DistanceOf& distanceOf)
{
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < count; ++i) {
        if (const double distance = distanceOf(i); distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

} // namespace

std::optional<std::size_t> pointAt(std::span<const Vec2> points, Vec2 place, double reach)
{
    return nearestWithin(points.size(), reach, [&](std::size_t i) { return length(points[i] - place); });
}

std::optional<std::size_t> edgeAt(std::span<const Vec2> points, Vec2 place, double reach)
{
    return nearestWithin(points.empty() ? 0 : points.size() - 1, reach, [&](std::size_t i) {
        return gapBetween(place, Convex::capsule(points[i], points[i + 1], 0)).distance;
    });
}

std::vector<Vec2> thinnedOut(std::span<const Vec2> points, double spacing)
{
    std::vector<Vec2> kept;
    for (const Vec2 point : points) {
        if (kept.empty() || length(point - kept.back()) >= spacing)
            kept.push_back(point);
    }
    return kept;
}

} // namespace bw
