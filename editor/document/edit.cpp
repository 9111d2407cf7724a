#include "document/edit.h"

#include "document/group_queries.h"
#include "formats/bricks.h"
#include "level/limits.h"
#include "wording/messages.h"

namespace bw {
namespace {

enum class Direction { Back, Forward };

template <class Owner>
bool playsAlike(const Owner& a, const Owner& b)
{
    return withoutLooks(a) == withoutLooks(b);
}

void exchange(EditableLevel& level, Changes& changes, Direction direction)
{
    const std::size_t count = changes.ids.size();
    level.expectChanges(count);
    for (std::size_t done = 0; done < count; ++done) {
        const std::size_t i = direction == Direction::Forward ? done : count - 1 - done;
        level.swap(changes.ids[i], changes.contents[i]);
    }
    if (changes.settings)
        level.swapSettings(*changes.settings);
    if (changes.logic)
        level.swapLogic(*changes.logic);
}

} // namespace

/// Undoes and redoes a committed Edit.
class LevelStep : public UndoStep {
public:
    LevelStep(Document& document, Changes changes, ObjectIds selectionBefore, std::uint64_t revisionBefore,
              Edit::Merge merge)
        : m_document(document), m_level(document.currentLevel()), m_changes(std::move(changes)),
          m_selectionBefore(std::move(selectionBefore)), m_selectionAfter(m_level->selection()),
          m_otherRevision(revisionBefore), m_merge(merge), m_trigger(m_level->chosenTrigger())
    {
        m_bytes = sizeof(LevelStep) + m_changes.unsharedBytes + m_changes.contents.capacity() * sizeof(Slot) +
                  (m_changes.ids.capacity() + m_selectionBefore.size() + m_selectionAfter.size()) *
                      sizeof(ObjectId);
        if (m_changes.logic)
            m_bytes += bricks::writtenSize(*m_changes.logic) +
                       m_changes.logic->groups.size() * sizeof(Group) +
                       m_changes.logic->triggers.size() * sizeof(Trigger);
    }

    void undo() override { apply(Direction::Back, m_selectionBefore); }
    void redo() override { apply(Direction::Forward, m_selectionAfter); }
    std::size_t bytes() const override { return m_bytes; }
    /// This step holds the oldest values, which is all that undo needs.
    bool covers(const UndoStep& step) const override
    {
        const auto* next = dynamic_cast<const LevelStep*>(&step);
        return next && m_merge != Edit::Merge::Never && next->m_merge == m_merge &&
               next->m_level == m_level && next->m_changes.ids == m_changes.ids &&
               next->m_changes.settings.has_value() == m_changes.settings.has_value() &&
               next->m_changes.logic.has_value() == m_changes.logic.has_value() &&
               (!m_changes.logic ||
                (next->m_selectionAfter == m_selectionAfter && next->m_trigger == m_trigger));
    }

private:
    void apply(Direction direction, const ObjectIds& selection)
    {
        m_document.prepareChange();
        if (const auto index = m_document.indexOf(m_level.get()))
            m_document.setCurrent(*index);
        Q_ASSERT(m_document.currentLevel() == m_level);
        const std::uint64_t revision = std::exchange(m_otherRevision, m_level->revision());
        exchange(*m_level, m_changes, direction);
        m_level->restoreRevision(revision); // What was found out about the level then holds again.
        m_level->select(selection);
        m_document.publish();
    }

    Document& m_document;
    std::shared_ptr<EditableLevel> m_level;
    Changes m_changes;
    ObjectIds m_selectionBefore;
    ObjectIds m_selectionAfter;
    std::uint64_t m_otherRevision;
    Edit::Merge m_merge;
    std::optional<std::size_t> m_trigger; ///< This was the chosen one, so changes to another are not merged.
    std::size_t m_bytes = 0;
};

Edit::Edit(Document& document, QString text, Locks locks)
    : m_document(document), m_text(std::move(text)), m_locks(locks)
{
    document.prepareChange();
    Q_ASSERT(!document.m_openEdit);
    m_level = document.currentLevel();
    m_selectionBefore = m_level->selection();
    m_slotsBefore = m_level->slotCount();
    m_revisionBefore = m_level->revision();
    if (m_level->enteredGroup() != GroupId::None)
        m_detailsOfEntered.edit().group = m_level->enteredGroup();
    document.m_openEdit = this;
}

Edit::~Edit()
{
    if (!m_open)
        return;
    close();
    rewind();
    m_level->restoreRevision(m_revisionBefore);
    m_document.publish();
}

void Edit::close()
{
    m_open = false;
    if (m_document.m_openEdit == this)
        m_document.m_openEdit = nullptr;
}

std::shared_ptr<const Level> Edit::levelBefore() const
{
    if (isEmpty())
        return m_level->snapshot();
    std::vector<const Slot*> before(m_level->slotCount());
    for (std::size_t i = 0; i < before.size(); ++i)
        before[i] = &m_level->slot(static_cast<ObjectId>(i));
    // An object may have been changed several times. Its first change holds what it was.
    for (std::size_t i = m_changes.ids.size(); i-- > 0;)
        before[static_cast<std::size_t>(m_changes.ids[i])] = &m_changes.contents[i];
    std::erase_if(before, [](const Slot* slot) { return !slot->used; });
    std::sort(before.begin(), before.end(), [](const Slot* a, const Slot* b) { return a->order < b->order; });
    Level level{
        m_changes.settings.value_or(m_level->settings()), {}, m_changes.logic.value_or(m_level->logic())};
    level.objects.reserve(before.size());
    for (const Slot* slot : before)
        level.objects.push_back(slot->object);
    return std::make_shared<const Level>(std::move(level));
}

std::optional<ObjectId> Edit::add(Object object)
{
    Q_ASSERT(m_open);
    m_pastLimits = m_pastLimits || m_level->count() >= limits::objects;
    if (m_level->count() >= limits::objects || !accepts(object))
        return std::nullopt;
    if (!object.details.isSet())
        object.details = m_detailsOfEntered;
    else if (object.group() == GroupId::None)
        object.setGroup(m_detailsOfEntered->group);
    const ObjectId id = m_level->appendSlot();
    put(id, {std::move(object), m_level->nextOrderOnTop(), true});
    return id;
}

void Edit::prepareToAdd(std::size_t count)
{
    constexpr std::size_t many = 50'000;
    if (count < many)
        return;
    m_changes.contents.reserve(m_changes.contents.size() + count);
    m_level->reserveSlots(count);
    // With this many, commit() needs the exact size. Once that is known, each change keeps it up to date.
    if ((m_level->count() + count) * bricks::mostWrittenSize(Object()) > limits::fileBytes)
        std::ignore = m_level->writtenSize();
}

void Edit::replace(ObjectId id, Object object)
{
    Q_ASSERT(m_open && m_level->slot(id).used);
    if (object != m_level->object(id) && mayChange(m_level->object(id)) && accepts(object))
        put(id, {std::move(object), m_level->slot(id).order, true});
}

void Edit::remove(std::span<const ObjectId> ids)
{
    m_level->expectChanges(ids.size());
    for (const ObjectId id : ids) {
        if (mayChange(m_level->object(id)))
            put(id, {});
    }
}

void Edit::setOrder(ObjectId id, std::int32_t order)
{
    put(id, {m_level->object(id), order, true});
}

void Edit::setSettings(LevelSettings settings)
{
    if (const auto fault = findFault(settings)) {
        m_document.refuse(describe(*fault));
        return;
    }
    if (settings.name != m_level->settings().name)
        m_document.dropTranslations(settings.properties, "name");
    if (settings.hint != m_level->settings().hint)
        m_document.dropTranslations(settings.properties, "hint");
    m_level->swapSettings(settings);
    if (!m_changes.settings)
        m_changes.settings = std::move(settings);
}

void Edit::setLogic(Logic logic)
{
    Q_ASSERT(m_open);
    if (logic.groups.size() > limits::groups || logic.triggers.size() > limits::triggers)
        m_faultOfLogic = tr("A level holds at most %L1 groups and %L2 triggers.")
                             .arg(limits::groups)
                             .arg(limits::triggers);
    else if (findFault(logic.groups))
        m_faultOfLogic = tr("Groups nest at most %1 deep.").arg(limits::groupDepth);
    else if (!std::all_of(logic.groups.begin(), logic.groups.end(), isGroupWithinLimits))
        m_faultOfLogic = tr("A path or a pivot would be past the limits.");
    if (!m_faultOfLogic.isEmpty() || logic == m_level->logic())
        return;
    m_level->swapLogic(logic);
    if (!m_changes.logic)
        m_changes.logic = std::move(logic);
}

void Edit::noteGroupsWithin(const ObjectIds& ids)
{
    m_notedGroups.clear();
    for (const GroupNode* group : groupsWithin(*m_level, ids)) {
        if (group->moves() || group->ownPivotX || group->ownPivotY)
            m_notedGroups.push_back(transformable(*group));
    }
    std::ranges::sort(m_notedGroups, {}, &Group::id);
}

void Edit::transformNotedGroups(const Transform& transform)
{
    if (m_notedGroups.empty())
        return;
    m_faultOfLogic.clear(); // A drag may have come back inside the limits.
    Logic logic = m_level->logic();
    for (Group& entry : logic.groups) {
        const auto noted = std::ranges::lower_bound(m_notedGroups, entry.id, {}, &Group::id);
        if (noted != m_notedGroups.end() && noted->id == entry.id)
            transformGroup(entry = *noted, transform);
    }
    setLogic(std::move(logic));
}

int Edit::dropEmptiedGroups()
{
    if (m_level->logic().isEmpty())
        return 0;
    std::set<GroupId> left = m_abandoned;
    for (const Slot& before : m_changes.contents)
        left.insert(before.object.group());
    for (const Group& before : m_changes.logic ? std::span(m_changes.logic->groups) : std::span<Group>()) {
        const GroupNode* now = m_level->groups().find(before.id);
        if (!now || now->parent != before.parent)
            left.insert(before.parent);
    }
    std::optional<Logic> tidied = withoutEmptiedGroups(*m_level, left);
    if (!tidied)
        return 0;
    const auto dropped = static_cast<int>(m_level->logic().triggers.size() - tidied->triggers.size());
    setLogic(std::move(*tidied));
    return dropped;
}

void Edit::moveEach(const std::vector<Move>& moves)
{
    std::map<GroupId, std::pair<Group, Vec2>> pivoted;
    for (const Move& move : m_level->logic().groups.empty() ? std::span<const Move>() : moves) {
        for (const GroupNode* group : groupsWithin(*m_level, move.ids)) {
            if (group->ownPivotX || group->ownPivotY)
                pivoted[group->id] = {transformable(*group), move.offset};
        }
    }
    const auto moving = [](Vec2 offset) {
        return [offset](Object& object) { object.position = tidy(object.position + offset); };
    };
    for (const Move& move : moves)
        modify(move.ids, moving(move.offset));
    if (pivoted.empty())
        return;
    Logic logic = m_level->logic();
    for (Group& entry : logic.groups) {
        if (const auto found = pivoted.find(entry.id); found != pivoted.end())
            transformGroup(entry = found->second.first, moving(found->second.second));
    }
    setLogic(std::move(logic));
}

void Edit::flag(const ObjectIds& moved, bool asOne)
{
    const EditableLevel& all = *m_level;
    ObjectIds flagged;

    const auto examine = [&](ObjectId id) {
        const Object& object = all.object(id);
        for (const ObjectId other : object.isSolid() ? all.idsNear(object.bounds()) : ObjectIds()) {
            const bool compared = asOne ? all.isSelected(other) != all.isSelected(id) : other != id;
            if (compared && all.object(other).isSolid() && all.areInPlayTogether(object, all.object(other)) &&
                overlaps(object.figure(), all.object(other).figure()))
                flagged.insert(flagged.end(), {id, other});
        }
    };
    // The smaller side is asked about the other.
    if (!asOne || 2 * moved.size() <= all.count()) {
        std::for_each(moved.begin(), moved.end(), examine);
    } else if (moved.size() < all.count()) {
        for (const ObjectId id : all.ids()) {
            if (!all.isSelected(id))
                examine(id);
        }
    }
    m_level->flag(std::move(flagged));
}

void Edit::preview()
{
    m_level->select(m_level->selection()); // This drops what has been removed.
    m_document.publish();
}

void Edit::rewind()
{
    m_level->flag({});
    exchange(*m_level, m_changes, Direction::Back);
    m_changes = {};
    m_faultOfLogic.clear();
    m_level->select(m_selectionBefore);
    m_level->dropUnusedSlotsFrom(m_slotsBefore);
}

bool Edit::rewindIfTooLarge()
{
    // A pack that was too large when it was opened can still be cut down.
    const auto isRemoved = [this](ObjectId id) { return !m_level->slot(id).used; };
    const bool onlyRemoves = !m_changes.settings && !m_changes.logic &&
                             std::all_of(m_changes.ids.begin(), m_changes.ids.end(), isRemoved);
    if (onlyRemoves || m_document.acceptsSize(m_document.header(), m_document.levels()))
        return false;
    rewind();
    preview();
    return true;
}

bool Edit::changesAnything() const
{
    for (std::size_t i = 0; i < m_changes.ids.size(); ++i) {
        if (m_changes.contents[i] != m_level->slot(m_changes.ids[i]))
            return true;
    }
    return (m_changes.settings && *m_changes.settings != m_level->settings()) ||
           (m_changes.logic && *m_changes.logic != m_level->logic());
}

bool Edit::onlyChangesLooks() const
{
    if (m_changes.logic && !playsAlike(*m_changes.logic, m_level->logic()))
        return false;
    const bool groupsMatter = !withoutLooks(m_level->logic()).isEmpty();
    for (std::size_t i = 0; i < m_changes.ids.size(); ++i) {
        const Slot& before = m_changes.contents[i];
        const Slot& now = m_level->slot(m_changes.ids[i]);
        Object old = before.object;
        if (!groupsMatter)
            old.setGroup(now.object.group());
        if (before.used != now.used || before.order != now.order || !playsAlike(old, now.object))
            return false;
    }
    return !m_changes.settings || playsAlike(*m_changes.settings, m_level->settings());
}

QString Edit::lockedMessage()
{
    return tr("Locked objects were left as they are. Arrange > Unlock all frees them.");
}

void Edit::commit(Merge merge)
{
    Q_ASSERT(m_open);
    if (m_metLock)
        m_document.refuse(lockedMessage());
    if (m_pastLimits)
        m_document.refuse(tr("Some of that would be past the limits: %L1 objects, and ±%L2 pixels.")
                              .arg(limits::objects)
                              .arg(limits::coordinate, 0, 'f', 0));
    if (!m_faultOfLogic.isEmpty())
        return m_document.refuse(m_faultOfLogic);
    if (const int dropped = dropEmptiedGroups(); dropped > 0)
        announce(tr("%Ln trigger(s) went with the group. Undo brings them back.", nullptr, dropped));
    if (!changesAnything() || rewindIfTooLarge())
        return;
    close();
    if (onlyChangesLooks())
        m_level->restoreRevision(m_revisionBefore);
    m_level->flag({});
    preview();
    m_document.record(m_text,
                      std::make_shared<LevelStep>(m_document, std::move(m_changes),
                                                  std::move(m_selectionBefore), m_revisionBefore, merge));
    if (!m_announcement.isEmpty())
        m_document.announce(m_announcement);
}

} // namespace bw
