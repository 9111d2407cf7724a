#include "analysis/shut_out.h"

namespace bw {
namespace {

/// Names the states in which a trigger can leave its target.
enum class Aftermath { Present, Absent, AtEndOfPath };

std::vector<Aftermath> aftermathsOf(const Board& board, const Trigger& trigger)
{
    if (!needsTarget(trigger.action))
        return {};
    const GroupNode& target = board.groups().at(trigger.target);
    bool blocks = false;
    bool isNeeded = false;
    for (const std::size_t member : target.members) {
        const Object& object = board.level()->objects[member];
        blocks =
            blocks || (object.isSolid() && !object.isRequired()) || responseOf(object) == BallResponse::Kills;
        isNeeded = isNeeded || object.isClearable() || object.kind == Kind::Portal;
    }
    const bool toggles = trigger.action == TriggerAction::Toggle;
    std::vector<Aftermath> aftermaths;
    if (blocks &&
        (trigger.action == TriggerAction::Appear || (toggles && (trigger.repeats() || !target.present))))
        aftermaths.push_back(Aftermath::Present);
    if (isNeeded &&
        (trigger.action == TriggerAction::Vanish || (toggles && (trigger.repeats() || target.present))))
        aftermaths.push_back(Aftermath::Absent);
    if (blocks && trigger.action == TriggerAction::Start && target.pathMode == PathMode::Once &&
        !target.path.empty() && target.spin == 0)
        aftermaths.push_back(Aftermath::AtEndOfPath);
    return aftermaths;
}

Board boardOf(Level level)
{
    return {std::make_shared<const Level>(std::move(level)), Board::Motion::Frozen, Board::Waves::AllIn};
}

/// A trigger that says nothing changes nothing, and the others keep their places.
void silence(Trigger& trigger)
{
    trigger.setAction(TriggerAction::Say);
}

/// Returns whether the other trigger has the same cause, or a higher score, and acts no sooner than this one.
bool followsOn(const std::vector<Trigger>& triggers, std::size_t other, std::size_t index)
{
    const auto timeOf = [&](std::size_t i) { return std::tuple(triggers[i].score, triggers[i].delay, i); };
    return triggers[other].cause == triggers[index].cause &&
           triggers[other].source == triggers[index].source && timeOf(other) >= timeOf(index);
}

/// Says for each trigger whether it can have acted before this one does.
std::vector<bool> triggersBefore(const Board& board, std::size_t index, TaskControl& control)
{
    const std::vector<Trigger>& triggers = board.level()->logic.triggers;
    Level level = *board.level();
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        if (followsOn(triggers, i, index))
            silence(level.logic.triggers[i]);
    }
    const Board without = boardOf(std::move(level));
    const Reach reach = findReach(without, MovingParts::GiveWay, GateUse::AnyTouch, control);
    std::vector<bool> isEarlier(triggers.size());
    for (std::size_t i = 0; i < triggers.size(); ++i)
        isEarlier[i] = reach.outlook.canFire(i) && !followsOn(triggers, i, index);
    return isEarlier;
}

/// Returns the level as the trigger leaves it. What acts on its target only once, and may have done so, is
/// spent.
Level levelAfter(const Board& board, std::size_t index, const std::vector<bool>& isEarlier,
                 Aftermath aftermath)
{
    Level level = *board.level();
    const GroupId target = level.logic.triggers[index].target;
    for (std::size_t i = 0; i < level.logic.triggers.size(); ++i) {
        Trigger& other = level.logic.triggers[i];
        if (other.target == target && !other.repeats() && (i == index || isEarlier[i]))
            silence(other);
    }
    Group& group = level.logic.entryOf(target);
    if (aftermath != Aftermath::AtEndOfPath) {
        group.present = aftermath == Aftermath::Present;
        return level;
    }
    for (const std::size_t member : board.groups().at(target).members)
        level.objects[member].position += group.path.back();
    group.path.clear();
    return level;
}

/// Returns the one group whose clearing can bring this wave, if there is no other way for it to come.
GroupId bringerOf(const std::vector<Trigger>& triggers, GroupId wave)
{
    GroupId bringer = GroupId::None;
    for (const Trigger& trigger : triggers) {
        if (trigger.target != wave ||
            (trigger.action != TriggerAction::Appear && trigger.action != TriggerAction::Toggle))
            continue;
        if (trigger.cause != TriggerCause::Cleared || (bringer != GroupId::None && bringer != trigger.source))
            return GroupId::None;
        bringer = trigger.source;
    }
    return bringer;
}

/// Returns the groups that must have been cleared when the trigger fires: its source, and the waves before
/// that.
std::set<GroupId> groupsClearedBy(const Board& board, const Trigger& trigger)
{
    std::set<GroupId> cleared;
    if (trigger.cause == TriggerCause::Cleared)
        cleared.insert(trigger.source);
    for (const GroupNode* group = board.groups().find(trigger.source);
         group && group->wave != GroupId::None;) {
        group = board.groups().find(bringerOf(board.level()->logic.triggers, group->wave));
        if (group && !cleared.insert(group->id).second)
            break;
    }
    return cleared;
}

} // namespace

bool mayShutOut(const Board& board, std::size_t trigger)
{
    return board.settings().goal == Goal::AllBricks &&
           !aftermathsOf(board, board.level()->logic.triggers[trigger]).empty();
}

std::vector<std::size_t> bricksShutOutBy(const Board& board, const Reach& reach, std::size_t index,
                                         TaskControl& control)
{
    const Level& level = *board.level();
    const Trigger& trigger = level.logic.triggers[index];
    const std::vector<bool> isEarlier = triggersBefore(board, index, control);
    const std::set<GroupId> cleared = groupsClearedBy(board, trigger);
    const auto isGoneByThen = [&](const Object& brick) {
        for (const GroupNode* group = board.groups().of(brick); group; group = group->outer) {
            if (cleared.contains(group->id))
                return true;
        }
        return false;
    };
    for (const Aftermath aftermath : aftermathsOf(board, trigger)) {
        const Board later = boardOf(levelAfter(board, index, isEarlier, aftermath));
        // The trigger's cause has come about, even if its source is out of reach now.
        Outlook outlook(later);
        for (std::size_t i = 0; i < level.logic.triggers.size(); ++i) {
            const Trigger& other = level.logic.triggers[i];
            const bool hasSameCause = other.cause == trigger.cause && other.source == trigger.source &&
                                      other.score <= trigger.score;
            if ((hasSameCause && !other.repeats()) ||
                (other.cause == TriggerCause::Cleared && cleared.contains(other.source)))
                outlook.allow(i);
        }
        const Reach after = findReachFrom(later, outlook, control);
        std::vector<std::size_t> bricks;
        for (std::size_t i = 0; i < level.objects.size() && !after.outlook.mayWin(); ++i) {
            if (level.objects[i].isRequired() && reach.access[i] != Access::None &&
                after.access[i] == Access::None && !isGoneByThen(level.objects[i]))
                bricks.push_back(i);
        }
        if (!bricks.empty())
            return bricks;
    }
    return {};
}

} // namespace bw
