#pragma once

#include <array>
#include <cstdint>

namespace bw {

/// Holds an opaque colour, as 0xRRGGBB.
struct Color {
    std::uint32_t rgb = 0;

    constexpr int red() const { return static_cast<int>(rgb >> 16); }
    constexpr int green() const { return static_cast<int>((rgb >> 8) & 0xff); }
    constexpr int blue() const { return static_cast<int>(rgb & 0xff); }
    friend constexpr bool operator==(Color, Color) = default;
};

/// A palette offers these unless its pack has colours of its own.
inline constexpr std::array<Color, 10> usualColors{{{0xef5d60},
                                                    {0xf29440},
                                                    {0xe8cf45},
                                                    {0x4cc76b},
                                                    {0x3fd0c9},
                                                    {0x4a8df0},
                                                    {0x9a73f0},
                                                    {0xcf5fd6},
                                                    {0xdfe3ea},
                                                    {0x606268}}};

} // namespace bw
