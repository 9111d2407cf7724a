#pragma once

#include "level/level.h"

#include <QImage>

namespace bw {

/// The level with its paddle and ball, as its designer sees it, fitted into `size`.
[[nodiscard]] QImage renderLevel(const Level& level, QSize size);

/// On a transparent square, for lists and menus.
[[nodiscard]] QImage renderObject(const Object& object, int side);

[[nodiscard]] QImage renderPowerUp(PowerUp powerUp, int side);

} // namespace bw
