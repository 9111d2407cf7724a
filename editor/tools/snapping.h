#pragma once

#include "document/editable_level.h"
#include "document/tool_settings.h"

#include <QLineF>

namespace bw {

struct SnappedMove {
    Vec2 offset;
    std::vector<QLineF> guides; ///< The guides run along the edges and centres that it lines up with.
};

/// Returns where a selection that started at `bounds` goes when it is dragged by `offset`. The edges and
/// centres of its neighbours and of the field draw it from within `grip`; otherwise the grabbed object keeps
/// to the grid.
[[nodiscard]] SnappedMove snapMove(const EditableLevel& level, const Rect& bounds, const Object& grabbed,
                                   Vec2 offset, const ToolSettings::Options& options, double grip);

} // namespace bw
