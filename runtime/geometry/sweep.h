#pragma once

#include "geometry/convex.h"
#include "geometry/tolerances.h"

#include <optional>

namespace bw {

/// Describes a straight path from `origin`.
struct Ray {
    Vec2 origin;
    Vec2 direction; ///< It has unit length.
    Vec2 inverse;   ///< This is 1 / direction, kept finite so that zero times it is zero.

    Ray(Vec2 from, Vec2 along) : origin(from), direction(along), inverse{invert(along.x), invert(along.y)} {}
    Vec2 at(double distance) const { return origin + direction * distance; }

private:
    /// An infinite inverse would give NaN when it is multiplied by 0.
    static double invert(double value) { return std::abs(value) < 1e-150 ? 1e150 : 1 / value; }
};

/// Says where a disc that follows a ray first touches a piece.
struct Touch {
    double distance; ///< It is in pixels along the ray, and is never negative.
    Vec2 normal;     ///< This unit vector points from the surface towards the disc.
    bool onCorner;
};

/// A path that cuts a corner by less than this many pixels passes it, so that a ball can slide over seams.
inline constexpr double grazingDepth = tolerance::rounding;

/// Ignores surfaces that the disc is leaving, so one contact cannot bounce it twice.
[[nodiscard]] std::optional<Touch> sweepDisc(const Ray& ray, double radius, ConvexView piece);

/// Returns how far the ray goes before it enters `rect` grown by `margin`, or infinity if it never does.
inline double distanceInto(const Ray& ray, const Rect& rect, double margin)
{
    const double left = (rect.min.x - margin - ray.origin.x) * ray.inverse.x;
    const double right = (rect.max.x + margin - ray.origin.x) * ray.inverse.x;
    const double top = (rect.min.y - margin - ray.origin.y) * ray.inverse.y;
    const double bottom = (rect.max.y + margin - ray.origin.y) * ray.inverse.y;
    const double enters = std::max(std::max(std::min(left, right), std::min(top, bottom)), 0.0);
    const double leaves = std::min(std::max(left, right), std::max(top, bottom));
    return enters < leaves ? enters : infinity;
}

/// Sweeps a disc against an upright box, given `entry` from distanceInto(). Most bricks take this path.
inline std::optional<Touch> sweepDisc(const Ray& ray, double radius, const Rect& box, double entry)
{
    const Vec2 point = ray.at(entry);
    const Vec2 outside = point - box.nearest(point);
    if ((outside.x == 0) == (outside.y == 0))
        return sweepDisc(ray, radius, Convex::box(box));
    const Vec2 normal =
        outside.x == 0 ? Vec2{0, std::copysign(1.0, outside.y)} : Vec2{std::copysign(1.0, outside.x), 0};
    if (dot(normal, ray.direction) >= -tolerance::parallelSine)
        return std::nullopt;
    return Touch{entry, normal, false};
}

/// Returns how far along the ray a point is when it last leaves the piece, or nothing if its line misses.
[[nodiscard]] std::optional<double> distanceThrough(const Ray& ray, ConvexView piece);

} // namespace bw
