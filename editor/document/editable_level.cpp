#include "document/editable_level.h"

#include "formats/bricks.h"
#include "level/limits.h"

#include <tuple>

namespace bw {
namespace {

constexpr std::size_t maxDamagedAreas = 400;

std::size_t indexOf(ObjectId id)
{
    return static_cast<std::size_t>(id);
}

/// Says whether objects are dimmed and badged alike under both.
bool dressesAlike(const Logic& a, const Logic& b)
{
    const auto nestingOf = [](const Logic& logic) {
        std::vector<std::tuple<GroupId, GroupId, bool>> nesting;
        for (const Group& group : logic.groups) {
            if (group.parent != GroupId::None || !group.present)
                nesting.emplace_back(group.id, group.parent, group.present);
        }
        return nesting;
    };
    return a.triggers == b.triggers && nestingOf(a) == nestingOf(b);
}

} // namespace

EditableLevel::EditableLevel(std::shared_ptr<const Level> level)
    : m_settings(level->settings), m_logic(level->logic), m_snapshot(std::move(level))
{
}

void EditableLevel::open()
{
    if (std::exchange(m_isOpen, true))
        return;
    m_writtenSize.reset();
    m_mostWrittenSize = 0;
    describeNesting();
    const std::vector<Object>& objects = m_snapshot->objects;
    // With room to spare, the first stroke need not move them all.
    m_slots.reserve(objects.size() + objects.size() / 16 + 64);
    m_marks.resize(objects.size());
    for (const Object& object : objects) {
        m_slots.push_back({object, nextOrderOnTop(), true});
        account(static_cast<ObjectId>(m_slots.size() - 1), 1);
    }
    m_ids.reset();
}

const std::shared_ptr<const Level>& EditableLevel::snapshot() const
{
    if (!m_snapshot) {
        Level level{m_settings, {}, m_logic};
        level.objects.reserve(m_count);
        for (const ObjectId id : ids())
            level.objects.push_back(object(id));
        m_snapshot = std::make_shared<const Level>(std::move(level));
    }
    return m_snapshot;
}

const GroupTree& EditableLevel::groups() const
{
    Q_ASSERT(m_isOpen);
    return m_groups.treeOf(*this);
}

GroupId EditableLevel::waveOf(GroupId group) const
{
    const GroupNode* node = group == GroupId::None ? nullptr : m_nesting->find(group);
    return node ? node->wave : GroupId::None;
}

bool EditableLevel::isInEnteredGroup(const Object& object) const
{
    if (m_entered == GroupId::None || object.group() == m_entered)
        return true;
    const GroupNode* group = m_nesting->of(object);
    return group && group->liesIn(m_entered);
}

void EditableLevel::enter(GroupId group)
{
    if (group == m_entered)
        return;
    m_entered = group;
    m_damage.everything = true;
    m_changed |= DocumentChange::Focus;
}

void EditableLevel::chooseTrigger(std::optional<std::size_t> trigger)
{
    Q_ASSERT(!trigger || *trigger < m_logic.triggers.size());
    if (trigger != m_chosenTrigger)
        m_changed |= DocumentChange::Focus;
    m_chosenTrigger = trigger;
}

void EditableLevel::describeNesting()
{
    if (!m_nesting)
        m_nesting = std::make_unique<GroupTree>();
    m_nesting->setLogic(m_logic);
    for (const GroupNode& group : m_nesting->nodes())
        m_highestGroup = std::max(m_highestGroup, group.id);
}

void EditableLevel::swapLogic(Logic& other)
{
    std::swap(m_logic, other);
    describeNesting();
    m_groups.noteLogic();
    m_sizeOfLogic.reset();
    m_mostSizeOfLogic.reset();
    if (m_logic.triggers.size() != other.triggers.size())
        chooseTrigger({});
    m_damage.everything = m_damage.everything || !dressesAlike(m_logic, other);
    touch(DocumentChange::Logic);
}

bool EditableLevel::canSwapEntry(const Group& entry) const
{
    if (!m_nesting->canTake(entry))
        return false;
    const GroupNode& own = m_nesting->at(entry.id);
    return own.index < m_logic.groups.size() && own.pattern.isInstance() == entry.pattern.isInstance();
}

void EditableLevel::swapEntry(Group& other)
{
    Q_ASSERT(canSwapEntry(other));
    Group& own = m_logic.groups[m_nesting->at(other.id).index];
    const Logic before{{own}, {}};
    const Logic now{{other}, {}};
    if (m_sizeOfLogic)
        *m_sizeOfLogic += bricks::writtenSize(now) - bricks::writtenSize(before);
    if (m_mostSizeOfLogic)
        *m_mostSizeOfLogic += bricks::mostWrittenSize(now) - bricks::mostWrittenSize(before);
    m_nesting->take(other);
    m_groups.noteEntry(other);
    std::swap(own, other);
    touch(DocumentChange::Logic);
}

bool EditableLevel::hasTriggerOn(const Slot& slot) const
{
    for (const GroupNode* group = slot.used ? m_nesting->of(slot.object) : nullptr; group;
         group = group->outer) {
        if (!group->triggers.empty() || !group->incoming.empty())
            return true;
    }
    return false;
}

/// Stops adding once the sum is more than `enough`.
std::size_t EditableLevel::sumOverObjects(std::size_t (*sizeOf)(const Object&), std::size_t enough) const
{
    std::size_t sum = 0;
    const std::size_t places = m_isOpen ? m_slots.size() : m_snapshot->objects.size();
    for (std::size_t i = 0; i < places && sum <= enough; ++i) {
        if (!m_isOpen || m_slots[i].used)
            sum += sizeOf(m_isOpen ? m_slots[i].object : m_snapshot->objects[i]);
    }
    return sum;
}

std::size_t EditableLevel::writtenSize() const
{
    const std::size_t objects =
        m_writtenSize ? *m_writtenSize : sumOverObjects(bricks::writtenSize, limits::fileBytes);
    if (objects <= limits::fileBytes)
        m_writtenSize = objects;
    if (!m_sizeOfLogic)
        m_sizeOfLogic = bricks::writtenSize(m_logic);
    return objects + bricks::writtenSize(m_settings) + *m_sizeOfLogic;
}

std::size_t EditableLevel::mostWrittenSize() const
{
    if (!m_mostWrittenSize)
        m_mostWrittenSize = sumOverObjects(bricks::mostWrittenSize, std::numeric_limits<std::size_t>::max());
    if (!m_mostSizeOfLogic)
        m_mostSizeOfLogic = bricks::mostWrittenSize(m_logic);
    return *m_mostWrittenSize + bricks::mostWrittenSize(m_settings) + *m_mostSizeOfLogic;
}

void EditableLevel::sortByOrder(ObjectIds& ids) const
{
    const auto below = [this](ObjectId a, ObjectId b) { return slot(a).order < slot(b).order; };
    if (!std::is_sorted(ids.begin(), ids.end(), below))
        std::sort(ids.begin(), ids.end(), below);
}

const ObjectIds& EditableLevel::ids() const
{
    if (!m_ids) {
        m_ids.emplace().reserve(m_count);
        for (std::size_t i = 0; i < m_slots.size(); ++i) {
            if (m_slots[i].used)
                m_ids->push_back(static_cast<ObjectId>(i));
        }
        sortByOrder(*m_ids);
    }
    return *m_ids;
}

void EditableLevel::buildGrid() const
{
    // Cells for all of a huge field would be far too coarse for a small drawing in it.
    constexpr double spareRoom = 4000; // This many pixels are left around the objects.
    Rect area = m_settings.field();
    if (std::max(m_settings.size.x, m_settings.size.y) > 4 * spareRoom && m_count > 0) {
        const Rect drawn = boundsOf(ids());
        const Rect wanted = drawn.grown(std::max({spareRoom, drawn.size().x / 2, drawn.size().y / 2}));
        area = {area.nearest(wanted.min), area.nearest(wanted.max)};
    }
    const auto boundsOfSlot = [this](std::size_t i) {
        return m_slots[i].used ? m_slots[i].object.bounds() : Rect{};
    };
    m_grid.emplace(m_slots.size(), boundsOfSlot, area);
    m_gridSizedFor = m_count;
}

ObjectIds EditableLevel::idsNear(const Rect& area) const
{
    Q_ASSERT(m_isOpen);
    if (!m_grid || m_count > 2 * m_gridSizedFor + 256)
        buildGrid();
    ObjectIds found;
    for (const SpatialGrid::Item item : m_grid->itemsNear(area)) {
        if (m_slots[item].object.bounds().meets(area))
            found.push_back(static_cast<ObjectId>(item));
    }
    sortByOrder(found);
    return found;
}

ObjectIds EditableLevel::idsAt(Vec2 point, double tolerance) const
{
    ObjectIds found = idsNear(Rect::around(point, tolerance));
    std::erase_if(found, [&](ObjectId id) {
        return !isEditable(object(id)) || distanceBetween(point, object(id).figure()) > tolerance;
    });
    std::reverse(found.begin(), found.end());
    // What is really under the point comes before what is only near it.
    std::stable_partition(found.begin(), found.end(),
                          [&](ObjectId id) { return distanceBetween(point, object(id).figure()) <= 0; });
    return found;
}

Rect EditableLevel::boundsOf(std::span<const ObjectId> ids) const
{
    Rect all;
    const auto cover = [&](const Object& each) {
        // Most lie well inside what is covered already, however they are turned.
        const Vec2 size = each.shape.size();
        if (each.shape.asPolygon() || !all.contains(Rect::around(each.position, (size.x + size.y) / 2)))
            all = all.united(each.bounds());
    };
    if (!ids.empty())
        cover(object(ids.back()));
    for (const ObjectId id : ids)
        cover(object(id));
    return all;
}

const Rect& EditableLevel::selectionBounds() const
{
    if (!m_selectionBounds)
        m_selectionBounds = boundsOf(m_selection);
    return *m_selectionBounds;
}

void EditableLevel::select(ObjectIds ids)
{
    if (mark(m_selection, std::move(ids), selected))
        m_changed |= DocumentChange::Selection;
    m_selectionBounds.reset();
}

void EditableLevel::flag(ObjectIds ids)
{
    mark(m_flagged, std::move(ids), flagged);
}

/// Leaves out ids that are unused or repeated. Returns whether the list is another one now.
bool EditableLevel::mark(ObjectIds& marked, ObjectIds wanted, std::uint8_t bit)
{
    constexpr std::uint8_t kept = 0x80;
    std::erase_if(wanted, [&](ObjectId id) {
        if (indexOf(id) >= m_slots.size() || !slot(id).used || (m_marks[indexOf(id)] & kept) != 0)
            return true;
        if ((m_marks[indexOf(id)] & bit) == 0)
            damage(id);
        m_marks[indexOf(id)] |= bit | kept;
        return false;
    });
    for (const ObjectId id : marked) {
        if ((m_marks[indexOf(id)] & kept) == 0) {
            m_marks[indexOf(id)] &= ~bit;
            damage(id);
        }
    }
    for (const ObjectId id : wanted)
        m_marks[indexOf(id)] &= ~kept;
    const bool differs = marked != wanted;
    marked = std::move(wanted);
    return differs;
}

ObjectId EditableLevel::appendSlot()
{
    m_slots.emplace_back();
    m_marks.push_back(0);
    return static_cast<ObjectId>(m_slots.size() - 1);
}

void EditableLevel::dropUnusedSlotsFrom(std::size_t count)
{
    m_slots.resize(count);
    m_marks.resize(count);
}

void EditableLevel::expectChanges(std::size_t count)
{
    if (count > 1000 + m_count / 16) {
        m_grid.reset();
        m_writtenSize.reset();
    }
    m_damage.everything = m_damage.everything || count > maxDamagedAreas;
}

/// Call this before the slot gets its new content.
void EditableLevel::reorderIds(ObjectId id, const Slot& now)
{
    constexpr int mostShifts = 100; // More would take longer than listing the ids anew.
    const Slot& before = slot(id);
    if (!before.used && now.used && now.order == m_topOrder)
        return m_ids->push_back(id);
    if (++m_shiftsOfIds > mostShifts)
        return m_ids.reset();
    const auto placeOf = [this](const Slot& wanted) {
        return std::ranges::lower_bound(*m_ids, wanted.order, {},
                                        [this](ObjectId each) { return slot(each).order; });
    };
    // Two objects share an order while they change places.
    if (before.used)
        m_ids->erase(std::find(placeOf(before), m_ids->end(), id));
    if (now.used)
        m_ids->insert(placeOf(now), id);
}

void EditableLevel::swap(ObjectId id, Slot& other)
{
    Slot& own = m_slots[indexOf(id)];
    if (m_ids && (own.used != other.used || own.order != other.order))
        reorderIds(id, other);
    m_groups.noteObject(id, own, other);
    // Other members may have to show the group's badge now.
    if (!m_damage.everything && !m_logic.triggers.empty() && !isSameMember(own, other))
        m_damage.everything = hasTriggerOn(own) || hasTriggerOn(other);
    account(id, -1);
    std::swap(own, other);
    account(id, 1);
    touch(DocumentChange::Objects);
}

void EditableLevel::swapSettings(LevelSettings& other)
{
    std::swap(m_settings, other);
    const auto shownPartOf = [](const LevelSettings& each) {
        return std::tie(each.size, each.theme, each.background, each.backgroundShade, each.grid, each.floor,
                        each.ballRadius, each.ballImage, each.paddleWidth, each.ownPaddleY, each.paddleImage);
    };
    m_damage.everything = m_damage.everything || shownPartOf(m_settings) != shownPartOf(other);
    touch(DocumentChange::Settings);
}

/// Counts an object in, or out.
void EditableLevel::account(ObjectId id, int sign)
{
    if (!slot(id).used)
        return;
    const Object& each = object(id);
    m_count += sign;
    m_required += each.isRequired() ? sign : 0;
    m_guarded += isEditable(each) ? 0 : sign;
    *m_mostWrittenSize += sign * bricks::mostWrittenSize(each);
    if (m_writtenSize && (*m_writtenSize += sign * bricks::writtenSize(each)) > limits::fileBytes)
        m_writtenSize.reset(); // The edit will be refused, so the rest of it need not be measured.
    m_highestGroup = std::max(m_highestGroup, each.group());
    if (each.kind == Kind::Portal || each.isMover()) {
        if (sign > 0)
            m_annotated.insert(id);
        else
            m_annotated.erase(id);
    }
    if (m_grid && sign > 0)
        m_grid->insert(indexOf(id), each.bounds());
    else if (m_grid)
        m_grid->remove(indexOf(id), each.bounds());
    damage(id);
}

void EditableLevel::damage(ObjectId id)
{
    m_damage.everything = m_damage.everything || m_damage.areas.size() >= maxDamagedAreas;
    if (!m_damage.everything && slot(id).used)
        m_damage.areas.push_back(object(id).bounds());
}

DocumentChange EditableLevel::takeChange()
{
    m_shiftsOfIds = 0;
    return {std::exchange(m_changed, {}), std::exchange(m_damage, {})};
}

void EditableLevel::touch(DocumentChange::Kind kind)
{
    m_changed |= kind;
    m_revision = ++m_revisionsMade;
    if (m_snapshot)
        m_snapshot.reset();
    m_selectionBounds.reset();
}

} // namespace bw
