#include "physics/push_out.h"

#include "geometry/sweep.h"

namespace bw {
namespace {

/// Searches the moves of some pieces for the shortest that no obstacle blocks.
class Escape {
public:
    Escape(std::span<const Convex> pieces, const Obstacles& obstacles, const Rect& field)
        : m_pieces(pieces), m_obstacles(obstacles)
    {
        Rect bounds;
        for (const Convex& piece : pieces)
            bounds = bounds.united(piece.view().bounds());
        m_start = field.moveInside(bounds);
        m_allowed = Rect{field.min - bounds.min, field.max - bounds.max}.grown(pushSlop);
    }

    std::optional<Vec2> shortest(int directions, int refinements)
    {
        if (m_allowed.isEmpty())
            return std::nullopt;
        Gap deepest{0, {}};
        forEachBlocker(m_start, [&](ConvexView, const Gap& gap) {
            if (gap.distance < deepest.distance)
                deepest = gap;
        });
        // No way out is shorter than the deepest single overlap, so if that one is open, it is the best.
        const Vec2 plain = m_start - deepest.normal * deepest.distance;
        if (deepest.distance == 0 || (m_allowed.contains(plain) && isFree(plain)))
            return plain;

        tryDirection(deepest.normal);
        double step = 360.0 / directions;
        for (int i = 0; i < directions; ++i)
            tryDirection(heading(i * step));
        if (m_distance == infinity)
            return std::nullopt;
        for (int round = 0; round < refinements; ++round) {
            step /= 2;
            const Vec2 best = m_direction;
            tryDirection(Rotation::degrees(step)(best));
            tryDirection(Rotation::degrees(-step)(best));
        }
        return m_start + m_direction * m_distance;
    }

private:
    /// Visits the regions of blocked moves that hold `move`.
    template <class Visit>
    void forEachBlocker(Vec2 move, const Visit& visit) const
    {
        for (const Convex& piece : m_pieces) {
            const Rect area = piece.view().bounds().moved(move).grown(-pushSlop);
            const auto test = [&](ConvexView obstacle) {
                if (!obstacle.bounds().meets(area))
                    return;
                const Convex blocked = blockedMoves(piece, obstacle);
                if (const Gap gap = gapBetween(move, blocked); gap.distance < -pushSlop)
                    visit(blocked.view(), gap);
            };
            m_obstacles(area, std::cref(test));
        }
    }

    bool isFree(Vec2 move) const
    {
        bool free = true;
        forEachBlocker(move, [&](ConvexView, const Gap&) { free = false; });
        return free;
    }

    void tryDirection(Vec2 direction)
    {
        const Ray ray(m_start, direction);
        // A gain smaller than the slop is only the slop itself.
        for (double distance = 0; distance < m_distance - pushSlop && m_allowed.contains(ray.at(distance));) {
            double beyond = distance;
            forEachBlocker(ray.at(distance), [&](ConvexView blocked, const Gap& gap) {
                beyond =
                    std::max({beyond, distance - gap.distance, distanceThrough(ray, blocked).value_or(0)});
            });
            if (beyond == distance) {
                m_distance = distance;
                m_direction = direction;
            }
            distance = beyond;
        }
    }

    std::span<const Convex> m_pieces;
    const Obstacles& m_obstacles;
    Vec2 m_start;
    Rect m_allowed;
    double m_distance = infinity;
    Vec2 m_direction;
};

} // namespace

std::optional<Vec2> pushOut(std::span<const Convex> pieces, const Obstacles& obstacles,
                            const PushLimits& limits)
{
    return Escape(pieces, obstacles, limits.field).shortest(limits.directions, limits.refinements);
}

Vec2 pushOut(const Figure& moving, const Figure& other)
{
    if (moving.shape.pieceCount() == 1 && other.shape.pieceCount() == 1) {
        const Gap gap = gapBetween(moving.shape.piece(0, moving.pose), other.shape.piece(0, other.pose));
        return gap.distance < -pushSlop ? gap.normal * -gap.distance : Vec2{};
    }
    // The figure with fewer pieces moves among the other's, since the answer is the same but for its sign.
    if (moving.shape.pieceCount() > other.shape.pieceCount())
        return -pushOut(other, moving);
    const PieceIndex index(other);
    const Obstacles obstacles = [&](const Rect& area, const auto& visit) { index.forEach(area, visit); };
    return pushOut(moving.piecesNear(moving.bounds()), obstacles).value_or(Vec2{});
}

std::optional<Vec2> slideOut(const Gap& overlap, Vec2 previous)
{
    const Vec2 along = overlap.normal - previous * std::min(dot(overlap.normal, previous), 0.0);
    const double gain = dot(along, along);
    if (gain < 0.06) // The surfaces are within 14° of parallel.
        return std::nullopt;
    return along * (-overlap.distance / gain);
}

} // namespace bw
