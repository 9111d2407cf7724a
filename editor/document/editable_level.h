#pragma once

#include "document/document_change.h"
#include "document/group_index.h"
#include "geometry/spatial_grid.h"
#include "level/group_tree.h"

#include <set>
#include <utility>

namespace bw {

/// Names an object of one level for as long as the level lives, through deletion and undo.
enum class ObjectId : std::uint32_t {};
using ObjectIds = std::vector<ObjectId>;

struct Slot {
    Object object;
    std::int32_t order = 0; ///< An object with a higher order is drawn later.
    bool used = false;

    friend bool operator==(const Slot&, const Slot&) = default;
};

/// Holds a level as it is edited: objects keep their ids and are found by place, so a small edit costs the
/// same in any level. Only Edit and its undo command change one.
class EditableLevel {
public:
    /// This is cheap, because the objects are only unpacked by open().
    explicit EditableLevel(std::shared_ptr<const Level> level);
    void open();

    const LevelSettings& settings() const { return m_settings; }
    const Logic& logic() const { return m_logic; }
    /// The members' numbers are ObjectIds. The tree holds good until a member or the logic is changed.
    const GroupTree& groups() const;
    /// Knows the groups that have entries, but not their members. It stays quick during an edit.
    const GroupTree& nesting() const { return *m_nesting; }
    /// Returns the innermost group round the object that starts out of play. This stays quick during an edit.
    GroupId waveOf(const Object& object) const { return waveOf(object.group()); }
    GroupId waveOf(GroupId group) const;
    bool areInPlayTogether(const Object& a, const Object& b) const
    {
        return m_nesting->areInPlayTogether(a, b);
    }
    /// This counts the groups that have been deleted since the level was opened too.
    GroupId highestGroupSoFar() const { return m_highestGroup; }
    /// Returns a number that changes with every change to how the level plays. Undoing the change brings the
    /// earlier number back.
    std::uint64_t revision() const { return m_revision; }
    /// Returns the level as it is now, for saving, playing and other threads.
    const std::shared_ptr<const Level>& snapshot() const;

    std::size_t count() const { return m_isOpen ? m_count : m_snapshot->objects.size(); }
    std::size_t requiredCount() const { return m_required; }
    /// Returns the bytes that it takes in a file. Past the limit of a file's size, it is only some number
    /// above that.
    std::size_t writtenSize() const;
    /// Returns a size that is never less than writtenSize(), and is quicker to find.
    std::size_t mostWrittenSize() const;
    /// Returns how many objects are locked or hidden.
    std::size_t guardedCount() const { return m_guarded; }
    const Slot& slot(ObjectId id) const
    {
        Q_ASSERT(static_cast<std::size_t>(id) < m_slots.size());
        return m_slots[static_cast<std::size_t>(id)];
    }
    const Object& object(ObjectId id) const { return slot(id).object; }
    /// Calls visit(object) for each, in any order. The level need not be open.
    template <class Visit>
    void forEachObject(const Visit& visit) const
    {
        if (!m_isOpen)
            std::for_each(m_snapshot->objects.begin(), m_snapshot->objects.end(), visit);
        for (const Slot& each : m_slots) {
            if (each.used)
                visit(each.object);
        }
    }
    /// Returns the ids with the bottom one first, as in snapshot().
    const ObjectIds& ids() const;
    /// Returns the objects whose bounds meet the area, with the bottom one first.
    ObjectIds idsNear(const Rect& area) const;
    /// Calls visit(id, object), bottom first, for at least those that meet the area.
    template <class Visit>
    void forEachNear(const Rect& area, const Visit& visit) const
    {
        // Looking at all is quicker than sorting most, or than building the grid for one look.
        const Vec2 shown =
            Rect{m_settings.field().nearest(area.min), m_settings.field().nearest(area.max)}.size();
        const bool large = shown.x * shown.y > m_settings.size.x * m_settings.size.y / (m_grid ? 8 : 400);
        const ObjectIds near = large ? ObjectIds() : idsNear(area);
        for (const ObjectId id : large ? ids() : near)
            visit(id, object(id));
    }
    /// Returns the objects within `tolerance` of the point that are neither locked nor hidden, with the top
    /// one first.
    ObjectIds idsAt(Vec2 point, double tolerance) const;
    Rect boundsOf(std::span<const ObjectId> ids) const;

    const ObjectIds& selection() const { return m_selection; }
    bool isSelected(ObjectId id) const { return (m_marks[static_cast<std::size_t>(id)] & selected) != 0; }
    const Rect& selectionBounds() const;
    bool isFlagged(ObjectId id) const { return (m_marks[static_cast<std::size_t>(id)] & flagged) != 0; }
    /// Returns the movers and portals, whose paths and links are drawn.
    const std::set<ObjectId>& annotated() const { return m_annotated; }

    /// Clicks reach only into this group, and whatever is drawn joins it.
    GroupId enteredGroup() const { return m_entered; }
    bool isInEnteredGroup(const Object& object) const;
    /// Returns the trigger that the designer is looking at.
    std::optional<std::size_t> chosenTrigger() const { return m_chosenTrigger; }

    // Only Document and Edit call these.
    void enter(GroupId group);
    void chooseTrigger(std::optional<std::size_t> trigger);
    void swapLogic(Logic& other);
    /// Returns whether the group has an entry, and this one differs from it in nothing that other groups
    /// depend on. Such an entry can be swapped alone, however many groups there are.
    bool canSwapEntry(const Group& entry) const;
    void swapEntry(Group& other);
    void select(ObjectIds ids);
    /// Marks the objects that overlap during a drag.
    void flag(ObjectIds ids);
    ObjectId appendSlot();
    void reserveSlots(std::size_t more) { m_slots.reserve(m_slots.size() + more); }
    void dropUnusedSlotsFrom(std::size_t count);
    std::size_t slotCount() const { return m_slots.size(); }
    /// Exchanges the slot's content with `other`.
    void swap(ObjectId id, Slot& other);
    void swapSettings(LevelSettings& other);
    /// Call before changing this many objects at once; past a point, the grid is rebuilt and not kept up.
    void expectChanges(std::size_t count);
    /// Call this when the level plays as it did at that revision: after an undo, or a change of looks only.
    void restoreRevision(std::uint64_t revision) { m_revision = revision; }
    std::int32_t nextOrderOnTop() { return ++m_topOrder; }
    std::int32_t nextOrderBelow() { return --m_bottomOrder; }
    /// Returns what has changed since the last call.
    DocumentChange takeChange();

private:
    static constexpr std::uint8_t selected = 1;
    static constexpr std::uint8_t flagged = 2;

    bool mark(ObjectIds& marked, ObjectIds wanted, std::uint8_t bit);
    void account(ObjectId id, int sign);
    std::size_t sumOverObjects(std::size_t (*sizeOf)(const Object&), std::size_t enough) const;
    void describeNesting();
    void reorderIds(ObjectId id, const Slot& now);
    bool hasTriggerOn(const Slot& slot) const;
    void damage(ObjectId id);
    void touch(DocumentChange::Kind kind);
    void buildGrid() const;
    void sortByOrder(ObjectIds& ids) const;

    LevelSettings m_settings;
    Logic m_logic;
    std::unique_ptr<GroupTree> m_nesting; ///< It has no members, so only a new logic outdates it.
    GroupId m_entered = GroupId::None;
    GroupId m_highestGroup = GroupId::None;
    std::optional<std::size_t> m_chosenTrigger;
    std::vector<Slot> m_slots;
    std::vector<std::uint8_t> m_marks;
    bool m_isOpen = false;
    std::size_t m_count = 0;
    std::size_t m_required = 0;
    std::size_t m_guarded = 0;
    std::int32_t m_topOrder = 0;
    std::int32_t m_bottomOrder = 0;
    std::uint64_t m_revision = 0;
    std::uint64_t m_revisionsMade = 0;
    ObjectIds m_selection;
    ObjectIds m_flagged;
    std::set<ObjectId> m_annotated;
    DocumentChange::Kinds m_changed;
    Damage m_damage;
    int m_shiftsOfIds = 0; ///< This counts since the views last heard of a change.

    // These are made when they are next asked for.
    mutable std::shared_ptr<const Level> m_snapshot;
    mutable std::optional<ObjectIds> m_ids;
    mutable GroupIndex m_groups;
    mutable std::optional<std::size_t> m_sizeOfLogic;
    mutable std::optional<std::size_t> m_mostSizeOfLogic;
    mutable std::optional<SpatialGrid> m_grid;
    mutable std::size_t m_gridSizedFor = 0;
    mutable std::optional<Rect> m_selectionBounds;
    // These sizes count the objects alone. Small edits keep the first up to date, and all edits the second.
    mutable std::optional<std::size_t> m_writtenSize;
    mutable std::optional<std::size_t> m_mostWrittenSize;
};

inline ObjectIds membersOf(const GroupNode& group)
{
    ObjectIds ids;
    ids.reserve(group.members.size());
    for (const std::size_t member : group.members)
        ids.push_back(static_cast<ObjectId>(member));
    return ids;
}

/// Says whether the editor's tools may take hold of the object.
inline bool isEditable(const Object& object)
{
    return !object.details.isSet() || (!object.details->locked && !object.details->hidden);
}

} // namespace bw
