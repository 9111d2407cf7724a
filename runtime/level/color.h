#pragma once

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

} // namespace bw
