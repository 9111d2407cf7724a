#include "geometry/sweep.h"

#include "geometry/tolerances.h"

#include <bit>

namespace bw {
namespace {

std::optional<Touch> sweepFace(const Ray& ray, double reach, const Corner& corner, Vec2 end)
{
    const double approach = -dot(corner.normal, ray.direction);
    const double height = dot(corner.normal, ray.origin - corner.point);
    if (approach <= tolerance::parallelSine || height < 0)
        return std::nullopt;
    // Rounding can leave the disc a hair inside: it then touches at once instead of passing through.
    const double distance = std::max(height - reach, 0.0) / approach;
    const Vec2 point = ray.at(distance);
    const Vec2 tangent = perpendicular(corner.normal);
    const double beforeStart = dot(corner.point - point, tangent);
    const double pastEnd = dot(point - end, tangent);
    if (beforeStart <= 0 && pastEnd <= 0)
        return Touch{distance, corner.normal, false};
    // A path that only grazes the corner must still meet the face behind it.
    const double inwards = dot(ray.direction, beforeStart > 0 ? tangent : -tangent);
    const double missedBy = std::max(beforeStart, pastEnd);
    if (inwards > 0 &&
        (missedBy * approach + std::max(reach - height, 0.0) * inwards) <= 2 * grazingDepth * inwards)
        return Touch{distance + missedBy / inwards, corner.normal, false};
    return std::nullopt;
}

/// Holds one bit for each face, and for each corner, that the disc may touch.
struct Candidates {
    unsigned faces = 0;
    unsigned corners = 0;
};

/// This has no branch that depends on the piece's place, since the processor could not predict those.
Candidates findCandidates(const Ray& ray, double reach, ConvexView piece)
{
    Candidates found;
    double endAside = cross(piece.corners.front().point - ray.origin, ray.direction);
    for (std::size_t i = piece.corners.size(); i-- > 0;) {
        const Corner& corner = piece.corners[i];
        const Vec2 offset = corner.point - ray.origin;
        const double aside = cross(offset, ray.direction);
        // The face, moved out by the reach, must cross the ray, unless the disc starts in front of that.
        const double shift = cross(corner.normal, ray.direction) * reach;
        const unsigned crosses = unsigned{std::min(aside, endAside) + shift <= tolerance::touch} &
                                 unsigned{std::max(aside, endAside) + shift >= -tolerance::touch};
        const unsigned isClose = unsigned{std::abs(dot(corner.normal, offset)) < reach};
        const unsigned facesRay = unsigned{dot(corner.normal, ray.direction) < 0};
        found.faces = 2 * found.faces + ((crosses | isClose) & facesRay);
        found.corners = 2 * found.corners + unsigned{std::abs(aside) < reach - grazingDepth};
        endAside = aside;
    }
    return found;
}

std::optional<Touch> sweepCorners(const Ray& ray, double reach, ConvexView piece, unsigned candidates)
{
    double nearest = infinity;
    Vec2 struck;
    for (; candidates != 0; candidates &= candidates - 1) {
        const Vec2 offset = piece.corners[std::countr_zero(candidates)].point - ray.origin;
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
    const Candidates candidates =
        piece.corners.size() == 1 ? Candidates{.corners = 1} : findCandidates(ray, reach, piece);
    for (unsigned faces = candidates.faces; faces != 0; faces &= faces - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(faces));
        if (const auto touch = sweepFace(ray, reach, piece.corners[i], piece.pointAfter(i)))
            return touch;
    }
    return sweepCorners(ray, reach, piece, candidates.corners);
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
