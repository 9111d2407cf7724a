#include "physics/substep_clock.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace bw {
namespace {

/// Returns the first power of two above a positive number.
double powerOfTwoAbove(double value)
{
    constexpr int fractionBits = 52;
    return std::bit_cast<double>(((std::bit_cast<std::uint64_t>(value) >> fractionBits) + 1) << fractionBits);
}

} // namespace

SubstepClock::SubstepClock(Substep since, double previous, double start, double gain)
    : m_since(since), m_previous(previous), m_start(start), m_gain(gain)
{
    assert(start >= 0 && gain >= 0);
    m_stretch = stretchFrom(since, start);
}

SubstepClock::Stretch SubstepClock::stretchFrom(Substep first, double start) const
{
    const double second = start + m_gain;
    const double third = second + m_gain;
    const double rise = second - start;
    if (rise == 0)
        return {first, INT64_MAX, start, 0};
    // A sum that lies halfway is rounded to even, so the first rise may differ from all the later ones.
    const double end = powerOfTwoAbove(start);
    if (third >= end || third - second != rise)
        return {first, first, start, 0};
    return {first, first + std::max<Substep>(static_cast<Substep>((end - start) / rise) - 1, 0), start, rise};
}

double SubstepClock::atOtherStretch(Substep substep) const
{
    if (substep < m_since)
        return m_previous;
    Stretch stretch = substep > m_stretch.last ? m_stretch : stretchFrom(m_since, m_start);
    while (stretch.last < substep)
        stretch = stretchFrom(stretch.last + 1, stretch.at(stretch.last) + m_gain);
    if (stretch.first > m_stretch.first)
        m_stretch = stretch;
    return stretch.at(substep);
}

} // namespace bw
