#pragma once

#include "render/level_painter.h"

namespace bw {

/// The theme's stars and ridges, over a field that has been filled.
void paintScenery(LevelPainter& painter, const LevelSettings& settings);

} // namespace bw
