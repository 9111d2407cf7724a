#pragma once

#include "game/input.h"
#include "level/group_tree.h"
#include "physics/world.h"

namespace bw {

/// Holds what has become of a level's groups in a game.
class GroupStates {
public:
    struct State {
        bool present; ///< A group round it may still keep it out of play.
        bool moving;
        std::size_t clearableLeft;
        std::size_t requiredLeft;
        std::size_t bricksLeft = 0; ///< This also counts those that a ball cannot break.
        std::optional<CarrierId> carrier = {};
        bool hasChanged = false;               ///< The world does not show `present` and `moving` yet.
        std::optional<Step> runningSince = {}; ///< It is empty while the group's clock stands.
        Step stepsRunBefore = 0;
    };

    GroupStates(const GroupTree& tree, std::span<const Object> objects);

    const State& of(const GroupNode& group) const { return m_states[group.index]; }
    /// Returns whether it and all groups round it are present. What is in no group always is.
    bool isInPlay(const GroupNode* group) const;

    void setPresent(const GroupNode& group, bool present) { change(group).present = present; }
    void setMoving(const GroupNode& group, bool moving) { change(group).moving = moving; }
    void setCarrier(const GroupNode& group, CarrierId carrier) { change(group).carrier = carrier; }
    /// Starts or stops the group's clock, which runs while the group is moving and in play.
    void updateClock(const GroupNode& group, Step now);
    /// Returns how long that clock has run. `step` may have a fraction.
    double secondsRun(const GroupNode& group, double step) const;
    /// Call this when a member of `group`, which may be null, has gone for good.
    void countOut(const Object& member, const GroupNode* group);

    bool hasChanges() const { return !m_changed.empty(); }
    /// Returns the groups that were changed since the last call, each once.
    std::vector<const GroupNode*> takeChanged();

private:
    State& change(const GroupNode& group);

    std::vector<State> m_states;
    std::vector<const GroupNode*> m_changed;
};

} // namespace bw
