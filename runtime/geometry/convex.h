#pragma once

#include "geometry/rect.h"
#include "geometry/rotation.h"

#include <array>
#include <span>

namespace bw {

/// Holds a vertex and the outward unit normal of the edge that leaves it.
struct Corner {
    Vec2 point;
    Vec2 normal;
};

/// Covers everything within `radius` of a point, a segment or a clockwise convex polygon.
struct ConvexView {
    std::span<const Corner> corners;
    double radius = 0;

    Vec2 pointAfter(std::size_t index) const
    {
        return corners[index + 1 == corners.size() ? 0 : index + 1].point;
    }
    Rect bounds() const;
    /// Returns how far it reaches along a unit vector.
    double extent(Vec2 direction) const
    {
        double furthest = -infinity;
        for (const Corner& corner : corners)
            furthest = std::max(furthest, dot(corner.point, direction));
        return furthest + radius;
    }
};

/// No piece of a shape has more corners.
inline constexpr std::size_t maxPieceCorners = 8;

/// Holds a convex piece that owns its corners, without touching the heap.
class Convex {
public:
    explicit Convex(double radius = 0) : m_radius(radius) {}
    Convex(ConvexView local, const Pose& pose);

    static Convex disc(Vec2 centre, double radius);
    static Convex box(const Rect& rect);
    /// Makes a capsule from `from` to `to`, which may be one point.
    static Convex capsule(Vec2 from, Vec2 to, double radius);

    void add(const Corner& corner) { m_storage.corners[m_count++] = corner; }
    ConvexView view() const { return {{m_storage.corners.data(), m_count}, m_radius}; }
    operator ConvexView() const { return view(); }

private:
    /// This is left unfilled, because clearing all of it would cost more than most uses.
    union Storage {
        Storage() {} // NOLINT(modernize-use-equals-default): a default one would be deleted.
        std::array<Corner, 2 * maxPieceCorners> corners;
    } m_storage;
    std::size_t m_count = 0;
    double m_radius;
};

/// Says how two things stand to each other.
struct Gap {
    double distance; ///< It is negative by the depth of an overlap.
    Vec2 normal;     ///< Moving the first thing along this unit vector widens the gap fastest.
};

[[nodiscard]] Gap gapBetween(Vec2 point, ConvexView piece);
[[nodiscard]] Gap gapBetween(ConvexView first, ConvexView second);

/// Returns the gap across a line that parts the two well, which is much quicker to find than gapBetween(),
/// and never wider but for rounding. It may stop at the first line whose gap is more than `enough`.
[[nodiscard]] Gap quickGap(ConvexView first, ConvexView second, double enough = infinity);

/// Gives the same answer as `gapBetween(first, second).distance < -depth`, and is mostly quicker. The depth
/// may be negative.
[[nodiscard]] bool overlapsDeeperThan(ConvexView first, ConvexView second, double depth);

/// Returns the distance from `pivot` to the piece's furthest point.
[[nodiscard]] double furthestFrom(Vec2 pivot, ConvexView piece);

/// Returns the moves of `moving` that would make it overlap `obstacle` (their Minkowski difference).
[[nodiscard]] Convex blockedMoves(ConvexView moving, ConvexView obstacle);

} // namespace bw
