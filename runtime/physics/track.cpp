#include "physics/track.h"

#include <algorithm>
#include <cassert>
#include <numbers>

namespace bw {

Track::Track(const Def& def)
    : m_points{def.start}, m_distances{0}, m_unspun(Rotation::degrees(def.angle)), m_angle(def.angle),
      m_spin(def.spin), m_speed(def.speed)
{
    assert(def.speed > 0);
    const auto visit = [&](Vec2 offset) {
        const Vec2 point = def.start + offset;
        const double distance = m_distances.back() + length(point - m_points.back());
        if (distance > m_distances.back()) {
            m_distances.push_back(distance);
            m_points.push_back(point);
        }
    };
    std::for_each(def.path.begin(), def.path.end(), visit);
    if (!def.loops)
        std::for_each(def.path.rbegin(), def.path.rend(), visit);
    visit({});
}

Pose Track::at(double seconds) const
{
    return {positionAt(seconds), m_spin == 0 ? m_unspun : Rotation::degrees(m_angle + m_spin * seconds)};
}

Vec2 Track::positionAt(double seconds) const
{
    if (m_points.size() == 1)
        return m_points.front();
    const double tours = m_speed * seconds / m_distances.back();
    const double along = (tours - std::floor(tours)) * m_distances.back();
    const auto next =
        std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, along) - m_distances.begin();
    const double share = (along - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return lerp(m_points[next - 1], m_points[next], share);
}

double Track::spin() const
{
    return m_spin * (std::numbers::pi / 180);
}

double Track::surfaceSpeed(double reach) const
{
    return (m_points.size() > 1 ? m_speed : 0) + std::abs(spin()) * reach;
}

} // namespace bw
