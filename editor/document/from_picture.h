#pragma once

#include "level/level.h"

#include <QImage>

namespace bw {

/// Returns an opaque picture with the colour of its corners made transparent, as far as that reaches in from
/// its edges, and cropped. Returns none if the corners differ or are transparent already, or if nothing would
/// be left.
[[nodiscard]] std::optional<QImage> withoutBackground(const QImage& picture);

/// Returns a copy of `model` in the outline of each opaque part but specks, `width` pixels wide in all, round
/// the model's position. `tolerance` is the pixels by which an outline may be simplified.
[[nodiscard]] std::vector<Object> traceOutlines(const QImage& picture, double width, double tolerance,
                                                const Object& model);

/// Returns one shape round all that is opaque in the picture. Its longer side is `side` pixels long.
[[nodiscard]] Shape shapeOfPicture(const QImage& picture, double side);

} // namespace bw
