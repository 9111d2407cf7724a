#pragma once

#include "game/input.h"

#include <vector>

namespace bw {

struct InputChange {
    Step step; ///< This is the number of steps made before it.
    Input input;

    constexpr InputChange(Step when, std::int32_t target, bool fire, std::int16_t aim = 0)
        : step(when), input{target, fire, aim}
    {
    }
    friend bool operator==(const InputChange&, const InputChange&) = default;
};

/// Records a game's changes of input. Most steps bring one, so the usual change is kept in two bytes.
class InputLog {
public:
    void add(Step step, std::int32_t target, bool fire, std::int16_t aim)
    {
        const std::int64_t move = std::int64_t{target} - m_last.input.target;
        if (step != m_last.step + 1 || fire != m_last.input.fire || aim != m_last.input.aim ||
            move <= unusual || move > INT16_MAX || m_size == m_moves.size()) [[unlikely]]
            return addUnusual(step, target, fire, aim);
        m_moves[m_size++] = static_cast<std::int16_t>(move);
        m_last.step = step;
        m_last.input.target = target;
    }

    std::size_t size() const { return m_size; }
    std::vector<InputChange> changes() const;

private:
    /// This move stands for the next change in `m_unusual`. Any other is a change of target, one step later.
    static constexpr std::int16_t unusual = INT16_MIN;
    static constexpr InputChange beforeAll{-1, 0, false};

    void addUnusual(Step step, std::int32_t target, bool fire, std::int16_t aim);

    /// It is longer than `m_size`, which keeps add() short enough to inline.
    std::vector<std::int16_t> m_moves;
    std::size_t m_size = 0;
    std::vector<InputChange> m_unusual;
    InputChange m_last = beforeAll;
};

} // namespace bw
