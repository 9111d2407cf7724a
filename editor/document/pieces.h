#pragma once

#include "document/fragment.h"

namespace bw {

/// Names the ready-made pieces of the palette.
enum class Piece { KeyAndDoor, SwitchAndDoor, Wave };

/// Returns a door with what opens it. The door fills the gap that the point is in, if there is one, and is
/// otherwise laid at `fallback`. The piece must not be a wave.
[[nodiscard]] Fragment doorAt(Piece piece, const EditableLevel& level, Vec2 point, Vec2 fallback);

/// Makes the selection a wave, or else adds an empty one and enters it. The wave appears when the one before
/// it is cleared. The bricks that are in no group become the first wave.
void addWave(Document& document);

} // namespace bw
