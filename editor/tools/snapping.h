#pragma once

#include "document/drawing.h"
#include "document/sheet.h"

#include <QLineF>

namespace bw {

struct SnappedMove {
    Vec2 offset;
    std::vector<QLineF> guides; ///< Along the edges and centres that it lines up with.
};

/// Where a selection that started at `bounds` goes when it is dragged by `offset`. The edges and centres of
/// its neighbours and of the field draw it from within `grip`; otherwise the grabbed object keeps to the
/// grid.
[[nodiscard]] SnappedMove snapMove(const Sheet& sheet, const Rect& bounds, const Object& grabbed, Vec2 offset,
                                   const Drawing::Options& options, double grip);

} // namespace bw
