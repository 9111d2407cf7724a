#include "game/group_states.h"

namespace bw {

GroupStates::GroupStates(const GroupTree& tree, std::span<const Object> objects)
{
    m_states.reserve(tree.nodes().size());
    for (const GroupNode& group : tree.nodes()) {
        m_states.push_back({group.present, group.moving, group.clearable, group.required});
        for (const std::size_t member : group.members)
            m_states.back().bricksLeft += objects[member].kind == Kind::Brick ? 1 : 0;
        if (!group.present)
            change(group);
    }
    for (const GroupNode& group : tree.nodes())
        updateClock(group, 0);
}

bool GroupStates::isInPlay(const GroupNode* group) const
{
    return !group || (of(*group).present && isInPlay(group->outer));
}

void GroupStates::updateClock(const GroupNode& group, Step now)
{
    State& state = m_states[group.index];
    state.stepsRunBefore += now - state.runningSince.value_or(now);
    state.runningSince = state.moving && isInPlay(&group) ? std::optional(now) : std::nullopt;
}

double GroupStates::secondsRun(const GroupNode& group, double step) const
{
    const State& state = of(group);
    return (state.stepsRunBefore + (state.runningSince ? std::max(step - *state.runningSince, 0.0) : 0)) *
           stepSeconds;
}

void GroupStates::countOut(const Object& member, const GroupNode* group)
{
    for (; group; group = group->outer) {
        State& state = m_states[group->index];
        state.clearableLeft -= member.isClearable() ? 1 : 0;
        state.requiredLeft -= member.isRequired() ? 1 : 0;
        state.bricksLeft -= member.kind == Kind::Brick ? 1 : 0;
    }
}

GroupStates::State& GroupStates::change(const GroupNode& group)
{
    State& state = m_states[group.index];
    if (!state.hasChanged)
        m_changed.push_back(&group);
    state.hasChanged = true;
    return state;
}

std::vector<const GroupNode*> GroupStates::takeChanged()
{
    for (const GroupNode* group : m_changed)
        m_states[group->index].hasChanged = false;
    return std::exchange(m_changed, {});
}

} // namespace bw
