#pragma once

#include "geometry/rect.h"

namespace bw {

/// Bounds how fast any point of something moves, in px/s.
struct Speeds {
    Rect velocities{{}, {}}; ///< Its straight motion lies in here, and so does standing still.
    double turning = 0;      ///< Spin adds up to this much, in any direction.

    /// Returns the top speed along a unit vector.
    double along(Vec2 direction) const
    {
        return std::max(direction.x * velocities.min.x, direction.x * velocities.max.x) +
               std::max(direction.y * velocities.min.y, direction.y * velocities.max.y) + turning;
    }
    double top() const
    {
        return turning + length({std::max(-velocities.min.x, velocities.max.x),
                                 std::max(-velocities.min.y, velocities.max.y)});
    }
    bool isStill() const { return turning == 0 && velocities.min == velocities.max; }
};

/// Bounds where something can ever be, and how fast it moves there.
struct Roaming {
    Rect area;
    Speeds speeds = {};
};

} // namespace bw
