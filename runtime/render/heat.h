#pragma once

#include "geometry/rect.h"

#include <QImage>

#include <span>

namespace bw {

/// Returns one translucent pixel for each count, from cool and faint to hot.
[[nodiscard]] QImage heatPicture(std::span<const std::uint32_t> counts, int columns);

/// Dims the field and spreads the picture over it. The painter works in the level's coordinates.
void paintHeat(QPainter& painter, const QImage& picture, double cellSize, const Rect& field);

/// Returns the colour for a share from 0 to 1.
[[nodiscard]] QRgb heatColor(double share);

} // namespace bw
