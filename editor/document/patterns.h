#pragma once

#include "level/level.h"

class QImage;

namespace bw {

struct ArrayPattern {
    int columns = 5;
    int rows = 3;
    Vec2 gap;
    bool staggered = false; ///< Every other row is shifted by half, and is one shorter.
};

struct RingPattern {
    Vec2 centre;
    int count = 12;
    double radius = 100;
    double start = 0;   ///< Degrees clockwise from straight up.
    double sweep = 360; ///< Less makes an arc, with a copy at each end.
    bool turning = true;
};

/// Copies of `source`. An array starts where the source is.
[[nodiscard]] std::vector<Object> repeat(const std::vector<Object>& source, const ArrayPattern& pattern);
[[nodiscard]] std::vector<Object> repeat(const std::vector<Object>& source, const RingPattern& pattern);

/// Bricks in the picture's colours, as large as fits `area`; none where it is transparent.
/// Each is `model` in a cell of the proportions of `cell`.
[[nodiscard]] std::vector<Object> mosaic(const QImage& picture, const Rect& area, int columns, Vec2 cell,
                                         const Object& model);

/// The outline of the largest opaque part, about its centre and `width` pixels wide; none if there is no such
/// part. `tolerance` is the pixels by which it may be simplified.
[[nodiscard]] std::optional<Shape> traceOutline(const QImage& picture, double width, double tolerance);

} // namespace bw
