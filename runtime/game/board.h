#pragma once

#include "game/ball_response.h"
#include "game/group_states.h"
#include "game/input.h"
#include "level/level.h"
#include "physics/flight.h"
#include "physics/moving_bodies.h"

#include <map>

namespace bw {

/// Holds the stretch of its lane that the paddle can use.
struct Lane {
    double left;
    double right;
};

/// Holds a level's objects as they stand in play. An object's body has its index in the level.
class Board {
public:
    /// On a frozen board, nothing moves and speed zones let a ball pass unnoticed.
    enum class Motion { Live, Frozen };
    /// Says what becomes of the groups that start out of play. The check needs them all in the world.
    enum class Waves { Waiting, AllIn };

    Board(std::shared_ptr<const Level> level, Motion motion, Waves waves = Waves::Waiting);

    const std::shared_ptr<const Level>& level() const { return m_level; }
    const LevelSettings& settings() const { return m_level->settings; }
    const World& world() const { return m_world; }
    World& world() { return m_world; }
    MovingBodies& movingBodies() { return m_movingBodies; }
    /// The tree is empty unless the level has a logic, since plain groups make no difference to a game.
    const GroupTree& groups() const { return *m_groups; }
    const GroupStates& groupStates() const { return m_groupStates; }
    GroupStates& groupStates() { return m_groupStates; }
    /// Makes the world show the groups' states. Returns the bodies that came into play or left it.
    std::vector<BodyId> applyGroupChanges(Step now);

    /// Returns the object as it was placed or grown; pose() tells where it is now.
    const Object& object(BodyId body) const
    {
        const std::size_t index = indexOf(body);
        return index < m_placedCount ? m_level->objects[index] : m_grown[index - m_placedCount];
    }
    Pose pose(BodyId body) const
    {
        return m_world.mobility(body) == Mobility::Fixed ? object(body).pose() : m_world.pose(body);
    }
    Figure figure(BodyId body) const { return {object(body).shape, pose(body)}; }

    /// Returns a point well inside it, which a polygon's origin need not be.
    Vec2 middleOf(BodyId body) const { return pose(body).toWorld(object(body).shape.innerPoint()); }

    struct Condition {
        std::uint8_t hitsLeft;
        bool concealed;
        bool gone =
            false; ///< It was destroyed or taken, or is a decoration. One that is out of play is not gone.
        bool lit = false; ///< A blast is on its way to it.
    };
    Condition condition(BodyId brick) const { return m_conditions[indexOf(brick)]; }
    Condition& condition(BodyId brick) { return m_conditions[indexOf(brick)]; }

    std::size_t requiredLeft() const { return m_requiredLeft; }
    /// The total includes grown bricks.
    std::size_t requiredTotal() const { return m_requiredTotal; }

    /// Takes a body out for good.
    void remove(BodyId body);
    BodyId grow(Object brick);

    /// Returns the eight places round a brick where a copy of it would lie in the field, above the paddle.
    [[nodiscard]] std::vector<Pose> placesAround(BodyId brick) const;
    [[nodiscard]] bool overlapsSolid(const Figure& figure) const;
    [[nodiscard]] std::optional<BodyId> markerAt(Vec2 point) const;

    /// Portals that are out of play are passed over.
    [[nodiscard]] std::optional<BodyId> partnerOf(BodyId portal) const;
    /// Brings the ball out of the partner, turned by the difference of their rotations. It returns false if
    /// there is no partner.
    bool teleport(Flight& ball, BodyId portal) const;

    /// Sends a ball on after an impact, as the game would if there were no luck and nothing broke or moved.
    /// This is how the trace and the bots look ahead. It returns what the object does; the frame bounces, and
    /// the pit kills.
    BallResponse deflect(Flight& ball, const Impact& impact, BallType type) const;

    /// Walls that are always in one place end the lane. The paddle keeps the part that holds the field's
    /// centre, or else the widest.
    [[nodiscard]] Lane lane() const;

private:
    void runClocks(const GroupNode& group, Step now);
    void separateCrates();

    std::shared_ptr<const Level> m_level;
    std::size_t m_placedCount;
    std::shared_ptr<const GroupTree> m_groups;
    GroupStates m_groupStates;
    World m_world;
    MovingBodies m_movingBodies;
    std::vector<Object> m_grown;
    std::vector<Condition> m_conditions;
    std::map<int, std::vector<BodyId>> m_portalsByLink;
    std::size_t m_requiredLeft = 0;
    std::size_t m_requiredTotal = 0;
};

/// Returns the radius of the gun's shots.
inline double shotRadius(const LevelSettings& settings)
{
    return std::min(2.0, settings.ballRadius);
}

/// This area leaves a ball room to be served under whatever lies at its lower edge.
[[nodiscard]] Rect areaAbovePaddle(const LevelSettings& settings);
/// Returns the area above the paddle, or the whole field if a crate was placed lower.
[[nodiscard]] Rect crateArea(const Level& level, const GroupTree& groups);

} // namespace bw
