#pragma once

#include <cstdint>

namespace bw {

/// Counts a world's substeps from its start.
using Substep = std::int64_t;

/// Gains the same number of seconds in each substep, and can be read at any substep without ticking.
///
/// It shows exactly what adding up those seconds one at a time would give, with every rounding, since
/// recorded games depend on that.
class SubstepClock {
public:
    /// The clock stands at 0.
    SubstepClock() = default;
    /// The clock shows `start` after substep `since`, and showed `previous` before that one.
    SubstepClock(Substep since, double previous, double start, double gain);

    /// Returns the seconds after a substep.
    double at(Substep substep) const
    {
        if (substep < m_stretch.first || substep > m_stretch.last) [[unlikely]]
            return atOtherStretch(substep);
        return m_stretch.at(substep);
    }

private:
    /// Between two powers of two, every sum is rounded alike, so the clock rises evenly.
    struct Stretch {
        Substep first = 0;
        Substep last = INT64_MAX;
        double start = 0;
        double rise = 0;

        double at(Substep substep) const { return start + static_cast<double>(substep - first) * rise; }
    };

    Stretch stretchFrom(Substep first, double start) const;
    double atOtherStretch(Substep substep) const;

    mutable Stretch m_stretch; ///< This is the latest one that was read.
    Substep m_since = 0;
    double m_previous = 0;
    double m_start = 0;
    double m_gain = 0;
};

} // namespace bw
