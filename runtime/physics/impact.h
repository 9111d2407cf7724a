#pragma once

#include "physics/body_set.h"

namespace bw {

/// Says where a moving ball first touches something.
struct Impact {
    double distance = infinity; ///< It is in pixels from the start of the sweep, and is never negative.
    Vec2 normal;                ///< This unit vector points from the surface towards the ball.
    BodyId body = BodyId::Frame;
    bool onCorner = false;
};

/// Within this many pixels a face wins over a corner, so that flush bricks reflect like one slab.
inline constexpr double seamTolerance = tolerance::rounding;

inline bool comesFirst(const Touch& touch, const Impact& other)
{
    const double handicap = (int{touch.onCorner} - int{other.onCorner}) * seamTolerance;
    return touch.distance + handicap < other.distance;
}

/// Says what a sweep goes through.
struct Filter {
    const BodySet* ignored = nullptr;
    bool ignoreSensors = false;

    bool ignores(BodyId body) const { return ignored && ignored->contains(body); }
    bool ignores(Surface surface) const
    {
        return surface == Surface::None || (surface == Surface::Sensor && ignoreSensors);
    }
};

} // namespace bw
