#pragma once

#include "geometry/shape.h"
#include "geometry/tolerances.h"
#include "physics/track.h"

#include <utility>

namespace bw {

/// Bodies count from 0 in the order in which they are added. The named ones are in every world.
enum class BodyId : std::uint32_t {
    Frame = 0xfffffff0, ///< This is the sides, the top and a closed floor.
    Pit,                ///< This is where a ball has wholly left through an open floor.
    Paddle,
};

constexpr std::size_t indexOf(BodyId body)
{
    return static_cast<std::size_t>(body);
}
constexpr bool isAdded(BodyId body)
{
    return body < BodyId::Frame;
}

/// A carrier moves driven bodies, and other carriers, as one. Carriers count from 0.
enum class CarrierId : std::uint32_t {};

enum class Surface : std::uint8_t {
    Solid,
    Gate,   ///< It is solid to a ball that goes against its direction.
    Sensor, ///< Reports a ball and lets it through.
    None,   ///< Only queries find it.
};

enum class Mobility : std::uint8_t { Fixed, Driven, Loose };

struct BodyDef {
    Figure figure;
    Surface surface = Surface::Solid;
    Mobility mobility = Mobility::Fixed;
    Vec2 passDirection = {}; ///< This is the way through a gate, before the pose's rotation.
};

/// Holds what a body that moves, or a gate, has beyond its pieces.
struct Placement {
    Shape shape;
    Pose pose;
    Vec2 passDirection;
    Vec2 velocity = {}; ///< px/s
    double spin = 0;    ///< Radians a second.

    Vec2 velocityAt(Vec2 point) const { return velocity + perpendicular(point - pose.position) * spin; }
};

/// Says where a moving ball first touches something.
struct Impact {
    double distance = infinity; ///< It is in pixels from the start of the sweep, and is never negative.
    Vec2 normal;                ///< This unit vector points from the surface towards the ball.
    BodyId body = BodyId::Frame;
    bool onCorner = false;
};

/// Says what a sweep goes through.
struct Filter {
    std::span<const BodyId> ignored = {};
    bool ignoreSensors = false;
};

/// The field and the bodies in it. Fixed and moving bodies have a grid each, so that a sweep against the
/// fixed ones stays true until one is added.
class World {
public:
    /// Asks `define` for bodies 0 to `count` - 1. No disc swept later may be larger than `ballRadius`.
    World(Vec2 size, double ballRadius, std::size_t count, const std::function<BodyDef(std::size_t)>& define);

    Vec2 size() const { return m_size; }
    double ballRadius() const { return m_ballRadius; }
    bool isFloorClosed() const { return m_floorClosed; }
    void setFloorClosed(bool closed) { m_floorClosed = closed; }

    BodyId add(const BodyDef& def);
    void remove(BodyId body);
    /// Brings a removed body back, where it was.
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
    bool hasMovingBodies() const { return m_movingCount > 0; }
    Rect bounds(BodyId body) const;

    /// These are for gates and bodies that are not fixed.
    const Placement& placement(BodyId body) const
    {
        catchUp(body);
        return m_motions[m_bodies[indexOf(body)].motion].placement;
    }
    /// This is for the same bodies. One that has been removed from a carrier is where it would be on it.
    Pose pose(BodyId body) const;
    Vec2 passDirection(BodyId gate) const
    {
        return placement(gate).pose.rotation(placement(gate).passDirection);
    }
    void place(BodyId body, const Pose& pose);
    void setVelocity(BodyId body, Vec2 velocity);

    /// Describes one move of a driven body along its track.
    struct Leg {
        double from; ///< This time is on the track's clock.
        double to;
        double seconds; ///< This is the game time that the move takes.
        double spin;    ///< Radians a second.
        double reach;   ///< No point of the body goes further than this many pixels.
    };
    /// With a carrier, the track says where the body would be if the carrier stood at its start.
    void setTrack(BodyId body, Track track, std::optional<CarrierId> carrier = {});
    std::optional<CarrierId> carrierOf(BodyId body) const
    {
        return mobility(body) == Mobility::Driven ? m_motions[m_bodies[indexOf(body)].motion].carrier
                                                  : std::nullopt;
    }
    CarrierId addCarrier(Track track, std::optional<CarrierId> outer);
    /// The times are on the carrier's clock. Each carrier and body that it moves must be driven next.
    void driveCarrier(CarrierId carrier, double from, double to);
    /// Most legs are far from any ball, so the new place is worked out only when something asks for it.
    void drive(BodyId body, const Leg& leg)
    {
        Motion& motion = m_motions[m_bodies[indexOf(body)].motion];
        motion.leg = leg;
        motion.behind = true;
        ++m_work;
        if ((motion.slack -= leg.reach) < 0)
            refile(body);
    }

    /// This always finds something, at the latest the frame or the pit.
    void sweepFixed(const Ray& ray, double radius, const Filter& filter, Impact& first) const;
    [[nodiscard]] Impact sweepFixed(const Ray& ray, double radius, const Filter& filter) const
    {
        Impact first;
        sweepFixed(ray, radius, filter, first);
        return first;
    }
    /// Lowers `first` to any nearer impact on a moving body.
    void sweepMoving(const Ray& ray, double radius, const Filter& filter, Impact& first) const;

    /// Calls visit(BodyId, ConvexView) for the pieces whose bounds meet `area`, some more than once.
    template <class Visit>
    void forEachPiece(const Rect& area, Visit&& visit) const
    {
        visitPieces<Mobility::Fixed>(m_fixedGrid, area, visit);
        forEachMovingPiece(area, visit);
    }
    template <class Visit>
    void forEachMovingPiece(const Rect& area, Visit&& visit) const
    {
        if (hasMovingBodies())
            visitPieces<Mobility::Driven>(m_movingGrid, area, visit);
    }
    /// Calls visit(ConvexView) for each piece of a body that is not fixed.
    template <class Visit>
    void forEachPieceOf(BodyId body, Visit&& visit) const
    {
        catchUp(body);
        for (const Piece& piece : piecesOf(body))
            visit(outlineOf(piece));
    }
    /// Returns the bodies whose bounds meet `area`, each once, in rising order.
    [[nodiscard]] std::vector<BodyId> bodiesNear(const Rect& area) const;

    /// Returns how many pieces have been looked at or moved so far. This measure of work is the same on any
    /// machine.
    std::uint64_t work() const { return m_work; }

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct Body {
        std::uint32_t firstPiece;
        std::uint32_t pieceCount;
        std::uint32_t motion;
        Surface surface;
        Mobility mobility;
        bool exists;
    };
    struct Motion {
        bool behind = false; ///< The placement and the pieces do not show `leg` yet.
        double slack = 0;    ///< It can be driven this many pixels and surely stay within its leeways.
        Leg leg = {};
        Placement placement;
        Track track = {};
        double shownTime = 0; ///< This is the time that the placement shows, on the track's clock.
        std::optional<CarrierId> carrier = {};
    };
    struct Carrier {
        Track track;
        std::optional<CarrierId> outer;
        double from = 0;
        double to = 0;
        bool behind = false; ///< The displacements do not show these times yet.
        Pose before = {};
        Pose now = {};
    };
    struct Piece {
        Rect bounds;
        BodyId body;
        std::uint32_t outline; ///< It is `none` for an upright box, which is just its bounds.
    };
    struct Outline {
        std::uint32_t firstCorner;
        std::uint32_t cornerCount; ///< For a moving piece, as many unmoved corners follow these.
        double radius;
    };

    template <Mobility Among, class Visit>
    void visitPieces(const SpatialGrid& grid, const Rect& area, Visit& visit) const
    {
        // Pieces are filed under their bounds grown by a ball, so that much of the area need not be searched.
        const Vec2 slack{std::min(m_ballRadius, area.size().x / 2),
                         std::min(m_ballRadius, area.size().y / 2)};
        grid.forEach(Rect::between(area.min + slack, area.max - slack), [&](SpatialGrid::Item item) {
            const Piece& piece = m_pieces[item];
            ++m_work;
            if (Among != Mobility::Fixed && isBehind(piece.body) && m_leeways[piece.outline].meets(area))
                showLeg(piece.body);
            if (!piece.bounds.meets(area))
                return;
            if (piece.outline == none)
                visit(piece.body, Convex::box(piece.bounds).view());
            else
                visit(piece.body, outlineOf(piece));
        });
    }
    bool isBehind(BodyId body) const { return m_motions[m_bodies[indexOf(body)].motion].behind; }
    void catchUp(BodyId body) const
    {
        if (isBehind(body))
            showLeg(body);
    }
    void showLeg(BodyId body) const;
    const Carrier& caughtUp(CarrierId id) const;
    void movePieces(const Body& body, const Pose& pose) const;
    void refile(BodyId body);
    std::span<const Piece> piecesOf(BodyId body) const
    {
        const Body& record = m_bodies[indexOf(body)];
        return {m_pieces.data() + record.firstPiece, record.pieceCount};
    }
    ConvexView outlineOf(const Piece& piece) const
    {
        const Outline& outline = m_outlines[piece.outline];
        return {{m_corners.data() + outline.firstCorner, outline.cornerCount}, outline.radius};
    }
    SpatialGrid& gridOf(const Body& body)
    {
        return body.mobility == Mobility::Fixed ? m_fixedGrid : m_movingGrid;
    }
    Rect filedUnder(const Rect& bounds) const { return bounds.grown(m_ballRadius + tolerance::touch); }
    Rect filedUnder(SpatialGrid::Item piece) const;
    BodyId append(const BodyDef& def);
    Impact sweepFrame(const Ray& ray, double radius) const;
    template <Mobility Among>
    void sweep(const SpatialGrid& grid, const Ray& ray, double radius, const Filter& filter,
               Impact& first) const;

    Vec2 m_size;
    double m_ballRadius;
    bool m_floorClosed = false;
    std::size_t m_movingCount = 0;
    std::vector<Body> m_bodies;
    std::vector<Outline> m_outlines;
    // A query brings the driven bodies that it meets up to date, so one thread at a time may use a world.
    mutable std::vector<Piece> m_pieces;
    mutable std::vector<Corner> m_corners;
    mutable std::vector<Motion> m_motions;
    mutable std::vector<Carrier> m_carriers;
    mutable std::uint64_t m_work = 0;
    /// Holds bounds with room to spare for each moving piece, indexed by outline, so that most moves leave
    /// the grid alone.
    std::vector<Rect> m_leeways;
    SpatialGrid m_fixedGrid;
    SpatialGrid m_movingGrid;
};

} // namespace bw
