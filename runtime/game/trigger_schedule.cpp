#include "game/trigger_schedule.h"

namespace bw {
namespace {

/// One bounce may be several contacts, and would otherwise switch a toggle straight back.
constexpr Step restAfterHit = stepsPerSecond / 10;

} // namespace

TriggerSchedule::TriggerSchedule(const std::vector<Trigger>& triggers)
    : m_triggers(&triggers), m_lastFired(triggers.size())
{
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        if (triggers[i].cause == TriggerCause::Start)
            fire(i, 0);
        if (triggers[i].cause == TriggerCause::Score)
            m_awaitedScores.emplace(triggers[i].score, i);
    }
}

bool TriggerSchedule::fire(std::size_t trigger, Step now)
{
    const Trigger& fired = (*m_triggers)[trigger];
    // No trigger fires twice in a step, so triggers that feed each other come to an end.
    const Step rest = fired.cause == TriggerCause::Hit ? restAfterHit : 1;
    if (const auto last = m_lastFired[trigger]; last && (!fired.repeats() || now - *last < rest))
        return false;
    m_lastFired[trigger] = now;
    const auto delay = static_cast<Step>(std::lround(fired.delay * stepsPerSecond));
    m_pending.emplace(now + (fired.cause == TriggerCause::Start ? std::max(delay, 1) : delay), trigger);
    return true;
}

std::vector<std::size_t> TriggerSchedule::reachScore(std::int64_t score)
{
    std::vector<std::size_t> reached;
    while (!m_awaitedScores.empty() && m_awaitedScores.begin()->first <= score) {
        const std::size_t trigger = reached.emplace_back(m_awaitedScores.begin()->second);
        m_awaitedScores.erase(m_awaitedScores.begin());
        if (const Trigger& each = (*m_triggers)[trigger]; each.repeats())
            m_awaitedScores.emplace((score / each.score + 1) * each.score, trigger);
    }
    return reached;
}

std::optional<std::size_t> TriggerSchedule::takeDue(Step now)
{
    if (nextDue() > now)
        return std::nullopt;
    const std::size_t trigger = m_pending.begin()->second;
    m_pending.erase(m_pending.begin());
    if ((*m_triggers)[trigger].cause == TriggerCause::Start)
        fire(trigger, now);
    return trigger;
}

} // namespace bw
