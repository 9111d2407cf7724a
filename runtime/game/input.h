#pragma once

#include <cmath>
#include <cstdint>

namespace bw {

/// Counts steps of the simulation.
using Step = std::int32_t;

inline constexpr Step stepsPerSecond = 120;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// Holds all that a player, a bot or a replay tells the game in one step.
struct Input {
    static constexpr double unitsPerPixel = 16;

    /// Says where the paddle's centre should be. It is in whole units, so that a replay is exact.
    std::int32_t target = 0;
    bool fire = false;    ///< Launches waiting balls and fires the gun.
    std::int16_t aim = 0; ///< Turns the serve this many degrees clockwise from the level's own angle.

    static Input at(double x, bool fire = false)
    {
        // This rounds any x in the field, and avoids lround(), which is a call into the C library.
        const double units = x * unitsPerPixel + 0.5;
        return {static_cast<std::int32_t>(units), fire};
    }
    double x() const { return target / unitsPerPixel; }
    friend bool operator==(Input, Input) = default;
};

} // namespace bw
