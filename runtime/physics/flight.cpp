#include "physics/flight.h"

#include "geometry/tolerances.h"

#include <cassert>

namespace bw {

std::optional<Impact> Flight::advance(const World& world, const Paddle* paddle, double& distance)
{
    assert(distance >= 0);
    const double radius = world.ballRadius();
    stopCoasting();
    for (;;) {
        if (!m_inside.empty())
            leaveBodiesBehind(world);
        if (m_next && isAdded(m_next->body) && !world.exists(m_next->body))
            forgetNextImpact();
        if (!m_next)
            world.sweepFixed(Ray(m_origin, m_direction), radius, {m_inside}, m_next.emplace());

        const double ahead = m_next->distance - m_travelled;
        const double toLane = paddle ? distanceToLane(*paddle, radius) : infinity;
        Impact first;
        first.distance = std::min(ahead, distance);
        const bool nearPaddle =
            toLane <= m_travelled + first.distance && paddle->solid &&
            std::abs(position().x - paddle->centre.x) <= paddle->halfWidth + radius + distance;
        if (nearPaddle || world.hasMovingBodies()) {
            const Ray ray(position(), m_direction);
            world.sweepMoving(ray, radius, {m_inside}, first);
            const auto touch = nearPaddle ? sweepDisc(ray, radius, paddle->outline()) : std::nullopt;
            if (touch && touch->distance <= first.distance)
                first = {touch->distance, touch->normal, BodyId::Paddle, touch->onCorner};
        }

        if (first.body != BodyId::Frame) {
            moveTo(position() + m_direction * first.distance);
        } else if (ahead <= distance) {
            first = *m_next;
            moveTo(m_origin + m_direction * first.distance);
            first.distance = std::max(ahead, 0.0);
        } else {
            m_travelled += distance;
            distance = 0;
            if (!world.hasMovingBodies() && m_inside.empty()) {
                const double clear =
                    std::min(m_next->distance, paddle ? distanceClearOf(*paddle, radius, toLane) : infinity);
                m_clearStrides = static_cast<int>(
                    std::clamp((clear - m_travelled - tolerance::rounding) / m_stride, 0.0, 1e9));
            }
            return std::nullopt;
        }
        distance = std::max(distance - first.distance, 0.0);

        const Surface surface = world.surface(first.body);
        if (surface == Surface::Gate && dot(m_direction, world.passDirection(first.body)) > 0) {
            enter(first.body);
            continue;
        }
        if (surface == Surface::Sensor)
            enter(first.body);
        return first;
    }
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
    m_strides = m_clearStrides = 0;
    m_next.reset();
}

void Flight::enter(BodyId body)
{
    if (!isInside(body))
        m_inside.push_back(body);
    forgetNextImpact();
}

void Flight::leaveBodiesBehind(const World& world)
{
    const Vec2 point = position();
    const double reach = world.ballRadius() + tolerance::touch;
    const auto hasLeft = [&](BodyId body) {
        bool touches = false;
        world.forEachPiece(Rect::around(point, reach), [&](BodyId other, ConvexView piece) {
            touches = touches || (other == body && gapBetween(point, piece).distance <= reach);
        });
        return !touches;
    };
    if (std::erase_if(m_inside, hasLeft) > 0)
        forgetNextImpact();
}

} // namespace bw
