#include "physics/flight.h"

#include "geometry/tolerances.h"
#include "physics/clearance.h"

#include <cassert>

namespace bw {

std::optional<Impact> Flight::advance(const World& world, const Paddle* paddle, double& distance)
{
    assert(distance >= 0);
    const double radius = world.ballRadius();
    stopCoasting();
    std::optional<Impact> result;
    for (;; result.reset()) {
        if (!m_inside.empty())
            leaveBodiesBehind(world);
        if (m_next && isAdded(m_next->body) && !world.exists(m_next->body))
            forgetNextImpact();
        const Filter filter{m_inside.empty() ? nullptr : &m_inside};
        if (!m_next)
            world.sweepFixed(Ray(m_origin, m_direction), radius, filter, m_next.emplace());

        const double ahead = m_next->distance - m_travelled;
        const double toLane = paddle ? distanceToLane(*paddle, radius) : infinity;
        const double reach = std::min(ahead, distance);
        const bool nearPaddle =
            toLane <= m_travelled + reach && paddle->solid &&
            std::abs(position().x - paddle->centre.x) <= paddle->halfWidth + radius + distance;
        if (nearPaddle || world.hasMovingBodies())
            result = sweepWhatMoves(world, nearPaddle ? paddle : nullptr, filter, reach);

        if (result) {
            moveTo(position() + m_direction * result->distance);
        } else if (ahead <= distance) {
            result = Impact{std::max(ahead, 0.0), m_next->normal, m_next->body, m_next->onCorner};
            moveTo(m_origin + m_direction * m_next->distance);
        } else {
            m_travelled += distance;
            distance = 0;
            planCoast(world, paddle, toLane);
            return result;
        }
        const Impact& first = *result;
        distance = std::max(distance - first.distance, 0.0);

        const Surface surface = world.surface(first.body);
        if (surface == Surface::Gate && dot(m_direction, world.passDirection(first.body)) > 0) {
            enter(first.body);
            continue;
        }
        if (surface == Surface::Sensor) {
            const bool hasLookedHere = m_lastLook == position();
            enter(first.body);
            // The ball touches what it has just met, so a look from this very spot still holds.
            if (hasLookedHere)
                m_lastLook = position();
        }
        return result;
    }
}

/// Returns the first impact on a moving body or on the paddle, which may be null, within `reach` pixels.
std::optional<Impact> Flight::sweepWhatMoves(const World& world, const Paddle* paddle, const Filter& filter,
                                             double reach) const
{
    const Ray ray(position(), m_direction);
    Impact first;
    first.distance = reach;
    world.sweepMoving(ray, world.ballRadius(), filter, first);
    const auto touch = paddle ? sweepDisc(ray, world.ballRadius(), paddle->outline()) : std::nullopt;
    if (touch && touch->distance <= first.distance)
        return Impact{touch->distance, touch->normal, BodyId::Paddle, touch->onCorner};
    return first.body == BodyId::Frame ? std::nullopt : std::optional(first);
}

inline void Flight::planCoast(const World& world, const Paddle* paddle, double toLane)
{
    const double radius = world.ballRadius();
    // Coasting and drifting both end before the lane begins.
    m_isOutsideLane =
        paddle && std::abs(position().y - paddle->centre.y) > paddle->radius + radius + tolerance::touch;
    if (!m_next || world.hasMovingBodies() || !m_inside.empty())
        return;
    const double clearOfPaddle =
        m_isOutsideLane || !paddle ? toLane : distanceClearOf(*paddle, radius, toLane);
    const double clear = std::min(m_next->distance, clearOfPaddle);
    m_clearStrides = static_cast<int>(
        std::min(std::max((clear - m_travelled - tolerance::rounding) / m_stride, 0.0), 1e9));
}

void Flight::planDrift(const World& world, const Paddle& paddle, double stepSeconds)
{
    if (!m_next || !m_inside.empty() || !world.hasMovingBodies())
        return;
    constexpr double mostStrides = 4096; // The roundings of this many sums stay below `tolerance::touch`.
    const double radius = world.ballRadius();
    const double clear =
        std::min(m_next->distance, distanceClearOf(paddle, radius, distanceToLane(paddle, radius)));
    const double strides = std::min((clear - m_travelled - tolerance::touch) / m_stride, mostStrides);
    if (strides < 1)
        return;
    const double speed = m_stride / stepSeconds;
    const BallCourse course{Ray(position(), m_direction), speed * slowestShare, speed, stepSeconds};
    const double seconds = secondsClearOfMovingBodies(world.moving(), course, strides * stepSeconds);
    m_drift.strides = static_cast<int>(seconds / stepSeconds);
    m_drift.seenChanges = world.moving().changes().count();
    m_drift.longestStride = m_stride;
    m_drift.way = Rect::between(position(), course.ray.at(seconds * speed)).grown(radius + tolerance::touch);
}

void Flight::heedChanges(const World& world)
{
    const ChangeLog& changes = world.moving().changes();
    changes.forEachSince(
        std::exchange(m_drift.seenChanges, changes.count()), [&](ChangeLog::Kind kind, const Rect& area) {
            if (kind == ChangeLog::Kind::Removal || !area.meets(m_drift.way))
                return;
            const double distance =
                distanceInto(Ray(position(), m_direction), area, world.ballRadius() + tolerance::touch);
            m_drift.strides =
                static_cast<int>(std::min<double>(distance / m_drift.longestStride, m_drift.strides));
        });
    // advance() must learn of these in the very next step, since they change how the way is rounded.
    if (!world.hasMovingBodies() || (m_next && isAdded(m_next->body) && !world.exists(m_next->body)))
        m_drift.strides = 0;
}

/// The distance counts from the origin, and is 0 while the ball is in the lane.
double Flight::distanceToLane(const Paddle& paddle, double radius) const
{
    const double reach = paddle.radius + radius;
    const double below = position().y - paddle.centre.y;
    if (std::abs(below) >= reach - tolerance::touch && below * m_direction.y >= 0)
        return infinity;
    if (std::abs(below) <= reach + tolerance::touch)
        return 0;
    return m_travelled + (std::abs(below) - reach - tolerance::touch) / std::abs(m_direction.y);
}

/// The distance counts from the origin. In the lane, it holds while the paddle stands still.
double Flight::distanceClearOf(const Paddle& paddle, double radius, double toLane) const
{
    const Vec2 offset = position() - paddle.centre;
    if (std::abs(offset.y) > paddle.radius + radius)
        return toLane;
    const double gap = std::abs(offset.x) - paddle.halfWidth - radius;
    return gap <= 0                        ? 0
           : offset.x * m_direction.x >= 0 ? infinity
                                           : m_travelled + gap / std::abs(m_direction.x);
}

void Flight::bounce(Vec2 normal)
{
    assert(isUnit(normal));
    constexpr double corridorSlack = 0.05; // px
    constexpr double oppositeCosine = -0.9999999;
    const Vec2 point = position();
    const bool inCorridor = dot(normal, m_lastNormal) < oppositeCosine &&
                            dot(normal, m_direction) < -tolerance::slightSine &&
                            std::abs(dot(point, m_lastNormal) - m_lastPlane) <= corridorSlack;
    m_lastNormal = normal;
    m_lastPlane = dot(point, normal);
    if (inCorridor) {
        const Vec2 along = perpendicular(normal);
        turnTo(dot(along, m_direction) < 0 ? -along : along);
        return;
    }
    // One Newton step holds the length at 1 over any number of bounces.
    const Vec2 mirrored = reflected(m_direction, normal);
    turnTo(mirrored * (1.5 - 0.5 * dot(mirrored, mirrored)));
}

void Flight::turnTo(Vec2 direction)
{
    assert(isUnit(direction));
    forgetNextImpact();
    m_direction = direction;
}

void Flight::moveTo(Vec2 position)
{
    m_origin = position;
    m_travelled = 0;
    m_strides = m_clearStrides = m_drift.strides = 0;
    m_isOutsideLane = false;
    m_next.reset();
}

void Flight::enter(BodyId body)
{
    m_inside.insert(body);
    m_lastLook.reset();
    forgetNextImpact();
}

void Flight::leaveBodiesBehind(const World& world)
{
    const Vec2 point = position();
    // A ball that enters many zones at one spot comes here for each, and has then left none of them.
    const bool hasStayed = std::exchange(m_lastLook, point) == point && !world.hasMovingBodies();
    if (hasStayed && std::ranges::all_of(m_inside, [&](BodyId body) { return world.exists(body); }))
        return;
    const double reach = world.ballRadius() + tolerance::touch;
    BodySet touched;
    world.forEachPieceInAnyOrder(Rect::around(point, reach), [&](BodyId body, ConvexView piece) {
        if (isInside(body) && !touched.contains(body) && gapBetween(point, piece).distance <= reach)
            touched.insert(body);
    });
    if (m_inside.keepOnly(touched))
        forgetNextImpact();
}

} // namespace bw
