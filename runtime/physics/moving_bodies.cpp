#include "physics/moving_bodies.h"

#include "physics/clearance.h"

#include <cassert>

namespace bw {
namespace {

constexpr int usualMaxSubsteps = 64; // More are made only while a fast mover is near a ball or a crate.
constexpr int maxSubsteps = 1024;    // A mover that would need more keeps its speed, in longer strides.
constexpr double longestWait = 4;    // A drive looks for crates at least once in this many seconds.

} // namespace

MovingBodies::MovingBodies(World& world, double stepSeconds, const Rect& crateArea)
    : m_stepSeconds(stepSeconds), m_crates(world, crateArea), m_drives(world.moving().drives().driveCount())
{
    if (!world.hasMovingBodies())
        return;
    divideSteps(world);
    const MovingGeometry& moving = world.moving();
    for (std::size_t i = 0; i < moving.partCount() && !m_crateBodies.empty(); ++i) {
        const MovingGeometry::Part& part = moving.part(static_cast<PartId>(i));
        if (part.isCrate())
            continue;
        Drive& drive = m_drives[indexOf(part.drive)];
        drive.parts.push_back(static_cast<PartId>(i));
        drive.isBlocking = drive.isBlocking || part.isBlocking;
        visitBy(part.drive, 1);
    }
}

/// Recorded games depend on each figure here.
void MovingBodies::divideSteps(World& world)
{
    MovingGeometry& moving = world.moving();
    std::vector<BodyId> driven;
    double topSpeed = 0;
    m_stride = world.ballRadius() / 2;
    for (std::size_t i = 0; i < world.bodyCount(); ++i) {
        const auto body = static_cast<BodyId>(i);
        if (world.mobility(body) == Mobility::Driven) {
            driven.push_back(body);
            topSpeed = std::max(topSpeed, moving.member(body).topSpeed);
        } else if (world.mobility(body) == Mobility::Loose) {
            m_crateBodies.push_back(body);
            topSpeed = std::max(topSpeed, Crates::topSpeed);
            m_stride = std::min(m_stride, moving.member(body).thickness / 6);
        }
    }
    const auto substepsFor = [this](double speed) { return speed * m_stepSeconds / m_stride; };
    m_substeps = static_cast<int>(std::clamp<double>(std::ceil(substepsFor(topSpeed)), 1, usualMaxSubsteps));
    m_longestShove = m_stride;
    m_crates.setLimits(m_stride, m_longestShove);
    std::ranges::copy_if(driven, std::back_inserter(m_fastMovers), [&](BodyId body) {
        return substepsFor(moving.member(body).topSpeed) > usualMaxSubsteps;
    });

    // Without a fast mover, a stride can be too long only by a rounding error, which is trimmed off.
    const double seconds = m_stepSeconds / m_substeps;
    for (const BodyId body : driven) {
        const MovingGeometry::Part& part = moving.part(moving.member(body).part);
        const double stride = moving.member(body).topSpeed * seconds;
        if (m_fastMovers.empty() && stride > m_stride && part.schedule && part.carrier)
            moving.drives().setPace(*part.carrier, m_stride / stride);
    }
    moving.setSubstepSeconds(seconds);
}

void MovingBodies::divideForFastMovers(World& world, const std::vector<Vec2>& balls)
{
    MovingGeometry& moving = world.moving();
    double needed = usualMaxSubsteps;
    double fastestShove = 0; // px/s
    for (const BodyId mover : m_fastMovers) {
        if (!world.exists(mover))
            continue;
        const double speed = moving.member(mover).topSpeed;
        const double travel = speed * m_stepSeconds;
        const Rect area = world.bounds(mover).grown(travel + Crates::topSpeed * m_stepSeconds);
        const auto isBallNear = [&](Vec2 ball) { return area.grown(world.ballRadius()).contains(ball); };
        if (std::any_of(balls.begin(), balls.end(), isBallNear))
            needed = std::max(needed, travel / (world.ballRadius() / 2));
        bool isCrateNear = false;
        moving.forEachPart(area, [&](PartId id) {
            isCrateNear = isCrateNear || (moving.part(id).isCrate() && area.meets(moving.bounds(id)));
        });
        if (isCrateNear && stopsCrates(world.surface(mover))) {
            needed = std::max(needed, travel / m_stride);
            fastestShove = std::max(fastestShove, speed);
        }
    }
    const int substeps = static_cast<int>(std::min<double>(std::ceil(needed), maxSubsteps));
    const double longestShove = std::max(m_stride, fastestShove * m_stepSeconds / substeps);
    if (substeps == m_substeps && longestShove == m_longestShove)
        return;
    m_substeps = substeps;
    m_longestShove = longestShove;
    m_crates.setLimits(m_stride, m_longestShove);
    moving.setSubstepSeconds(m_stepSeconds / m_substeps);
    moving.changes().add(ChangeLog::Kind::Arrival, ChangeLog::everywhere);
}

void MovingBodies::setRunning(World& world, CarrierId carrier, bool running)
{
    Drives& drives = world.moving().drives();
    drives.setRunning(carrier, running);
    visitSoon(drives, drives.driveOf(carrier));
}

int MovingBodies::advance(World& world, int most)
{
    assert(most > 0);
    Drives& drives = world.moving().drives();
    const ChangeLog& changes = world.moving().changes();
    heedChanges(world);
    const std::uint64_t changesBefore = changes.count();
    const Substep start = drives.substep();
    while (drives.substep() < start + most && changes.count() == changesBefore) {
        const Substep nextVisit = m_visits.empty() ? noVisit : m_visits.top().substep;
        drives.goTo(m_crates.isAnyActive() ? drives.substep() + 1 : std::min(nextVisit, start + most));
        while (!m_visits.empty() && m_visits.top().substep == drives.substep()) {
            const DriveId id = m_visits.top().drive;
            m_visits.pop();
            if (m_drives[indexOf(id)].nextVisit != drives.substep())
                continue;
            drives.setTurn(id);
            visit(world, id);
            heedChanges(world);
        }
        drives.setTurn(Drives::lastTurn);
        if (m_crates.isAnyActive())
            m_crates.slide(world, [&] { heedChanges(world); });
    }
    return static_cast<int>(drives.substep() - start);
}

void MovingBodies::heedChanges(const World& world)
{
    const MovingGeometry& moving = world.moving();
    const std::uint64_t seen = std::exchange(m_seenChanges, moving.changes().count());
    if (m_crateBodies.empty())
        return;
    moving.changes().forEachSince(seen, [&](ChangeLog::Kind kind, const Rect& area) {
        const bool isRemoval = kind == ChangeLog::Kind::Removal;
        if (isRemoval && m_stuckCount == 0)
            return;
        moving.forEachPart(area, [&](PartId id) {
            const MovingGeometry::Part& part = moving.part(id);
            if (part.isCrate() && !isRemoval)
                m_crates.wake(id);
            else if (!part.isCrate() && (!isRemoval || m_drives[indexOf(part.drive)].isStuck))
                visitSoon(moving.drives(), part.drive);
        });
    });
}

void MovingBodies::visitBy(DriveId drive, Substep substep)
{
    Drive& visited = m_drives[indexOf(drive)];
    if (!visited.isBlocking || substep >= visited.nextVisit)
        return;
    visited.nextVisit = substep;
    m_visits.push({substep, drive});
}

/// The drive has made this substep. This frees the crates that it has run into, or else takes that back.
void MovingBodies::visit(World& world, DriveId id)
{
    MovingGeometry& moving = world.moving();
    Drives& drives = moving.drives();
    Drive& drive = m_drives[indexOf(id)];
    drive.nextVisit = noVisit;
    if (!drives.isRunning(id))
        return;
    const bool wasJammed = drives.isJammed(id);
    const std::uint64_t tiesBefore = moving.tieRevision();
    if (wasJammed) {
        moving.unjam(drive.parts);
    } else if (!drive.isPushing) {
        // The crates are still a substep behind.
        double seconds = longestWait;
        for (const PartId part : drive.parts) {
            if (moving.part(part).isBlocking && seconds > 0)
                seconds = secondsClearOfCrates(moving, part, seconds);
        }
        if (const auto clear = static_cast<Substep>(seconds / drives.substepSeconds()); clear > 0)
            return visitBy(id, drives.substep() + clear);
    }

    findCratesUnder(moving, drive);
    drive.isPushing = !m_cratesHit.empty();
    const Crates::Shove shove = m_crates.shove(world, m_cratesHit);
    if (shove.succeeded) {
        setStuck(world, drive, false);
        return visitSoon(drives, id);
    }
    Rect examined = shove.examined;
    for (const PartId part : drive.parts)
        examined = examined.united(moving.bounds(part));
    moving.jam(drive.parts);
    if (wasJammed && !shove.changedAnything && moving.tieRevision() == tiesBefore)
        waitWhileStuck(world, id, examined);
    else
        visitSoon(drives, id);
}

/// Each further try would go just as the last one did, until something changes where that one looked.
void MovingBodies::waitWhileStuck(World& world, DriveId id, const Rect& examined)
{
    MovingGeometry& moving = world.moving();
    const Drives& drives = moving.drives();
    Drive& drive = m_drives[indexOf(id)];
    setStuck(world, drive, true);
    moving.widenRegion(drive.parts.front(), examined); // It is then told of changes there.
    const double seconds = secondsOfStillness(moving, examined, longestWait);
    visitBy(id,
            drives.substep() + std::max<Substep>(static_cast<Substep>(seconds / drives.substepSeconds()), 1));
}

void MovingBodies::setStuck(World& world, Drive& drive, bool stuck)
{
    if (drive.isStuck == stuck)
        return;
    drive.isStuck = stuck;
    m_stuckCount += stuck ? 1 : -1;
    for (const PartId part : drive.parts)
        world.moving().setStuck(part, stuck);
}

/// Lists the crates that overlap the drive, in the order in which they are to be freed.
void MovingBodies::findCratesUnder(const MovingGeometry& moving, const Drive& drive)
{
    using Piece = MovingGeometry::Piece;
    using PieceId = MovingGeometry::PieceId;
    m_hits.clear();
    for (const PartId part : drive.parts) {
        if (!moving.part(part).isBlocking)
            continue;
        const Rect bounds = moving.bounds(part);
        const auto testPiece = [&](PieceId crateId, const Piece& crate) {
            moving.forEachPieceOf(part, crate.bounds, [&](PieceId ownId, const Piece& own) {
                if (stopsCrates(own.surface) &&
                    overlapsDeeperThan(moving.view(own), moving.view(crate), crateSlop))
                    m_hits.push_back({ownId, crateId});
            });
        };
        for (const PartId crate : moving.neighbours(part)) {
            if (moving.region(crate).meets(bounds))
                moving.forEachPieceOf(crate, bounds, testPiece);
        }
    }
    std::ranges::sort(m_hits, [&](const Hit& a, const Hit& b) {
        return a.driven != b.driven ? a.driven < b.driven
                                    : moving.comesFirst(a.crate, b.crate, moving.piece(a.driven).bounds);
    });
    m_cratesHit.clear();
    for (const Hit& hit : m_hits) {
        if (const PartId crate = moving.piece(hit.crate).part; std::ranges::count(m_cratesHit, crate) == 0)
            m_cratesHit.push_back(crate);
    }
}

} // namespace bw
