#include "level/logic.h"

#include "level/limits.h"

#include <unordered_map>
#include <unordered_set>

namespace bw {
namespace {

std::unordered_set<GroupId> groupsIn(const Logic& logic, std::span<const Object> objects)
{
    std::unordered_set<GroupId> known;
    for (const Group& group : logic.groups)
        known.insert({group.id, group.parent});
    for (const Object& object : objects)
        known.insert(object.group());
    known.erase(GroupId::None);
    return known;
}

} // namespace

void Trigger::setCause(TriggerCause newCause)
{
    cause = newCause;
    if (!needsSource(cause))
        source = GroupId::None;
    if (cause != TriggerCause::Score)
        score = Trigger().score;
}

void Trigger::setAction(TriggerAction newAction)
{
    action = newAction;
    if (!needsTarget(action))
        target = GroupId::None;
    if (action != TriggerAction::Drop)
        drop = Trigger().drop;
    if (action != TriggerAction::Say)
        text.clear();
}

Group& Logic::entryOf(GroupId id)
{
    assert(id != GroupId::None);
    if (const auto found = std::ranges::find(groups, id, &Group::id); found != groups.end())
        return *found;
    groups.emplace_back().id = id;
    return groups.back();
}

std::optional<LogicFault> findFault(std::span<const Group> groups)
{
    std::unordered_map<GroupId, GroupId> parents;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (!parents.emplace(groups[i].id, groups[i].parent).second)
            return LogicFault{LogicFault::Type::RepeatedId, i, groups[i].id};
    }
    std::optional<LogicFault> tooDeep;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        int depth = 1;
        for (GroupId outer = groups[i].parent; outer != GroupId::None;) {
            if (outer == groups[i].id)
                return LogicFault{LogicFault::Type::Cycle, i, outer};
            if (++depth > limits::groupDepth) {
                // A group inside a cycle seems too deep as well, so a cycle is still looked for.
                tooDeep = tooDeep.value_or(LogicFault{LogicFault::Type::TooDeep, i, groups[i].id});
                break;
            }
            const auto found = parents.find(outer);
            outer = found == parents.end() ? GroupId::None : found->second;
        }
    }
    return tooDeep;
}

std::optional<LogicFault> findFault(const Logic& logic, std::span<const Object> objects)
{
    if (const auto fault = findFault(logic.groups); fault || logic.triggers.empty())
        return fault;
    const std::unordered_set<GroupId> known = groupsIn(logic, objects);
    for (std::size_t i = 0; i < logic.triggers.size(); ++i) {
        const Trigger& trigger = logic.triggers[i];
        if (needsSource(trigger.cause) && !known.contains(trigger.source))
            return LogicFault{LogicFault::Type::UnknownSource, i, trigger.source};
        if (needsTarget(trigger.action) && !known.contains(trigger.target))
            return LogicFault{LogicFault::Type::UnknownTarget, i, trigger.target};
    }
    return std::nullopt;
}

std::size_t dropDanglingTriggers(Logic& logic, std::span<const Object> objects)
{
    const std::unordered_set<GroupId> known = groupsIn(logic, objects);
    return std::erase_if(logic.triggers, [&](const Trigger& trigger) {
        return (needsSource(trigger.cause) && !known.contains(trigger.source)) ||
               (needsTarget(trigger.action) && !known.contains(trigger.target));
    });
}

} // namespace bw
