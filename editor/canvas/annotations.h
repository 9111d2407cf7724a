#pragma once

#include "document/drawing.h"
#include "document/sheet.h"

class QPainter;

namespace bw {

/// The frame, the paddle with its lane and launch, movers' paths, portals' links and the axes of symmetry.
void paintAnnotations(QPainter& painter, const Sheet& sheet, const Symmetry& symmetry);

} // namespace bw
