#pragma once

#include "geometry/movement.h"
#include "physics/speeds.h"

namespace bw {

/// Says where a mover is at any time. It makes a tour of its waypoints, and has a steady spin.
class Track {
public:
    Track() = default;
    /// `angle` is the angle at time 0, in degrees.
    Track(Vec2 start, double angle, const Movement& movement);

    Vec2 start() const { return m_points.front(); }
    Pose at(double seconds) const;
    Vec2 positionAt(double seconds) const;
    /// Returns what takes a point from where it is at time 0 to where the track has carried it. The angle at
    /// time 0 must be 0.
    Pose displacementAt(double seconds) const;
    /// Returns the spin in radians a second.
    double spin() const;
    /// Returns the top speed of a point `reach` pixels from the pivot.
    double surfaceSpeed(double reach) const;
    /// Returns how something roams when the track moves it too. It keeps within `reach` pixels of the pivot.
    Roaming carrying(Roaming inner, double reach) const;
    /// Returns the seconds of one tour, or of one turn if that takes longer.
    double period() const;

private:
    /// Describes the way from one stop to the next. Times and distances count from the start of the tour.
    struct Trip {
        double departure;
        double arrival;
        double from;
        double to;
    };

    double distanceAt(double seconds) const;

    std::vector<Vec2> m_points;
    std::vector<double> m_distances; ///< Holds the distance along the tour to each point.
    std::vector<Trip> m_trips;       ///< There are none if the speed is always the same.
    Rotation m_unspun;
    double m_angle = 0;
    double m_spin = 0;
    double m_speed = 0;
    double m_topSpeed = 0;
    Easing m_easing = Easing::None;
    bool m_repeats = true;
};

} // namespace bw
