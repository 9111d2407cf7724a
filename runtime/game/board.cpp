#include "game/board.h"

#include "game/tracks.h"
#include "physics/ball_push.h"
#include "physics/separate.h"

namespace bw {
namespace {

Surface surfaceOf(BallResponse response)
{
    switch (response) {
    case BallResponse::Bounces:
    case BallResponse::Scatters:
    case BallResponse::Damages:
    case BallResponse::Pierces:
    case BallResponse::Boosts:
    case BallResponse::Shoves:
        return Surface::Solid;
    case BallResponse::OneWay:
        return Surface::Gate;
    case BallResponse::Teleports:
    case BallResponse::Kills:
    case BallResponse::Paces:
    case BallResponse::Collects:
        return Surface::Sensor;
    case BallResponse::Ignores:
        break;
    }
    return Surface::None;
}

std::shared_ptr<const GroupTree> treeOf(const Level& level)
{
    static const auto noGroups = std::make_shared<const GroupTree>();
    return level.logic.isEmpty() ? noGroups : std::make_shared<const GroupTree>(level);
}

BodyDef standing(const Object& object)
{
    BodyDef def{object.figure(), surfaceOf(responseOf(object))};
    assert(object.isSolid() == stopsCrates(def.surface));
    if (def.surface == Surface::Gate)
        def.passDirection = heading(object.details->direction);
    return def;
}

/// Returns the group whose carrier the object needs, or null.
const GroupNode* carryingGroupOf(const Object& object, const GroupTree& groups)
{
    return object.isDecoration() ? nullptr : clockGroupOf(object, groups);
}

/// Makes the carrier if there is none yet. A group round it that never moves needs none for this.
CarrierId carrierOf(const GroupNode& group, GroupStates& states, Drives& drives)
{
    if (const auto made = states.of(group).carrier)
        return *made;
    const auto outer = group.outer && group.outer->isCarried
                           ? std::optional(carrierOf(*group.outer, states, drives))
                           : std::nullopt;
    const CarrierId carrier = drives.addCarrier(trackOf(group), outer);
    states.setCarrier(group, carrier);
    return carrier;
}

World worldOf(const Level& level, const GroupTree& groups, GroupStates& states, Board::Motion motion)
{
    const bool isLive = motion == Board::Motion::Live;
    Drives drives;
    if (isLive && !level.logic.isEmpty()) {
        for (const Object& object : level.objects) {
            if (const GroupNode* group = carryingGroupOf(object, groups))
                carrierOf(*group, states, drives);
        }
    }
    const auto define = [&](std::size_t index) {
        const Object& object = level.objects[index];
        BodyDef def = standing(object);
        def.isPlaceholder = object.isDecoration();
        if (def.isPlaceholder)
            return def;
        if (!isLive && responseOf(object) == BallResponse::Paces)
            def.surface = Surface::None;
        if (isLive && groups.moves(object)) {
            def.mobility = Mobility::Driven;
            if (object.isMover())
                def.topSpeed = def.track.emplace(trackOf(object)).surfaceSpeed(object.shape.reach());
            if (const GroupNode* group = carryingGroupOf(object, groups)) {
                def.carrier = states.of(*group).carrier;
                def.topSpeed = groups.topSpeed(object);
            }
        } else if (isLive && object.isLoose()) {
            def.mobility = Mobility::Loose;
        }
        return def;
    };
    return {level.settings.size, level.settings.ballRadius, level.objects.size(), define, std::move(drives)};
}

} // namespace

Rect areaAbovePaddle(const LevelSettings& settings)
{
    return {{}, {settings.size.x, settings.paddleY() - paddleThickness / 2 - 2 * settings.ballRadius - 1}};
}

Rect crateArea(const Level& level, const GroupTree& groups)
{
    Rect area = areaAbovePaddle(level.settings);
    for (const Object& object : level.objects) {
        if (groups.isLoose(object) && object.bounds().max.y > area.max.y)
            return level.settings.field();
    }
    return area;
}

Board::Board(std::shared_ptr<const Level> level, Motion motion, Waves waves)
    : m_level(std::move(level)), m_placedCount(m_level->objects.size()), m_groups(treeOf(*m_level)),
      m_groupStates(groups(), m_level->objects), m_world(worldOf(*m_level, groups(), m_groupStates, motion)),
      m_movingBodies(m_world, stepSeconds, m_world.hasMovingBodies() ? crateArea(*m_level, groups()) : Rect{})
{
    m_world.setFloorClosed(settings().floor == Floor::Closed);
    m_conditions.reserve(m_placedCount);
    for (const Object& object : m_level->objects) {
        if (object.kind == Kind::Portal)
            m_portalsByLink[object.details->link].push_back(static_cast<BodyId>(m_conditions.size()));
        m_conditions.push_back({object.hits, object.type == BrickType::Hidden, object.isDecoration()});
        m_requiredTotal += object.isRequired() ? 1 : 0;
    }
    m_requiredLeft = m_requiredTotal;
    if (waves == Waves::Waiting)
        applyGroupChanges(0);
    if (m_movingBodies.hasCrates())
        separateCrates();
}

/// A group's clock stands while it is out of play, so a wave starts from where it was drawn.
void Board::runClocks(const GroupNode& group, Step now)
{
    m_groupStates.updateClock(group, now);
    if (const GroupStates::State& state = m_groupStates.of(group); state.carrier)
        m_movingBodies.setRunning(m_world, *state.carrier, state.runningSince.has_value());
    for (const GroupNode* inner : group.inner)
        runClocks(*inner, now);
}

std::vector<BodyId> Board::applyGroupChanges(Step now)
{
    std::vector<BodyId> changed;
    for (const GroupNode* group : m_groupStates.takeChanged()) {
        runClocks(*group, now);
        for (const std::size_t member : group->members) {
            const auto body = static_cast<BodyId>(member);
            const bool inPlay = !condition(body).gone && m_groupStates.isInPlay(groups().of(object(body)));
            if (inPlay == m_world.exists(body))
                continue;
            changed.push_back(body);
            if (inPlay)
                m_world.restore(body);
            else
                m_world.remove(body);
            if (m_world.mobility(body) == Mobility::Loose)
                m_movingBodies.crates().stop(m_world, body);
        }
    }
    return changed;
}

void Board::separateCrates()
{
    std::vector<Separable> solids;
    std::vector<BodyId> bodies;
    for (std::size_t i = 0; i < m_placedCount; ++i) {
        const Object& placed = m_level->objects[i];
        const auto body = static_cast<BodyId>(i);
        if (placed.isSolid() && m_world.exists(body)) {
            solids.push_back({placed.figure(), m_world.mobility(body) == Mobility::Loose});
            bodies.push_back(body);
        }
    }
    // Crates that were placed inside something start beside it.
    const Separation separation = separate(solids, crateArea(*m_level, groups()), SeparationBudget::ByThings);
    for (std::size_t i = 0; i < solids.size(); ++i) {
        const Pose& placed = solids[i].figure.pose;
        if (separation.moves[i] != Vec2{})
            m_movingBodies.crates().moveTo(m_world, bodies[i], placed.position + separation.moves[i]);
    }
}

void Board::remove(BodyId body)
{
    assert(!condition(body).gone);
    condition(body).gone = true;
    const Object& removed = object(body);
    m_requiredLeft -= removed.isRequired() ? 1 : 0;
    if (removed.group() != GroupId::None)
        m_groupStates.countOut(removed, groups().of(removed));
    if (m_world.exists(body))
        m_world.remove(body);
}

BodyId Board::grow(Object brick)
{
    m_conditions.push_back({brick.hits, false});
    ++m_requiredLeft;
    ++m_requiredTotal;
    m_grown.push_back(std::move(brick));
    return m_world.add(standing(m_grown.back()));
}

std::vector<Pose> Board::placesAround(BodyId brick) const
{
    const Figure parent = figure(brick);
    const Rect area = areaAbovePaddle(settings()).grown(touchingDepth);
    std::vector<Pose> places;
    for (const double row : {-1, 0, 1}) {
        for (const double column : {-1, 0, 1}) {
            const Pose place{parent.pose.toWorld(scaled(parent.shape.size(), {column, row})),
                             parent.pose.rotation};
            if ((row != 0 || column != 0) && area.contains(parent.shape.bounds(place)))
                places.push_back(place);
        }
    }
    return places;
}

bool Board::overlapsSolid(const Figure& figure) const
{
    const std::vector<BodyId> near = m_world.bodiesNear(figure.bounds());
    return std::any_of(near.begin(), near.end(), [&](BodyId other) {
        return object(other).isSolid() && overlaps(figure, this->figure(other));
    });
}

std::optional<BodyId> Board::markerAt(Vec2 point) const
{
    for (const BodyId body : m_world.bodiesNear({point, point})) {
        if (object(body).kind == Kind::Marker && distanceBetween(point, figure(body)) <= 0)
            return body;
    }
    return std::nullopt;
}

std::optional<BodyId> Board::partnerOf(BodyId portal) const
{
    assert(object(portal).kind == Kind::Portal);
    // More than two portals with one number form a ring.
    const std::vector<BodyId>& ring = m_portalsByLink.at(object(portal).details->link);
    const auto own = static_cast<std::size_t>(std::ranges::lower_bound(ring, portal) - ring.begin());
    for (std::size_t ahead = 1; ahead < ring.size(); ++ahead) {
        if (const BodyId other = ring[(own + ahead) % ring.size()]; m_world.exists(other))
            return other;
    }
    return std::nullopt;
}

bool Board::teleport(Flight& ball, BodyId portal) const
{
    const auto partner = partnerOf(portal);
    if (!partner)
        return false;
    const auto exit = nearestFreePlace(m_world, middleOf(*partner));
    if (!exit)
        return false;
    ball.moveTo(*exit);
    ball.turnTo(normalized(pose(*partner).rotation(pose(portal).rotation.inverse()(ball.direction()))));
    ball.enter(*partner);
    return true;
}

BallResponse Board::deflect(Flight& ball, const Impact& impact, BallType type) const
{
    if (impact.body == BodyId::Pit)
        return BallResponse::Kills;
    const BallResponse response =
        isAdded(impact.body) ? responseOf(object(impact.body), type) : BallResponse::Bounces;
    if (response == BallResponse::Pierces)
        ball.enter(impact.body);
    else if (response == BallResponse::Teleports && !teleport(ball, impact.body))
        return BallResponse::Ignores;
    else if (m_world.surface(impact.body) != Surface::Sensor)
        ball.bounce(impact.normal);
    return response;
}

Lane Board::lane() const
{
    const LevelSettings& level = settings();
    const Rect strip =
        Rect::around({level.size.x / 2, level.paddleY()}, Vec2{level.size.x, paddleThickness} * 0.5);
    const Convex probe = Convex::box(
        Rect::around({0, level.paddleY()}, Vec2{touchingDepth, paddleThickness / 2 - touchingDepth}));
    std::vector<Lane> blocked;
    m_world.forEachPiece(strip, [&](BodyId body, ConvexView piece) {
        const Object& other = object(body);
        if ((other.kind != Kind::Wall && other.kind != Kind::Bumper) || groups().moves(other) ||
            groups().isSwitched(other))
            return;
        const Convex moves = blockedMoves(probe, piece);
        const auto right = distanceThrough(Ray({}, {1, 0}), moves);
        const auto left = distanceThrough(Ray({}, {-1, 0}), moves);
        if (left && right)
            blocked.push_back({-*left, *right});
    });
    std::sort(blocked.begin(), blocked.end(), [](Lane a, Lane b) { return a.left < b.left; });
    blocked.push_back({level.size.x, level.size.x});

    Lane widest{0, 0};
    double from = 0;
    for (const Lane& block : blocked) {
        const Lane open{from, std::min(block.left, level.size.x)};
        if (open.left <= level.size.x / 2 && level.size.x / 2 <= open.right &&
            open.right - open.left >= level.paddleWidth)
            return open;
        if (open.right - open.left > widest.right - widest.left)
            widest = open;
        from = std::max(from, block.right);
    }
    return widest.right - widest.left >= paddleThickness ? widest : Lane{0, level.size.x};
}

} // namespace bw
