#pragma once

#include "game/effects.h"
#include "level/logic.h"

#include <map>

namespace bw {

/// Knows which triggers have fired, and when their actions are due. A trigger goes by its place in the level.
class TriggerSchedule {
public:
    /// The triggers must outlive it. Those of the start are scheduled at once.
    explicit TriggerSchedule(const std::vector<Trigger>& triggers);

    bool isEmpty() const { return m_triggers->empty(); }
    /// Returns whether the trigger would fire if its cause came about, now or later.
    bool isArmed(std::size_t trigger) const
    {
        return !m_lastFired[trigger] || (*m_triggers)[trigger].repeats();
    }
    /// Schedules the action, unless the trigger is spent or has only just fired. Returns whether it did.
    bool fire(std::size_t trigger, Step now);
    /// Returns the triggers whose score has been reached since the last call.
    std::vector<std::size_t> reachScore(std::int64_t score);

    /// Holds the actions to come, by their step, and then in the order in which they fired.
    const std::multimap<Step, std::size_t>& pending() const { return m_pending; }
    Step nextDue() const { return m_pending.empty() ? never : m_pending.begin()->first; }
    /// Takes the next action that is due. A timer is wound up again.
    std::optional<std::size_t> takeDue(Step now);

private:
    const std::vector<Trigger>* m_triggers;
    std::vector<std::optional<Step>> m_lastFired;
    std::multimap<Step, std::size_t> m_pending;
    std::multimap<std::int64_t, std::size_t> m_awaitedScores;
};

} // namespace bw
