#pragma once

#include "render/level_painter.h"

namespace bw {

/// Paints the field's ground: its background picture, or its theme's scenery behind a dark pane.
void paintField(LevelPainter& painter, const LevelSettings& settings);
/// Paints all that the painter shows as the world round the field, with the field's frame.
void paintSurroundings(LevelPainter& painter, const LevelSettings& settings);
/// Paints a theme's scenery so that it fills the area, for a screen that has no field.
void paintScenery(LevelPainter& painter, Theme theme, const Rect& area);

/// Fills the area with a pack's cover. One that would lose much by that is shown whole, `side` of the way
/// from left to right.
void paintCover(LevelPainter& painter, const Asset& picture, const Rect& area, double side);

} // namespace bw
