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

/// A copy of `model` in the outline of each opaque part but specks, `width` pixels wide in all, round the
/// model's position. `tolerance` is the pixels by which an outline may be simplified.
[[nodiscard]] std::vector<Object> traceOutlines(const QImage& picture, double width, double tolerance,
                                                const Object& model);

} // namespace bw
