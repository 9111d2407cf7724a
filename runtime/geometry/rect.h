#pragma once

#include "geometry/vec2.h"

#include <algorithm>
#include <limits>
#include <span>

namespace bw {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Holds an upright rectangle. The default one is empty, and uniting with it changes nothing.
struct Rect {
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static constexpr Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Rect around(Vec2 centre, double half) { return around(centre, Vec2{half, half}); }
    static constexpr Rect between(Vec2 a, Vec2 b) { return Rect{a, a}.united(b); }

    constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) * 0.5; }
    constexpr Rect grown(double margin) const
    {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr Rect moved(Vec2 offset) const { return {min + offset, max + offset}; }
    constexpr Rect united(Vec2 point) const { return united(Rect{point, point}); }
    constexpr Rect united(const Rect& other) const
    {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    /// The result is empty if the two do not meet.
    constexpr Rect intersected(const Rect& other) const
    {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    /// Rectangles that only touch also meet.
    constexpr bool meets(const Rect& other) const
    {
        // One branch is easier for the processor to predict than four.
        return (int{min.x <= other.max.x} & int{other.min.x <= max.x} & int{min.y <= other.max.y} &
                int{other.min.y <= max.y}) != 0;
    }
    constexpr bool contains(Vec2 point) const { return meets({point, point}); }
    constexpr bool contains(const Rect& other) const { return contains(other.min) && contains(other.max); }
    constexpr Vec2 nearest(Vec2 point) const
    {
        return {std::min(std::max(point.x, min.x), max.x), std::min(std::max(point.y, min.y), max.y)};
    }
    /// Returns the shortest move that brings `other` inside; what is too large gets centred.
    constexpr Vec2 moveInside(const Rect& other) const
    {
        const auto along = [](double low, double high) {
            return low > high ? (low + high) / 2 : std::clamp(0.0, low, high);
        };
        return {along(min.x - other.min.x, max.x - other.max.x),
                along(min.y - other.min.y, max.y - other.max.y)};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Rect boundsOf(std::span<const Vec2> points)
{
    Rect bounds;
    for (const Vec2 point : points)
        bounds = bounds.united(point);
    return bounds;
}

} // namespace bw
