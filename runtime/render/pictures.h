#pragma once

#include "level/level.h"
#include "render/level_picture.h"

#include <QImage>

namespace bw {

/// Returns the level with its paddle and ball, fitted into `size`.
[[nodiscard]] QImage renderLevel(const Level& level, QSize size, Audience audience = Audience::Designer);

/// Draws the object on a transparent square, for lists and menus.
[[nodiscard]] QImage renderObject(const Object& object, int side);

/// Draws the objects on a dark ground, fitted into `size`.
[[nodiscard]] QImage renderObjects(std::span<const Object> objects, QSize size);

/// Returns the picture in its own proportions, fitted into `size`.
[[nodiscard]] QImage renderPicture(const Asset& picture, QSize size);

[[nodiscard]] QImage renderSample(Kind kind, BrickType type, int side);
[[nodiscard]] QImage renderPowerUp(PowerUp powerUp, int side);
[[nodiscard]] QImage renderBadge(Symbol symbol, int side);

} // namespace bw
