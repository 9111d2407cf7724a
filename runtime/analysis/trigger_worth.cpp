#include "analysis/trigger_worth.h"

namespace bw {
namespace {

double worthOfAction(const GameState& state, const Trigger& trigger)
{
    constexpr double useful = 3;
    if (!needsTarget(trigger.action))
        return trigger.action == TriggerAction::Win ? 3 * useful : 0;
    const GroupNode& target = state.board.groups().at(trigger.target);
    const GroupStates::State& now = state.board.groupStates().of(target);
    // A group is wanted in play if it has something to take or to hit, and is otherwise taken for a door.
    const auto isPortal = [&](std::size_t i) { return state.board.level()->objects[i].kind == Kind::Portal; };
    const auto worthOfPresence = [&](bool present) {
        if (present == now.present)
            return 0.0;
        const bool isWanted = now.clearableLeft > 0 || !target.triggers.empty() ||
                              std::ranges::any_of(target.members, isPortal);
        return present == isWanted ? useful : -1.0;
    };
    switch (trigger.action) {
    case TriggerAction::Appear:
    case TriggerAction::Vanish:
        return worthOfPresence(trigger.action == TriggerAction::Appear);
    case TriggerAction::Toggle:
        return worthOfPresence(!now.present);
    case TriggerAction::Start:
        return now.moving ? 0 : useful;
    case TriggerAction::Break:
        return now.bricksLeft > 0 && now.present ? useful : 0;
    default:
        return 0;
    }
}

} // namespace

double worthOfTriggers(const GameState& state, BodyId body)
{
    constexpr std::size_t mostTriggers = 32; // The bot looks no further for one group.
    const Object& object = state.board.object(body);
    double worth = 0;
    for (const GroupNode* group = state.board.groups().of(object); group; group = group->outer) {
        for (const std::size_t index :
             std::span(group->triggers).first(std::min(group->triggers.size(), mostTriggers))) {
            const Trigger& trigger = state.trigger(index);
            if (!state.triggers.isArmed(index))
                continue;
            // Each piece of a key is a share of its worth. The pieces must go in any case, so none is
            // avoided.
            const auto pieces = static_cast<double>(state.board.groupStates().of(*group).clearableLeft);
            if (trigger.cause == TriggerCause::Hit)
                worth += worthOfAction(state, trigger);
            else if (object.isClearable())
                worth += std::max(worthOfAction(state, trigger), 0.0) / pieces;
        }
    }
    return worth;
}

} // namespace bw
