#include "document/pieces.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/placing.h"
#include "document/trigger_edits.h"

namespace bw {
namespace {

struct Pieces {
    Q_DECLARE_TR_FUNCTIONS(Pieces)
};

Group named(GroupId id, const QString& name)
{
    Group group;
    group.id = id;
    group.name = name.toStdString();
    return group;
}

/// Returns the last group with bricks that a trigger makes appear.
GroupId lastWave(const EditableLevel& level)
{
    const std::vector<Trigger>& triggers = level.logic().triggers;
    const auto last = std::find_if(triggers.rbegin(), triggers.rend(), [&](const Trigger& trigger) {
        return trigger.action == TriggerAction::Appear && level.groups().at(trigger.target).required > 0;
    });
    return last == triggers.rend() ? GroupId::None : last->target;
}

/// The first wave is there from the start, and is known by the next one that it brings.
bool isInWave(const EditableLevel& level, const Object& object)
{
    const auto bringsWave = [&](std::size_t trigger) {
        return level.logic().triggers[trigger].action == TriggerAction::Appear;
    };
    for (const GroupNode* group = level.groups().of(object); group; group = group->outer) {
        if (!group->present || std::ranges::any_of(group->triggers, bringsWave))
            return true;
    }
    return false;
}

/// Groups the bricks that are in no group. Without any, it gives the group that has most bricks at the start.
GroupId firstWave(Edit& edit)
{
    const EditableLevel& level = edit.level();
    ObjectIds loose = level.ids();
    std::erase_if(loose, [&](ObjectId id) {
        const Object& object = level.object(id);
        return !object.isRequired() || object.group() != GroupId::None || !isEditable(object) ||
               level.isSelected(id);
    });
    if (!loose.empty())
        return grouping::makeGroup(edit, loose, Pieces::tr("Wave %1").arg(1));
    const GroupNode* largest = nullptr;
    for (const GroupNode& group : level.groups().nodes()) {
        const auto isSelected = [&](std::size_t member) {
            return level.isSelected(static_cast<ObjectId>(member));
        };
        if (group.wave == GroupId::None && group.required > (largest ? largest->required : 0) &&
            std::ranges::none_of(group.members, isSelected))
            largest = &group;
    }
    return largest ? largest->id : GroupId::None;
}

/// Describes the nearest point of something solid.
struct Jamb {
    Vec2 point;
    Vec2 normal; ///< It points out of the solid.
    bool isWall;
};

/// With `facing`, only a surface that looks against that one counts.
std::optional<Jamb> nearestJamb(const EditableLevel& level, Vec2 place, std::optional<Vec2> facing)
{
    double reach = 3 * std::max(level.settings().grid.x, level.settings().grid.y);
    const Rect area = Rect::around(place, reach);
    std::optional<Jamb> nearest;
    for (const ObjectId id : level.idsNear(area)) {
        const Object& object = level.object(id);
        for (const Convex& piece :
             object.isSolid() ? object.figure().piecesNear(area) : std::vector<Convex>()) {
            const Gap gap = gapBetween(place, piece);
            if (gap.distance < reach && (!facing || dot(gap.normal, *facing) < -0.5)) {
                reach = gap.distance;
                nearest = {place - gap.normal * gap.distance, gap.normal, object.kind == Kind::Wall};
            }
        }
    }
    return reach > 0 ? nearest : std::nullopt;
}

/// Lays the door across the gap, or returns false if the point is in none.
bool fitIntoGap(Object& door, const EditableLevel& level, Vec2 point)
{
    constexpr double overlap = 4; // A door reaches this many pixels into a wall, which hides a rounded end.
    const auto first = nearestJamb(level, point, {});
    const auto second = first ? nearestJamb(level, point, first->normal) : std::nullopt;
    if (!second)
        return false;
    // Going back and forth between the two sides ends at their nearest points.
    std::array sides{*first, *second};
    for (std::size_t round = 0; round < 6; ++round) {
        const Jamb& other = sides[1 - round % 2];
        sides[round % 2] = nearestJamb(level, lerp(other.point, sides[round % 2].point, 0.5), other.normal)
                               .value_or(sides[round % 2]);
    }
    const double degrees = std::round(headingOf(perpendicular(sides[0].point - sides[1].point)));
    const Vec2 along = Rotation::degrees(degrees)({1, 0});
    const auto endAt = [&](const Jamb& side) {
        return side.point - along * (side.isWall ? std::copysign(overlap, dot(side.normal, along)) : 0);
    };
    const double width = std::abs(dot(endAt(sides[1]) - endAt(sides[0]), along));
    if (width < 2 * level.settings().ballRadius)
        return false;
    const Vec2 middle = (endAt(sides[0]) + endAt(sides[1])) / 2;
    door.position = {std::round(2 * middle.x) / 2, std::round(2 * middle.y) / 2};
    door.rotation = wrappedDegrees(2 * degrees) / 2;
    door.shape = Shape::box({std::round(width), door.shape.size().y});
    return true;
}

/// Looks below the door for a place with some room round it.
Vec2 placeOfKey(const EditableLevel& level, const Object& door)
{
    const Shape room = Shape::circle(20);
    const Vec2 below{door.position.x, door.bounds().max.y + 3.5 * level.settings().grid.y};
    for (int row = 0; row < 6; ++row) {
        for (const double column : {0, -1, 1, -2, 2}) {
            const Vec2 place = below + scaled(level.settings().grid, {column, static_cast<double>(row)});
            if (level.settings().field().contains(Rect::around(place, 20)) &&
                !isOccupied(level, {room, {place, {}}}))
                return place;
        }
    }
    return below;
}

} // namespace

Fragment doorAt(Piece piece, const EditableLevel& level, Vec2 point, Vec2 fallback)
{
    Q_ASSERT(piece != Piece::Wave);
    constexpr GroupId opener{1};
    constexpr GroupId door{2};
    const bool isKey = piece == Piece::KeyAndDoor;
    Object leaf;
    leaf.kind = Kind::Wall;
    leaf.shape = Shape::box(scaled(level.settings().grid, {2, 1}));
    if (!fitIntoGap(leaf, level, point))
        leaf.position = fallback;
    leaf.setGroup(door);
    Object key;
    key.kind = isKey ? Kind::Pickup : Kind::Wall;
    key.shape = Shape::circle(isKey ? 10 : 14);
    key.position = placeOfKey(level, leaf);
    key.setGroup(opener);
    const Trigger trigger{.cause = isKey ? TriggerCause::Cleared : TriggerCause::Hit,
                          .source = opener,
                          .action = isKey ? TriggerAction::Vanish : TriggerAction::Toggle,
                          .target = door,
                          .repeat = !isKey};
    return {
        {leaf, key},
        {named(opener, isKey ? Pieces::tr("Key") : Pieces::tr("Switch")), named(door, Pieces::tr("Door"))},
        {{trigger}}};
}

void addWave(Document& document)
{
    constexpr double timeOfLoneWave = 5; // Seconds.
    const EditableLevel& level = document.level();
    // A selection that is a wave already, as after the last use, asks for the next one.
    const bool startsEmpty =
        level.selection().empty() || std::ranges::any_of(level.selection(), [&](ObjectId id) {
            return isInWave(level, level.object(id));
        });
    if (startsEmpty)
        grouping::enter(document, GroupId::None);

    Edit edit(document, Pieces::tr("Add a wave"));
    GroupId before = lastWave(level);
    if (before == GroupId::None)
        before = firstWave(edit);
    const QString name = Pieces::tr("Wave %1").arg(before == GroupId::None ? 1 : 2);
    const GroupId wave = startsEmpty ? grouping::makeGroup(edit, {}, name)
                                     : grouping::findOrMakeGroup(edit, ObjectIds(level.selection()), name);
    Logic logic = level.logic();
    logic.entryOf(wave).present = false;
    logic.triggers.push_back({.cause = before == GroupId::None ? TriggerCause::Start : TriggerCause::Cleared,
                              .source = before,
                              .action = TriggerAction::Appear,
                              .target = wave,
                              .delay = before == GroupId::None ? timeOfLoneWave : triggers::usualWarning});
    edit.setLogic(std::move(logic));
    edit.commit();
    if (!startsEmpty || !level.groups().find(wave))
        return;
    grouping::enter(document, wave);
    document.announce(Pieces::tr("Paint the bricks of the new wave. They may cover those of earlier waves."));
}

} // namespace bw
