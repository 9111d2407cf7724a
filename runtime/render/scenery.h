#pragma once

#include "render/level_painter.h"

namespace bw {

/// Paints the theme's stars and ridges, over a field that has been filled.
void paintScenery(LevelPainter& painter, const LevelSettings& settings);

} // namespace bw
