#pragma once

#include "physics/world.h"

namespace bw {

/// Moves a world's driven bodies along their tracks, and its loose ones (crates) as they are shoved.
class MovingBodies {
public:
    /// Crates stay inside `crateArea`.
    MovingBodies(double stepSeconds, const Rect& crateArea)
        : m_stepSeconds(stepSeconds), m_crateArea(crateArea)
    {
    }

    void addMover(World& world, BodyId body, Track track);
    void addCrate(const World& world, BodyId body);
    CarrierId addCarrier(World& world, Track track, std::optional<CarrierId> outer);
    /// The body's own track runs on the carrier's clock. `topSpeed` is in px/s, with all that carries it.
    void addRider(World& world, BodyId body, Track track, CarrierId carrier, double topSpeed);
    /// Starts or stops a carrier's own clock. The carrier round it still moves it.
    void setRunning(CarrierId carrier, bool running) { carrierOf(carrier).isRunning = running; }
    /// A carrier goes on even while none of its riders is in the world.
    bool isAnyCarrierRunning() const { return std::ranges::any_of(m_carriers, &Carrier::isRunning); }
    /// Brings any removed body back. A rider goes to where its carrier is now, and a crate comes back at
    /// rest.
    void restore(World& world, BodyId body);
    /// Moves a crate to the nearest place where it overlaps nothing. It stays if there is none.
    void freeCrate(World& world, BodyId crate) const;

    /// Returns how many calls of advance() make the next step, such that no surface can jump over a crate or
    /// a ball. `ballsAt` gives the balls' positions, and is called only where a mover is very fast.
    template <class BallsAt>
    int planStep(const World& world, const BallsAt& ballsAt)
    {
        if (m_hasFastMover) [[unlikely]]
            divideForFastMovers(world, ballsAt());
        return m_substeps;
    }
    void advance(World& world);

    /// Call this when a ball with this velocity has hit a crate where its surface faces `normal`.
    static void strike(World& world, BodyId crate, Vec2 ballVelocity, Vec2 normal);

private:
    struct Mover {
        BodyId body;
        double spin;         ///< Radians a second.
        double surfaceSpeed; ///< px/s
        double seconds = 0;  ///< This is its own clock, which stops while it is jammed.
    };
    struct Rider {
        Mover mover;
        CarrierId carrier;
    };
    struct Carrier {
        std::optional<CarrierId> outer;
        std::size_t assembly;
        double spin;        ///< Radians a second.
        double seconds = 0; ///< This is its own clock.
        bool isRunning = true;
        // These describe the move that is being made.
        double next = 0;        ///< Its clock will show this.
        double spinInWorld = 0; ///< This takes in the carriers round it.
    };
    /// Holds an outermost carrier and all that it moves. A crate that jams one part stops them all.
    struct Assembly {
        std::vector<CarrierId> carriers; ///< Each comes after the one round it.
        std::vector<Rider> riders;
        bool isAtRest = true;
    };
    struct Shift {
        BodyId crate;
        Vec2 from;
    };
    struct Obstruction {
        BodyId body;
        Gap gap;
    };

    void require(double speed, double stride);
    void divideForFastMovers(const World& world, const std::vector<Vec2>& balls);
    void drive(World& world, Mover& mover, double seconds);
    void drive(World& world, Assembly& assembly, double seconds);
    void carry(World& world, const Assembly& assembly, double seconds, double pace);
    void findCratesUnder(const World& world, BodyId mover);
    bool shoveCrates(World& world);
    Carrier& carrierOf(CarrierId id) { return m_carriers[static_cast<std::size_t>(id)]; }
    void slide(World& world, BodyId crate, double seconds);
    bool settle(World& world, BodyId crate);
    std::optional<Obstruction> deepestObstruction(const World& world, BodyId crate) const;
    void shift(World& world, BodyId crate, Vec2 offset);
    void undoShifts(World& world, std::size_t keep);

    double m_stepSeconds;
    Rect m_crateArea;
    std::vector<Mover> m_movers;
    std::vector<Carrier> m_carriers;
    std::vector<Assembly> m_assemblies;
    std::vector<BodyId> m_crates;
    double m_topSpeed = 0;      ///< No surface is faster than this, in px/s.
    double m_stride = infinity; ///< A surface may move at most this many pixels at once.
    double m_topMoverSpeed = 0; ///< px/s
    /// Says whether the usual number of substeps is too few for some mover. Each step is then planned on its
    /// own.
    bool m_hasFastMover = false;
    int m_substeps = 1;
    double m_longestShove = infinity; ///< A mover may push a crate at most this many pixels in one substep.

    // These track one shove and all that it causes.
    std::vector<Shift> m_shifts;
    std::vector<BodyId> m_unyielding; ///< Lists the crates that are pushing, or that were found to be wedged.
    std::vector<BodyId> m_nearby;
};

} // namespace bw
