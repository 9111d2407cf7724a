#pragma once

#include "geometry/convex.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace bw {

enum class PolygonFault { TooFewPoints, NoArea, CrossesItself };

/// Repeated points, such as a closing copy of the first, are no fault.
[[nodiscard]] std::optional<PolygonFault> findFault(std::span<const Vec2> points);

/// Holds a simple polygon, wound either way, and the convex pieces that fill it.
class Polygon {
public:
    /// The points must pass findFault().
    explicit Polygon(std::vector<Vec2> points);

    const std::vector<Vec2>& points() const { return m_points; }
    const Rect& bounds() const { return m_bounds; }
    /// These give a point well inside, and how far it is from the outline.
    Vec2 innerPoint() const { return m_innerPoint; }
    double innerDepth() const { return m_innerDepth; }
    std::size_t pieceCount() const { return m_pieceStarts.size() - 1; }
    ConvexView piece(std::size_t index) const
    {
        return {std::span(m_corners).subspan(m_pieceStarts[index],
                                             m_pieceStarts[index + 1] - m_pieceStarts[index])};
    }

private:
    void findInnerPoint();

    Vec2 m_innerPoint;
    double m_innerDepth = 0;
    std::vector<Vec2> m_points;
    Rect m_bounds;
    std::vector<Corner> m_corners;
    std::vector<std::uint32_t> m_pieceStarts{0};
};

} // namespace bw
