#include "document/arrange.h"

#include "document/group_queries.h"
#include "document/placing.h"
#include "game/separate_objects.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QCoreApplication>

namespace bw::arrange {
namespace {

struct Arrange {
    Q_DECLARE_TR_FUNCTIONS(Arrange)
};

template <class Change>
void transformSelection(Document& document, const QString& text, const Change& change,
                        Edit::Merge merge = Edit::Merge::Never)
{
    Edit edit(document, text);
    edit.transform(edit.level().selection(), change);
    edit.commit(merge);
}

template <class Predicate>
ObjectIds idsWhere(const EditableLevel& level, const Predicate& predicate)
{
    ObjectIds found;
    found.reserve(level.count());
    std::copy_if(level.ids().begin(), level.ids().end(), std::back_inserter(found),
                 [&](ObjectId id) { return predicate(level.object(id)); });
    return found;
}

void setFlagOf(Document& document, const QString& text, const ObjectIds& ids, bool Details::*flag, bool on)
{
    Edit edit(document, text, Edit::Locks::Ignore);
    edit.modify(ids, [&](Object& object) { object.details.edit().*flag = on; });
    ObjectIds selection = edit.level().selection();
    std::erase_if(selection, [&](ObjectId id) { return !isEditable(edit.level().object(id)); });
    edit.select(std::move(selection));
    edit.commit();
}

/// Selects what had the flag.
void clearFlag(Document& document, const QString& text, bool Details::*flag)
{
    Edit edit(document, text, Edit::Locks::Ignore);
    const ObjectIds ids =
        idsWhere(edit.level(), [&](const Object& object) { return (*object.details).*flag; });
    edit.modify(ids, [&](Object& object) { object.details.edit().*flag = false; });
    edit.select(ids);
    edit.commit();
}

/// This is a group, or an object that is in none.
struct Unit {
    ObjectIds ids;
    double low;
    double high;
};

double along(Vec2 point, Axis axis)
{
    return axis == Axis::Horizontal ? point.x : point.y;
}

std::vector<Unit> selectedUnits(const EditableLevel& level, Axis axis)
{
    std::vector<Unit> units;
    std::map<const GroupNode*, std::size_t> unitOfGroup;
    for (const ObjectId id : level.selection()) {
        const GroupNode* group = unitOf(level, level.object(id), level.enteredGroup());
        const std::size_t index =
            group ? unitOfGroup.try_emplace(group, units.size()).first->second : units.size();
        Unit& unit = index == units.size() ? units.emplace_back(Unit{{}, infinity, -infinity}) : units[index];
        const Rect bounds = level.object(id).bounds();
        unit.ids.push_back(id);
        unit.low = std::min(unit.low, along(bounds.min, axis));
        unit.high = std::max(unit.high, along(bounds.max, axis));
    }
    return units;
}

Edit::Move moveOf(const Unit& unit, Axis axis, double distance)
{
    return {unit.ids, axis == Axis::Horizontal ? Vec2{distance, 0} : Vec2{0, distance}};
}

} // namespace

ObjectIds selectionInOrder(const EditableLevel& level)
{
    ObjectIds ids = level.selection();
    std::sort(ids.begin(), ids.end(),
              [&](ObjectId a, ObjectId b) { return level.slot(a).order < level.slot(b).order; });
    return ids;
}

std::vector<Object> selectedObjects(const EditableLevel& level)
{
    std::vector<Object> objects;
    objects.reserve(level.selection().size());
    for (const ObjectId id : selectionInOrder(level))
        objects.push_back(level.object(id));
    return objects;
}

void selectAll(Document& document)
{
    const EditableLevel& level = document.level();
    const bool isInGroup = level.enteredGroup() != GroupId::None;
    document.select(idsWhere(level, [&](const Object& object) {
        return isEditable(object) && (!isInGroup || level.isInEnteredGroup(object));
    }));
}

void remove(Document& document)
{
    Edit edit(document, Arrange::tr("Delete"));
    edit.remove(edit.level().selection());
    edit.commit();
}

void duplicate(Document& document)
{
    Edit edit(document, Arrange::tr("Duplicate"));
    const EditableLevel& level = edit.level();
    Fragment copies = Fragment::ofSelection(document);
    // The copy goes into the nearest room in line with the original, or else a little askew on top of it.
    const Rect bounds = level.selectionBounds();
    const auto hasRoom = [&](Vec2 side) {
        return level.settings().field().grown(touchingDepth).contains(bounds.moved(side)) &&
               std::ranges::none_of(copies.objects, [&](const Object& copy) {
                   return copy.isSolid() &&
                          isOccupied(level, {copy.shape, {copy.position + side, copy.pose().rotation}});
               });
    };
    const Vec2 size = bounds.size();
    std::vector<Vec2> sides;
    for (int away = 1; away <= 12; ++away)
        sides.insert(sides.end(),
                     {{away * size.x, 0}, {0, away * size.y}, {-away * size.x, 0}, {0, -away * size.y}});
    const auto side = std::ranges::find_if(sides, hasRoom);
    const Vec2 offset = side != sides.end() ? *side : level.settings().grid * 0.5;
    copies.transform([offset](Object& copy) { copy.position = tidy(copy.position + offset); });
    const PortalCounts rings = countPortals(copies.objects);
    edit.select(addCopies(edit, std::move(copies), rings));
    edit.commit();
}

void nudge(Document& document, Vec2 offset, Edit::Merge merge)
{
    transformSelection(
        document, merge == Edit::Merge::Nudge ? Arrange::tr("Nudge") : Arrange::tr("Move"),
        [&](Object& object) { object.position = tidy(object.position + offset); }, merge);
}

void flip(Document& document, Axis axis)
{
    const Vec2 centre = document.level().selectionBounds().centre();
    transformSelection(document, Arrange::tr("Flip"),
                       [&](Object& object) { bw::flip(object, axis, centre); });
}

void turn(Document& document, double degrees)
{
    const Vec2 centre = document.level().selectionBounds().centre();
    transformSelection(document, Arrange::tr("Rotate"),
                       [&](Object& object) { bw::turn(object, degrees, centre); });
}

void align(Document& document, Axis axis, double where)
{
    Edit edit(document, Arrange::tr("Align"));
    const std::vector<Unit> units = selectedUnits(edit.level(), axis);
    const Rect area = units.size() == 1 ? edit.level().settings().field() : edit.level().selectionBounds();
    const double line = std::lerp(along(area.min, axis), along(area.max, axis), where);
    std::vector<Edit::Move> moves;
    moves.reserve(units.size());
    for (const Unit& unit : units)
        moves.push_back(moveOf(unit, axis, line - std::lerp(unit.low, unit.high, where)));
    edit.moveEach(moves);
    edit.commit();
}

void centreInField(Document& document)
{
    const EditableLevel& level = document.level();
    nudge(document, {level.settings().size.x / 2 - level.selectionBounds().centre().x, 0},
          Edit::Merge::Never);
}

void resize(Document& document, Vec2 size, Edit::Merge merge)
{
    const Rect bounds = document.level().selectionBounds();
    const Pose middle{bounds.centre(), {}};
    const Vec2 factors{size.x / bounds.size().x, size.y / bounds.size().y};
    const bool scalesPaths = document.level().selection().size() > 1;
    transformSelection(
        document, Arrange::tr("Resize"),
        [&](Object& object) {
            stretch(object, middle, factors);
            if (scalesPaths)
                stretchPath(object, middle, factors);
        },
        merge);
}

void distribute(Document& document, Axis axis)
{
    Edit edit(document, Arrange::tr("Distribute"));
    std::vector<Unit> units = selectedUnits(edit.level(), axis);
    if (units.size() < 3)
        return;
    std::stable_sort(units.begin(), units.end(),
                     [](const Unit& a, const Unit& b) { return a.low + a.high < b.low + b.high; });
    double room = units.back().high - units.front().low;
    for (const Unit& unit : units)
        room -= unit.high - unit.low;
    double next = units.front().low;
    std::vector<Edit::Move> moves;
    for (const Unit& unit : units) {
        moves.push_back(moveOf(unit, axis, next - unit.low));
        next += unit.high - unit.low + room / static_cast<double>(units.size() - 1);
    }
    edit.moveEach(moves);
    edit.commit();
}

void reorder(Document& document, Order order)
{
    Edit edit(document, Arrange::tr("Change order"));
    const EditableLevel& level = edit.level();
    const bool upwards = order == Order::Front || order == Order::Forward;
    ObjectIds ids = selectionInOrder(level);
    if (order == Order::Back || order == Order::Forward)
        std::reverse(ids.begin(), ids.end());
    for (const ObjectId id : ids) {
        if (order == Order::Front) {
            edit.bringToFront(id);
        } else if (order == Order::Back) {
            edit.sendToBack(id);
        } else {
            // It moves past the next thing that it shares a place with; passing any other would not show.
            ObjectIds near = level.idsNear(level.object(id).bounds().grown(-touchingDepth / 4));
            if (!upwards)
                std::reverse(near.begin(), near.end());
            const auto next = std::find_if(std::find(near.begin(), near.end(), id), near.end(),
                                           [&](ObjectId other) { return !level.isSelected(other); });
            if (next == near.end())
                continue;
            const std::int32_t own = level.slot(id).order;
            edit.setOrder(id, level.slot(*next).order);
            edit.setOrder(*next, own);
        }
    }
    edit.commit();
}

void setLocked(Document& document, const ObjectIds& ids, bool locked)
{
    setFlagOf(document, locked ? Arrange::tr("Lock") : Arrange::tr("Unlock"), ids, &Details::locked, locked);
}

void setHidden(Document& document, const ObjectIds& ids, bool hidden)
{
    setFlagOf(document, hidden ? Arrange::tr("Hide") : Arrange::tr("Show"), ids, &Details::hidden, hidden);
}

void lock(Document& document)
{
    setLocked(document, ObjectIds(document.level().selection()), true);
}

void unlockAll(Document& document)
{
    clearFlag(document, Arrange::tr("Unlock all"), &Details::locked);
}

void hide(Document& document)
{
    setHidden(document, ObjectIds(document.level().selection()), true);
}

void showAll(Document& document)
{
    clearFlag(document, Arrange::tr("Show all"), &Details::hidden);
}

void separate(Document& document, TaskRunner& tasks)
{
    const EditableLevel& level = document.level();
    const ObjectIds ids = level.ids();
    std::vector<bool> isChosen(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i)
        isChosen[i] = (level.selection().empty() || level.isSelected(ids[i])) &&
                      !closedInstanceOf(level, level.object(ids[i]));
    Separation result;
    const auto findMoves = [&, snapshot = level.snapshot()](TaskControl& control) {
        result = separateObjects(
            *snapshot, [&](std::size_t i) -> bool { return isChosen[i]; }, control);
    };
    if (!tasks.run(Arrange::tr("Separating"), findMoves))
        return;

    Edit edit(document, Arrange::tr("Separate"));
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (result.moves[i] == Vec2{})
            continue;
        Object object = level.object(ids[i]);
        object.position += result.moves[i];
        edit.replace(ids[i], std::move(object));
    }
    edit.commit();
    if (!result.stuck.empty())
        document.refuse(noRoomMessage(result.stuck.size()));
}

void setProperty(Document& document, PropertyId property, const PropertyValue& value, Edit::Merge merge)
{
    const PropertyInfo<Object>& row = propertyOf<Object>(property);
    Edit edit(document, Arrange::tr("Change %1").arg(label(property).name));
    edit.modify(edit.level().selection(), [&](Object& object) {
        if (row.applies(object))
            row.set(object, value);
        if (property == PropertyId::Path || property == PropertyId::PathWaits)
            object.details.edit().trimWaits();
    });
    edit.commit(merge);
}

} // namespace bw::arrange
