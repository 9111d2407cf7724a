#pragma once

#include "geometry/convex.h"

namespace bw {

/// The paddle is a capsule that slides along one horizontal lane.
struct Paddle {
    Vec2 centre;
    double halfWidth = 0;
    double radius = 0; ///< This is half its thickness.
    bool solid = true;

    Rect bounds() const { return Rect::around(centre, Vec2{halfWidth, radius}); }
    /// Returns all that it covered on its way from `fromX`.
    Convex sweptFrom(double fromX) const
    {
        const double core = halfWidth - radius;
        return Convex::capsule({std::min(fromX, centre.x) - core, centre.y},
                               {std::max(fromX, centre.x) + core, centre.y}, radius);
    }
    Convex outline() const { return sweptFrom(centre.x); }
};

} // namespace bw
