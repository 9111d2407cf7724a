#pragma once

#include "document/fragment.h"

namespace bw {

/// Names the ready-made pieces of the palette.
enum class Piece { KeyAndDoor, SwitchAndDoor, Wave };

/// Returns a door with what opens it, as a stamp about the door's middle. The piece must not be a wave.
[[nodiscard]] Fragment doorStamp(Piece piece, const LevelSettings& settings);

/// Makes the selection a wave, or else adds two rows like `brick` as one and enters it. The wave appears when
/// the one before it is cleared. The bricks that are in no group become the first wave.
void addWave(Document& document, const Object& brick);

} // namespace bw
