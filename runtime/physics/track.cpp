#include "physics/track.h"

#include <algorithm>
#include <cassert>
#include <numbers>

namespace bw {

Track::Track(Vec2 start, double angle, const Movement& movement)
    : m_points{start}, m_distances{0}, m_unspun(Rotation::degrees(angle)), m_angle(angle),
      m_spin(movement.spin), m_speed(movement.pathSpeed), m_topSpeed(movement.topPathSpeed()),
      m_easing(movement.pathEasing), m_repeats(movement.pathMode != PathMode::Once)
{
    assert(m_speed > 0);
    std::vector<RoutePoint> tour = routeOf(movement);
    const std::size_t farEnd = tour.size() - 1;
    for (std::size_t i = farEnd; i-- > 0 && movement.pathMode == PathMode::BackAndForth;)
        tour.push_back(tour[i]);

    double departure = tour.front().wait;
    double from = 0;
    bool isSteady = m_repeats && m_easing == Easing::None && departure == 0;
    for (std::size_t i = 1; i < tour.size(); ++i) {
        const Vec2 point = start + tour[i].offset;
        const double distance = m_distances.back() + length(point - m_points.back());
        if (distance > m_distances.back()) {
            m_distances.push_back(distance);
            m_points.push_back(point);
        }
        if (tour[i].wait == 0 && i != farEnd && i + 1 != tour.size())
            continue;
        isSteady = isSteady && tour[i].wait == 0;
        const double arrival = departure + (distance - from) / m_speed;
        if (arrival > departure)
            m_trips.push_back({departure, arrival, from, distance});
        departure = arrival + tour[i].wait;
        from = distance;
    }
    if (isSteady)
        m_trips.clear();
}

Pose Track::at(double seconds) const
{
    return {positionAt(seconds), m_spin == 0 ? m_unspun : Rotation::degrees(m_angle + m_spin * seconds)};
}

Vec2 Track::positionAt(double seconds) const
{
    if (m_points.size() == 1)
        return m_points.front();
    const double along = distanceAt(seconds);
    const auto next =
        std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, along) - m_distances.begin();
    const double share = (along - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return lerp(m_points[next - 1], m_points[next], share);
}

double Track::distanceAt(double seconds) const
{
    if (m_trips.empty()) {
        const double tours = m_speed * seconds / m_distances.back();
        return (tours - std::floor(tours)) * m_distances.back();
    }
    const double duration = m_trips.back().arrival;
    const double time = m_repeats ? seconds - std::floor(seconds / duration) * duration : seconds;
    const Trip& trip = *std::partition_point(m_trips.begin(), m_trips.end() - 1,
                                             [time](const Trip& each) { return each.arrival <= time; });
    const double share = std::clamp((time - trip.departure) / (trip.arrival - trip.departure), 0.0, 1.0);
    return trip.from + (trip.to - trip.from) * eased(m_easing, share);
}

Pose Track::displacementAt(double seconds) const
{
    assert(m_angle == 0);
    const Pose pose = at(seconds);
    return {pose.position - pose.rotation(m_points.front()), pose.rotation};
}

Roaming Track::carrying(Roaming inner, double reach) const
{
    constexpr double allowance = 1.0001; // The roundings of a clock make a track up to this much faster.
    if (m_spin != 0) {
        inner.area = Rect::around(start(), reach);
        inner.speeds = {.turning = inner.speeds.top() + std::abs(spin()) * reach * allowance};
    }
    Rect velocities{{}, {}};
    for (std::size_t i = 1; i < m_points.size(); ++i)
        velocities = velocities.united(normalized(m_points[i] - m_points[i - 1]) * (m_topSpeed * allowance));
    const auto sum = [](const Rect& a, const Rect& b) { return Rect{a.min + b.min, a.max + b.max}; };
    return {sum(inner.area, boundsOf(m_points).moved(-start())),
            {sum(inner.speeds.velocities, velocities), inner.speeds.turning}};
}

double Track::period() const
{
    const double tour = m_trips.empty() ? m_distances.back() / m_speed : m_trips.back().arrival;
    return std::max(tour, m_spin == 0 ? 0 : 360 / std::abs(m_spin));
}

double Track::spin() const
{
    return m_spin * (std::numbers::pi / 180);
}

double Track::surfaceSpeed(double reach) const
{
    return (m_points.size() > 1 ? m_topSpeed : 0) + std::abs(spin()) * reach;
}

} // namespace bw
