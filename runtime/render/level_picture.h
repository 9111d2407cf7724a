#pragma once

#include "render/level_painter.h"

namespace bw {

/// A player sees neither hidden bricks nor markers.
enum class Audience { Designer, Player };

/// Paints the level with its paddle and ball, fitted into the image.
void paintLevel(const PixelView& image, const Level& level, Audience audience);

} // namespace bw
