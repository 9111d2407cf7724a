#pragma once

#include "document/edit.h"
#include "document/fragment.h"

#include <map>

namespace bw {

/// Says how many portals have each link number.
using PortalCounts = std::map<int, int>;
[[nodiscard]] PortalCounts countPortals(const EditableLevel& level);
[[nodiscard]] PortalCounts countPortals(const std::vector<Object>& objects);

/// Adds copies that stand on their own, so their groups and links get new numbers. `rings` counts the portals
/// of the original, and each copy of a ring stays a ring. Other portals are paired as they come, and one that
/// is left over becomes the partner of one that waits for it. In the level that it came from, a fragment
/// keeps its triggers to the groups outside it. They join `holder`, which by default is the entered group.
ObjectIds addCopies(Edit& edit, Fragment fragment, const PortalCounts& rings = {},
                    std::optional<GroupId> holder = {});
/// None of the objects may be in a group.
inline ObjectIds addCopies(Edit& edit, std::vector<Object> objects)
{
    return addCopies(edit, Fragment{std::move(objects)});
}

enum class Obstacle { None, Edge, Locked, Instance, OtherGroup, Solid };

/// Lays a brick as a brush does: it replaces a brick in the same place, and stays off all else that is solid
/// and off the outside of the field.
/// It returns what kept it from doing so.
Obstacle layBrick(Edit& edit, const Object& brick);
/// Says in a sentence why no brick was laid.
[[nodiscard]] QString describe(Obstacle obstacle);

/// Says whether something solid is in the way of the figure, at the time of the entered group.
[[nodiscard]] bool isOccupied(const EditableLevel& level, const Figure& figure);

[[nodiscard]] bool isUnpaired(const EditableLevel& level, const Object& portal);
[[nodiscard]] int unusedLink(const EditableLevel& level);

} // namespace bw
