#pragma once

#include "geometry/grid_layout.h"
#include "physics/drives.h"

namespace bw {

/// Decides between two moving pieces that a search meets equally early, or equally deep.
///
/// Recorded games fix the answer: it is the order in which a certain grid would list them. In that grid, a
/// piece is filed under its bounds with some leeway. A crate is filed anew when it leaves its leeway, and a
/// mover when it might have. A piece whose cells change goes to the end of each. Ties are rare, so the grid
/// is never built, and a mover's filings are worked out only when it is in one.
class TieOrder {
public:
    using Piece = std::uint32_t;

    /// Says when a mover is filed: each time that its slack has run out.
    struct Schedule {
        Substep since = 0;
        double slack = 0; ///< It has this many pixels after that substep.
        double reach = 0; ///< Each later substep uses up this many.

        /// Returns the schedule from a later substep on, with another reach.
        [[nodiscard]] Schedule continued(Substep substep, double newReach) const;
    };
    static constexpr double leeway = 6; // px

    /// Returns the area that a piece with these bounds is first filed under, which the layout must be made
    /// for.
    static Rect firstArea(const Rect& bounds, double ballRadius);

    TieOrder() = default;
    TieOrder(const GridLayout& layout, double ballRadius) : m_layout(layout), m_ballRadius(ballRadius) {}
    /// Pieces count from 0.
    void add(const Rect& bounds) { m_filings.push_back({bounds.grown(leeway)}); }

    /// Returns the bounds within which a piece is not filed anew.
    const Rect& roomOf(Piece piece) const { return m_filings[piece].room; }
    /// Files a piece at the present moment.
    void refile(Piece piece, const Rect& bounds, const Drives& drives);
    /// Files a piece that comes back into the world. Its past no longer counts.
    void restart(Piece piece, const Rect& bounds, const Drives& drives);
    /// Makes the filings of a mover's piece that are due by a substep.
    void catchUp(Piece piece, const Schedule& schedule, DriveId drive, Substep substep,
                 const std::function<Rect(Substep)>& boundsAt);
    /// Counts the filings that have changed something.
    std::uint64_t changeCount() const { return m_changeCount; }

    // Both pieces must be up to date, and the search must meet them.
    bool comesFirst(Piece a, Piece b, const Rect& searched) const;
    bool comesFirst(Piece a, Piece b, const Ray& searched) const;

private:
    struct Moment {
        Substep substep = -1;
        DriveId turn = {};
        std::uint64_t count = 0; ///< Orders the filings within a turn.

        // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 that the compiler compares with.
        friend auto operator<=>(const Moment&, const Moment&) = default;
    };
    struct Filing {
        Rect room;
        Moment changedCells = {};
        Substep upTo = 0; ///< A mover's filings have been made up to this substep.
    };

    GridLayout::Range cellsOf(const Rect& room) const
    {
        return m_layout.rangeOf(room.grown(m_ballRadius + tolerance::touch));
    }
    bool wasFiledFirst(Piece a, Piece b) const;

    GridLayout m_layout;
    double m_ballRadius = 0;
    std::vector<Filing> m_filings;
    std::uint64_t m_changeCount = 0;
};

/// Pieces are filed under their bounds grown by a ball, so a search of `area` needs only the cells of this.
inline Rect searchedFor(const Rect& area, double ballRadius)
{
    const Vec2 slack{std::min(ballRadius, area.size().x / 2), std::min(ballRadius, area.size().y / 2)};
    return Rect::between(area.min + slack, area.max - slack);
}

} // namespace bw
