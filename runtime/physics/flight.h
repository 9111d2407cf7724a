#pragma once

#include "physics/paddle.h"
#include "physics/world.h"

namespace bw {

/// A ball has at most this many contacts in one step. It then rests until the next, which keeps steps short.
inline constexpr int maxContactsPerStep = 256;

/// Follows a ball's way through a world. It keeps its next impact, so free flight costs one comparison.
/// It knows distances only: speed is the game's business.
class Flight {
public:
    Flight(Vec2 position, Vec2 direction) : m_origin(position), m_direction(direction) {}

    Vec2 position() const { return m_origin + m_direction * travelled(); }
    Vec2 direction() const { return m_direction; }
    /// Returns the sensors and gates that the ball is passing through.
    std::span<const BodyId> inside() const { return m_inside; }
    bool isInside(BodyId body) const
    {
        return std::find(m_inside.begin(), m_inside.end(), body) != m_inside.end();
    }

    /// Returns how many pixels coast() goes.
    double stride() const { return m_stride; }
    void setStride(double stride)
    {
        if (stride != m_stride)
            stopCoasting();
        m_stride = stride;
    }

    /// Goes one stride if nothing can be in the way. It only counts, which is quicker than adding distances.
    [[nodiscard]] bool coast()
    {
        if (m_strides >= m_clearStrides)
            return false;
        ++m_strides;
        return true;
    }
    /// Call this when the paddle changes while the ball is in its lane.
    void stopCoasting()
    {
        m_travelled = travelled();
        m_strides = m_clearStrides = 0;
    }

    /// Goes as far as `distance` or the first contact, and takes what it went off `distance`. The caller
    /// answers a contact with something solid by turning the ball or removing the body. `paddle` may be null.
    [[nodiscard]] std::optional<Impact> advance(const World& world, const Paddle* paddle, double& distance);

    /// Bounces the ball as a mirror would. In a corridor hardly wider than the ball, it slides along instead.
    void bounce(Vec2 normal);
    void turnTo(Vec2 direction);
    void moveTo(Vec2 position);
    /// Notes that the ball is in a sensor or gate, which is then silent until the ball has left it.
    void enter(BodyId body);
    /// Call this when a fixed body was added or the floor changed. A removed body is noticed without it.
    void forgetNextImpact() { moveTo(position()); }

private:
    void leaveBodiesBehind(const World& world);
    double distanceToLane(const Paddle& paddle, double radius) const;

    /// Returns the distance from the origin.
    double travelled() const { return m_travelled + m_strides * m_stride; }
    double distanceClearOf(const Paddle& paddle, double radius, double toLane) const;

    int m_strides = 0;      ///< Counts the strides coasted since `m_travelled` was set.
    int m_clearStrides = 0; ///< The ball can coast this many strides before anything could be in its way.
    double m_stride = 1;
    double m_travelled = 0;
    Vec2 m_origin;
    Vec2 m_direction;
    std::optional<Impact> m_next; ///< This is the next impact on a fixed body, measured from the origin.
    Vec2 m_lastNormal;
    double m_lastPlane = 0; ///< Says where the last bounce was, along its normal.
    std::vector<BodyId> m_inside;
};

} // namespace bw
