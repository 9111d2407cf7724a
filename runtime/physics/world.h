#pragma once

#include "physics/moving_geometry.h"

namespace bw {

/// The field and the bodies in it. Fixed and moving bodies are kept apart, so that a sweep against the fixed
/// ones stays true until one is added. One thread at a time may use a world, even to read it.
class World {
public:
    /// Asks `define` for bodies 0 to `count` - 1, whose carriers are in `drives`. No disc swept later may be
    /// larger than `ballRadius`.
    World(Vec2 size, double ballRadius, std::size_t count, const std::function<BodyDef(std::size_t)>& define,
          Drives drives = {});

    Vec2 size() const { return m_size; }
    double ballRadius() const { return m_ballRadius; }
    bool isFloorClosed() const { return m_floorClosed; }
    void setFloorClosed(bool closed) { m_floorClosed = closed; }

    /// Adds a fixed body.
    BodyId add(const BodyDef& def);
    void remove(BodyId body);
    /// Brings a removed body back. It is where it was, or where its carrier has taken it.
    void restore(BodyId body);
    std::size_t bodyCount() const { return m_bodies.size(); }
    bool exists(BodyId body) const { return m_bodies[indexOf(body)].exists; }
    Surface surface(BodyId body) const
    {
        return isAdded(body) ? m_bodies[indexOf(body)].surface : Surface::Solid;
    }
    Mobility mobility(BodyId body) const
    {
        return isAdded(body) ? m_bodies[indexOf(body)].mobility : Mobility::Fixed;
    }
    Rect bounds(BodyId body) const;
    Vec2 passDirection(BodyId gate) const;

    bool hasMovingBodies() const { return m_movingCount > 0; }
    const MovingGeometry& moving() const { return m_moving; }
    MovingGeometry& moving() { return m_moving; }
    // These are for bodies that are not fixed.
    Pose pose(BodyId body) const { return m_moving.pose(body); }
    Placement placement(BodyId body) const { return m_moving.placement(body); }

    /// This always finds something, at the latest the frame or the pit.
    void sweepFixed(const Ray& ray, double radius, const Filter& filter, Impact& first) const;
    [[nodiscard]] Impact sweepFixed(const Ray& ray, double radius, const Filter& filter) const
    {
        Impact first;
        sweepFixed(ray, radius, filter, first);
        return first;
    }
    /// Lowers `first` to any nearer impact on a moving body.
    void sweepMoving(const Ray& ray, double radius, const Filter& filter, Impact& first) const
    {
        if (hasMovingBodies())
            m_moving.sweep(ray, radius, filter, first);
    }

    /// Calls visit(BodyId, ConvexView) for at least those pieces that meet `area`, some more than once. The
    /// fixed ones come first.
    template <class Visit>
    void forEachPiece(const Rect& area, Visit&& visit) const
    {
        forEachFixedPiece(area, visit);
        forEachMovingPiece(area, visit);
    }
    template <class Visit>
    void forEachFixedPiece(const Rect& area, Visit&& visit) const
    {
        m_grid.forEach(searchedFor(area, m_ballRadius), [&](SpatialGrid::Item item) {
            const Piece& piece = m_pieces[item];
            ++m_work;
            if (!piece.bounds.meets(area))
                return;
            if (piece.outline == none)
                visit(piece.body, Convex::box(piece.bounds).view());
            else
                visit(piece.body, outlineOf(piece));
        });
    }
    template <class Visit>
    void forEachMovingPiece(const Rect& area, Visit&& visit) const
    {
        if (!hasMovingBodies())
            return;
        for (const MovingGeometry::PieceId id : m_moving.piecesInOrder(area))
            visit(m_moving.piece(id).body, m_moving.view(m_moving.piece(id)));
    }
    /// Does what forEachPiece() does, and sooner, but the order may differ between runs of one game.
    template <class Visit>
    void forEachPieceInAnyOrder(const Rect& area, Visit&& visit) const
    {
        forEachFixedPiece(area, visit);
        if (!hasMovingBodies())
            return;
        m_moving.forEachPiece(area, [&](MovingGeometry::PieceId, const MovingGeometry::Piece& piece) {
            visit(piece.body, m_moving.view(piece));
        });
    }
    /// Returns at least those bodies that meet `area`, each once, in rising order.
    [[nodiscard]] std::vector<BodyId> bodiesNear(const Rect& area) const;

    /// Returns how many pieces have been looked at or moved so far. This measure of work is the same on any
    /// machine.
    std::uint64_t work() const { return m_work + m_moving.work(); }

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct Body {
        std::uint32_t firstPiece;
        std::uint32_t pieceCount; ///< A body that is not fixed has none here.
        std::uint32_t gate;       ///< This is its index in `m_passDirections`.
        Surface surface;
        Mobility mobility;
        bool exists;
    };
    struct Piece {
        Rect bounds;
        BodyId body;
        std::uint32_t outline; ///< It is `none` for an upright box, which is just its bounds.
    };
    struct Outline {
        std::uint32_t firstCorner;
        std::uint32_t cornerCount;
        double radius;
    };

    ConvexView outlineOf(const Piece& piece) const
    {
        const Outline& outline = m_outlines[piece.outline];
        return {{m_corners.data() + outline.firstCorner, outline.cornerCount}, outline.radius};
    }
    Rect filedUnder(const Rect& bounds) const { return bounds.grown(m_ballRadius + tolerance::touch); }
    BodyId append(const BodyDef& def);
    void logChange(ChangeLog::Kind kind, BodyId body);
    void sweepFrame(const Ray& ray, double radius, Impact& first) const;

    Vec2 m_size;
    double m_ballRadius;
    bool m_floorClosed = false;
    std::size_t m_movingCount = 0;
    std::vector<Body> m_bodies;
    std::vector<Piece> m_pieces;
    std::vector<Outline> m_outlines;
    std::vector<Corner> m_corners;
    std::vector<Vec2> m_passDirections; ///< That of a moving gate is not yet turned by its pose.
    SpatialGrid m_grid;
    mutable std::uint64_t m_work = 0;
    MovingGeometry m_moving;
};

} // namespace bw
