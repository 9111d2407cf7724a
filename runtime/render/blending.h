#pragma once

#include "render/material.h"

namespace bw {

/// `weight` runs from 0 to 256.
constexpr Rgb scaledBy(Rgb color, unsigned weight)
{
    return (((color & 0xff00ff) * weight >> 8) & 0xff00ff) |
           ((((color >> 8) & 0xff00ff) * weight) & 0xff00ff00);
}

/// The colour must be premultiplied. This rounds so that an opaque background stays opaque.
constexpr Rgb over(Rgb color, Rgb background)
{
    return color + scaledBy(background, 256 - alphaOf(color));
}

constexpr unsigned weightOf(float share)
{
    return static_cast<unsigned>(static_cast<int>(std::min(std::max(share, 0.0F), 1.0F) * 256));
}

/// Returns the distance from a point to a box with rounded corners. `u` and `v` say how far the point lies
/// beyond the box's straight parts.
inline float distanceToRoundedBox(float u, float v, float corner)
{
    const float outU = std::max(u, 0.0F);
    const float outV = std::max(v, 0.0F);
    return std::sqrt(outU * outU + outV * outV) + std::min(std::max(u, v), 0.0F) - corner;
}

} // namespace bw
