#pragma once

#include "game/input.h"
#include "level/power_ups.h"

#include <limits>

namespace bw {

inline constexpr Step never = std::numeric_limits<Step>::max();

/// Holds the timed power-ups that are running.
class Effects {
public:
    bool has(PowerUp effect) const { return (m_running & bit(effect)) != 0; }
    bool any() const { return m_running != 0; }
    /// Returns the step at which a running effect ends.
    Step end(PowerUp effect) const { return m_ends[static_cast<std::size_t>(effect)]; }
    Step nextEnd() const;

    /// Adds its time to what is left of it, and ends its rivals.
    void start(PowerUp effect, Step now);
    void extendAll(Step steps);
    /// Returns whether any ended.
    bool endDue(Step now);
    void endAll() { m_running = 0; }

private:
    static constexpr std::uint64_t bit(PowerUp effect)
    {
        return std::uint64_t{1} << static_cast<int>(effect);
    }

    std::uint64_t m_running = 0;
    std::array<Step, powerUps.size()> m_ends{};
};

} // namespace bw
