#pragma once

#include "level/level.h"
#include "media/pixels.h"

namespace bw {

enum class Highlight : std::uint8_t { None, Selected, Overlapping };

/// Says how a body is shaded: a fill and a rim each run from a top to a bottom colour. The colours are not
/// premultiplied.
struct Material {
    Rgb top;
    Rgb bottom;
    Rgb rimTop;
    Rgb rimBottom;
    float rim = 1.2F;   ///< Level pixels.
    float rounding = 3; ///< This is the rounding of a box's corners, in level pixels.
    float inset = 0.6F; ///< This many level pixels keep flush bricks apart to the eye.
};

/// `share` runs from 0, all `from`, to 256, all `to`.
constexpr Rgb mixed(Rgb from, Rgb to, unsigned share)
{
    const Rgb even = ((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >> 8;
    const Rgb odd = ((from >> 8) & 0xff00ff) * (256 - share) + ((to >> 8) & 0xff00ff) * share;
    return (even & 0xff00ff) | (odd & 0xff00ff00);
}

constexpr Rgb opaque(Color color)
{
    return color.rgb | 0xff000000;
}

constexpr Rgb withAlpha(Rgb color, unsigned alpha)
{
    return (color & 0xffffff) | alpha << 24;
}

inline constexpr Rgb white = 0xffffffff;
inline constexpr Rgb night = 0xff0b0e1a;
inline constexpr Rgb gold = 0xffffd866;
inline constexpr Rgb selectionColor = 0xff5ce1ff;
inline constexpr Rgb overlapColor = 0xffff1f5a;

/// Returns a lit, slightly raised solid.
[[nodiscard]] Material glossy(Rgb color);
[[nodiscard]] Material materialOf(const Object& object, Highlight highlight);
/// Returns the one colour of something too small to shade.
[[nodiscard]] Rgb flatColorOf(Rgb color, Highlight highlight);
/// Returns a dark or a light ink, whichever shows on the colour.
[[nodiscard]] Rgb inkOn(Rgb color);
[[nodiscard]] Rgb colorOf(Nature nature);

/// Returns the colour of a theme's frame, trails and HUD.
[[nodiscard]] Rgb accentOf(Theme theme);

} // namespace bw
