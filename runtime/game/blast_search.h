#pragma once

#include "game/board.h"

namespace bw {

/// Finds the breakable bricks that blasts reach: those within half the source's shorter side. It remembers
/// its last search, so that a heap of explosives is not searched anew for each. Nothing may move while it
/// lives.
class BlastSearch {
public:
    struct Victims {
        std::vector<BodyId> unlit; ///< Lists those that no other blast is on its way to, in rising order.
        bool any;                  ///< This also counts the rest.
    };

    [[nodiscard]] Victims find(const Board& board, const Figure& source);

private:
    void search(const Board& board, const Rect& area);

    Rect m_area;
    std::size_t m_bodyCount = 0;
    // These hold the breakable bricks in that area.
    std::vector<BodyId> m_lit;
    std::vector<BodyId> m_unlit;
};

} // namespace bw
