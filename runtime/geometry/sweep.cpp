#include "geometry/sweep.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

std::optional<Touch> sweepFaces(const Ray& ray, double reach, ConvexView piece)
{
    for (std::size_t i = 0; i < piece.corners.size(); ++i) {
        const Corner& corner = piece.corners[i];
        const double approach = -dot(corner.normal, ray.direction);
        const double height = dot(corner.normal, ray.origin - corner.point);
        if (approach <= tolerance::parallelSine || height < 0)
            continue;
        // Rounding can leave the disc a hair inside: it then touches at once instead of passing through.
        const double distance = std::max(height - reach, 0.0) / approach;
        const Vec2 point = ray.at(distance);
        const Vec2 tangent = perpendicular(corner.normal);
        const double beforeStart = dot(corner.point - point, tangent);
        const double pastEnd = dot(point - piece.pointAfter(i), tangent);
        if (beforeStart <= 0 && pastEnd <= 0)
            return Touch{distance, corner.normal, false};
        // A path that only grazes the corner must still meet the face behind it.
        const double inwards = dot(ray.direction, beforeStart > 0 ? tangent : -tangent);
        const double missedBy = std::max(beforeStart, pastEnd);
        if (inwards > 0 &&
            (missedBy * approach + std::max(reach - height, 0.0) * inwards) <= 2 * grazingDepth * inwards)
            return Touch{distance + missedBy / inwards, corner.normal, false};
    }
    return std::nullopt;
}

std::optional<Touch> sweepCorners(const Ray& ray, double reach, ConvexView piece)
{
    double nearest = infinity;
    Vec2 struck;
    for (const Corner& corner : piece.corners) {
        const Vec2 offset = corner.point - ray.origin;
        const double ahead = dot(offset, ray.direction);
        const double aside = std::abs(cross(offset, ray.direction));
        if (aside >= reach - grazingDepth || ahead <= reach * tolerance::parallelSine)
            continue;
        const double distance = std::max(ahead - std::sqrt((reach - aside) * (reach + aside)), 0.0);
        if (distance < nearest) {
            nearest = distance;
            struck = offset;
        }
    }
    if (nearest == infinity)
        return std::nullopt;
    return Touch{nearest, normalized(ray.direction * nearest - struck), true};
}

} // namespace

std::optional<Touch> sweepDisc(const Ray& ray, double radius, ConvexView piece)
{
    const double reach = radius + piece.radius;
    if (piece.corners.size() > 1) {
        if (const auto face = sweepFaces(ray, reach, piece))
            return face;
    }
    return sweepCorners(ray, reach, piece);
}

std::optional<double> distanceThrough(const Ray& ray, ConvexView piece)
{
    // This margin, in pixels, keeps a line through a sharp corner from slipping between two faces.
    constexpr double skin = tolerance::skin;
    const Rect bounds = piece.bounds();
    const double beyond = dot(bounds.centre() - ray.origin, ray.direction) + length(bounds.size()) + 1;
    const auto touch = sweepDisc(Ray(ray.at(beyond), -ray.direction), skin, piece);
    return touch ? std::optional(beyond - touch->distance) : std::nullopt;
}

} // namespace bw
