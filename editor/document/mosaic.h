#pragma once

#include "level/level.h"

#include <QImage>

/// These turn a picture into bricks.
namespace bw {

/// Returns pixel art with one pixel for each of its own, even if it was saved enlarged. It returns nothing
/// for a picture that is too large or has too many colours to be pixel art.
[[nodiscard]] std::optional<QImage> asPixelArt(const QImage& picture);

/// Returns pixel art with its background transparent everywhere, and cropped. The background is the colour of
/// most of its border. It returns nothing if there is no such colour, or nothing else.
[[nodiscard]] std::optional<QImage> withoutBackgroundColor(const QImage& art);

/// Returns the picture in at most this many colours, which are chosen to suit it. Each pixel is opaque or
/// clear.
[[nodiscard]] QImage withFewerColors(const QImage& picture, int count);

/// Returns a copy of `model` for each pixel that is not transparent, in its exact colour. `corner` is the top
/// left.
[[nodiscard]] std::vector<Object> bricksOfPixels(const QImage& picture, Vec2 corner, Vec2 cell,
                                                 const Object& model);
/// Lays them on the level's grid. If the picture would not fit above the paddle, each cell is divided evenly.
[[nodiscard]] std::vector<Object> bricksOnGrid(const QImage& picture, const LevelSettings& settings,
                                               const Object& model);

struct MosaicOptions {
    int columns = 16;
    int colors = 8;
    Vec2 proportions{1, 1}; ///< These are a brick's.
};

/// Scales the picture to fit `area`, and makes bricks of that.
[[nodiscard]] std::vector<Object> mosaic(const QImage& picture, const Rect& area,
                                         const MosaicOptions& options, const Object& model);

} // namespace bw
