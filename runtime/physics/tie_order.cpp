#include "physics/tie_order.h"

#include <cassert>
#include <tuple>

namespace bw {
namespace {

/// Returns after how many substeps the slack has run out, or a number above `most` if it lasts that long.
Substep substepsUntilSpent(double slack, double reach, Substep most)
{
    if (slack >= reach * static_cast<double>(most + 1))
        return most + 1;
    Substep count = 0;
    for (; slack >= 0; ++count)
        slack -= reach;
    return count;
}

/// Lists evenly spaced substeps. There are none if `last` is less than `first`.
struct Filings {
    Substep first;
    Substep last;
    Substep period;
};

Filings filingsUpTo(const TieOrder::Schedule& schedule, Substep substep)
{
    const Substep first =
        schedule.since + substepsUntilSpent(schedule.slack, schedule.reach, substep - schedule.since);
    if (first > substep)
        return {first, first - 1, 1};
    const Substep period = substepsUntilSpent(TieOrder::leeway, schedule.reach, substep - first);
    return {first, substep - (substep - first) % period, period};
}

} // namespace

TieOrder::Schedule TieOrder::Schedule::continued(Substep substep, double newReach) const
{
    assert(substep >= since);
    const Filings filings = filingsUpTo(*this, substep);
    const bool wasFiled = filings.last >= filings.first;
    double left = wasFiled ? leeway : slack;
    for (Substep each = wasFiled ? filings.last : since; each < substep && reach > 0; ++each)
        left -= reach;
    return {substep, left, newReach};
}

Rect TieOrder::firstArea(const Rect& bounds, double ballRadius)
{
    return bounds.grown(leeway).grown(ballRadius + tolerance::touch);
}

void TieOrder::refile(Piece piece, const Rect& bounds, const Drives& drives)
{
    Filing& filing = m_filings[piece];
    const Rect room = bounds.grown(leeway);
    m_changeCount += room == filing.room ? 0 : 1;
    if (cellsOf(room) != cellsOf(filing.room))
        filing.changedCells = {drives.substep(), drives.turn(), m_changeCount};
    filing.room = room;
}

void TieOrder::restart(Piece piece, const Rect& bounds, const Drives& drives)
{
    m_filings[piece] = {
        bounds.grown(leeway), {drives.substep(), drives.turn(), ++m_changeCount}, drives.substep()};
}

void TieOrder::catchUp(Piece piece, const Schedule& schedule, DriveId drive, Substep substep,
                       const std::function<Rect(Substep)>& boundsAt)
{
    Filing& filing = m_filings[piece];
    if (filing.upTo >= substep)
        return;
    const Filings filings = filingsUpTo(schedule, substep);
    const Substep earliest = std::max(filings.first, filing.upTo + 1);
    filing.upTo = substep;
    if (filings.last < earliest)
        return;

    // Only the last change of cells matters, so this goes back from the present until it finds one.
    const Rect room = boundsAt(filings.last).grown(leeway);
    const GridLayout::Range cells = cellsOf(room);
    for (Substep each = filings.last; each >= earliest; each -= filings.period) {
        const Substep before = each - filings.period;
        if (cellsOf(before >= earliest ? boundsAt(before).grown(leeway) : filing.room) != cells) {
            filing.changedCells = {each, drive, 0};
            break;
        }
    }
    m_changeCount += room == filing.room ? 0 : 1;
    filing.room = room;
}

bool TieOrder::wasFiledFirst(Piece a, Piece b) const
{
    return std::tie(m_filings[a].changedCells, a) < std::tie(m_filings[b].changedCells, b);
}

bool TieOrder::comesFirst(Piece a, Piece b, const Rect& searched) const
{
    const GridLayout::Range range = m_layout.rangeOf(searchedFor(searched, m_ballRadius));
    const auto firstCell = [&](Piece piece) {
        const GridLayout::Range own = cellsOf(roomOf(piece));
        return std::pair(std::max(own.top, range.top), std::max(own.left, range.left));
    };
    const auto ofA = firstCell(a);
    const auto ofB = firstCell(b);
    return ofA == ofB ? wasFiledFirst(a, b) : ofA < ofB;
}

bool TieOrder::comesFirst(Piece a, Piece b, const Ray& searched) const
{
    const GridLayout::Range ofA = cellsOf(roomOf(a));
    const GridLayout::Range ofB = cellsOf(roomOf(b));
    bool metA = false;
    bool metB = false;
    double limit = infinity;
    m_layout.walk(searched, limit, [&](int cell) {
        metA = m_layout.holds(ofA, cell);
        metB = m_layout.holds(ofB, cell);
        if (metA || metB)
            limit = -infinity;
    });
    return metA == metB ? wasFiledFirst(a, b) : metA;
}

} // namespace bw
