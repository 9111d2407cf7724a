#pragma once

#include "document/edit.h"

/// These serve arrays and rings. Each object or group right inside one is a copy, and belongs to the nearest
/// place.
namespace bw::patterns {

/// Returns the point by which a copy is placed. Unlike the middle of its bounds, it turns with the copy.
[[nodiscard]] Vec2 anchorOf(const EditableLevel& level, const ObjectIds& members);

/// Moves, removes and adds copies, so that they fit another pattern of the same type. It leaves the group's
/// own entry alone. Returns false, and changes nothing, if no copy would be left, or too many objects.
bool moveCopies(Edit& edit, const GroupNode& group, const Pattern& wanted);

} // namespace bw::patterns
