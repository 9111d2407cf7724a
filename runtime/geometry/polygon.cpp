#include "geometry/polygon.h"

#include "geometry/spatial_grid.h"
#include "geometry/tolerances.h"

#include <cassert>
#include <numeric>

namespace bw {
namespace {

using Chain = std::vector<Vec2>;

double turn(Vec2 a, Vec2 b, Vec2 c)
{
    return cross(b - a, c - b);
}

double doubleArea(const Chain& ring)
{
    double sum = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        sum += turn(ring[0], ring[i - 1], ring[i]);
    return sum;
}

Chain withoutRepeats(std::span<const Vec2> points)
{
    Chain ring(points.begin(), points.end());
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    return ring;
}

/// Call this only for segments whose bounds meet.
bool segmentsMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

bool crossesItself(const Chain& ring)
{
    const std::size_t count = ring.size();
    const auto at = [&](std::size_t i) { return ring[i % count]; };
    struct Edge {
        Rect bounds;
        std::size_t start;
    };
    std::vector<Edge> edges;
    edges.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const bool doublesBack =
            turn(at(i), at(i + 1), at(i + 2)) == 0 && dot(at(i + 1) - at(i), at(i + 2) - at(i + 1)) < 0;
        if (doublesBack)
            return true;
        edges.push_back({Rect::between(at(i), at(i + 1)), i});
    }
    std::sort(edges.begin(), edges.end(),
              [](const Edge& a, const Edge& b) { return a.bounds.min.x < b.bounds.min.x; });
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        for (auto b = a + 1; b != edges.end() && b->bounds.min.x <= a->bounds.max.x; ++b) {
            if (!a->bounds.meets(b->bounds) || (a->start + 1) % count == b->start ||
                (b->start + 1) % count == a->start)
                continue;
            if (segmentsMeet(at(a->start), at(a->start + 1), at(b->start), at(b->start + 1)))
                return true;
        }
    }
    return false;
}

/// Leaves out the corners that are straight to within rounding.
Chain trueCorners(const Chain& ring)
{
    Chain kept;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const Vec2 in = normalized(ring[i] - ring[before]);
        const Vec2 out = normalized(ring[(i + 1) % ring.size()] - ring[i]);
        if (cross(in, out) > tolerance::parallelSine || dot(in, out) < 0)
            kept.push_back(ring[i]);
    }
    return kept;
}

bool isPiece(const Chain& ring)
{
    const std::size_t count = ring.size();
    if (count > maxPieceCorners)
        return false;
    for (std::size_t i = 0; i < count; ++i) {
        if (turn(ring[i], ring[(i + 1) % count], ring[(i + 2) % count]) < 0)
            return false;
    }
    return true;
}

/// Cuts ears off a clockwise ring, and joins each to the pieces behind its sides while that stays convex.
class EarClipper {
public:
    explicit EarClipper(const Chain& ring)
        : m_ring(ring), m_next(ring.size()), m_previous(ring.size()), m_behind(ring.size()),
          m_gone(ring.size())
    {
        std::iota(m_next.begin(), m_next.end(), 1);
        m_next.back() = 0;
        for (std::size_t i = 0; i < ring.size(); ++i)
            m_previous[m_next[i]] = i;
        // Only a corner that is not convex can lie in an ear.
        m_dents = SpatialGrid(ring.size(), [&](std::size_t i) {
            return turnAt(i) <= 0 ? Rect{ring[i], ring[i]} : Rect{};
        });
    }

    std::vector<Chain> pieces() &&
    {
        std::size_t corner = 0;
        for (std::size_t left = m_ring.size(), misses = 0; left > 2;) {
            // Rounding can leave a ring with no ear; it is then a sliver, and any corner will do.
            if (left == 3 || misses > 2 * left || (misses > left && turnAt(corner) >= 0) || isEar(corner)) {
                clip(corner);
                --left;
                misses = 0;
                corner = m_next[corner]; // Skipping one keeps the ears small instead of making a fan.
            } else {
                ++misses;
            }
            corner = m_next[corner];
        }
        for (Chain& piece : m_behind)
            finish(piece);
        return std::move(m_pieces);
    }

private:
    double turnAt(std::size_t i) const { return turn(m_ring[m_previous[i]], m_ring[i], m_ring[m_next[i]]); }

    bool isEar(std::size_t tip) const
    {
        if (turnAt(tip) <= 0)
            return false;
        const Vec2 a = m_ring[m_previous[tip]];
        const Vec2 b = m_ring[tip];
        const Vec2 c = m_ring[m_next[tip]];
        bool empty = true;
        m_dents.forEach(Rect::between(a, b).united(c), [&](std::size_t i) {
            const Vec2 p = m_ring[i];
            empty = empty && (m_gone[i] || p == a || p == b || p == c || turn(a, b, p) < 0 ||
                              turn(b, c, p) < 0 || turn(c, a, p) < 0);
        });
        return empty;
    }

    void clip(std::size_t tip)
    {
        const std::size_t before = m_previous[tip];
        const std::size_t after = m_next[tip];
        Chain ear{m_ring[before], m_ring[tip], m_ring[after]};
        absorb(ear, 2, m_behind[tip]);
        absorb(ear, 1, m_behind[before]);
        m_behind[before] = std::move(ear);
        m_next[before] = after;
        m_previous[after] = before;
        m_gone[tip] = true;
    }

    /// `neighbour` runs from ear[index - 1] to ear[index].
    void absorb(Chain& ear, std::ptrdiff_t index, Chain& neighbour)
    {
        if (neighbour.empty())
            return;
        Chain joined = ear;
        joined.insert(joined.begin() + index, neighbour.begin() + 1, neighbour.end() - 1);
        if (isPiece(joined))
            ear = std::move(joined);
        else
            finish(neighbour);
        neighbour.clear();
    }

    void finish(const Chain& piece)
    {
        if (doubleArea(piece) > 0)
            m_pieces.push_back(piece);
    }

    const Chain& m_ring;
    std::vector<std::size_t> m_next;
    std::vector<std::size_t> m_previous;
    std::vector<Chain> m_behind; ///< Holds the piece outside the edge that leaves each corner.
    std::vector<bool> m_gone;
    SpatialGrid m_dents;
    std::vector<Chain> m_pieces;
};

} // namespace

std::optional<PolygonFault> findFault(std::span<const Vec2> points)
{
    const Chain ring = withoutRepeats(points);
    if (ring.size() < 3)
        return PolygonFault::TooFewPoints;
    if (std::all_of(ring.begin(), ring.end(), [&](Vec2 point) {
            return std::abs(turn(ring[0], ring[1], point)) < tolerance::rounding;
        }))
        return PolygonFault::NoArea;
    if (crossesItself(ring))
        return PolygonFault::CrossesItself;
    return std::nullopt;
}

Polygon::Polygon(std::vector<Vec2> points) : m_points(std::move(points))
{
    assert(m_points.size() >= 3);
    Chain ring = withoutRepeats(m_points);
    if (doubleArea(ring) < 0)
        std::reverse(ring.begin(), ring.end());
    m_bounds = boundsOf(ring);
    const auto add = [this](const Chain& outline) {
        const Chain piece = trueCorners(outline);
        for (std::size_t i = 0; i < piece.size(); ++i)
            m_corners.push_back(
                {piece[i], perpendicular(normalized(piece[i] - piece[(i + 1) % piece.size()]))});
        m_pieceStarts.push_back(static_cast<std::uint32_t>(m_corners.size()));
    };
    if (isPiece(ring)) {
        add(ring);
    } else {
        for (const Chain& piece : EarClipper(ring).pieces())
            add(piece);
    }
    findInnerPoint();
}

/// Picks the deeper of the middle of the bounds and the middle of the thickest piece.
void Polygon::findInnerPoint()
{
    const Vec2 centre = m_bounds.centre();
    bool holdsCentre = false;
    for (std::size_t i = 0; i < pieceCount(); ++i) {
        Vec2 sum;
        for (const Corner& corner : piece(i).corners)
            sum += corner.point;
        const Vec2 middle = sum / static_cast<double>(piece(i).corners.size());
        if (const double depth = -gapBetween(middle, piece(i)).distance; depth > m_innerDepth) {
            m_innerDepth = depth;
            m_innerPoint = middle;
        }
        holdsCentre = holdsCentre || (pieceCount() > 1 && gapBetween(centre, piece(i)).distance <= 0);
    }
    if (pieceCount() == 1)
        return;
    const auto depthOf = [this](Vec2 point) {
        double nearest = infinity;
        for (std::size_t i = 0, before = m_points.size() - 1; i < m_points.size(); before = i++)
            nearest = std::min(nearest,
                               gapBetween(point, Convex::capsule(m_points[before], m_points[i], 0)).distance);
        return nearest;
    };
    if (holdsCentre && depthOf(centre) >= depthOf(m_innerPoint))
        m_innerPoint = centre;
    m_innerDepth = depthOf(m_innerPoint);
}

} // namespace bw
