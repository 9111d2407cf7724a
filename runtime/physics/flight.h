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
    const BodySet& inside() const { return m_inside; }
    bool isInside(BodyId body) const { return m_inside.contains(body); }

    /// Returns how many pixels coast() goes.
    double stride() const { return m_stride; }
    void setStride(double stride)
    {
        const bool wasForeseen = m_drift.strides > 0 && stride <= m_drift.longestStride &&
                                 stride >= m_drift.longestStride * slowestShare;
        if (stride != m_stride && !wasForeseen)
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
    /// Does what coast() does, in a world with moving bodies. Recorded games need the distances added there.
    [[nodiscard]] bool drift(const World& world)
    {
        if (!isDrifting(world))
            return false;
        --m_drift.strides;
        m_travelled += m_stride;
        return true;
    }
    /// Returns whether nothing can touch the ball until it has made its next stride.
    bool isDrifting(const World& world)
    {
        if (m_drift.strides > 0 && m_drift.seenChanges != world.moving().changes().count()) [[unlikely]]
            heedChanges(world);
        return m_drift.strides > 0;
    }
    /// Works out how far the ball can drift. Call it when advance() has met nothing at the end of a step.
    void planDrift(const World& world, const Paddle& paddle, double stepSeconds);
    /// Returns true only if the ball is clear of the paddle's lane, which is quicker than asking where it is.
    bool isKnownOutsideLane() const { return m_isOutsideLane; }
    /// Call this when the paddle changes while the ball is in its lane.
    void stopCoasting()
    {
        m_travelled = travelled();
        m_strides = m_clearStrides = m_drift.strides = 0;
        m_isOutsideLane = false;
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
    /// A boost fades a little in every step, so a drift allows for strides down to this share of the first.
    static constexpr double slowestShare = 0.95;

    struct Drift {
        int strides = 0; ///< The ball can drift this many strides before anything could be in its way.
        std::uint64_t seenChanges = 0;
        double longestStride = 0;
        Rect way; ///< The ball stays in here.
    };

    std::optional<Impact> sweepWhatMoves(const World& world, const Paddle* paddle, const Filter& filter,
                                         double reach) const;
    void planCoast(const World& world, const Paddle* paddle, double toLane);
    void heedChanges(const World& world);
    void leaveBodiesBehind(const World& world);
    double distanceToLane(const Paddle& paddle, double radius) const;

    /// Returns the distance from the origin.
    double travelled() const { return m_travelled + m_strides * m_stride; }
    double distanceClearOf(const Paddle& paddle, double radius, double toLane) const;

    int m_strides = 0;      ///< Counts the strides coasted since `m_travelled` was set.
    int m_clearStrides = 0; ///< The ball can coast this many strides before anything could be in its way.
    bool m_isOutsideLane = false;
    double m_stride = 1;
    double m_travelled = 0;
    Vec2 m_origin;
    Vec2 m_direction;
    Drift m_drift;
    std::optional<Impact> m_next; ///< This is the next impact on a fixed body, measured from the origin.
    Vec2 m_lastNormal;
    double m_lastPlane = 0; ///< Says where the last bounce was, along its normal.
    BodySet m_inside;
    std::optional<Vec2> m_lastLook; ///< The ball is known to touch all of those from here.
};

} // namespace bw
