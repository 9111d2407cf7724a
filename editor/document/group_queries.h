#pragma once

#include "document/editable_level.h"

#include <map>

/// These tell how objects stand to the groups of a level. The nodes last only until the level is changed.
namespace bw {

/// Returns the outermost group round the object that lies inside `scope`, or null if there is none.
[[nodiscard]] const GroupNode* unitOf(const EditableLevel& level, const Object& object, GroupId scope);
/// Returns the ids together with all that a click on each would take.
[[nodiscard]] ObjectIds withGroups(const EditableLevel& level, ObjectIds ids);
/// Returns the groups of which nothing that can be selected is missing, but for the entered one and those
/// round it.
[[nodiscard]] std::vector<const GroupNode*> groupsWithin(const EditableLevel& level, const ObjectIds& ids);
/// Returns the outermost of those.
[[nodiscard]] std::vector<const GroupNode*> outermostGroupsWithin(const EditableLevel& level,
                                                                  const ObjectIds& ids);
/// Returns the group that the ids make up, or null if they are more or less than one group.
[[nodiscard]] const GroupNode* groupMadeOf(const EditableLevel& level, const ObjectIds& ids);
[[nodiscard]] inline const GroupNode* selectedGroup(const EditableLevel& level)
{
    return groupMadeOf(level, level.selection());
}
/// Returns the innermost group that holds all the objects, or null.
[[nodiscard]] const GroupNode* commonGroup(const EditableLevel& level, const ObjectIds& ids);
/// Returns the outermost instance of a prefab that is the group or lies round it, or null. The group may be
/// null.
[[nodiscard]] const GroupNode* instanceRound(const GroupNode* group);
/// Returns the instance that the object is in, unless that has been entered.
[[nodiscard]] std::optional<GroupId> closedInstanceOf(const EditableLevel& level, const Object& object);
/// Returns all the groups that lie in this one, at any depth, by rising id.
[[nodiscard]] std::vector<const GroupNode*> groupsIn(const GroupNode& group);
/// Returns the members that the tools may take hold of.
[[nodiscard]] ObjectIds editableMembersOf(const EditableLevel& level, const GroupNode& group);

/// Returns the level's logic without those of the `suspects` that have no members, and without their
/// triggers. The entered group stays, so that it can be drawn anew, and any empty group that stays gets an
/// entry, since a file could not name it otherwise. It returns nothing if there is nothing to change.
[[nodiscard]] std::optional<Logic> withoutEmptiedGroups(const EditableLevel& level,
                                                        const std::set<GroupId>& suspects);

/// Hands out numbers and names that no group of a level has. The number of a deleted group is not used again,
/// since the clipboard or the stamp may still name it.
class NewGroups {
public:
    explicit NewGroups(const EditableLevel& level);

    GroupId takeId();
    /// Gives "Key 2" if there is a "Key". An empty name stays empty.
    std::string takeName(const std::string& wanted);

private:
    std::set<GroupId> m_ids;
    std::set<std::string> m_names;
    std::map<std::string, int> m_lastSuffixes;
    int m_lastId = 0;
};

} // namespace bw
