#pragma once

#include "geometry/rect.h"
#include "level/asset.h"

#include <QImage>

namespace bw {

/// Holds a decoded picture, ready to be drawn at any size.
struct Texture {
    /// These are premultiplied. Each is half the size of the one before, down to one pixel.
    std::vector<QImage> levels;
    /// This is the part that holds all that is more than half opaque, in shares of the width and height.
    Rect opaquePart;
    QRgb meanColor;

    Vec2 size() const { return {double(levels.front().width()), double(levels.front().height())}; }
};

/// Decodes the picture, unless it has been lately. Any thread may call this. A broken picture is grey.
[[nodiscard]] std::shared_ptr<const Texture> textureOf(const Asset& picture);

} // namespace bw
