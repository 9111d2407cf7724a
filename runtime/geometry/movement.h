#pragma once

#include "geometry/convex.h"

#include <cstdint>
#include <vector>

namespace bw {

enum class PathMode : std::uint8_t { BackAndForth, Loop, Once };

/// Says how the speed changes between two stops. The trip takes the same time with each.
enum class Easing : std::uint8_t { None, InOut, In, Out };

/// Says how an object or a group spins about its pivot and travels.
struct Movement {
    double spin = 0;        ///< Degrees a second.
    std::vector<Vec2> path; ///< Holds the waypoints after the start, as offsets from the pivot.
    double pathSpeed = 60;  ///< px/s
    PathMode pathMode = PathMode::BackAndForth;
    bool pathSmooth = false; ///< The path curves through its waypoints.
    Easing pathEasing = Easing::None;
    /// Holds the seconds that it waits at the start and at each waypoint. Those that are missing are 0.
    std::vector<double> pathWaits;

    bool moves() const { return spin != 0 || !path.empty(); }
    /// Place 0 is the start, and place 1 the first waypoint.
    double waitAt(std::size_t place) const { return place < pathWaits.size() ? pathWaits[place] : 0; }
    /// Drops the waits that change nothing: those past the last waypoint, and zeros at the end.
    void trimWaits();
    /// Returns the top speed along the path, in px/s.
    double topPathSpeed() const;

    friend bool operator==(const Movement&, const Movement&) = default;
};

struct RoutePoint {
    Vec2 offset;
    double wait = 0; ///< Seconds.
};

/// Returns the straight pieces that a movement follows, from its start to its last waypoint. A loop goes on
/// to its start again.
[[nodiscard]] std::vector<RoutePoint> routeOf(const Movement& movement);

/// Turns a share of the time between two stops into the share of the way.
[[nodiscard]] double eased(Easing easing, double share);

/// Returns bounds that hold `area` at every point of the path.
[[nodiscard]] Rect alongPath(const Rect& area, const Movement& movement);

/// Returns convex pieces that cover all that the pieces pass over on the path.
[[nodiscard]] std::vector<Convex> alongPath(const std::vector<Convex>& pieces, const Movement& movement);

} // namespace bw
