#pragma once

#include "geometry/vec2.h"

namespace bw {

/// Holds a clockwise turn. It uses our own sine and cosine, because the C library's differ between systems.
struct Rotation {
    double cos = 1;
    double sin = 0;

    /// The result is exact at multiples of 90°.
    static Rotation degrees(double angle);

    constexpr Vec2 operator()(Vec2 v) const { return {v.x * cos - v.y * sin, v.x * sin + v.y * cos}; }
    constexpr Rotation inverse() const { return {cos, -sin}; }
    /// Returns this turn made after `first`.
    constexpr Rotation after(Rotation first) const
    {
        const Vec2 axis = (*this)({first.cos, first.sin});
        return {axis.x, axis.y};
    }
    constexpr bool isRightAngle() const { return cos == 0 || sin == 0; }
};

/// Says where something stands and how it is turned.
struct Pose {
    Vec2 position;
    Rotation rotation;

    constexpr Vec2 toWorld(Vec2 local) const { return position + rotation(local); }
    constexpr Pose carrying(const Pose& local) const
    {
        return {toWorld(local.position), rotation.after(local.rotation)};
    }
    constexpr Vec2 toLocal(Vec2 world) const { return rotation.inverse()(world - position); }
};

/// Returns the unit vector for a direction in degrees clockwise from straight up.
Vec2 heading(double degrees);

/// Returns the inverse of heading(), in (-180, 180].
double headingOf(Vec2 direction);

/// Returns the same angle in (-180, 180].
double wrappedDegrees(double angle);

} // namespace bw
