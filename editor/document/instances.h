#pragma once

#include "document/edit.h"
#include "document/fragment.h"

/// These lead between a prefab's content and its instances. In the content, places count from the instance's
/// position, a group's number is its part, and portals are numbered as they come.
namespace bw {

/// Returns what the instance holds now, as a prefab would hold it.
[[nodiscard]] Level contentOf(const EditableLevel& level, const GroupNode& instance);

enum class DrawingOrder { Matters, IsIgnored };
/// These allow for the roundings of a turn, and ignore the names of groups.
[[nodiscard]] bool areAlike(const Level& a, const Level& b, DrawingOrder order = DrawingOrder::IsIgnored);
[[nodiscard]] bool areAlike(const Logic& a, const Logic& b);

/// An object that is far from its instance's position may be past the limits in the content.
[[nodiscard]] bool fitsInFile(const Level& content);

/// Returns a new instance at the origin.
[[nodiscard]] Fragment instanceOf(const Prefab& prefab);

/// Gives these instances of the edit's level another content. Their groups keep their numbers and names, so
/// the level's own triggers on them still work. Returns how many of those went with a group.
int refill(Edit& edit, const std::vector<GroupId>& instances, const Level& content, bool changesLogic);
/// Makes the instance's groups say which parts they are, as contentOf() has numbered them. An instance inside
/// it becomes a plain group, since prefabs do not nest.
void numberParts(Edit& edit, GroupId instance);
/// Makes them plain groups.
void detach(Edit& edit, const std::vector<GroupId>& instances);

} // namespace bw
