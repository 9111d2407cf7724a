#pragma once

#include "render/level_painter.h"

namespace bw {

/// Paints the symbols on a body that tell its kind, type, hits and power-up without colour.
void paintMarks(LevelPainter& painter, const Object& object, const Look& look);
/// The badge stays inside the object's outline.
void paintBadge(LevelPainter& painter, const Object& object, const Pose& pose, const Badge& badge);

} // namespace bw
