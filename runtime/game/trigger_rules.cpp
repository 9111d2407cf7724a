#include "game/trigger_rules.h"

#include "game/brick_rules.h"

namespace bw {
namespace {

Event eventOf(EventType type, std::size_t trigger, Vec2 position)
{
    return {.type = type, .position = position, .trigger = static_cast<std::uint16_t>(trigger)};
}

void fire(GameState& state, std::size_t trigger, Vec2 position)
{
    if (!state.triggers.fire(trigger, state.step))
        return;
    state.report(eventOf(EventType::TriggerFired, trigger, position));
    state.wakeAt(state.triggers.nextDue());
}

void fireFrom(GameState& state, const GroupNode& source, TriggerCause cause, Vec2 position)
{
    for (const std::size_t trigger : source.triggers) {
        if (state.trigger(trigger).cause == cause)
            fire(state, trigger, position);
    }
}

void fireIfCleared(GameState& state, const Event& removal)
{
    const Object& removed = state.board.object(removal.body);
    for (const GroupNode* group = state.board.groups().of(removed); group && removed.isClearable();
         group = group->outer) {
        if (state.board.groupStates().of(*group).clearableLeft == 0)
            fireFrom(state, *group, TriggerCause::Cleared, removal.position);
    }
}

void breakBricks(GameState& state, const GroupNode& group)
{
    const Board& board = state.board;
    if (board.groupStates().of(group).bricksLeft == 0 || !board.groupStates().isInPlay(&group))
        return;
    for (const std::size_t member : group.members) {
        const auto body = static_cast<BodyId>(member);
        const Object& object = board.object(body);
        if (object.kind == Kind::Brick && !board.condition(body).gone &&
            board.groupStates().isInPlay(board.groups().of(object)))
            destroyBrick(state, body);
    }
}

/// A power-up falls from the trigger's source, or else from the top of the field.
void dropPowerUp(GameState& state, const Trigger& trigger)
{
    if (trigger.drop == PowerUp::None || state.pendingLoss)
        return;
    const GroupNode* source = state.board.groups().find(trigger.source);
    const Vec2 position =
        source ? middleOf(state.board, *source) : Vec2{(state.lane.left + state.lane.right) / 2, 0};
    state.drops.push_back({trigger.drop, position});
    state.report({EventType::DropReleased, position, BodyId::Frame, {}, trigger.drop});
    state.wakeAt(state.step + 1);
}

void act(GameState& state, std::size_t index)
{
    const Trigger& trigger = state.trigger(index);
    const GroupNode* target = state.board.groups().find(trigger.target);
    assert(target || !needsTarget(trigger.action));
    GroupStates& groups = state.board.groupStates();
    state.report(eventOf(EventType::TriggerActed, index, target ? target->pivot : state.paddle.centre));
    switch (trigger.action) {
    case TriggerAction::Appear:
    case TriggerAction::Vanish:
        groups.setPresent(*target, trigger.action == TriggerAction::Appear);
        break;
    case TriggerAction::Toggle:
        groups.setPresent(*target, !groups.of(*target).present);
        break;
    case TriggerAction::Start:
    case TriggerAction::Stop:
        groups.setMoving(*target, trigger.action == TriggerAction::Start);
        break;
    case TriggerAction::Break:
        breakBricks(state, *target);
        break;
    case TriggerAction::Drop:
        dropPowerUp(state, trigger);
        break;
    case TriggerAction::Win:
        state.wonOutright = true;
        break;
    case TriggerAction::Say: // Whoever shows the game reads the event.
        break;
    }
}

} // namespace

void fireHitTriggers(GameState& state, BodyId body, Vec2 point)
{
    for (const GroupNode* group = state.board.groups().of(state.board.object(body)); group;
         group = group->outer)
        fireFrom(state, *group, TriggerCause::Hit, point);
}

void fireTriggers(GameState& state, std::size_t firstEvent, std::int64_t score)
{
    for (std::size_t i = firstEvent, count = state.events.size(); i < count; ++i) {
        const Event event = state.events[i]; // Firing adds events, which may move the list.
        if (event.type == EventType::BrickDestroyed || event.type == EventType::PickupCollected)
            fireIfCleared(state, event);
        if (event.type != EventType::LifeLost)
            continue;
        for (std::size_t trigger = 0; trigger < state.board.level()->logic.triggers.size(); ++trigger) {
            if (state.trigger(trigger).cause == TriggerCause::LifeLost)
                fire(state, trigger, event.position);
        }
    }
    for (const std::size_t trigger : state.triggers.reachScore(score))
        fire(state, trigger, state.paddle.centre);
}

bool runDueActions(GameState& state)
{
    const bool any = state.triggers.nextDue() <= state.step;
    while (const auto trigger = state.triggers.takeDue(state.step))
        act(state, *trigger);
    return any;
}

bool isDecisiveActionDue(const GameState& state)
{
    constexpr Step longestWait = 5 * stepsPerSecond;
    const auto& pending = state.triggers.pending();
    return std::any_of(
        pending.begin(), pending.upper_bound(state.step + longestWait), [&](const auto& action) {
            const Trigger& trigger = state.trigger(action.second);
            return trigger.cause != TriggerCause::Start &&
                   (trigger.action == TriggerAction::Break || trigger.action == TriggerAction::Win);
        });
}

Vec2 middleOf(const Board& board, const GroupNode& group)
{
    Rect left;
    Rect all;
    for (const std::size_t member : group.members) {
        const auto body = static_cast<BodyId>(member);
        if (board.object(body).isDecoration())
            continue;
        const Rect bounds = board.figure(body).bounds();
        all = all.united(bounds);
        if (!board.condition(body).gone)
            left = left.united(bounds);
    }
    if (all.isEmpty())
        return group.pivot;
    return (left.isEmpty() ? all : left).centre();
}

} // namespace bw
