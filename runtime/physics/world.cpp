#include "physics/world.h"

#include <cassert>

namespace bw {

World::World(Vec2 size, double ballRadius, std::size_t count,
             const std::function<BodyDef(std::size_t)>& define, Drives drives)
    : m_size(size), m_ballRadius(ballRadius), m_moving(ballRadius, std::move(drives))
{
    assert(size.x > 0 && size.y > 0 && ballRadius > 0);
    m_bodies.reserve(count);
    m_pieces.reserve(count);
    // The layouts decide ties, and recorded games need them made from a list of all pieces, with gaps.
    std::vector<Rect> fixedAreas;
    std::vector<Rect> movingAreas;
    fixedAreas.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        BodyDef def = define(i);
        const BodyId body = append(def);
        for (std::uint32_t piece = m_bodies.back().firstPiece; piece < m_pieces.size(); ++piece)
            fixedAreas.push_back(filedUnder(m_pieces[piece].bounds));
        if (def.mobility == Mobility::Fixed)
            continue;
        movingAreas.resize(fixedAreas.size());
        for (std::size_t piece = 0; piece < def.figure.shape.pieceCount(); ++piece) {
            const Rect bounds = def.figure.shape.piece(piece, def.figure.pose).view().bounds();
            movingAreas.push_back(TieOrder::firstArea(bounds, ballRadius));
        }
        fixedAreas.resize(movingAreas.size());
        m_moving.add(body, std::move(def));
        ++m_movingCount;
    }
    const GridLayout layout(fixedAreas);
    if (hasMovingBodies()) {
        movingAreas.resize(fixedAreas.size());
        m_moving.finish(size, GridLayout(movingAreas, {{}, size}));
        std::erase_if(fixedAreas, [](const Rect& area) { return area.isEmpty(); });
    }
    m_grid = SpatialGrid(layout, fixedAreas);
}

/// Adds the body's record, and its pieces if it is fixed.
BodyId World::append(const BodyDef& def)
{
    const auto id = static_cast<BodyId>(m_bodies.size());
    const Shape& shape = def.figure.shape;
    const Pose& pose = def.figure.pose;
    const bool fixed = def.mobility == Mobility::Fixed;
    const auto pieceCount = static_cast<std::uint32_t>(fixed && !def.isPlaceholder ? shape.pieceCount() : 0);
    m_bodies.push_back({static_cast<std::uint32_t>(m_pieces.size()), pieceCount,
                        static_cast<std::uint32_t>(m_passDirections.size()), def.surface, def.mobility,
                        !def.isPlaceholder});
    if (def.isPlaceholder)
        return id;
    if (def.surface == Surface::Gate)
        m_passDirections.push_back(fixed ? pose.rotation(def.passDirection) : def.passDirection);

    if (fixed && shape.type() == ShapeType::Box && pose.rotation.isRightAngle()) {
        m_pieces.push_back({shape.bounds(pose), id, none});
        return id;
    }
    for (std::size_t i = 0; i < pieceCount; ++i) {
        const Convex piece = shape.piece(i, pose);
        const ConvexView view = piece;
        m_pieces.push_back({view.bounds(), id, static_cast<std::uint32_t>(m_outlines.size())});
        m_outlines.push_back({static_cast<std::uint32_t>(m_corners.size()),
                              static_cast<std::uint32_t>(view.corners.size()), view.radius});
        m_corners.insert(m_corners.end(), view.corners.begin(), view.corners.end());
    }
    return id;
}

BodyId World::add(const BodyDef& def)
{
    assert(def.mobility == Mobility::Fixed);
    const BodyId id = append(def);
    for (std::uint32_t i = m_bodies.back().firstPiece; i < m_pieces.size(); ++i)
        m_grid.insert(i, filedUnder(m_pieces[i].bounds));
    logChange(ChangeLog::Kind::Arrival, id);
    return id;
}

void World::remove(BodyId body)
{
    assert(isAdded(body) && exists(body));
    Body& record = m_bodies[indexOf(body)];
    record.exists = false;
    for (std::uint32_t i = record.firstPiece; i < record.firstPiece + record.pieceCount; ++i)
        m_grid.remove(i, filedUnder(m_pieces[i].bounds));
    if (record.mobility != Mobility::Fixed) {
        --m_movingCount;
        m_moving.setExists(body, false);
    }
    logChange(ChangeLog::Kind::Removal, body);
}

void World::restore(BodyId body)
{
    assert(isAdded(body) && !exists(body));
    Body& record = m_bodies[indexOf(body)];
    record.exists = true;
    for (std::uint32_t i = record.firstPiece; i < record.firstPiece + record.pieceCount; ++i)
        m_grid.insert(i, filedUnder(m_pieces[i].bounds));
    if (record.mobility != Mobility::Fixed) {
        ++m_movingCount;
        m_moving.setExists(body, true);
    }
    logChange(ChangeLog::Kind::Arrival, body);
}

void World::logChange(ChangeLog::Kind kind, BodyId body)
{
    if (m_moving.partCount() == 0)
        return;
    const bool fixed = mobility(body) == Mobility::Fixed;
    m_moving.changes().add(kind, fixed ? bounds(body) : m_moving.region(m_moving.member(body).part));
}

Rect World::bounds(BodyId body) const
{
    const Body& record = m_bodies[indexOf(body)];
    if (record.mobility != Mobility::Fixed)
        return m_moving.bounds(body);
    Rect result;
    for (const Piece& piece : std::span(m_pieces).subspan(record.firstPiece, record.pieceCount))
        result = result.united(piece.bounds);
    return result;
}

Vec2 World::passDirection(BodyId gate) const
{
    assert(surface(gate) == Surface::Gate);
    const Vec2 direction = m_passDirections[m_bodies[indexOf(gate)].gate];
    return mobility(gate) == Mobility::Fixed ? direction : pose(gate).rotation(direction);
}

std::vector<BodyId> World::bodiesNear(const Rect& area) const
{
    std::vector<BodyId> found;
    found.reserve(32);
    forEachPieceInAnyOrder(area, [&](BodyId body, ConvexView) { found.push_back(body); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

/// This fills in `first` field by field, because copying an Impact that was just made stalls the processor.
inline void World::sweepFrame(const Ray& ray, double radius, Impact& first) const
{
    // Indexing takes the place of branches on the direction, which could not be predicted.
    const std::size_t right = ray.inverse.x > 0 ? 1 : 0;
    const std::size_t down = ray.inverse.y > 0 ? 1 : 0;
    const std::array sides{radius, m_size.x - radius};
    const std::array ends{radius, m_floorClosed ? m_size.y - radius : m_size.y + radius};
    const double toSide = std::abs(ray.direction.x) <= tolerance::parallelSine
                              ? infinity
                              : (sides[right] - ray.origin.x) * ray.inverse.x;
    const double toEnd = std::abs(ray.direction.y) <= tolerance::parallelSine
                             ? infinity
                             : (ends[down] - ray.origin.y) * ray.inverse.y;
    static constexpr std::array<Vec2, 4> normals{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    const std::size_t side = toSide < toEnd ? 2 + right : down;
    first.distance = std::max(std::min(toEnd, toSide), 0.0);
    first.normal = normals[side];
    first.body = side == 1 && !m_floorClosed ? BodyId::Pit : BodyId::Frame;
    first.onCorner = false;
}

void World::sweepFixed(const Ray& ray, double radius, const Filter& filter, Impact& first) const
{
    assert(radius <= m_ballRadius);
    sweepFrame(ray, radius, first);
    double limit = first.distance + seamTolerance;
    // A large piece is in many cells along the way; this remembers the last few that were tried.
    std::array<SpatialGrid::Item, 8> tried{none, none, none, none, none, none, none, none};
    m_grid.walk(ray, limit, [&, pieces = m_pieces.data()](std::span<const SpatialGrid::Item> items) {
        m_work += items.size();
        for (const SpatialGrid::Item item : items) {
            const Piece& piece = pieces[item];
            const double entry = distanceInto(ray, piece.bounds, radius);
            if (entry >= limit || std::exchange(tried[item % tried.size()], item) == item ||
                filter.ignores(piece.body))
                continue;
            const auto touch = piece.outline == none ? sweepDisc(ray, radius, piece.bounds, entry)
                                                     : sweepDisc(ray, radius, outlineOf(piece));
            if (!touch || !comesFirst(*touch, first) || filter.ignores(m_bodies[indexOf(piece.body)].surface))
                continue;
            first = {touch->distance, touch->normal, piece.body, touch->onCorner};
            limit = first.distance + seamTolerance;
            if (first.distance == 0 && !first.onCorner)
                return; // Nothing can come before that.
        }
    });
}

} // namespace bw
