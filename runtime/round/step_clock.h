#pragma once

#include "game/input.h"

#include <algorithm>
#include <chrono>

namespace bw {

/// Turns the time between frames into whole steps, so that a game is the same on any screen.
class StepClock {
public:
    /// Returns how many steps are due. A long hitch counts as a tenth of a second: the game waits, and does
    /// not jump.
    int advance(std::chrono::nanoseconds elapsed, double pace = 1)
    {
        using namespace std::chrono_literals;
        const auto counted = static_cast<double>(std::min<std::chrono::nanoseconds>(elapsed, 100ms).count());
        m_owed += std::llround(counted * pace) * stepsPerSecond;
        const auto steps = static_cast<int>(m_owed / whole);
        m_owed %= whole;
        return steps;
    }

    /// Returns how far the present is from the last step to the next, from 0 to 1.
    double blend() const { return static_cast<double>(m_owed) / whole; }

private:
    static constexpr std::int64_t whole = 1'000'000'000;

    std::int64_t m_owed = 0; ///< Billionths of a step.
};

} // namespace bw
