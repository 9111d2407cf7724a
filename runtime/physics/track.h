#pragma once

#include "geometry/rotation.h"

#include <span>
#include <vector>

namespace bw {

/// Says where a mover is at any time. It makes a closed tour of waypoints at a steady speed, and has a steady
/// spin.
class Track {
public:
    struct Def {
        Vec2 start;
        double angle;               ///< This is the angle at time 0, in degrees.
        double spin;                ///< Degrees a second.
        std::span<const Vec2> path; ///< These are offsets from `start`.
        double speed;               ///< px/s
        bool loops;                 ///< If this is false, the mover comes back the way it went.
    };
    Track() = default;
    explicit Track(const Def& def);

    Pose at(double seconds) const;
    Vec2 positionAt(double seconds) const;
    /// Returns the spin in radians a second.
    double spin() const;
    /// Returns the top speed of a point `reach` pixels from the pivot.
    double surfaceSpeed(double reach) const;

private:
    std::vector<Vec2> m_points;
    std::vector<double> m_distances; ///< Holds the distance along the tour to each point.
    Rotation m_unspun;
    double m_angle = 0;
    double m_spin = 0;
    double m_speed = 0;
};

} // namespace bw
