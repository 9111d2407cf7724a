#pragma once

#include "document/level_step.h"
#include "document/transforms.h"
#include "level/properties.h"

#include <QCoreApplication>

#include <map>

namespace bw {

/// Holds one gesture or command on the current level. Its changes apply at once, and become one undo step on
/// commit(). Without that, they are taken back when it is destroyed. It may reach into other levels and
/// the pack's header too, and does so by itself when it changes an instance of a prefab.
class Edit {
    Q_DECLARE_TR_FUNCTIONS(Edit)

public:
    /// An edit leaves locked objects as they are, unless it is one that unlocks or shows them.
    enum class Locks { Respect, Ignore };

    Edit(Document& document, QString text, Locks locks = Locks::Respect);
    ~Edit();
    Q_DISABLE_COPY_MOVE(Edit)

    const EditableLevel& level() const { return *m_level; }
    const Document& document() const { return m_document; }
    /// Returns the part of this edit that changes another level of the pack. Only the whole is committed.
    Edit& in(const std::shared_ptr<EditableLevel>& level);
    /// Returns this edit, and its parts in other levels.
    std::vector<Edit*> parts();
    /// Returns what has been replaced in this level so far.
    const Changes& changes() const { return m_changes; }
    /// Returns the level as it would be if this edit were taken back.
    std::shared_ptr<const Level> levelBefore() const;
    bool isEmpty() const { return m_changes.ids.empty() && !m_changes.settings && !m_changes.hasLogic(); }

    /// These refuse what a file could not hold, and commit() then says so. An object that is in no group is
    /// added to the entered one.
    std::optional<ObjectId> add(Object object);
    void replace(ObjectId id, Object object);
    void setSettings(LevelSettings settings);
    void setHeader(PackHeader header);
    /// If the logic is past a limit, commit() refuses the whole edit.
    void setLogic(Logic logic);
    /// Does what setLogic() would with these entries replaced or added. If they leave the nesting as it is,
    /// the cost does not depend on the number of groups.
    void setEntries(std::vector<Group> entries);
    /// A group that has lost its last member goes on commit(), and so do the triggers that name it.
    void remove(std::span<const ObjectId> ids);
    /// Does that now, and returns how many triggers went.
    int dropEmptiedGroups();
    /// Tells the designer this too on commit().
    void announce(const QString& text)
    {
        if (!m_announcements.contains(text))
            m_announcements.append(text);
    }
    /// Call this when the added copies come from this pack. Their instances then follow its prefabs as they
    /// are now.
    void noteCopiesFromThisPack() { m_copiesAreFromThisPack = true; }
    bool areCopiesFromThisPack() const { return m_copiesAreFromThisPack; }
    /// Call this for a group that is no longer entered. It goes too if it was left empty.
    void abandon(GroupId group) { m_abandoned.insert(group); }
    void remove(ObjectId id) { remove({&id, 1}); }
    void setOrder(ObjectId id, std::int32_t order);
    void bringToFront(ObjectId id) { setOrder(id, m_level->nextOrderOnTop()); }
    void sendToBack(ObjectId id) { setOrder(id, m_level->nextOrderBelow()); }

    /// Calls change(Object&) on each. Called again with the same ids, as in a drag, it starts from how they
    /// were before the edit.
    template <class Change>
    void modify(const ObjectIds& ids, const Change& change)
    {
        m_level->expectChanges(ids.size());
        const bool again = isRepeat(ids);
        const bool isFirst = m_changes.ids.empty();
        if (m_changes.contents.empty())
            m_changes.contents.reserve(ids.size());
        if (again)
            m_changes.unsharedBytes = 0;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            Slot slot = again ? m_changes.contents[i] : m_level->slot(ids[i]);
            if (mayChange(slot.object))
                change(slot.object);
            if (!accepts(slot.object))
                slot = m_level->slot(ids[i]);
            if (again) {
                m_changes.countUnshared(m_changes.contents[i].object, slot.object);
                m_level->swap(ids[i], slot);
            } else {
                put(ids[i], std::move(slot));
            }
        }
        m_isOneModification = again || isFirst;
    }

    /// Does what modify() does for a change of place, turn or size. Groups that are wholly among the ids take
    /// their paths and pivots along.
    template <class Change>
    void transform(const ObjectIds& ids, const Change& change)
    {
        if (m_level->logic().groups.empty())
            return modify(ids, change);
        if (!isRepeat(ids))
            noteGroupsWithin(ids);
        modify(ids, change);
        transformNotedGroups(change);
    }

    struct Move {
        ObjectIds ids;
        Vec2 offset;
    };
    /// Does what transform() would for each, in a time that does not grow with their number squared.
    void moveEach(const std::vector<Move>& moves);

    /// Call this before adding very many objects in slices, so that no single step has much to catch up on.
    void prepareToAdd(std::size_t count);

    void select(ObjectIds ids) { m_level->select(std::move(ids)); }
    /// These colour what overlaps, until the edit ends. A selection that moves as one keeps its places to
    /// itself, so it is only compared with the rest.
    void flagOverlaps(const ObjectIds& placed) { flag(placed, false); }
    void flagSelectionOverlaps() { flag(m_level->selection(), true); }
    /// Lets the views see the changes so far.
    void preview();
    /// Takes all changes back, and stays open.
    void rewind();

    /// Does so, and says why, if the pack has become too large to save. Returns whether it did.
    bool rewindIfTooLarge();

    /// Edits in a row with the same key, on the same objects, make one undo step.
    using Merge = LevelStep::Merge;
    static Merge mergeKey(PropertyId property) { return static_cast<Merge>(property); }
    void commit(Merge merge = Merge::Never);

    static QString lockedMessage();

private:
    Edit(Edit& whole, std::shared_ptr<EditableLevel> level);
    void start();
    bool isRepeat(const ObjectIds& ids) const { return m_isOneModification && m_changes.ids == ids; }
    bool accepts(const Object& object)
    {
        const bool within = isWithinLimits(object);
        m_pastLimits = m_pastLimits || !within;
        return within;
    }
    bool mayChange(const Object& object)
    {
        const bool isLocked = object.details.isSet() && object.details->locked && m_locks == Locks::Respect;
        m_metLock = m_metLock || isLocked;
        return !isLocked;
    }
    void put(ObjectId id, Slot&& slot)
    {
        // The level changes last, so that the edit can still be taken back if memory runs out.
        m_isOneModification = false;
        m_changes.countUnshared(m_level->object(id), slot.object);
        m_changes.contents.push_back(std::move(slot));
        m_changes.ids.push_back(id);
        m_level->swap(id, m_changes.contents.back());
    }
    void noteGroupsWithin(const ObjectIds& ids);
    void transformNotedGroups(const Transform& transform);
    void close();
    void adoptAssets();
    bool isRefused();
    LevelStep::Part finish();
    bool changesAnything() const;
    bool onlyChangesLooks() const;
    void flag(const ObjectIds& moved, bool asOne);

    Document& m_document;
    std::shared_ptr<EditableLevel> m_level;
    QString m_text;
    Changes m_changes;
    std::map<const EditableLevel*, std::unique_ptr<Edit>> m_others;
    std::optional<PackHeader> m_headerBefore;
    ObjectIds m_selectionBefore;
    std::vector<Group> m_notedGroups; ///< These are as they were before they were transformed.
    SharedDetails m_detailsOfEntered; ///< Plain objects that join the entered group share these.
    std::set<GroupId> m_abandoned;
    QString m_fault; ///< With this, commit() refuses the whole edit.
    QStringList m_announcements;
    std::size_t m_slotsBefore = 0;
    std::uint64_t m_revisionBefore = 0;
    Locks m_locks;
    bool m_isOneModification = false; ///< All changes to objects so far come from modify() on one list.
    bool m_metLock = false;
    bool m_pastLimits = false;
    bool m_copiesAreFromThisPack = false;
    bool m_isPart = false; ///< Another edit owns it.
    bool m_open = true;
};

} // namespace bw
