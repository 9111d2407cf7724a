#include "analysis/free_space.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

struct Chord {
    double left = infinity;
    double right = -infinity;

    void cover(double x)
    {
        left = std::min(left, x);
        right = std::max(right, x);
    }
};

/// Returns where the line at `y` crosses the piece grown by `margin`.
Chord chordAt(ConvexView piece, double margin, double y)
{
    const double reach = piece.radius + margin;
    Chord chord;
    for (std::size_t i = 0; i < piece.corners.size(); ++i) {
        const Corner& corner = piece.corners[i];
        if (const double rise = std::abs(y - corner.point.y); rise <= reach + tolerance::rounding) {
            const double run = std::sqrt(std::max(reach * reach - rise * rise, 0.0));
            chord.cover(corner.point.x - run);
            chord.cover(corner.point.x + run);
        }
        const Vec2 from = corner.point + corner.normal * reach;
        const Vec2 to = piece.pointAfter(i) + corner.normal * reach;
        if ((from.y < y) != (to.y < y))
            chord.cover(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    }
    return chord;
}

struct Blocker {
    std::vector<Corner> corners;
    double radius;
    Rect bounds;      ///< They are grown by the ball.
    Chord above = {}; ///< This is the chord at the top of the current slab.

    ConvexView view() const { return {corners, radius}; }
    bool isUpright() const
    {
        return std::all_of(corners.begin(), corners.end(),
                           [](const Corner& c) { return c.normal.x * c.normal.y == 0; });
    }
};

std::vector<double> slabBorders(const std::vector<Blocker>& blockers, double top, double bottom, double pitch,
                                double margin, bool exact)
{
    std::vector<double> borders{top, bottom};
    // Counts how many curved ranges begin and end at each multiple of the pitch.
    std::vector<int> changes(static_cast<std::size_t>((bottom - top) / pitch) + 2);
    const auto curved = [&](double from, double to) {
        ++changes[static_cast<std::size_t>((std::clamp(from, top, bottom) - top) / pitch)];
        --changes[static_cast<std::size_t>((std::clamp(to, top, bottom) - top) / pitch) + 1];
    };
    for (const Blocker& blocker : blockers) {
        const double from = blocker.bounds.min.y;
        const double to = blocker.bounds.max.y;
        const double rounding = blocker.isUpright() ? blocker.radius + margin + pitch : to - from;
        curved(from, std::min(from + rounding, to));
        curved(std::max(to - rounding, from), to);
        if (exact && blocker.isUpright()) {
            borders.push_back(std::clamp(from, top, bottom));
            borders.push_back(std::clamp(to, top, bottom));
        }
    }
    int open = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if ((open += changes[i]) > 0)
            borders.push_back(std::min(top + static_cast<double>(i) * pitch, bottom));
    }
    std::sort(borders.begin(), borders.end());
    borders.erase(std::unique(borders.begin(), borders.end()), borders.end());
    return borders;
}

} // namespace

FreeSpace::FreeSpace(Vec2 fieldSize, double ballRadius, std::span<const Figure> blockers,
                     std::span<const Convex> barriers, TaskControl& control)
{
    const double margin = ballRadius - tolerance::skin; // A gap exactly as wide as the ball is open.
    std::vector<Blocker> pieces;
    double heights = 0;
    // Every piece is grown by the margin, so a barrier is shrunk by it first.
    const auto add = [&](ConvexView view, double shrinking) {
        pieces.push_back({{view.corners.begin(), view.corners.end()},
                          view.radius - shrinking,
                          view.bounds().grown(margin - shrinking)});
        heights += std::min(pieces.back().bounds.size().y, fieldSize.y);
    };
    for (const Figure& figure : blockers) {
        for (std::size_t i = 0; i < figure.shape.pieceCount(); ++i)
            add(figure.shape.piece(i, figure.pose), 0);
    }
    for (const Convex& barrier : barriers)
        add(barrier, margin);
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const Blocker& a, const Blocker& b) { return a.bounds.min.y < b.bounds.min.y; });
    // The slabs are coarser where a huge level would otherwise need more than a few million chords.
    m_resolution = std::max({ballRadius / 32, heights / 4e6, fieldSize.y / 1e6});
    m_borders = slabBorders(pieces, margin, fieldSize.y + ballRadius, m_resolution, margin, true);
    std::size_t chords = 0;
    for (const Blocker& piece : pieces)
        chords += slabAt(piece.bounds.max.y) - slabAt(piece.bounds.min.y);
    if (chords > 8'000'000 + 4 * pieces.size())
        m_borders = slabBorders(pieces, margin, fieldSize.y + ballRadius, m_resolution, margin, false);

    std::vector<Blocker*> active;
    std::vector<Chord> closed;
    auto next = pieces.begin();
    for (std::uint32_t slab = 0; slab + 1 < m_borders.size(); ++slab) {
        control.check();
        const double top = m_borders[slab];
        const double bottom = m_borders[slab + 1];
        for (; next != pieces.end() && next->bounds.min.y <= top; ++next) {
            next->above = chordAt(next->view(), margin, top);
            const auto place =
                std::upper_bound(active.begin(), active.end(), next->bounds.min.x,
                                 [](double x, const Blocker* other) { return x < other->bounds.min.x; });
            active.insert(place, &*next);
        }
        std::erase_if(active, [&](const Blocker* blocker) { return blocker->bounds.max.y < bottom; });
        closed.clear();
        for (Blocker* blocker : active) {
            // The piece is convex, so it covers whatever both chords share.
            const Chord below = chordAt(blocker->view(), margin, bottom);
            const Chord shared{std::max(blocker->above.left, below.left),
                               std::min(blocker->above.right, below.right)};
            if (shared.left < shared.right)
                closed.push_back(shared);
            blocker->above = below;
        }
        const auto byLeft = [](const Chord& a, const Chord& b) { return a.left < b.left; };
        if (!std::is_sorted(closed.begin(), closed.end(), byLeft))
            std::sort(closed.begin(), closed.end(), byLeft);
        closed.push_back({infinity, infinity});
        double from = margin;
        for (const Chord& chord : closed) {
            if (const double to = std::min(chord.left, fieldSize.x - margin); from < to)
                m_stretches.push_back({from, to, slab, false});
            from = std::max(from, chord.right);
        }
        m_slabStarts.push_back(m_stretches.size());
    }
}

std::size_t FreeSpace::slabAt(double y) const
{
    return std::upper_bound(m_borders.begin() + 1, m_borders.end() - 1, y) - m_borders.begin() - 1;
}

std::pair<std::size_t, std::size_t> FreeSpace::stretchesIn(std::size_t slab, double left, double right) const
{
    const auto end = m_stretches.begin() + static_cast<std::ptrdiff_t>(m_slabStarts[slab + 1]);
    const auto first =
        std::partition_point(m_stretches.begin() + static_cast<std::ptrdiff_t>(m_slabStarts[slab]), end,
                             [&](const Stretch& stretch) { return stretch.right < left; });
    const auto last =
        std::partition_point(first, end, [&](const Stretch& stretch) { return stretch.left <= right; });
    return {first - m_stretches.begin(), last - m_stretches.begin()};
}

void FreeSpace::addPassage(Vec2 from, Vec2 to)
{
    for (auto [i, end] = stretchesIn(slabAt(from.y), from.x - m_resolution, from.x + m_resolution); i < end;
         ++i)
        m_passages.emplace(i, to);
}

Rect FreeSpace::flood(const Rect& area)
{
    std::vector<std::size_t> open;
    const auto reach = [&](std::size_t slab, double left, double right) {
        for (auto [i, end] = stretchesIn(slab, left, right); i < end; ++i) {
            if (!m_stretches[i].reached) {
                m_stretches[i].reached = true;
                open.push_back(i);
            }
        }
    };
    for (std::size_t slab = slabAt(area.min.y), last = slabAt(area.max.y); slab <= last; ++slab)
        reach(slab, area.min.x, area.max.x);
    Rect gained;
    while (!open.empty()) {
        const std::size_t index = open.back();
        const Stretch stretch = m_stretches[index];
        open.pop_back();
        gained = gained.united(
            {{stretch.left, m_borders[stretch.slab]}, {stretch.right, m_borders[stretch.slab + 1]}});
        for (auto [passage, end] = m_passages.equal_range(index); passage != end; ++passage)
            reach(slabAt(passage->second.y), passage->second.x, passage->second.x);
        if (stretch.slab > 0)
            reach(stretch.slab - 1, stretch.left, stretch.right);
        if (stretch.slab + 2 < m_borders.size())
            reach(stretch.slab + 1, stretch.left, stretch.right);
    }
    return gained;
}

bool FreeSpace::isReached(ConvexView piece, double reach) const
{
    const Rect bounds = piece.bounds().grown(reach);
    if (bounds.max.y < m_borders.front() || bounds.min.y > m_borders.back())
        return false;
    const auto anyReached = [&](std::size_t slab, double left, double right) {
        for (auto [i, end] = stretchesIn(slab, left, right); i < end; ++i) {
            if (m_stretches[i].reached)
                return true;
        }
        return false;
    };
    for (std::size_t slab = slabAt(bounds.min.y), last = slabAt(bounds.max.y); slab <= last; ++slab) {
        if (!anyReached(slab, bounds.min.x, bounds.max.x))
            continue;
        const double top = std::max(m_borders[slab], bounds.min.y);
        const double bottom = std::min(m_borders[slab + 1], bounds.max.y);
        Chord widest = chordAt(piece, reach, top);
        const Chord below = chordAt(piece, reach, bottom);
        widest = {std::min(widest.left, below.left), std::max(widest.right, below.right)};
        for (const Corner& corner : piece.corners) {
            if (top <= corner.point.y && corner.point.y <= bottom) {
                widest.cover(corner.point.x - piece.radius - reach);
                widest.cover(corner.point.x + piece.radius + reach);
            }
        }
        if (widest.left <= widest.right && anyReached(slab, widest.left, widest.right))
            return true;
    }
    return false;
}

bool FreeSpace::isReached(const Figure& figure, double reach) const
{
    for (std::size_t i = 0; i < figure.shape.pieceCount(); ++i) {
        if (isReached(figure.shape.piece(i, figure.pose), reach))
            return true;
    }
    return false;
}

} // namespace bw
