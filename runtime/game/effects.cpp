#include "game/effects.h"

#include <algorithm>
#include <cassert>

namespace bw {

Step Effects::nextEnd() const
{
    Step next = never;
    for (std::size_t i = 0; (m_running >> i) != 0; ++i) {
        if (has(powerUps[i].id))
            next = std::min(next, m_ends[i]);
    }
    return next;
}

void Effects::start(PowerUp effect, Step now)
{
    assert(info(effect).seconds > 0);
    const PowerUpInfo& row = info(effect);
    for (const PowerUpInfo& other : powerUps) {
        if (row.rivalry != Rivalry::None && other.rivalry == row.rivalry && other.id != effect)
            m_running &= ~bit(other.id);
    }
    // A freeze that added up could last through several returns of the ball.
    const Step from = has(effect) && effect != PowerUp::Freeze ? end(effect) : now;
    m_ends[static_cast<std::size_t>(effect)] = from + row.seconds * stepsPerSecond;
    m_running |= bit(effect);
}

void Effects::extendAll(Step steps)
{
    for (const PowerUpInfo& row : powerUps) {
        if (has(row.id))
            m_ends[static_cast<std::size_t>(row.id)] += steps;
    }
}

bool Effects::endDue(Step now)
{
    const std::uint64_t before = m_running;
    for (std::size_t i = 0; (m_running >> i) != 0; ++i) {
        if (m_ends[i] <= now)
            m_running &= ~bit(powerUps[i].id);
    }
    return m_running != before;
}

} // namespace bw
