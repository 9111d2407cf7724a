#pragma once

#include "render/level_painter.h"

namespace bw {

/// This is the logo's width divided by its height.
inline constexpr double logoAspect = 5.6;

/// Spells the program's name in bricks, as wide as the area.
void paintLogo(LevelPainter& painter, const Rect& area);
/// Paints a gold star, or the dark socket of one that has not been earned.
void paintStar(LevelPainter& painter, Vec2 centre, double radius, bool isEarned);
/// Paints three of them side by side, round the centre.
void paintStars(LevelPainter& painter, Vec2 centre, double radius, int earned);

} // namespace bw
