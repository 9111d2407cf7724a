#include "game/input_log.h"

#include <span>

namespace bw {

void InputLog::addUnusual(Step step, std::int32_t target, bool fire, std::int16_t aim)
{
    if (m_size == m_moves.size())
        m_moves.resize(2 * m_size + 256);
    m_moves[m_size++] = unusual;
    m_last = m_unusual.emplace_back(step, target, fire, aim);
}

std::vector<InputChange> InputLog::changes() const
{
    std::vector<InputChange> all;
    all.reserve(size());
    InputChange change = beforeAll;
    auto nextUnusual = m_unusual.begin();
    for (const std::int16_t move : std::span(m_moves).first(m_size)) {
        change = move == unusual ? *nextUnusual++
                                 : InputChange(change.step + 1, change.input.target + move, change.input.fire,
                                               change.input.aim);
        all.push_back(change);
    }
    return all;
}

} // namespace bw
