#pragma once

#include "game/board.h"

#include <set>

namespace bw {

/// Knows which triggers can fire, and so what may become of each object at some time in some game.
class Outlook {
public:
    /// No trigger can fire yet. The board must outlive it.
    explicit Outlook(const Board& board);

    void allow(std::size_t index);
    bool canFire(std::size_t trigger) const { return m_canFire[trigger]; }

    bool mayBeInPlay(const GroupNode* group) const;
    bool mayBeInPlay(const Object& object) const { return mayBeInPlay(groups().of(object)); }
    bool mayBeOutOfPlay(const Object& object) const;
    bool mayBeBroken(const Object& object) const;
    bool mayMove(const Object& object) const;
    /// Returns whether it moves without any trigger's help.
    bool movesFromStart(const Object& object) const;

    const std::set<PowerUp>& drops() const { return m_drops; }
    bool mayWin() const { return m_mayWin; }

private:
    struct Prospects {
        bool present;
        bool absent;
        bool moving;
        bool broken = false;
    };

    const GroupTree& groups() const { return m_board->groups(); }
    bool holdsForAny(const Object& object, bool Prospects::*prospect) const;
    template <class IsMoving>
    bool movesIf(const Object& object, const IsMoving& isMoving) const;

    const Board* m_board;
    std::vector<bool> m_canFire;
    std::vector<Prospects> m_groups;
    std::set<PowerUp> m_drops;
    bool m_mayWin = false;
};

} // namespace bw
