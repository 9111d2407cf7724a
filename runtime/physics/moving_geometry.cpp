#include "physics/moving_geometry.h"

#include <cassert>

namespace bw {
namespace {

/// A part with more pieces than this files them in a grid of its own.
constexpr std::uint32_t mostPiecesWithoutGrid = 6;
/// Regions and local grids have this many pixels to spare for rounding.
constexpr double margin = 10 * tolerance::touch;
/// A crate that is shoved out of its region gets one with this many pixels to spare.
constexpr double shoveRoom = 4;

double areaOf(const Rect& rect)
{
    return rect.size().x * rect.size().y;
}

} // namespace

void MovingGeometry::add(BodyId body, BodyDef def)
{
    assert(indexOf(body) >= m_members.size());
    assert((def.mobility == Mobility::Driven) == (def.track || def.carrier));
    m_members.resize(indexOf(body) + 1);
    m_members.back().topSpeed = def.topSpeed;
    m_members.back().thickness = def.figure.shape.thickness();
    if (def.carrier && !def.track)
        return m_riders.push_back({body, def.figure.shape, def.figure.pose, def.surface, *def.carrier});

    Part& part = m_parts.emplace_back(Part{.firstPiece = static_cast<PieceId>(m_pieces.size()),
                                           .pieceCount = 0,
                                           .carrier = def.carrier,
                                           .pose = def.figure.pose,
                                           .track = std::move(def.track)});
    if (part.track && !part.carrier) {
        part.carrier = m_drives.addCarrier(std::nullopt);
        part.schedule.emplace();
    }
    part.spins = (part.track && part.track->spin() != 0) || (def.carrier && m_drives.spins(*def.carrier));
    addPieces(body, def.figure, def.surface,
              part.spins ? std::nullopt : std::optional(Pose{{}, part.pose.rotation}));
}

/// Adds a body to the last part.
void MovingGeometry::addPieces(BodyId body, const Figure& figure, Surface surface,
                               const std::optional<Pose>& inPart)
{
    Member& added = m_members[indexOf(body)];
    added.part = static_cast<PartId>(m_parts.size() - 1);
    added.firstPiece = static_cast<PieceId>(m_pieces.size());
    added.pieceCount = static_cast<std::uint32_t>(figure.shape.pieceCount());
    Part& part = m_parts.back();
    part.pieceCount += added.pieceCount;
    part.existingPieces = part.pieceCount;
    part.isBlocking = part.isBlocking || stopsCrates(surface);
    for (std::size_t i = 0; i < added.pieceCount; ++i) {
        const Convex placed = figure.shape.piece(i, figure.pose);
        const Convex unmoved = figure.shape.piece(i, {});
        const Convex local = inPart ? Convex(unmoved, *inPart) : unmoved;
        m_pieces.push_back(
            {placed.view().bounds(), body, added.part, static_cast<std::uint32_t>(m_corners.size()),
             static_cast<std::uint32_t>(placed.view().corners.size()), placed.view().radius, surface});
        for (const ConvexView each : {placed.view(), local.view()})
            m_corners.insert(m_corners.end(), each.corners.begin(), each.corners.end());
        part.localBounds = part.localBounds.united(local.view().bounds());
    }
}

void MovingGeometry::finish(Vec2 fieldSize, const GridLayout& tieLayout)
{
    std::vector<const Rider*> riders(m_riders.size());
    std::ranges::transform(m_riders, riders.begin(), [](const Rider& rider) { return &rider; });
    std::ranges::stable_sort(riders, {}, &Rider::carrier);
    std::optional<CarrierId> carrier;
    for (const Rider* rider : riders) {
        if (carrier != rider->carrier) {
            carrier = rider->carrier;
            m_parts.push_back({.firstPiece = static_cast<PieceId>(m_pieces.size()),
                               .pieceCount = 0,
                               .carrier = carrier,
                               .pose = {}});
        }
        m_parts.back().spins = m_drives.spins(rider->carrier);
        m_members[indexOf(rider->body)].onCarrier = rider->pose;
        addPieces(rider->body, {rider->shape, rider->pose}, rider->surface, rider->pose);
    }
    m_riders = std::vector<Rider>();

    m_field = {{}, fieldSize};
    m_ties = TieOrder(tieLayout, m_ballRadius);
    for (const Piece& each : m_pieces)
        m_ties.add(each.bounds);
    m_lastSearch.resize(m_parts.size());
    for (Part& each : m_parts)
        finishPart(each);
    chooseRegionSeconds();
    for (std::size_t i = 0; i < m_parts.size(); ++i)
        m_regions.push_back(regionFor(static_cast<PartId>(i), m_regionSeconds));
    fileRegions();
}

void MovingGeometry::finishPart(Part& part)
{
    const std::span<const Piece> pieces(m_pieces.data() + part.firstPiece, part.pieceCount);
    if (part.pieceCount > mostPiecesWithoutGrid) {
        part.grid = std::make_shared<const SpatialGrid>(pieces.size(), [&](SpatialGrid::Item item) {
            return filedUnder(localView(pieces[item]).bounds().grown(margin));
        });
    }
    if (!part.carrier)
        return;

    const auto reachFrom = [&](Vec2 pivot) {
        double reach = 0;
        for (const Piece& each : pieces)
            reach = std::max(reach, furthestFrom(pivot, view(each)));
        return reach;
    };
    part.drive = m_drives.driveOf(*part.carrier);
    Roaming own;
    for (const Piece& each : pieces)
        own.area = own.area.united(each.bounds);
    if (part.track) {
        own = part.track->carrying(own, reachFrom(part.track->start()));
        part.roaming = m_drives.carrying(
            *part.carrier, own, [&](Vec2 pivot) { return furthestFrom(pivot, Convex::box(own.area)); });
    } else {
        part.roaming = m_drives.carrying(*part.carrier, own, reachFrom);
    }
    part.speeds = part.roaming.speeds;
}

/// Returns a region that a driven part stays in for that long, or that holds a crate at rest.
Rect MovingGeometry::regionFor(PartId id, double seconds) const
{
    const Part& own = part(id);
    if (own.isCrate())
        return bounds(id).grown(margin);
    if (seconds == infinity)
        return own.roaming.area.grown(margin);
    return bounds(id).grown(own.roaming.speeds.top() * seconds).intersected(own.roaming.area).grown(margin);
}

/// Regions for ever are the cheapest, unless so many overlap that every search would find a crowd.
void MovingGeometry::chooseRegionSeconds()
{
    constexpr double longest = 8;     // s
    constexpr double shortest = 0.25; // s
    constexpr double fewDeep = 8;     // This many regions may cover each point, beyond the parts themselves.
    Rect all;
    for (const Part& each : m_parts)
        all = all.united(each.roaming.area);
    const auto coverFor = [&](double seconds) {
        double sum = 0;
        for (std::size_t i = 0; i < m_parts.size(); ++i)
            sum += areaOf(filedUnder(regionFor(static_cast<PartId>(i), seconds)));
        return sum;
    };
    if (all.isEmpty())
        return;
    const double allowed = fewDeep * areaOf(filedUnder(all)) + 2 * coverFor(0);
    while (m_regionSeconds > shortest && coverFor(m_regionSeconds) > allowed)
        m_regionSeconds = std::min(m_regionSeconds / 2, longest);
    m_regionSecondsLeft = m_regionSeconds;
}

void MovingGeometry::fileRegions()
{
    m_grid = SpatialGrid(
        m_regions.size(), [this](SpatialGrid::Item item) { return filedUnder(m_regions[item]); }, m_field);
    m_work += 40 * m_regions.size(); // Filing a region costs about as much as this many looks.
    m_neighbours.assign(m_parts.size(), {});
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        if (m_parts[i].isCrate())
            findNeighbours(static_cast<PartId>(i));
    }
}

void MovingGeometry::findNeighbours(PartId id)
{
    std::vector<PartId>& own = m_neighbours[indexOf(id)];
    for (const PartId other : own)
        std::erase(m_neighbours[indexOf(other)], id);
    own.clear();
    const bool isCrate = part(id).isCrate();
    forEachPart(region(id), [&](PartId other) {
        if (other == id || !(isCrate ? part(other).isBlocking : part(other).isCrate()))
            return;
        own.push_back(other);
        m_neighbours[indexOf(other)].push_back(id);
    });
}

void MovingGeometry::renewRegionsNow(double stepSeconds)
{
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        if (!m_parts[i].isCrate())
            m_regions[i] = regionFor(static_cast<PartId>(i), m_regionSeconds);
    }
    fileRegions();
    m_regionSecondsLeft = m_regionSeconds - stepSeconds;
    m_changes.add(ChangeLog::Kind::Arrival, ChangeLog::everywhere);
}

void MovingGeometry::setRegion(PartId id, const Rect& region)
{
    Rect& own = m_regions[indexOf(id)];
    m_grid.move(static_cast<SpatialGrid::Item>(id), filedUnder(own), filedUnder(region));
    m_work += 10;
    if (!std::exchange(own, region).contains(region))
        findNeighbours(id);
}

void MovingGeometry::setOutlook(PartId crate, const Rect& region, const std::optional<Speeds>& speeds)
{
    Part& own = m_parts[indexOf(crate)];
    assert(own.isCrate());
    own.isSteady = speeds.has_value();
    own.speeds = speeds.value_or(Speeds{});
    setRegion(crate, region.grown(margin));
    measureRoom(crate);
}

void MovingGeometry::setStuck(PartId id, bool stuck)
{
    Part& own = m_parts[indexOf(id)];
    own.speeds = stuck ? Speeds{} : own.roaming.speeds;
    if (!stuck)
        m_changes.add(ChangeLog::Kind::Arrival, region(id));
}

void MovingGeometry::makeRoom(PartId crate)
{
    if (hasLeftTieRoom(part(crate)))
        refileTies(part(crate));
    if (const Rect now = bounds(crate); !region(crate).contains(now))
        setRegion(crate, region(crate).united(now.grown(shoveRoom)));
    measureRoom(crate);
}

void MovingGeometry::measureRoom(PartId crate)
{
    Part& own = m_parts[indexOf(crate)];
    own.room = ChangeLog::everywhere;
    for (PieceId id = own.firstPiece; id < own.firstPiece + own.pieceCount; ++id) {
        const Rect& now = piece(id).bounds;
        const Rect allowed = m_ties.roomOf(id).intersected(region(crate));
        own.room = own.room.intersected({allowed.min - now.min, allowed.max - now.max});
    }
    own.room = own.room.moved(own.pose.position).grown(-tolerance::touch);
}

void MovingGeometry::setExists(BodyId body, bool exists)
{
    const Member& own = member(body);
    for (Piece& each : std::span(m_pieces).subspan(own.firstPiece, own.pieceCount))
        each.exists = exists;
    Part& owner = m_parts[indexOf(own.part)];
    owner.existingPieces =
        exists ? owner.existingPieces + own.pieceCount : owner.existingPieces - own.pieceCount;
    if (!owner.schedule || !owner.carrier)
        return;
    // A mover's clock stands while it is away.
    m_drives.setRunning(*owner.carrier, exists);
    if (exists) {
        for (PieceId id = own.firstPiece; id < own.firstPiece + own.pieceCount; ++id)
            m_ties.restart(id, piece(id).bounds, m_drives);
    }
    const bool moves = exists && !m_drives.isJammed(owner.drive);
    owner.schedule = {m_drives.substep(), 0, moves ? reachOf(owner) : 0};
}

void MovingGeometry::show(Part& part, CarrierId carrier) const
{
    part.pose = m_drives.poseAt(carrier, part.track, m_drives.substepOf(part.drive));
    part.revision = m_drives.revisionOf(part.drive);
    m_work += 4;
}

void MovingGeometry::show(Piece& piece, const Part& owner) const
{
    const Pose pose = owner.pose;
    Corner* const corners = &m_corners[piece.firstCorner];
    Rect bounds;
    const auto showCorners = [&, count = piece.cornerCount](const auto& toWorld) {
        for (std::uint32_t i = 0; i < count; ++i) {
            const Corner corner = toWorld(corners[count + i]);
            corners[i] = corner;
            bounds = bounds.united(corner.point);
        }
    };
    if (owner.spins)
        showCorners([&](const Corner& local) {
            return Corner{pose.toWorld(local.point), pose.rotation(local.normal)};
        });
    else
        showCorners([&](const Corner& local) { return Corner{pose.position + local.point, local.normal}; });
    piece.bounds = bounds.grown(piece.radius);
    piece.shown = owner.revision;
    m_work += 2;
}

Rect MovingGeometry::localArea(const Part& owner, const Rect& area)
{
    if (!owner.spins)
        return area.moved(-owner.pose.position);
    const Vec2 half = area.size() / 2;
    const double c = std::abs(owner.pose.rotation.cos);
    const double s = std::abs(owner.pose.rotation.sin);
    return Rect::around(owner.pose.toLocal(area.centre()),
                        Vec2{half.x * c + half.y * s, half.x * s + half.y * c});
}

Pose MovingGeometry::pose(BodyId body) const
{
    const Member& own = member(body);
    const Pose& ofPart = shown(own.part).pose;
    return own.onCarrier ? ofPart.carrying(*own.onCarrier) : ofPart;
}

Placement MovingGeometry::placement(BodyId body) const
{
    const Member& own = member(body);
    const Part& owner = part(own.part);
    if (!owner.carrier)
        return {owner.pose, owner.velocity};
    return m_drives.placement(*owner.carrier, owner.track, own.onCarrier.value_or(Pose{}), pose(body));
}

Rect MovingGeometry::bounds(BodyId body) const
{
    Rect result;
    forEachPieceOf(body, [&](const Piece& each) { result = result.united(each.bounds); });
    return result;
}

Rect MovingGeometry::boundsOfPieces(PartId id) const
{
    const Part& own = part(id);
    if (own.grid && !own.isCrate())
        return outline(id).view().bounds().grown(margin);
    Rect result;
    for (PieceId each = own.firstPiece; each < own.firstPiece + own.pieceCount; ++each)
        result = result.united(piece(each).bounds);
    return result;
}

std::vector<MovingGeometry::PieceId> MovingGeometry::piecesInOrder(const Rect& area) const
{
    std::vector<PieceId> found;
    forEachPiece(area, [&](PieceId id, const Piece&) { found.push_back(id); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::sort(found.begin(), found.end(), [&](PieceId a, PieceId b) { return comesFirst(a, b, area); });
    return found;
}

void MovingGeometry::sweep(const Ray& ray, double radius, const Filter& filter, Impact& first) const
{
    double limit = first.distance + seamTolerance;
    std::optional<PieceId> best;
    const auto test = [&](const Part& owner, SpatialGrid::Item item) {
        const Piece* found = existingPiece(owner, item);
        if (!found || distanceInto(ray, found->bounds, radius) >= limit || filter.ignores(found->surface) ||
            filter.ignores(found->body))
            return;
        const auto touch = sweepDisc(ray, radius, view(*found));
        if (!touch)
            return;
        const PieceId id = owner.firstPiece + item;
        const bool isTie =
            best && touch->distance == first.distance && touch->onCorner == first.onCorner && id != *best;
        if (isTie ? !comesFirstIn(id, *best, ray) : !bw::comesFirst(*touch, first))
            return;
        first = {touch->distance, touch->normal, found->body, touch->onCorner};
        limit = first.distance + seamTolerance;
        best = id;
    };
    forEachPart(ray, radius, limit, [&](PartId id, double) {
        if (part(id).existingPieces == 0)
            return;
        const Part& owner = shown(id);
        if (!owner.grid) {
            for (std::uint32_t item = 0; item < owner.pieceCount; ++item)
                test(owner, item);
            return;
        }
        const Pose frame = owner.frame();
        const Ray local(frame.toLocal(ray.origin), frame.rotation.inverse()(ray.direction));
        owner.grid->walk(local, limit, [&](std::span<const SpatialGrid::Item> items) {
            for (const SpatialGrid::Item item : items)
                test(owner, item);
        });
    });
}

bool MovingGeometry::hasTieOrder(PieceId id) const
{
    const Part& owner = part(m_pieces[id].part);
    return owner.isCrate() || owner.schedule;
}

void MovingGeometry::catchUpTies(PieceId id) const
{
    const Piece& own = m_pieces[id];
    const Part& owner = part(own.part);
    if (!owner.schedule || !owner.carrier)
        return;
    const auto boundsAt = [&, carrier = *owner.carrier](Substep substep) {
        m_work += 6;
        const Pose pose = m_drives.poseAt(carrier, owner.track, substep);
        return Convex(localView(own), owner.spins ? pose : Pose{pose.position, {}}).view().bounds();
    };
    m_ties.catchUp(id, *owner.schedule, owner.drive, m_drives.substepOf(owner.drive), std::cref(boundsAt));
}

void MovingGeometry::catchUpTies(const Part& part) const
{
    for (PieceId id = part.firstPiece; id < part.firstPiece + part.pieceCount; ++id)
        catchUpTies(id);
}

/// What rides on a group's carrier comes last, in the order of its pieces.
template <class Search>
bool MovingGeometry::comesFirstIn(PieceId a, PieceId b, const Search& searched) const
{
    if (!hasTieOrder(a) || !hasTieOrder(b))
        return hasTieOrder(a) == hasTieOrder(b) ? a < b : hasTieOrder(a);
    catchUpTies(a);
    catchUpTies(b);
    return m_ties.comesFirst(a, b, searched);
}

bool MovingGeometry::comesFirst(PieceId a, PieceId b, const Rect& searched) const
{
    return comesFirstIn(a, b, searched);
}

bool MovingGeometry::hasLeftTieRoom(const Part& part) const
{
    for (PieceId id = part.firstPiece; id < part.firstPiece + part.pieceCount; ++id) {
        if (!m_ties.roomOf(id).contains(piece(id).bounds))
            return true;
    }
    return false;
}

void MovingGeometry::refileTies(const Part& part)
{
    for (PieceId id = part.firstPiece; id < part.firstPiece + part.pieceCount; ++id)
        m_ties.refile(id, piece(id).bounds, m_drives);
}

/// Returns how many pixels any point of a mover may go in a substep.
double MovingGeometry::reachOf(const Part& mover) const
{
    const double speed = member(m_pieces[mover.firstPiece].body).topSpeed;
    return mover.carrier ? speed * m_drives.substepSeconds() * m_drives.pace(*mover.carrier) : 0;
}

void MovingGeometry::setSubstepSeconds(double seconds)
{
    for (const Part& each : m_parts)
        catchUpTies(each);
    m_drives.setSubstepSeconds(seconds);
    for (Part& each : m_parts) {
        const bool moves = each.carrier && m_drives.isRunning(each.drive) && !m_drives.isJammed(each.drive);
        if (each.schedule)
            each.schedule = each.schedule->continued(m_drives.substep(), moves ? reachOf(each) : 0);
    }
}

void MovingGeometry::jam(std::span<const PartId> parts)
{
    // Only a mover has a schedule, and it is alone in its drive.
    Part& first = m_parts[indexOf(parts.front())];
    catchUpTies(first);
    m_drives.jam();
    if (!first.schedule)
        return;
    const bool hasLeft = hasLeftTieRoom(first);
    if (hasLeft)
        refileTies(first);
    const double slack = hasLeft ? TieOrder::leeway : 0;
    m_slackChanges += slack == first.schedule->slack ? 0 : 1;
    first.schedule = {m_drives.substep(), slack, 0};
}

void MovingGeometry::unjam(std::span<const PartId> parts)
{
    m_drives.unjam();
    if (Part& first = m_parts[indexOf(parts.front())]; first.schedule)
        first.schedule = {m_drives.substep() - 1, first.schedule->slack, reachOf(first)};
}

} // namespace bw
