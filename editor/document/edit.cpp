#include "document/edit.h"

#include "document/group_queries.h"
#include "document/prefab_sync.h"
#include "formats/bricks.h"
#include "level/asset_uses.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <limits>

namespace bw {
namespace {

template <class Owner>
bool playsAlike(const Owner& a, const Owner& b)
{
    return withoutLooks(a) == withoutLooks(b);
}

bool entriesPlayAlike(const Group& a, const Group& b)
{
    // With a trigger, even a group that only holds its members counts.
    return playsAlike(Logic{{a}, {Trigger()}}, Logic{{b}, {Trigger()}});
}

/// Returns whether a transform of its members must change the group's entry too.
bool hasPlace(const Group& group)
{
    return group.ownPivotX || group.ownPivotY || group.pattern.type != PatternType::None;
}

} // namespace

Edit::Edit(Document& document, QString text, Locks locks)
    : m_document(document), m_text(std::move(text)), m_locks(locks)
{
    document.prepareChange();
    Q_ASSERT(!document.m_openEdit);
    m_level = document.currentLevel();
    start();
    document.m_openEdit = this;
}

Edit::Edit(Edit& whole, std::shared_ptr<EditableLevel> level)
    : m_document(whole.m_document), m_level(std::move(level)), m_locks(whole.m_locks), m_isPart(true)
{
    m_level->open();
    start();
}

void Edit::start()
{
    m_selectionBefore = m_level->selection();
    m_slotsBefore = m_level->slotCount();
    m_revisionBefore = m_level->revision();
    if (m_level->enteredGroup() != GroupId::None)
        m_detailsOfEntered.edit().group = m_level->enteredGroup();
}

Edit::~Edit()
{
    if (!m_open)
        return;
    close();
    rewind();
    m_level->restoreRevision(m_revisionBefore);
    if (!m_isPart)
        m_document.publish();
}

Edit& Edit::in(const std::shared_ptr<EditableLevel>& level)
{
    Q_ASSERT(m_open && !m_isPart);
    if (level == m_level)
        return *this;
    std::unique_ptr<Edit>& part = m_others[level.get()];
    if (!part)
        part.reset(new Edit(*this, level));
    return *part;
}

std::vector<Edit*> Edit::parts()
{
    std::vector<Edit*> all{this};
    for (const auto& level :
         m_others.empty() ? std::span<const EditableLevels::value_type>() : m_document.levels()) {
        if (const auto found = m_others.find(level.get()); found != m_others.end())
            all.push_back(found->second.get());
    }
    return all;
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
    Level level{m_changes.settings.value_or(m_level->settings()), {}, m_changes.logicBefore(*m_level)};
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
        m_fault = describe(*fault);
        if (const auto index = m_isPart ? m_document.indexOf(m_level.get()) : std::nullopt)
            m_fault.prepend(levelTitle(settings, *index) + ": ");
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

void Edit::setHeader(PackHeader header)
{
    Q_ASSERT(m_open && !m_isPart);
    if (header.prefabs.size() > limits::prefabs) {
        m_fault = tr("A pack holds at most %L1 prefabs.").arg(limits::prefabs);
        return;
    }
    m_document.swapHeader(header);
    if (!m_headerBefore)
        m_headerBefore = std::move(header);
}

void Edit::setLogic(Logic logic)
{
    Q_ASSERT(m_open);
    if (logic.groups.size() > limits::groups || logic.triggers.size() > limits::triggers)
        m_fault = tr("A level holds at most %L1 groups and %L2 triggers.")
                      .arg(limits::groups)
                      .arg(limits::triggers);
    else if (findFault(logic.groups))
        m_fault = tr("Groups nest at most %1 deep.").arg(limits::groupDepth);
    else if (!std::all_of(logic.groups.begin(), logic.groups.end(), isGroupWithinLimits))
        m_fault = tr("A path or a pivot would be past the limits.");
    if (!m_fault.isEmpty() || logic == m_level->logic())
        return;
    if (!m_changes.entries.empty()) {
        m_changes.logic = m_changes.logicBefore(*m_level);
        m_changes.entries.clear();
    }
    m_level->swapLogic(logic);
    if (!m_changes.logic)
        m_changes.logic = std::move(logic);
}

void Edit::setEntries(std::vector<Group> entries)
{
    Q_ASSERT(m_open);
    const auto indexOf = [this](const Group& entry) {
        const GroupNode* node = m_level->nesting().find(entry.id);
        return node ? node->index : std::numeric_limits<std::size_t>::max();
    };
    const std::vector<Group>& own = m_level->logic().groups;
    const auto isSimple = [this](const Group& entry) {
        return m_level->canSwapEntry(entry) && isGroupWithinLimits(entry);
    };
    if (!std::ranges::all_of(entries, isSimple)) {
        Logic logic = m_level->logic();
        for (Group& entry : entries) {
            Group& place =
                indexOf(entry) < own.size() ? logic.groups[indexOf(entry)] : logic.groups.emplace_back();
            place = std::move(entry);
        }
        return setLogic(std::move(logic));
    }
    for (Group& entry : entries) {
        if (!m_fault.isEmpty() || entry == own[indexOf(entry)])
            continue;
        if (!m_changes.logic)
            m_changes.entries.try_emplace(entry.id, own[indexOf(entry)]);
        m_level->swapEntry(entry);
    }
}

void Edit::noteGroupsWithin(const ObjectIds& ids)
{
    m_notedGroups.clear();
    for (const GroupNode* group : groupsWithin(*m_level, ids)) {
        if (group->moves() || hasPlace(*group))
            m_notedGroups.push_back(transformable(*group));
    }
}

void Edit::transformNotedGroups(const Transform& transform)
{
    if (m_notedGroups.empty())
        return;
    m_fault.clear(); // A drag may have come back inside the limits.
    std::vector<Group> entries = m_notedGroups;
    for (Group& entry : entries)
        transformGroup(entry, transform);
    setEntries(std::move(entries));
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
            if (hasPlace(*group))
                pivoted[group->id] = {transformable(*group), move.offset};
        }
    }
    const auto moving = [](Vec2 offset) {
        return [offset](Object& object) { object.position = tidy(object.position + offset); };
    };
    for (const Move& move : moves)
        modify(move.ids, moving(move.offset));
    std::vector<Group> entries;
    for (const auto& [id, pivot] : pivoted)
        transformGroup(entries.emplace_back(pivot.first), moving(pivot.second));
    setEntries(std::move(entries));
}

void Edit::flag(const ObjectIds& moved, bool asOne)
{
    const EditableLevel& all = *m_level;
    ObjectIds flagged;

    const auto examine = [&](ObjectId id) {
        const Object& object = all.object(id);
        for (const ObjectId other : object.isSolid() ? all.idsNear(object.bounds()) : ObjectIds()) {
            const bool compared = asOne ? all.isSelected(other) != all.isSelected(id) : other != id;
            const bool isAllowed = object.isStructure() && all.object(other).isStructure();
            if (compared && !isAllowed && all.object(other).isSolid() &&
                all.areInPlayTogether(object, all.object(other)) &&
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
    m_others.clear();
    if (m_headerBefore)
        m_document.swapHeader(*m_headerBefore);
    m_headerBefore.reset();
    m_changes.exchangeWith(*m_level, Changes::Direction::Back);
    m_changes = {};
    m_fault.clear();
    m_level->select(m_selectionBefore);
    m_level->dropUnusedSlotsFrom(m_slotsBefore);
}

bool Edit::rewindIfTooLarge()
{
    // A pack that was too large when it was opened can still be cut down.
    const auto isRemoved = [this](ObjectId id) { return !m_level->slot(id).used; };
    const bool onlyRemoves = !m_changes.settings && !m_changes.hasLogic() && !m_headerBefore &&
                             m_others.empty() &&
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
    for (const auto& [id, entry] : m_changes.entries) {
        if (entry != m_level->nesting().at(id))
            return true;
    }
    return (m_changes.settings && *m_changes.settings != m_level->settings()) ||
           (m_changes.logic && *m_changes.logic != m_level->logic());
}

bool Edit::onlyChangesLooks() const
{
    const bool groupsMatter = m_level->logic().affectsPlay();
    for (const auto& [id, entry] : m_changes.entries) {
        if ((groupsMatter || entry.moves()) && !entriesPlayAlike(entry, m_level->nesting().at(id)))
            return false;
    }
    for (std::size_t i = 0; i < m_changes.ids.size(); ++i) {
        const Slot& before = m_changes.contents[i];
        const Slot& now = m_level->slot(m_changes.ids[i]);
        Object old = before.object;
        if (!groupsMatter)
            old.setGroup(now.object.group());
        if (before.used != now.used || before.order != now.order || !playsAlike(old, now.object))
            return false;
    }
    if (m_changes.logic && (groupsMatter || m_changes.logic->affectsPlay()) &&
        !playsAlike(*m_changes.logic, m_level->logic()))
        return false;
    return !m_changes.settings || playsAlike(*m_changes.settings, m_level->settings());
}

QString Edit::lockedMessage()
{
    return tr("Locked objects were left as they are. Arrange > Unlock all frees them.");
}

/// Tells the designer if any part has gone past a limit that stops the whole edit.
bool Edit::isRefused()
{
    for (const Edit* part : parts()) {
        if (!part->m_fault.isEmpty()) {
            m_document.refuse(part->m_fault);
            return true;
        }
    }
    return false;
}

/// Whatever has brought an asset along, the pack gets it, and all that use it share the pack's own.
void Edit::adoptAssets()
{
    std::optional<PackHeader> header;
    Asset lastOwn;
    const AssetExchange adopt = [&](const Asset& asset) {
        if (!asset.isSameInstance(lastOwn))
            lastOwn = (header ? *header : m_document.header()).assets.find(asset.name());
        if (lastOwn == asset)
            return lastOwn;
        if (!header)
            header = m_document.header();
        return header->assets.adopt(asset);
    };
    for (Edit* part : parts()) {
        const EditableLevel& level = part->level();
        if (part->m_changes.settings) {
            if (LevelSettings settings = level.settings(); exchangeAssets(settings, adopt))
                part->setSettings(std::move(settings));
        }
        for (std::size_t i = 0, count = part->m_changes.ids.size(); i < count; ++i) {
            const ObjectId id = part->m_changes.ids[i];
            if (!level.object(id).details.isSet() || !level.object(id).image())
                continue;
            if (Slot slot = level.slot(id); exchangeAssets(slot.object, adopt))
                part->put(id, std::move(slot));
        }
    }
    if (header)
        setHeader(std::move(*header));
}

LevelStep::Part Edit::finish()
{
    close();
    if (onlyChangesLooks())
        m_level->restoreRevision(m_revisionBefore);
    m_level->flag({});
    m_level->select(m_level->selection());
    return {m_level, std::move(m_changes), m_revisionBefore, std::move(m_selectionBefore),
            m_level->selection()};
}

void Edit::commit(Merge merge)
{
    Q_ASSERT(m_open && !m_isPart);
    if (std::ranges::any_of(parts(), &Edit::m_metLock))
        m_document.refuse(lockedMessage());
    if (isRefused())
        return;
    if (const int dropped = dropEmptiedGroups(); dropped > 0)
        announce(tr("%Ln trigger(s) went with the group. Undo brings them back.", nullptr, dropped));
    // An instance follows its prefab even if it is locked.
    for (Edit* part : parts())
        part->m_locks = Locks::Ignore;
    adoptAssets();
    syncPrefabs(*this);
    if (std::ranges::any_of(parts(), &Edit::m_pastLimits))
        m_document.refuse(tr("Some of that would be past the limits: %L1 objects, and ±%L2 pixels.")
                              .arg(limits::objects)
                              .arg(limits::coordinate, 0, 'f', 0));
    const bool changesHeader = m_headerBefore && *m_headerBefore != m_document.header();
    if (isRefused() || (!changesHeader && std::ranges::none_of(parts(), &Edit::changesAnything)) ||
        rewindIfTooLarge())
        return;
    std::vector<LevelStep::Part> finished;
    for (Edit* part : parts()) {
        if (part == this || part->changesAnything())
            finished.push_back(part->finish());
    }
    m_others.clear();
    if (finished.size() > 1)
        m_document.m_unpublished |= DocumentChange::OtherLevels;
    m_document.publish();
    m_document.record(m_text, std::make_shared<LevelStep>(m_document, std::move(finished),
                                                          std::move(m_headerBefore), merge));
    if (!m_announcements.isEmpty())
        m_document.announce(m_announcements.join(u' '));
}

} // namespace bw
