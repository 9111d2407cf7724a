#pragma once

#include "geometry/polygon.h"
#include "geometry/spatial_grid.h"

#include <memory>

namespace bw {

/// Exported Tiled maps hold these numbers, so they must stay.
enum class ShapeType : std::uint8_t { Box = 0, Circle = 1, Capsule = 2, Polygon = 3 };

/// Holds an outline about its own origin. It is cheap to copy.
class Shape {
public:
    Shape() = default;
    static Shape box(Vec2 size) { return {ShapeType::Box, size}; }
    static Shape circle(double radius) { return {ShapeType::Circle, {2 * radius, 2 * radius}}; }
    static Shape capsule(Vec2 size) { return {ShapeType::Capsule, size}; }
    /// The points must pass findFault().
    static Shape polygon(std::vector<Vec2> points);

    ShapeType type() const { return m_type; }
    /// Returns the size of the unturned bounds.
    Vec2 size() const { return m_size; }
    /// Returns the shorter side of size().
    double thickness() const { return std::min(m_size.x, m_size.y); }
    /// Returns null unless this is a polygon.
    const Polygon* asPolygon() const { return m_polygon.get(); }
    /// Every shape but a polygon is a box with its corners rounded by this.
    double cornerRadius() const { return m_type == ShapeType::Box || m_polygon ? 0 : thickness() / 2; }

    /// Returns the nearest shape of another type, in the same bounds.
    [[nodiscard]] Shape converted(ShapeType type) const;
    /// Negative factors mirror. A circle stays one. A polygon that would collapse stays as it is.
    [[nodiscard]] Shape stretched(Vec2 factors) const;

    /// Returns its corners, with four straight pieces for each quarter of a circle.
    [[nodiscard]] std::vector<Vec2> outline() const;

    Rect localBounds() const { return m_polygon ? m_polygon->bounds() : Rect::around({}, m_size * 0.5); }
    Rect bounds(const Pose& pose) const;
    /// No part is further than this from the origin.
    double reach() const;
    /// Returns the distance from the origin to its furthest point. For a polygon it is tighter than reach(),
    /// and slower to find.
    double outerRadius() const;
    /// Returns a local point well inside, even where the origin of a polygon is not.
    Vec2 innerPoint() const;

    std::size_t pieceCount() const { return m_polygon ? m_polygon->pieceCount() : 1; }
    Convex piece(std::size_t index, const Pose& pose) const;

    friend bool operator==(const Shape& a, const Shape& b);

private:
    Shape(ShapeType type, Vec2 size) : m_size(size), m_type(type) {}

    std::shared_ptr<const Polygon> m_polygon;
    Vec2 m_size{40, 20};
    ShapeType m_type = ShapeType::Box;
};

/// Refers to a shape at a place. The shape must outlive it.
struct Figure {
    const Shape& shape;
    Pose pose;

    Rect bounds() const { return shape.bounds(pose); }
    /// Returns the pieces whose bounds meet `area`.
    std::vector<Convex> piecesNear(const Rect& area) const;
};

/// Holds a figure's pieces, filed for many searches.
class PieceIndex {
public:
    explicit PieceIndex(const Figure& figure);

    template <class Visit>
    void forEach(const Rect& area, const Visit& visit) const
    {
        for (const SpatialGrid::Item item : m_grid.itemsNear(area)) {
            if (m_bounds[item].meets(area))
                visit(m_figure.shape.piece(item, m_figure.pose).view());
        }
    }

private:
    Figure m_figure;
    std::vector<Rect> m_bounds;
    SpatialGrid m_grid;
};

/// The distance is negative for a point inside the figure.
[[nodiscard]] double distanceBetween(Vec2 point, const Figure& figure);

/// Returns whether the gap between two figures is less than `gap`; a negative one asks for that deep an
/// overlap.
[[nodiscard]] bool closerThan(const Figure& a, const Figure& b, double gap);

/// An overlap of up to this many pixels still counts as touching.
inline constexpr double touchingDepth = 0.01;

[[nodiscard]] inline bool overlaps(const Figure& a, const Figure& b)
{
    return closerThan(a, b, -touchingDepth);
}

} // namespace bw
