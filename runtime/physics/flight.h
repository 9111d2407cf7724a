#pragma once

#include "physics/paddle.h"
#include "physics/world.h"

namespace bw {

/// The most contacts that one ball has in one step. It then rests until the next, which keeps steps short.
inline constexpr int maxContactsPerStep = 256;

/// A ball's way through a world. It keeps its next impact, so free flight costs one comparison.
/// It knows distances only: speed is the game's business.
class Flight {
public:
    Flight(Vec2 position, Vec2 direction) : m_origin(position), m_direction(direction) {}

    Vec2 position() const { return m_origin + m_direction * m_travelled; }
    Vec2 direction() const { return m_direction; }
    /// The sensors and gates that the ball is passing through.
    std::span<const BodyId> inside() const { return m_inside; }

    /// Goes `distance` if nothing can be in the way.
    [[nodiscard]] bool coast(double distance)
    {
        const double travelled = m_travelled + distance;
        if (travelled >= m_clearUntil)
            return false;
        m_travelled = travelled;
        return true;
    }

    /// Goes as far as `distance` or the first contact, and takes what it went off `distance`. The caller
    /// answers a contact with something solid by turning the ball or removing the body. `paddle` may be null.
    [[nodiscard]] std::optional<Impact> advance(const World& world, const Paddle* paddle, double& distance);

    /// A mirror bounce; in a corridor hardly wider than the ball, a slide along it.
    void bounce(Vec2 normal);
    void turnTo(Vec2 direction);
    void moveTo(Vec2 position);
    /// Notes that the ball is in a sensor or gate, which is then silent until the ball has left it.
    void enter(BodyId body);
    /// Call when a fixed body was added or the floor changed. A removed body is noticed without it.
    void forgetNextImpact() { moveTo(position()); }

private:
    void leaveBodiesBehind(const World& world);
    double distanceToLane(const Paddle& paddle, double radius) const;

    double m_travelled = 0;  ///< From the origin.
    double m_clearUntil = 0; ///< Up to this distance from the origin there is nothing to test.
    Vec2 m_origin;
    Vec2 m_direction;
    std::optional<Impact> m_next; ///< On a fixed body, measured from the origin.
    Vec2 m_lastNormal;
    double m_lastPlane = 0; ///< Where the last bounce was, along its normal.
    std::vector<BodyId> m_inside;
};

} // namespace bw
