#include "document/pieces.h"

#include "document/group_queries.h"
#include "document/grouping.h"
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

ObjectIds addRows(Edit& edit, Object brick)
{
    const LevelSettings& settings = edit.level().settings();
    const int cells = static_cast<int>(settings.size.x / settings.grid.x);
    const int columns = std::clamp(cells - 6, 1, 20 - cells % 2);
    const int left = (cells - columns) / 2;
    ObjectIds added;
    for (int cell = 0; cell < 2 * columns; ++cell) {
        const int row = 1 + cell / columns;
        brick.position = settings.cellCentre(left + cell % columns, row);
        if (const auto id = edit.add(brick))
            added.push_back(*id);
    }
    return added;
}

} // namespace

Fragment doorStamp(Piece piece, const LevelSettings& settings)
{
    Q_ASSERT(piece != Piece::Wave);
    constexpr GroupId opener{1};
    constexpr GroupId door{2};
    const bool isKey = piece == Piece::KeyAndDoor;
    Object leaf;
    leaf.kind = Kind::Wall;
    leaf.shape = Shape::box(scaled(settings.grid, {2, 1}));
    leaf.setGroup(door);
    Object key;
    key.kind = isKey ? Kind::Pickup : Kind::Wall;
    key.shape = Shape::circle(isKey ? 10 : 14);
    key.position = scaled(settings.grid, {0, 4});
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

void addWave(Document& document, const Object& brick)
{
    constexpr double timeOfLoneWave = 5; // Seconds.
    // A selection that is a wave already, as after the last use, asks for the next one.
    const EditableLevel& level = document.level();
    const bool isInWave = std::ranges::any_of(
        level.selection(), [&](ObjectId id) { return level.waveOf(level.object(id)) != GroupId::None; });
    const bool drawsRows = level.selection().empty() || isInWave;
    if (drawsRows)
        grouping::enter(document, GroupId::None);

    Edit edit(document, Pieces::tr("Add a wave"));
    GroupId before = lastWave(level);
    if (before == GroupId::None)
        before = firstWave(edit);
    const ObjectIds members = drawsRows ? addRows(edit, brick) : level.selection();
    if (members.empty())
        return;
    const GroupId wave =
        grouping::findOrMakeGroup(edit, members, Pieces::tr("Wave %1").arg(before == GroupId::None ? 1 : 2));
    Logic logic = level.logic();
    logic.entryOf(wave).present = false;
    logic.triggers.push_back({.cause = before == GroupId::None ? TriggerCause::Start : TriggerCause::Cleared,
                              .source = before,
                              .action = TriggerAction::Appear,
                              .target = wave,
                              .delay = before == GroupId::None ? timeOfLoneWave : triggers::usualWarning});
    edit.setLogic(std::move(logic));
    edit.commit();
    if (drawsRows)
        grouping::enter(document, wave);
}

} // namespace bw
