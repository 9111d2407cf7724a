#pragma once

#include "physics/crates.h"

#include <queue>

namespace bw {

/// Takes a world's moving bodies through its substeps. Driven bodies follow their clocks by themselves, so a
/// drive is visited only in those substeps in which it could run into a crate.
class MovingBodies {
public:
    /// Crates stay inside `crateArea`.
    MovingBodies(World& world, double stepSeconds, const Rect& crateArea);

    bool hasCrates() const { return !m_crateBodies.empty(); }
    Crates& crates() { return m_crates; }
    /// Starts or stops a carrier's own clock. The carrier round it still moves it.
    void setRunning(World& world, CarrierId carrier, bool running);

    /// Returns how many substeps make the next step, such that no surface can jump over a crate or a ball.
    /// `ballsAt` gives the balls' positions, and is called only where a mover is very fast.
    template <class BallsAt>
    int planStep(World& world, const BallsAt& ballsAt)
    {
        world.moving().renewRegions(m_stepSeconds);
        if (!m_fastMovers.empty()) [[unlikely]]
            divideForFastMovers(world, ballsAt());
        return m_substeps;
    }
    /// Makes up to `most` substeps, and returns how many. It stops after one that adds to the ChangeLog.
    int advance(World& world, int most);
    /// Makes a whole step in place of those two, if that means only that time passes. Returns whether it did.
    bool passIdleStep(World& world)
    {
        MovingGeometry& moving = world.moving();
        const Substep last = moving.drives().substep() + m_substeps;
        const bool isIdle = !m_crates.isAnyActive() && m_seenChanges == moving.changes().count() &&
                            (m_visits.empty() || m_visits.top().substep > last) && m_fastMovers.empty() &&
                            moving.hasLastingRegions();
        if (isIdle)
            moving.drives().goTo(last);
        return isIdle;
    }

private:
    static constexpr Substep noVisit = INT64_MAX;

    struct Drive {
        Substep nextVisit = noVisit;
        bool isStuck = false; ///< It is jammed, and trying again would change nothing.
        bool isBlocking = false;
        bool isPushing = false; ///< It ran into a crate at its last visit, so it is likely to again.
        std::vector<PartId> parts;
    };
    struct Visit {
        Substep substep;
        DriveId drive;

        // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 that the compiler compares with.
        friend auto operator<=>(const Visit&, const Visit&) = default;
    };
    /// Describes a piece of a crate that a driven piece has run into.
    struct Hit {
        MovingGeometry::PieceId driven;
        MovingGeometry::PieceId crate;
    };

    void divideSteps(World& world);
    void divideForFastMovers(World& world, const std::vector<Vec2>& balls);
    void heedChanges(const World& world);
    void visitBy(DriveId drive, Substep substep);
    void visitSoon(const Drives& drives, DriveId drive) { visitBy(drive, drives.substepOf(drive) + 1); }
    void visit(World& world, DriveId id);
    void waitWhileStuck(World& world, DriveId id, const Rect& examined);
    void setStuck(World& world, Drive& drive, bool stuck);
    void findCratesUnder(const MovingGeometry& moving, const Drive& drive);

    double m_stepSeconds;
    Crates m_crates;
    std::vector<BodyId> m_crateBodies;
    std::vector<Drive> m_drives;
    /// An entry is void unless its drive's `nextVisit` agrees.
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> m_visits;
    std::uint64_t m_seenChanges = 0;
    int m_stuckCount = 0;

    double m_stride = infinity; ///< A surface may move at most this many pixels at once.
    int m_substeps = 1;
    double m_longestShove = infinity; ///< A mover may push a crate at most this many pixels in one substep.
    /// Lists the bodies for which the usual number of substeps is too few. With any, each step is planned on
    /// its own.
    std::vector<BodyId> m_fastMovers;

    // These are kept only for their memory.
    std::vector<Hit> m_hits;
    std::vector<PartId> m_cratesHit;
};

} // namespace bw
