#include "physics/moving_bodies.h"

#include "physics/push_out.h"

#include <cassert>

namespace bw {
namespace {

constexpr double crateTopSpeed = 240;   // px/s
constexpr double crateFriction = 220;   // px/s²
constexpr double crateShare = 0.45;     // A crate takes this share of the speed at which a ball hits it.
constexpr int usualMaxSubsteps = 64;    // More are made only while a fast mover is near a ball or a crate.
constexpr int maxSubsteps = 1024;       // A mover that would need more keeps its speed, in longer strides.
constexpr double crateSlop = 1e-4;      // An overlap of up to this many pixels is left alone.
constexpr std::size_t maxShifts = 4096; // This limit is for one shove; a longer chain counts as a jam.

bool holds(const std::vector<BodyId>& list, BodyId body)
{
    return std::find(list.begin(), list.end(), body) != list.end();
}

bool stopsCrates(Surface surface)
{
    return surface == Surface::Solid || surface == Surface::Gate;
}

void setCrateVelocity(World& world, BodyId crate, Vec2 velocity)
{
    const double speed = length(velocity);
    world.setVelocity(crate, speed > crateTopSpeed ? velocity * (crateTopSpeed / speed) : velocity);
}

/// Ends the crate's approach to `other`, whose surface faces `normal`. Two crates share the difference.
void stopApproach(World& world, BodyId crate, BodyId other, Vec2 normal, bool otherYields)
{
    const Placement& own = world.placement(crate);
    const Vec2 surface = world.mobility(other) == Mobility::Fixed
                             ? Vec2{}
                             : world.placement(other).velocityAt(own.pose.position);
    const double approach = dot(surface - own.velocity, normal);
    if (approach <= 0)
        return;
    const Vec2 change = normal * (otherYields ? approach / 2 : approach);
    setCrateVelocity(world, crate, own.velocity + change);
    if (otherYields)
        setCrateVelocity(world, other, surface - change);
}

} // namespace

void MovingBodies::addMover(World& world, BodyId body, Track track)
{
    const double speed = track.surfaceSpeed(world.placement(body).shape.reach());
    m_movers.push_back({body, track.spin(), speed});
    world.setTrack(body, std::move(track));
    m_topMoverSpeed = std::max(m_topMoverSpeed, speed);
    require(speed, world.ballRadius() / 2);
}

CarrierId MovingBodies::addCarrier(World& world, Track track, std::optional<CarrierId> outer)
{
    const std::size_t assembly = outer ? carrierOf(*outer).assembly : m_assemblies.size();
    if (!outer)
        m_assemblies.emplace_back();
    m_carriers.push_back({outer, assembly, track.spin()});
    return m_assemblies[assembly].carriers.emplace_back(world.addCarrier(std::move(track), outer));
}

void MovingBodies::addRider(World& world, BodyId body, Track track, CarrierId carrier, double topSpeed)
{
    m_assemblies[carrierOf(carrier).assembly].riders.push_back({{body, track.spin(), topSpeed}, carrier});
    world.setTrack(body, std::move(track), carrier);
    m_topMoverSpeed = std::max(m_topMoverSpeed, topSpeed);
    require(topSpeed, world.ballRadius() / 2);
}

void MovingBodies::restore(World& world, BodyId body)
{
    world.restore(body);
    if (world.mobility(body) == Mobility::Loose)
        world.setVelocity(body, {});
    if (const auto carrier = world.carrierOf(body)) {
        const double now = carrierOf(*carrier).seconds;
        world.drive(body, {now, now, m_stepSeconds / m_substeps, 0, infinity});
    }
}

void MovingBodies::freeCrate(World& world, BodyId crate) const
{
    assert(world.mobility(crate) == Mobility::Loose);
    std::vector<Convex> pieces;
    world.forEachPieceOf(crate, [&](ConvexView piece) { pieces.emplace_back(piece, Pose()); });
    const Obstacles others = [&](const Rect& area, const auto& visit) {
        world.forEachPiece(area, [&](BodyId body, ConvexView piece) {
            if (body != crate && stopsCrates(world.surface(body)))
                visit(piece);
        });
    };
    const Pose pose = world.placement(crate).pose;
    if (const auto move = pushOut(pieces, others, {m_crateArea}))
        world.place(crate, {pose.position + *move, pose.rotation});
}

void MovingBodies::addCrate(const World& world, BodyId body)
{
    assert(world.mobility(body) == Mobility::Loose);
    m_crates.push_back(body);
    require(crateTopSpeed, std::min(world.ballRadius() / 2, world.placement(body).shape.thickness() / 6));
}

void MovingBodies::require(double speed, double stride)
{
    m_topSpeed = std::max(m_topSpeed, speed);
    m_stride = std::min(m_stride, stride);
    m_substeps = static_cast<int>(
        std::clamp<double>(std::ceil(m_topSpeed * m_stepSeconds / m_stride), 1, usualMaxSubsteps));
    m_hasFastMover = m_topMoverSpeed * m_stepSeconds / m_stride > usualMaxSubsteps;
    m_longestShove = m_stride;
}

void MovingBodies::divideForFastMovers(const World& world, const std::vector<Vec2>& balls)
{
    double needed = usualMaxSubsteps;
    double fastestShove = 0; // px/s
    const auto consider = [&](const Mover& mover) {
        const double travel = mover.surfaceSpeed * m_stepSeconds;
        if (travel / m_stride <= usualMaxSubsteps || !world.exists(mover.body))
            return;
        const Rect area = world.bounds(mover.body).grown(travel + crateTopSpeed * m_stepSeconds);
        const auto isBallNear = [&](Vec2 ball) { return area.grown(world.ballRadius()).contains(ball); };
        const auto isCrateNear = [&](BodyId crate) { return area.meets(world.bounds(crate)); };
        if (std::any_of(balls.begin(), balls.end(), isBallNear))
            needed = std::max(needed, travel / (world.ballRadius() / 2));
        if (stopsCrates(world.surface(mover.body)) &&
            std::any_of(m_crates.begin(), m_crates.end(), isCrateNear)) {
            needed = std::max(needed, travel / m_stride);
            fastestShove = std::max(fastestShove, mover.surfaceSpeed);
        }
    };
    std::for_each(m_movers.begin(), m_movers.end(), consider);
    for (const Assembly& assembly : m_assemblies) {
        for (const Rider& rider : assembly.riders)
            consider(rider.mover);
    }
    m_substeps = static_cast<int>(std::min<double>(std::ceil(needed), maxSubsteps));
    m_longestShove = std::max(m_stride, fastestShove * m_stepSeconds / m_substeps);
}

void MovingBodies::advance(World& world)
{
    const double seconds = m_stepSeconds / m_substeps;
    for (Mover& mover : m_movers) {
        if (world.exists(mover.body))
            drive(world, mover, seconds);
    }
    for (Assembly& assembly : m_assemblies)
        drive(world, assembly, seconds);
    for (const BodyId crate : m_crates) {
        if (world.exists(crate))
            slide(world, crate, seconds);
    }
}

void MovingBodies::strike(World& world, BodyId crate, Vec2 ballVelocity, Vec2 normal)
{
    assert(world.mobility(crate) == Mobility::Loose);
    const Vec2 velocity = world.placement(crate).velocity;
    const double approach = std::max(dot(velocity - ballVelocity, normal), 0.0);
    setCrateVelocity(world, crate, velocity - normal * (approach * crateShare));
}

void MovingBodies::drive(World& world, Mover& mover, double seconds)
{
    // Without a fast mover, a stride can be too long only by a rounding error. Replays depend on this trim.
    const double stride = mover.surfaceSpeed * seconds;
    const double pace = !m_hasFastMover && stride > m_stride ? m_stride / stride : 1;
    const World::Leg leg{mover.seconds, mover.seconds + seconds * pace, seconds, mover.spin * pace,
                         stride * pace};
    if (m_crates.empty() || !stopsCrates(world.surface(mover.body))) {
        world.drive(mover.body, leg);
        mover.seconds = leg.to;
        return;
    }
    const Pose before = world.placement(mover.body).pose;
    world.drive(mover.body, leg);
    m_nearby.clear();
    findCratesUnder(world, mover.body);
    if (shoveCrates(world)) {
        mover.seconds = leg.to;
    } else {
        world.place(mover.body, before);
        world.setVelocity(mover.body, {});
    }
}

void MovingBodies::drive(World& world, Assembly& assembly, double seconds)
{
    const bool isRunning = std::any_of(assembly.carriers.begin(), assembly.carriers.end(),
                                       [this](CarrierId id) { return carrierOf(id).isRunning; });
    // One more move after it has stopped takes the speed off its surfaces.
    if (assembly.isAtRest && !isRunning)
        return;
    assembly.isAtRest = !isRunning;
    carry(world, assembly, seconds, 1);
    if (!m_crates.empty()) {
        m_nearby.clear();
        for (const Rider& rider : assembly.riders) {
            if (world.exists(rider.mover.body) && stopsCrates(world.surface(rider.mover.body)))
                findCratesUnder(world, rider.mover.body);
        }
        if (!shoveCrates(world))
            carry(world, assembly, seconds, 0);
    }
    for (const CarrierId id : assembly.carriers)
        carrierOf(id).seconds = carrierOf(id).next;
}

/// Moves an assembly on from where its clocks stand. A pace of 0 takes it back there.
void MovingBodies::carry(World& world, const Assembly& assembly, double seconds, double pace)
{
    for (const CarrierId id : assembly.carriers) {
        Carrier& carrier = carrierOf(id);
        const double ownPace = carrier.isRunning ? pace : 0;
        carrier.next = carrier.seconds + seconds * ownPace;
        carrier.spinInWorld =
            carrier.spin * ownPace + (carrier.outer ? carrierOf(*carrier.outer).spinInWorld : 0);
        world.driveCarrier(id, carrier.seconds, carrier.next);
    }
    for (const auto& [mover, id] : assembly.riders) {
        const Carrier& carrier = carrierOf(id);
        const double spin = carrier.spinInWorld + (carrier.isRunning ? mover.spin * pace : 0);
        if (world.exists(mover.body))
            world.drive(mover.body,
                        {carrier.seconds, carrier.next, seconds, spin, mover.surfaceSpeed * seconds});
    }
}

void MovingBodies::findCratesUnder(const World& world, BodyId mover)
{
    world.forEachPieceOf(mover, [&](ConvexView own) {
        world.forEachMovingPiece(own.bounds(), [&](BodyId other, ConvexView piece) {
            if (world.mobility(other) == Mobility::Loose && !holds(m_nearby, other) &&
                gapBetween(own, piece).distance < -crateSlop)
                m_nearby.push_back(other);
        });
    });
}

/// Frees the crates that were found. If one is wedged, it leaves them all where they were, and returns false.
bool MovingBodies::shoveCrates(World& world)
{
    m_shifts.clear();
    for (const BodyId crate : m_nearby) {
        m_unyielding.clear();
        if (!settle(world, crate)) {
            undoShifts(world, 0);
            return false;
        }
    }
    return true;
}

void MovingBodies::slide(World& world, BodyId crate, double seconds)
{
    const Vec2 velocity = world.placement(crate).velocity;
    if (velocity == Vec2{})
        return;
    const double speed = length(velocity);
    const double slower = std::clamp(speed - crateFriction * seconds, 0.0, m_stride / seconds);
    world.setVelocity(crate, velocity * (slower / speed));
    m_shifts.clear();
    m_unyielding.clear();
    shift(world, crate, velocity * (slower / speed * seconds));
    if (!settle(world, crate))
        undoShifts(world, 0);
}

/// Moves the crate, or the crates in its way, until it overlaps nothing.
bool MovingBodies::settle(World& world, BodyId crate)
{
    const Vec2 start = world.placement(crate).pose.position;
    const std::size_t unyieldingBefore = m_unyielding.size();
    m_unyielding.push_back(crate);
    Vec2 previous;
    for (int attempt = 0; attempt < 16 && m_shifts.size() < maxShifts; ++attempt) {
        const auto obstruction = deepestObstruction(world, crate);
        if (!obstruction) {
            m_unyielding.resize(unyieldingBefore);
            return true;
        }
        const auto& [other, gap] = *obstruction;
        if (world.mobility(other) == Mobility::Loose && !holds(m_unyielding, other)) {
            const std::size_t keep = m_shifts.size();
            shift(world, other, gap.normal * gap.distance);
            stopApproach(world, crate, other, gap.normal, true);
            if (settle(world, other))
                continue;
            undoShifts(world, keep);
        }
        const auto move = slideOut(gap, previous);
        // A longer move could take the crate through a thin wall.
        if (!move || length(world.placement(crate).pose.position + *move - start) > 2 * m_longestShove)
            break;
        shift(world, crate, *move);
        stopApproach(world, crate, other, gap.normal, false);
        previous = gap.normal;
    }
    world.setVelocity(crate, {});
    return false;
}

std::optional<MovingBodies::Obstruction> MovingBodies::deepestObstruction(const World& world,
                                                                          BodyId crate) const
{
    Obstruction deepest{BodyId::Frame, {-crateSlop, {}}};
    const Vec2 inwards = m_crateArea.moveInside(world.bounds(crate));
    for (const Vec2 move : {Vec2{inwards.x, 0}, Vec2{0, inwards.y}}) {
        if (const double depth = std::abs(move.x + move.y); - depth < deepest.gap.distance)
            deepest.gap = {-depth, move / depth};
    }
    world.forEachPieceOf(crate, [&](ConvexView own) {
        world.forEachPiece(own.bounds().grown(-crateSlop), [&](BodyId other, ConvexView piece) {
            if (other == crate || !stopsCrates(world.surface(other)))
                return;
            if (const Gap gap = gapBetween(own, piece); gap.distance < deepest.gap.distance)
                deepest = {other, gap};
        });
    });
    return deepest.gap.distance < -crateSlop ? std::optional(deepest) : std::nullopt;
}

void MovingBodies::shift(World& world, BodyId crate, Vec2 offset)
{
    const Pose pose = world.placement(crate).pose;
    m_shifts.push_back({crate, pose.position});
    world.place(crate, {pose.position + offset, pose.rotation});
}

void MovingBodies::undoShifts(World& world, std::size_t keep)
{
    for (; m_shifts.size() > keep; m_shifts.pop_back()) {
        const Shift& last = m_shifts.back();
        world.place(last.crate, {last.from, world.placement(last.crate).pose.rotation});
    }
}

} // namespace bw
