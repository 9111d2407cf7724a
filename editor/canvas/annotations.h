#pragma once

#include "document/editable_level.h"
#include "document/tool_settings.h"

class QPainter;

namespace bw {

/// Paints the frame, the paddle with its lane and launch, movers' paths, portals' links and the axes of
/// symmetry.
void paintAnnotations(QPainter& painter, const EditableLevel& level, const Symmetry& symmetry);

} // namespace bw
