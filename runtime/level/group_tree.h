#pragma once

#include "level/level.h"

#include <deque>
#include <functional>
#include <unordered_map>

namespace bw {

/// Holds what follows from a group's members.
struct GroupContent {
    std::vector<std::size_t> members; ///< Lists its objects, and those of the groups in it, bottom first.
    Rect bounds;
    Rect playedBounds;         ///< These leave out decorations, which must not shift the pivot.
    std::size_t clearable = 0; ///< Counts the members that must go for it to be cleared.
    std::size_t required = 0;  ///< Counts the bricks among those.

    void addOnTop(std::size_t number, const Object& object, const Rect& objectBounds);
};

/// Describes one group, with what follows from its members, the groups round it and the triggers.
struct GroupNode : Group, GroupContent {
    std::size_t index = 0; ///< This is its place in the tree's nodes.
    const GroupNode* outer = nullptr;
    std::vector<const GroupNode*> inner;
    std::vector<std::size_t> triggers; ///< Lists the triggers that it is the source of.
    std::vector<std::size_t> incoming; ///< Lists those that it is the target of.
    Vec2 pivot;

    bool isCarried = false;  ///< It moves, or a group round it does.
    bool isSwitched = false; ///< It may be out of play at some time, or a group round it may.
    bool isHalted = false;   ///< Its own movement may stand still at some time.
    /// This is the innermost group at or round it that starts out of play, or one that always comes with
    /// that. Objects with different ones are meant for different times, so they may share a place.
    GroupId wave = GroupId::None;

    /// Returns whether it is that group or lies in it. Everything lies in GroupId::None.
    bool liesIn(GroupId other) const;
};

/// Knows the groups of a level. It keeps no reference to the level.
class GroupTree {
public:
    using ObjectVisitor = std::function<void(std::size_t index, const Object&)>;

    GroupTree() = default;
    /// The level's logic must pass findFault().
    explicit GroupTree(const Level& level);
    /// Leaves the members out, for those who need only names and nesting.
    explicit GroupTree(const Logic& logic) : GroupTree(logic, [](const ObjectVisitor&) {}) {}
    /// `forEachObject` gives the objects bottom first, under any numbers.
    GroupTree(const Logic& logic, const std::function<void(const ObjectVisitor&)>& forEachObject);
    GroupTree(const GroupTree&) = delete;
    GroupTree& operator=(const GroupTree&) = delete;

    /// The groups that have entries come first, in the order of those.
    const std::deque<GroupNode>& nodes() const { return m_nodes; }
    /// These return null if there is no such group.
    const GroupNode* find(GroupId id) const;
    const GroupNode* of(const Object& object) const
    {
        return object.group() == GroupId::None ? nullptr : find(object.group());
    }
    /// There must be such a group.
    const GroupNode& at(GroupId id) const { return *m_nodesById.at(id); }

    /// Describes another logic. Each group keeps its content, and one that has neither members nor a mention
    /// goes. The logic must pass findFault().
    void setLogic(const Logic& logic);
    /// Exchanges the content of that group alone, and not of those round it. An unknown group is added.
    void swapContent(GroupId id, GroupContent& other);
    /// Returns whether the tree has such a group, and the entry leaves its nesting and its times as they are.
    bool canTake(const Group& entry) const;
    /// Replaces a group's entry with one that it can take.
    void take(const Group& entry);

    /// Returns whether the object moves, by itself or with a group.
    bool moves(const Object& object) const
    {
        const GroupNode* group = of(object);
        return object.isMover() || (group && group->isCarried);
    }
    /// Returns whether it is a crate that is moved by what hits it.
    bool isLoose(const Object& object) const { return object.isLoose() && !moves(object); }
    bool isSwitched(const Object& object) const
    {
        const GroupNode* group = of(object);
        return group && group->isSwitched;
    }
    GroupId waveOf(const Object& object) const
    {
        const GroupNode* group = of(object);
        return group ? group->wave : GroupId::None;
    }
    /// Returns whether it is no brick or crate, and so keeps its place in every wave.
    bool isLasting(const Object& object) const
    {
        return object.kind != Kind::Brick && object.kind != Kind::Crate && !isSwitched(object);
    }
    /// Returns whether the two are meant for the same time, and so should not overlap.
    bool areInPlayTogether(const Object& a, const Object& b) const
    {
        return waveOf(a) == waveOf(b) || isLasting(a) || isLasting(b);
    }
    bool spins(const Object& object) const;

    // These take in the object's own movement and that of its groups.
    [[nodiscard]] Rect roamingBounds(const Object& object) const;
    [[nodiscard]] std::vector<Convex> sweptPieces(const Object& object) const;
    /// No point of the object is faster than this, in px/s.
    [[nodiscard]] double topSpeed(const Object& object) const;

private:
    GroupNode& nodeOf(GroupId id);
    void swapNodes(std::size_t a, std::size_t b);
    void linkGroups(const std::vector<Group>& groups);
    void linkTriggers(const std::vector<Trigger>& triggers);
    void inherit(GroupNode& node);
    void inheritMovement(GroupNode& node);
    void joinWaves(const std::vector<Trigger>& triggers);
    /// Returns the bounds of all that an area covers as the group's own movement carries it.
    Rect carried(Rect area, const GroupNode& group) const;

    std::deque<GroupNode> m_nodes;
    std::unordered_map<GroupId, GroupNode*> m_nodesById;
    /// Holds the bounds of each group's path, as offsets.
    std::vector<Rect> m_pathBounds;
};

} // namespace bw
