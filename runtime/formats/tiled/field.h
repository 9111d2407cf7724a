#pragma once

#include "formats/tiled/document.h"
#include "level/level.h"

namespace bw::tiled {

/// Holds the bounds of the paddle and the ball, where a map shows them. Either may be empty.
struct PlayersPieces {
    Rect paddle;
    Rect ball;
};

/// Returns the size in pixels, as the map states it.
[[nodiscard]] Vec2 cellSizeOf(const Document& map);
[[nodiscard]] Vec2 sizeOf(const Document& map);

/// Gives a map that we did not write a field, a ball and a paddle that suit it. Throws FileError.
void fitField(Level& level, const Document& map, PlayersPieces pieces, QStringList& notes);

} // namespace bw::tiled
