#pragma once

#include "geometry/shape.h"
#include "geometry/task_control.h"

#include <map>

namespace bw {

/// Knows where the centre of a ball can be among some blockers, and which part of that has been reached.
///
/// The field is cut into horizontal slabs, thin where a blocker's outline curves or slants. A stretch of a
/// slab is closed only if one blocker covers all its height. So the space is never too small: what it calls
/// sealed is sealed. Upright gaps are judged exactly, and slanted ones to about the height of a slab.
class FreeSpace {
public:
    /// The ball stays out of `blockers`, and its centre stays out of `barriers`.
    FreeSpace(Vec2 fieldSize, double ballRadius, std::span<const Figure> blockers,
              std::span<const Convex> barriers, TaskControl& control);

    /// Returns by how many pixels a slanted outline may be misplaced.
    double resolution() const { return m_resolution; }

    /// From now on, whatever reaches the place `from` also reaches `to`.
    void addPassage(Vec2 from, Vec2 to);

    /// Reaches all that is connected to the area. Returns the bounds of what is newly reached.
    Rect flood(const Rect& area);
    /// Returns whether a reached place is within `reach` of the piece.
    [[nodiscard]] bool isReached(ConvexView piece, double reach) const;
    [[nodiscard]] bool isReached(const Figure& figure, double reach) const;

private:
    struct Stretch {
        double left;
        double right;
        std::uint32_t slab;
        bool reached;
    };

    std::size_t slabAt(double y) const;
    /// Returns the first and one past the last stretch of a slab that meet the range.
    std::pair<std::size_t, std::size_t> stretchesIn(std::size_t slab, double left, double right) const;

    double m_resolution = 0;
    std::vector<double> m_borders; ///< Holds the y of each border between slabs, in rising order.
    std::vector<std::size_t> m_slabStarts{0};
    std::vector<Stretch> m_stretches;
    std::multimap<std::size_t, Vec2> m_passages; ///< They are filed by the stretch that they start in.
};

} // namespace bw
