#include "physics/world.h"

#include "geometry/tolerances.h"

#include <cassert>

namespace bw {
namespace {

/// Within this many pixels a face wins over a corner, so that flush bricks reflect like one slab.
constexpr double seamTolerance = tolerance::rounding;

constexpr double leeway = 6; // px

bool comesFirst(const Touch& touch, const Impact& other)
{
    const double handicap = (int{touch.onCorner} - int{other.onCorner}) * seamTolerance;
    return touch.distance + handicap < other.distance;
}

} // namespace

World::World(Vec2 size, double ballRadius, std::size_t count,
             const std::function<BodyDef(std::size_t)>& define)
    : m_size(size), m_ballRadius(ballRadius)
{
    assert(size.x > 0 && size.y > 0 && ballRadius > 0);
    m_bodies.reserve(count);
    m_pieces.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        append(define(i));
    const auto boundsIf = [this](bool fixed) {
        return [this, fixed](SpatialGrid::Item item) {
            const Piece& piece = m_pieces[item];
            return (mobility(piece.body) == Mobility::Fixed) == fixed ? filedUnder(item) : Rect{};
        };
    };
    m_fixedGrid = SpatialGrid(m_pieces.size(), boundsIf(true));
    if (hasMovingBodies())
        m_movingGrid = SpatialGrid(m_pieces.size(), boundsIf(false), {{}, size});
}

BodyId World::append(const BodyDef& def)
{
    const auto id = static_cast<BodyId>(m_bodies.size());
    const Shape& shape = def.figure.shape;
    const Pose& pose = def.figure.pose;
    const bool fixed = def.mobility == Mobility::Fixed;
    Body body{static_cast<std::uint32_t>(m_pieces.size()),
              static_cast<std::uint32_t>(shape.pieceCount()),
              none,
              def.surface,
              def.mobility,
              true};
    if (!fixed || def.surface == Surface::Gate) {
        body.motion = static_cast<std::uint32_t>(m_motions.size());
        m_motions.push_back({.placement = {shape, pose, def.passDirection}});
    }
    m_bodies.push_back(body);
    m_movingCount += fixed ? 0 : 1;

    if (fixed && shape.type() == ShapeType::Box && pose.rotation.isRightAngle()) {
        m_pieces.push_back({shape.bounds(pose), id, none});
        return id;
    }
    for (std::size_t i = 0; i < shape.pieceCount(); ++i) {
        const Convex piece = shape.piece(i, pose);
        const ConvexView view = piece;
        m_pieces.push_back({view.bounds(), id, static_cast<std::uint32_t>(m_outlines.size())});
        m_outlines.push_back({static_cast<std::uint32_t>(m_corners.size()),
                              static_cast<std::uint32_t>(view.corners.size()), view.radius});
        m_corners.insert(m_corners.end(), view.corners.begin(), view.corners.end());
        if (fixed)
            continue;
        const Convex unmoved = shape.piece(i, {});
        m_corners.insert(m_corners.end(), unmoved.view().corners.begin(), unmoved.view().corners.end());
        m_leeways.resize(m_outlines.size());
        m_leeways.back() = view.bounds().grown(leeway);
    }
    return id;
}

Rect World::filedUnder(SpatialGrid::Item piece) const
{
    const Piece& own = m_pieces[piece];
    return filedUnder(own.outline == none || mobility(own.body) == Mobility::Fixed ? own.bounds
                                                                                   : m_leeways[own.outline]);
}

BodyId World::add(const BodyDef& def)
{
    const BodyId id = append(def);
    const Body& body = m_bodies.back();
    for (std::uint32_t i = body.firstPiece; i < m_pieces.size(); ++i)
        gridOf(body).insert(i, filedUnder(i));
    return id;
}

void World::remove(BodyId body)
{
    assert(isAdded(body) && exists(body));
    Body& record = m_bodies[indexOf(body)];
    if (record.mobility == Mobility::Driven)
        catchUp(body); // Its carrier will go on without it.
    record.exists = false;
    m_movingCount -= record.mobility == Mobility::Fixed ? 0 : 1;
    for (std::uint32_t i = record.firstPiece; i < record.firstPiece + record.pieceCount; ++i)
        gridOf(record).remove(i, filedUnder(i));
}

void World::restore(BodyId body)
{
    assert(isAdded(body) && !exists(body));
    Body& record = m_bodies[indexOf(body)];
    record.exists = true;
    m_movingCount += record.mobility == Mobility::Fixed ? 0 : 1;
    for (std::uint32_t i = record.firstPiece; i < record.firstPiece + record.pieceCount; ++i)
        gridOf(record).insert(i, filedUnder(i));
}

Rect World::bounds(BodyId body) const
{
    if (mobility(body) == Mobility::Driven)
        catchUp(body);
    Rect result;
    for (const Piece& piece : piecesOf(body))
        result = result.united(piece.bounds);
    return result;
}

void World::movePieces(const Body& body, const Pose& pose) const
{
    const Pose own = m_motions[body.motion].placement.pose = pose;
    m_work += 2 * body.pieceCount;
    for (Piece& piece : std::span(m_pieces).subspan(body.firstPiece, body.pieceCount)) {
        const Outline& outline = m_outlines[piece.outline];
        Corner* const corners = &m_corners[outline.firstCorner];
        Rect bounds;
        for (std::uint32_t corner = 0; corner < outline.cornerCount; ++corner) {
            const Corner& unmoved = corners[outline.cornerCount + corner];
            const Vec2 point = own.toWorld(unmoved.point);
            corners[corner] = {point, own.rotation(unmoved.normal)};
            bounds = bounds.united(point);
        }
        piece.bounds = bounds.grown(outline.radius);
    }
}

/// Gives each piece its whole leeway again.
void World::refile(BodyId body)
{
    catchUp(body);
    const Body& record = m_bodies[indexOf(body)];
    m_motions[record.motion].slack = leeway;
    m_work += 40 * record.pieceCount; // Moving a piece in the grid costs about as much as this many looks.
    for (std::uint32_t i = record.firstPiece; i < record.firstPiece + record.pieceCount; ++i) {
        const Rect room = m_pieces[i].bounds.grown(leeway);
        m_movingGrid.move(i, filedUnder(std::exchange(m_leeways[m_pieces[i].outline], room)),
                          filedUnder(room));
    }
}

void World::place(BodyId body, const Pose& pose)
{
    assert(mobility(body) != Mobility::Fixed);
    const Body& record = m_bodies[indexOf(body)];
    Motion& motion = m_motions[record.motion];
    motion.behind = false;
    motion.slack = 0;
    motion.shownTime = infinity;
    movePieces(record, pose);
    const auto hasLeft = [this](const Piece& piece) {
        return !m_leeways[piece.outline].contains(piece.bounds);
    };
    if (std::ranges::any_of(piecesOf(body), hasLeft))
        refile(body);
}

void World::setVelocity(BodyId body, Vec2 velocity)
{
    assert(mobility(body) != Mobility::Fixed);
    catchUp(body);
    Placement& placement = m_motions[m_bodies[indexOf(body)].motion].placement;
    placement.velocity = velocity;
    placement.spin = 0;
}

void World::setTrack(BodyId body, Track track, std::optional<CarrierId> carrier)
{
    assert(mobility(body) == Mobility::Driven);
    Motion& motion = m_motions[m_bodies[indexOf(body)].motion];
    motion.track = std::move(track);
    motion.carrier = carrier;
}

CarrierId World::addCarrier(Track track, std::optional<CarrierId> outer)
{
    m_carriers.push_back({std::move(track), outer});
    return static_cast<CarrierId>(m_carriers.size() - 1);
}

void World::driveCarrier(CarrierId carrier, double from, double to)
{
    Carrier& driven = m_carriers[static_cast<std::size_t>(carrier)];
    driven.from = from;
    driven.to = to;
    driven.behind = true;
}

const World::Carrier& World::caughtUp(CarrierId id) const
{
    Carrier& carrier = m_carriers[static_cast<std::size_t>(id)];
    if (!carrier.behind)
        return carrier;
    carrier.behind = false;
    carrier.before = carrier.track.displacementAt(carrier.from);
    carrier.now = carrier.track.displacementAt(carrier.to);
    if (carrier.outer) {
        const Carrier& outer = caughtUp(*carrier.outer);
        carrier.before = outer.before.carrying(carrier.before);
        carrier.now = outer.now.carrying(carrier.now);
    }
    return carrier;
}

Pose World::pose(BodyId body) const
{
    const Motion& motion = m_motions[m_bodies[indexOf(body)].motion];
    if (exists(body) || !motion.carrier)
        return placement(body).pose;
    const Carrier& carrier = caughtUp(*motion.carrier);
    return carrier.now.carrying(motion.track.at(carrier.to));
}

void World::showLeg(BodyId body) const
{
    const Body& record = m_bodies[indexOf(body)];
    Motion& motion = m_motions[record.motion];
    const Leg& leg = motion.leg;
    Vec2 before;
    if (motion.carrier) {
        const Carrier& carrier = caughtUp(*motion.carrier);
        before = carrier.before.toWorld(motion.track.positionAt(leg.from));
        movePieces(record, carrier.now.carrying(motion.track.at(leg.to)));
    } else {
        before =
            motion.shownTime == leg.from ? motion.placement.pose.position : motion.track.positionAt(leg.from);
        movePieces(record, motion.track.at(leg.to));
    }
    motion.placement.velocity = (motion.placement.pose.position - before) / leg.seconds;
    motion.placement.spin = leg.spin;
    motion.shownTime = leg.to;
    motion.behind = false;
}

std::vector<BodyId> World::bodiesNear(const Rect& area) const
{
    std::vector<BodyId> found;
    found.reserve(32);
    forEachPiece(area, [&](BodyId body, ConvexView) { found.push_back(body); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Impact World::sweepFrame(const Ray& ray, double radius) const
{
    const bool right = ray.inverse.x > 0;
    const bool down = ray.inverse.y > 0;
    const double bottom = m_floorClosed ? m_size.y - radius : m_size.y + radius;
    const double toSide = std::abs(ray.direction.x) <= tolerance::parallelSine
                              ? infinity
                              : ((right ? m_size.x - radius : radius) - ray.origin.x) * ray.inverse.x;
    const double toEnd = std::abs(ray.direction.y) <= tolerance::parallelSine
                             ? infinity
                             : ((down ? bottom : radius) - ray.origin.y) * ray.inverse.y;
    if (toSide < toEnd)
        return {std::max(toSide, 0.0), {right ? -1.0 : 1.0, 0}, BodyId::Frame};
    return {
        std::max(toEnd, 0.0), {0, down ? -1.0 : 1.0}, down && !m_floorClosed ? BodyId::Pit : BodyId::Frame};
}

void World::sweepFixed(const Ray& ray, double radius, const Filter& filter, Impact& first) const
{
    assert(radius <= m_ballRadius);
    first = sweepFrame(ray, radius);
    sweep<Mobility::Fixed>(m_fixedGrid, ray, radius, filter, first);
}

void World::sweepMoving(const Ray& ray, double radius, const Filter& filter, Impact& first) const
{
    if (hasMovingBodies())
        sweep<Mobility::Driven>(m_movingGrid, ray, radius, filter, first);
}

template <Mobility Among>
void World::sweep(const SpatialGrid& grid, const Ray& ray, double radius, const Filter& filter,
                  Impact& first) const
{
    double limit = first.distance + seamTolerance;
    // A large piece is in many cells along the way; this remembers the last few that were tried.
    std::array<SpatialGrid::Item, 8> tried{none, none, none, none, none, none, none, none};
    grid.walk(ray, limit, [&](std::span<const SpatialGrid::Item> items) {
        m_work += items.size();
        for (const SpatialGrid::Item item : items) {
            const Piece& piece = m_pieces[item];
            if (Among != Mobility::Fixed && isBehind(piece.body) &&
                distanceInto(ray, m_leeways[piece.outline], radius) < limit)
                showLeg(piece.body);
            const double entry = distanceInto(ray, piece.bounds, radius);
            if (entry >= limit || std::exchange(tried[item % tried.size()], item) == item)
                continue;
            const auto touch = piece.outline == none ? sweepDisc(ray, radius, piece.bounds, entry)
                                                     : sweepDisc(ray, radius, outlineOf(piece));
            if (!touch || !comesFirst(*touch, first))
                continue;
            const Surface kind = m_bodies[indexOf(piece.body)].surface;
            const bool passes =
                kind == Surface::None || (kind == Surface::Sensor && filter.ignoreSensors) ||
                std::find(filter.ignored.begin(), filter.ignored.end(), piece.body) != filter.ignored.end();
            if (passes)
                continue;
            first = {touch->distance, touch->normal, piece.body, touch->onCorner};
            limit = first.distance + seamTolerance;
        }
    });
}

} // namespace bw
