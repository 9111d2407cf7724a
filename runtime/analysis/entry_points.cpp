#include "analysis/entry_points.h"

#include "geometry/tolerances.h"
#include "physics/ball_push.h"

namespace bw {

EntryPoints::EntryPoints(const Board& board, MovingParts moving, TaskControl& control)
    : m_control(control), m_board(board), m_moving(moving)
{
    for (const Object& object : board.level()->objects) {
        if (moving == MovingParts::StandStill)
            break;
        if ((groups().moves(object) && !object.isDecoration()) || object.isLoose())
            m_shove = std::max(m_shove, std::max(2 * object.shape.reach(), bulkOfGroup(object)) +
                                            board.settings().ballRadius);
        if (object.type == BrickType::Growing && groups().moves(object))
            m_movingGrowers.push_back(&object);
        else if (object.type == BrickType::Growing)
            m_largestGrower = std::max(m_largestGrower, object.shape.reach());
    }
    findServes();
}

/// Returns how many pixels a ball may have to go to get out of the group that carries the object.
double EntryPoints::bulkOfGroup(const Object& object) const
{
    double bulk = 0;
    for (const GroupNode* group = groups().of(object); group && group->isCarried; group = group->outer)
        bulk += length(group->playedBounds.size());
    return bulk;
}

/// As bricks go, the ball may leave on another side, but needs no longer a way.
std::optional<double> EntryPoints::pushFrom(Vec2 place) const
{
    const auto pushed = nearestFreePlace(m_board.world(), place, m_control);
    if (pushed)
        return length(*pushed - place) + 10 * tolerance::touch;
    // All groups together may fill the field, and yet leave room at any one time.
    return m_board.level()->logic.isEmpty() ? std::nullopt : std::optional(length(m_board.settings().size));
}

void EntryPoints::findServes()
{
    const LevelSettings& settings = m_board.settings();
    const Lane lane = m_board.lane();
    const double radius = settings.ballRadius;
    const Rect line{{lane.left, settings.serveY()}, {lane.right, settings.serveY()}};
    const Rect strip = line.grown(radius - touchingDepth);
    const auto partUnder = [&](const Rect& bounds) {
        return Rect{line.nearest(bounds.grown(radius).min), line.nearest(bounds.grown(radius).max)};
    };
    const Rect crates = crateArea(*m_board.level(), groups());
    m_serves.push_back(line);
    std::vector<Lane> covered;
    for (const Object& object : m_board.level()->objects) {
        if (!object.isSolid())
            continue;
        if (const Rect bounds = object.bounds(); bounds.meets(strip))
            covered.push_back({partUnder(bounds).min.x, partUnder(bounds).max.x});
        if (m_moving == MovingParts::StandStill || !(groups().moves(object) || object.isLoose()))
            continue;
        if (const Rect bounds = groups().isLoose(object) ? crates : groups().roamingBounds(object);
            bounds.meets(strip))
            m_serves.push_back(
                partUnder(bounds).grown(2 * (object.shape.thickness() + radius) + bulkOfGroup(object)));
    }
    std::ranges::sort(covered, {}, &Lane::left);
    for (auto next = covered.begin(); next != covered.end();) {
        Lane stretch = *next;
        for (; next != covered.end() && next->left <= stretch.right; ++next)
            stretch.right = std::max(stretch.right, next->right);
        sampleServes(stretch.left, stretch.right);
    }
}

/// A push is longer by no more than its start has moved, so each sample stands for those round it.
void EntryPoints::sampleServes(double from, double to)
{
    const LevelSettings& settings = m_board.settings();
    const double finest = std::max(settings.ballRadius / 16, settings.size.x / 4000);
    for (double x = from; x <= to;) {
        const auto push = pushFrom({x, settings.serveY()});
        if (!push)
            return;
        const double step = std::max(finest, *push / 8 - settings.ballRadius / 4);
        m_serves.push_back(Rect::around({x, settings.serveY()}, *push + 2 * step));
        x += step;
    }
}

std::vector<Rect> EntryPoints::exitsOf(BodyId portal)
{
    const Object& exit = m_board.object(portal);
    const Vec2 middle = m_board.middleOf(portal);
    std::vector<Rect> areas{groups().moves(exit) ? groups().roamingBounds(exit).grown(m_shove)
                                                 : Rect{middle, middle}};
    const double growth = growthOver(middle);
    m_leansOnGrowth = m_leansOnGrowth || growth > 0;
    if (const auto push = pushFrom(middle))
        areas.push_back(Rect::around(middle, *push + m_shove + growth));
    return areas;
}

/// Returns how far, in px, bricks that grow over a place may displace a ball there: across three of them.
double EntryPoints::growthOver(Vec2 place) const
{
    const double radius = m_board.settings().ballRadius;
    double thickness = 0;
    for (const Object* grower : m_movingGrowers) {
        if (groups().roamingBounds(*grower).grown(3 * grower->shape.reach() + radius).contains(place))
            thickness = std::max(thickness, grower->shape.thickness());
    }
    for (const BodyId body :
         m_largestGrower > 0 ? m_board.world().bodiesNear(Rect::around(place, 3 * m_largestGrower + radius))
                             : std::vector<BodyId>()) {
        const Object& object = m_board.object(body);
        const auto covers = [&](const Pose& pose) {
            return distanceBetween(place, {object.shape, pose}) < radius;
        };
        if (object.type == BrickType::Growing && std::ranges::any_of(m_board.placesAround(body), covers))
            thickness = std::max(thickness, object.shape.thickness());
    }
    return thickness > 0 ? 3 * thickness + radius : 0;
}

} // namespace bw
