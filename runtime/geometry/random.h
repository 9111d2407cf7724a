#pragma once

#include <cassert>
#include <cstdint>

namespace bw {

/// Gives seeded numbers (SplitMix64) that are the same with every compiler, which the standard distributions
/// are not. Draw into a variable first: the order in which function arguments are evaluated differs too.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    /// Returns a number in [low, high).
    double between(double low, double high)
    {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }
    /// Returns a whole number in [0, count).
    std::uint32_t below(std::uint64_t count)
    {
        assert(count > 0);
        return static_cast<std::uint32_t>(((next() >> 32) * count) >> 32);
    }
    bool chance(double probability) { return between(0, 1) < probability; }

private:
    std::uint64_t m_state;
};

} // namespace bw
