#pragma once

#include "level/group_tree.h"

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace bw {

class EditableLevel;
struct Slot;
enum class ObjectId : std::uint32_t;

/// Keeps the tree of a level's groups up to date. It looks again only at the members of groups that changed.
class GroupIndex {
public:
    /// The level must be the one whose changes were noted.
    const GroupTree& treeOf(const EditableLevel& level);

    void noteObject(ObjectId id, const Slot& before, const Slot& now);
    void noteEntry(const Group& entry);
    void noteLogic() { m_isLogicNew = true; }

private:
    bool leavesGroupAlone(const Slot& before, const Slot& now) const;
    void follow(const Logic& logic);
    bool recountTouched(const EditableLevel& level);

    std::unique_ptr<GroupTree> m_tree;
    /// Holds the groups to look at again, each with an object that may have joined it.
    std::vector<std::pair<GroupId, ObjectId>> m_touched;
    std::size_t m_mostTouched = 0; ///< Past this, it is quicker to start anew.
    bool m_isLogicNew = false;
};

/// Says whether both count alike towards the same group, wherever they lie.
[[nodiscard]] bool isSameMember(const Slot& before, const Slot& now);

} // namespace bw
