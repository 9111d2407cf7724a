#pragma once

#include "document/edit.h"
#include "document/transforms.h"

namespace bw {

/// Adds copies that stand on their own: their groups and portal pairs get new numbers, and a lone portal
/// becomes the partner of one that waits for it.
ObjectIds addCopies(Edit& edit, std::vector<Object> objects);

/// Lays a brick as a brush does: it replaces a brick in the same place, and stays off all else that is solid
/// and off the outside of the field.
void layBrick(Edit& edit, const Object& brick);

/// Whether something solid is in the way of the figure.
[[nodiscard]] bool isOccupied(const EditableLevel& level, const Figure& figure);

[[nodiscard]] bool isUnpaired(const EditableLevel& level, const Object& portal);
[[nodiscard]] int unusedLink(const EditableLevel& level);
[[nodiscard]] int unusedGroup(const EditableLevel& level);

} // namespace bw
