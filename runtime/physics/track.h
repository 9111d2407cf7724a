#pragma once

#include "geometry/rotation.h"

#include <span>
#include <vector>

namespace bw {

/// Where a mover is at any time: a closed tour of waypoints at a steady speed, and a steady spin.
class Track {
public:
    struct Def {
        Vec2 start;
        double angle;               ///< Degrees at time 0.
        double spin;                ///< Degrees a second.
        std::span<const Vec2> path; ///< Offsets from `start`.
        double speed;               ///< px/s
        bool loops;                 ///< Otherwise it comes back the way it went.
    };
    Track() = default;
    explicit Track(const Def& def);

    Pose at(double seconds) const;
    Vec2 positionAt(double seconds) const;
    /// Radians a second.
    double spin() const;
    /// The top speed of a point `reach` pixels from the pivot.
    double surfaceSpeed(double reach) const;

private:
    std::vector<Vec2> m_points;
    std::vector<double> m_distances; ///< Along the tour to each point.
    Rotation m_unspun;
    double m_angle = 0;
    double m_spin = 0;
    double m_speed = 0;
};

} // namespace bw
