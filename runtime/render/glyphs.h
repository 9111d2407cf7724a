#pragma once

#include "level/power_ups.h"
#include "media/pixels.h"

#include <span>
#include <vector>

namespace bw {

/// Names small line drawings, so that things can be told apart without colour and without a font.
enum class Symbol : std::uint8_t {
    Rivet,
    Zigzag,
    Eye,
    Cross,
    Burst,
    Sprout,
    Ring,
    Brace,
    Arrow,
    Danger,
    Faster,
    Slower,
    Star,
    Crack,
    Cracks,
    Heart,
    Key,
    Switch,
};

/// Holds an SVG path in a square of 24. It is filled by the even-odd rule, or else stroked 3 wide with round
/// ends.
struct GlyphPath {
    const char* data;
    bool isFilled;
    double squeeze = 1; ///< Each x is multiplied by this, before the offset is added.
    Vec2 offset = {};
};

/// Each host defines this. It draws the paths into a square mask, turned about its middle.
[[nodiscard]] Mask drawGlyph(std::span<const GlyphPath> paths, int side, int degrees);

class Glyph {
public:
    Glyph() = default;
    Glyph(Symbol symbol) : m_code(static_cast<int>(symbol)) {}
    Glyph(PowerUp powerUp) : m_code(firstPowerUp + static_cast<int>(powerUp)) {}
    /// Shows the value's last three digits.
    static Glyph number(int value);

    /// Returns a square mask, which stays valid until the next call on this thread.
    const Mask& mask(int side, int degrees = 0) const;

private:
    static constexpr int firstPowerUp = 100;
    static constexpr int firstNumber = 1000;

    std::vector<GlyphPath> paths() const;

    int m_code = 0;
};

} // namespace bw
