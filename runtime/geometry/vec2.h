#pragma once

#include <cmath>

namespace bw {

/// Holds a point or a displacement in pixels; y points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// The result is positive when `b` lies clockwise of `a` on the screen.
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// Returns the vector turned a quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

constexpr Vec2 scaled(Vec2 a, Vec2 factors)
{
    return {a.x * factors.x, a.y * factors.y};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share)
{
    return from + (to - from) * share;
}

/// Returns the mirror image of `direction` off a surface with this unit normal.
constexpr Vec2 reflected(Vec2 direction, Vec2 normal)
{
    return direction - normal * (2 * dot(direction, normal));
}

/// This avoids std::hypot, because a square root gives the same bits everywhere.
inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// The result points straight up for a zero vector.
inline Vec2 normalized(Vec2 a)
{
    const double size = length(a);
    return size > 0 ? a / size : Vec2{0, -1};
}

/// This is for assertions, so it is generous.
inline bool isUnit(Vec2 v)
{
    return std::abs(length(v) - 1) < 0.001;
}

} // namespace bw
