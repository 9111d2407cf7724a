#include "geometry/rotation.h"

#include <array>
#include <numbers>

namespace bw {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Sums a nested Taylor series: the cosine if `First` is 1, and sin(x) / x if it is 2. The result is good to
/// the last bit within ±45°.
template <int First>
double series(double square)
{
    static constexpr auto factors = [] {
        std::array<double, 9> result{};
        int power = First + 16;
        for (double& factor : result) {
            factor = 1.0 / (power * (power + 1));
            power -= 2;
        }
        return result;
    }();
    double sum = 1;
    for (const double factor : factors)
        sum = 1 - square * factor * sum;
    return sum;
}

} // namespace

Rotation Rotation::degrees(double angle)
{
    if (angle == 0)
        return {};
    const auto quarters = static_cast<long long>(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    const double x = (angle - static_cast<double>(quarters) * 90) * radiansPerDegree;
    const double c = series<1>(x * x);
    const double s = x * series<2>(x * x);
    switch (quarters & 3) {
    case 0:
        return {c, s};
    case 1:
        return {-s, c};
    case 2:
        return {-c, -s};
    default:
        return {s, -c};
    }
}

Vec2 heading(double degrees)
{
    const Rotation turn = Rotation::degrees(degrees);
    return {turn.sin, -turn.cos};
}

double headingOf(Vec2 direction)
{
    if (direction == Vec2{})
        return 0;
    // From the nearest axis, each round adds the sine of what is left: the error falls with its cube.
    const Vec2 unit = normalized(direction);
    double angle = std::abs(unit.x) > std::abs(unit.y) ? (unit.x > 0 ? 90 : -90) : (unit.y > 0 ? 180 : 0);
    for (int round = 0; round < 4; ++round)
        angle += cross(heading(angle), unit) / radiansPerDegree;
    return wrappedDegrees(angle);
}

double wrappedDegrees(double angle)
{
    const double rest = std::remainder(angle, 360.0);
    return rest == -180 ? 180 : rest + 0.0; // Adding zero turns -0 into 0.
}

} // namespace bw
