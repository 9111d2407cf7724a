#include "document/trigger_edits.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "wording/labels.h"

namespace bw::triggers {
namespace {

struct Triggers {
    Q_DECLARE_TR_FUNCTIONS(Triggers)
};

bool anyIs(const EditableLevel& level, const ObjectIds& ids, bool (Object::*is)() const)
{
    return std::ranges::any_of(ids, [&](ObjectId id) { return (level.object(id).*is)(); });
}

/// Suggests names for the source and the target.
std::pair<QString, QString> namesFor(const EditableLevel& level, const Ends& ends, TriggerAction action)
{
    const bool isKey = likelyCause(level, ends.source) == TriggerCause::Cleared;
    const QString source = isKey ? Triggers::tr("Key") : Triggers::tr("Switch");
    if (action == TriggerAction::Appear && anyIs(level, ends.target, &Object::isRequired))
        return {isKey ? Triggers::tr("Wave") : source, Triggers::tr("Wave")};
    if (action == TriggerAction::Break)
        return {isKey ? Triggers::tr("Weak spot") : source, Triggers::tr("Body")};
    return {source, Triggers::tr("Door")};
}

/// Puts the target into the state that the action brings it out of, unless another trigger can do so.
void prepareTarget(Logic& logic, const Trigger& trigger)
{
    const auto isDone = [&](TriggerAction action) {
        return std::ranges::any_of(logic.triggers, [&](const Trigger& other) {
            return other.target == trigger.target && other.action == action;
        });
    };
    if (trigger.action == TriggerAction::Appear && !isDone(TriggerAction::Vanish) &&
        !isDone(TriggerAction::Toggle))
        logic.entryOf(trigger.target).present = false;
    if (trigger.action == TriggerAction::Start && !isDone(TriggerAction::Stop)) {
        Group& target = logic.entryOf(trigger.target);
        target.moving = false;
        if (!target.moves())
            target.pathMode = PathMode::Once; // It is a door, whose path is drawn next.
    }
}

Trigger triggerFor(TriggerCause cause, GroupId source, TriggerAction action, GroupId target)
{
    Trigger trigger{.cause = cause, .source = source, .action = action, .target = target};
    trigger.delay = action == TriggerAction::Appear ? usualWarning : 0;
    trigger.repeat = action == TriggerAction::Toggle && cause == TriggerCause::Hit;
    if (action == TriggerAction::Say)
        trigger.text = Triggers::tr("Well done!").toStdString();
    return trigger;
}

void commitAndChoose(Edit& edit, Document& document, std::size_t index,
                     Edit::Merge merge = Edit::Merge::Never)
{
    edit.commit(merge);
    if (index < document.level().logic().triggers.size())
        document.chooseTrigger(index);
}

/// Returns the selected group, or else any.
GroupId someGroup(const EditableLevel& level)
{
    if (const GroupNode* selected = selectedGroup(level))
        return selected->id;
    return level.groups().nodes().empty() ? GroupId::None : level.groups().nodes().front().id;
}

} // namespace

TriggerCause likelyCause(const EditableLevel& level, const ObjectIds& source)
{
    return anyIs(level, source, &Object::isClearable) ? TriggerCause::Cleared : TriggerCause::Hit;
}

TriggerAction likelyAction(const EditableLevel& level, const ObjectIds& target)
{
    const GroupNode* group = groupMadeOf(level, target);
    if (group && !group->present)
        return TriggerAction::Appear;
    if (group && group->moves())
        return TriggerAction::Start;
    if (anyIs(level, target, &Object::isRequired))
        return TriggerAction::Appear;
    const auto isBrick = [&](ObjectId id) { return level.object(id).kind == Kind::Brick; };
    return std::ranges::all_of(target, isBrick) ? TriggerAction::Break : TriggerAction::Vanish;
}

void connect(Document& document, const std::vector<Ends>& pairs, TriggerAction action)
{
    Edit edit(document, Triggers::tr("Add a trigger"));
    const EditableLevel& level = edit.level();
    const std::size_t first = level.logic().triggers.size();
    for (const Ends& ends : pairs) {
        Q_ASSERT(!ends.source.empty() && ends.target.empty() != needsTarget(action));
        const auto [sourceName, targetName] = namesFor(level, ends, action);
        const GroupId source = grouping::findOrMakeGroup(edit, ends.source, sourceName);
        const GroupId target =
            ends.target.empty() ? GroupId::None : grouping::findOrMakeGroup(edit, ends.target, targetName);
        const Trigger trigger = triggerFor(likelyCause(level, ends.source), source, action, target);
        Logic logic = level.logic();
        if (std::ranges::count(logic.triggers, trigger) > 0)
            continue;
        prepareTarget(logic, trigger);
        logic.triggers.push_back(trigger);
        edit.setLogic(std::move(logic));
    }
    edit.select(pairs.front().target);
    commitAndChoose(edit, document, first);
}

void add(Document& document)
{
    Edit edit(document, Triggers::tr("Add a trigger"));
    const EditableLevel& level = edit.level();
    Logic logic = level.logic();
    if (const GroupNode* group = selectedGroup(level))
        logic.triggers.push_back(
            triggerFor(likelyCause(level, level.selection()), group->id, TriggerAction::Say, GroupId::None));
    else
        logic.triggers.push_back({.text = Triggers::tr("Good luck!").toStdString()});
    const std::size_t index = logic.triggers.size() - 1;
    edit.setLogic(std::move(logic));
    commitAndChoose(edit, document, index);
}

void remove(Document& document, std::size_t index)
{
    Edit edit(document, Triggers::tr("Delete the trigger"));
    Logic logic = edit.level().logic();
    Q_ASSERT(index < logic.triggers.size());
    logic.triggers.erase(logic.triggers.begin() + static_cast<std::ptrdiff_t>(index));
    const std::size_t next = index < logic.triggers.size() ? index : index - 1;
    edit.setLogic(std::move(logic));
    commitAndChoose(edit, document, next);
}

void setProperty(Document& document, std::size_t index, PropertyId property, const PropertyValue& value,
                 Edit::Merge merge)
{
    Edit edit(document, Triggers::tr("Change the trigger"));
    Logic logic = edit.level().logic();
    Trigger& trigger = logic.triggers.at(index);
    const PropertyInfo<Trigger>& row = propertyOf<Trigger>(property);
    if (!row.applies(trigger))
        return;
    row.set(trigger, value);
    if (property == PropertyId::Action && trigger.target != GroupId::None)
        prepareTarget(logic, trigger);
    for (auto [isNeeded, end] : {std::pair(needsSource(trigger.cause), &trigger.source),
                                 std::pair(needsTarget(trigger.action), &trigger.target)}) {
        if (isNeeded && *end == GroupId::None)
            *end = someGroup(edit.level());
        if (isNeeded && *end == GroupId::None)
            return document.refuse(
                Triggers::tr("That needs a group. Select some objects, and choose Arrange > Group."));
    }
    edit.setLogic(std::move(logic));
    commitAndChoose(edit, document, index, merge);
}

} // namespace bw::triggers
