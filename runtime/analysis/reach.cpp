#include "analysis/reach.h"

#include "analysis/free_space.h"

namespace bw {
namespace {

/// Only a face that looks straight along the gate's direction stops every ball from that side.
bool hasTightFace(const Object& gate)
{
    const Vec2 through = heading(gate.details->direction);
    const Convex piece = gate.shape.piece(0, {});
    const auto corners = piece.view().corners;
    return gate.shape.pieceCount() == 1 && corners.size() > 1 &&
           std::any_of(corners.begin(), corners.end(),
                       [&](const Corner& corner) { return dot(corner.normal, through) > 1 - 1e-12; });
}

enum class Missile { Ball, Shot };

class Explorer {
public:
    Explorer(const Board& board, MovingParts moving)
        : m_board(board), m_objects(board.level()->objects), m_moving(moving), m_opened(m_objects.size()),
          m_touched(m_objects.size()), m_exploded(m_objects.size())
    {
        m_reach.access.resize(m_objects.size(), Access::None);
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].isMover())
                m_movers.push_back(i);
        }
    }

    Reach run() &&
    {
        explore(Missile::Ball);
        m_stage = Access::WithPowerUp;
        for (std::size_t before = 0; before != m_found;) {
            before = m_found;
            for (const PowerUp key : {PowerUp::Energy, PowerUp::Explosive, PowerUp::Gun})
                use(key);
        }
        m_reach.leansOnGrowth = m_arrivals.leansOnGrowth();
        return std::move(m_reach);
    }

private:
    bool has(PowerUp powerUp) const
    {
        return m_reach.drops.contains(powerUp) || m_reach.drops.contains(PowerUp::Random);
    }

    void use(PowerUp key)
    {
        if (!has(key))
            return;
        const std::size_t requiredBefore = m_requiredFound;
        if (key == PowerUp::Energy && !std::exchange(m_energy, true))
            explore(Missile::Ball);
        if (key == PowerUp::Gun && std::exchange(m_shotWithEnergy, m_energy) != m_energy && anyRequiredLeft())
            explore(Missile::Shot);
        for (std::size_t i = 0; key == PowerUp::Explosive && anyRequiredLeft() && i < m_objects.size(); ++i) {
            if (m_touched[i] && m_objects[i].isRequired())
                explode(i);
            if (m_objects[i].type == BrickType::Growing && m_reach.access[i] != Access::None)
                explodeGrown(i);
        }
        if (m_requiredFound > requiredBefore)
            m_reach.keys.insert(key);
    }

    bool anyRequiredLeft() const { return m_requiredFound < m_board.requiredTotal(); }

    bool blocks(std::size_t i) const
    {
        const Object& object = m_objects[i];
        if ((object.isMover() || object.isLoose()) && m_moving == MovingParts::GiveWay)
            return false;
        switch (object.kind) {
        case Kind::Brick:
            return !object.isRequired() && !m_energy;
        case Kind::Gate:
            return !m_opened[i] && hasTightFace(object);
        default:
            return object.isSolid() || (object.kind == Kind::Hazard && m_missile == Missile::Ball);
        }
    }

    bool touches(const FreeSpace& space, const Object& object, double radius) const
    {
        return object.isMover() ? space.isReached(Convex::box(roamingBounds(object)), radius)
                                : space.isReached(object.figure(), radius - 1e-6);
    }

    void explore(Missile missile)
    {
        m_missile = missile;
        const double radius =
            missile == Missile::Ball ? m_board.rules().ballRadius : shotRadius(m_board.rules());
        // Each round opens the gates that were reached; a longer chain of them counts as open.
        for (int round = 0;; ++round) {
            std::vector<Figure> blockers;
            for (std::size_t i = 0; i < m_objects.size(); ++i) {
                m_opened[i] = m_opened[i] || round == 16;
                if (blocks(i))
                    blockers.push_back(m_objects[i].figure());
            }
            FreeSpace space(m_board.rules().size, radius, blockers);
            m_entries.clear();
            for (const Rect& area : m_arrivals.serves())
                enter(space, area);
            followPortals(space, radius);
            if (!openGates(space, radius)) {
                touchAll(space, radius);
                return;
            }
        }
    }

    void enter(FreeSpace& space, const Rect& area) { space.flood(m_entries.emplace_back(area)); }

    void followPortals(FreeSpace& space, double radius)
    {
        std::vector<BodyId> portals;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].kind == Kind::Portal)
                portals.push_back(static_cast<BodyId>(i));
        }
        const auto follow = [&](BodyId portal) {
            const auto partner = m_board.partnerOf(portal);
            if (!partner || !touches(space, m_board.object(portal), radius))
                return !partner;
            for (const Rect& area : m_arrivals.exitsOf(*partner))
                enter(space, area);
            return true;
        };
        while (std::erase_if(portals, follow) > 0) {
        }
    }

    bool openGates(const FreeSpace& space, double radius)
    {
        bool any = false;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].kind != Kind::Gate || !blocks(i))
                continue;
            // Grown and set back alike, the gate sticks out everywhere but on its tight face.
            const double setBack = 2 * space.resolution();
            Figure entry = m_objects[i].figure();
            entry.pose.position -= m_board.world().passDirection(static_cast<BodyId>(i)) * (setBack + 1e-4);
            // A ball that appears inside a gate leaves it on any side.
            const auto startsInside = [&](const Rect& area) {
                return gapBetween(Convex::box(area), entry.shape.piece(0, m_objects[i].pose())).distance <
                       radius;
            };
            m_opened[i] = space.isReached(entry, radius + setBack) ||
                          std::any_of(m_entries.begin(), m_entries.end(), startsInside);
            any = any || m_opened[i];
        }
        return any;
    }

    void touchAll(const FreeSpace& space, double radius)
    {
        const bool byBall = m_missile == Missile::Ball;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Object& object = m_objects[i];
            const bool yields = object.isRequired() ||
                                (byBall && (object.kind == Kind::Pickup || object.kind == Kind::Bumper ||
                                            (object.kind == Kind::Brick && m_energy)));
            // A bumper blocks, so the ball only ever comes up to it.
            if (m_touched[i] || !yields ||
                !touches(space, object, object.kind == Kind::Bumper ? radius + 0.01 : radius))
                continue;
            m_touched[i] = byBall;
            destroy(i);
        }
        runBlasts();
    }

    void destroy(std::size_t i)
    {
        if (m_reach.access[i] != Access::None)
            return;
        const Object& object = m_objects[i];
        m_reach.access[i] = m_stage;
        ++m_found;
        m_requiredFound += object.isRequired() ? 1 : 0;
        if (object.drop != PowerUp::None) {
            m_reach.drops.insert(object.drop);
        } else if (object.kind == Kind::Brick && m_board.rules().dropPercent > 0 &&
                   !std::exchange(m_tableSeen, true)) {
            for (const DropWeight& row : m_board.rules().dropTable)
                m_reach.drops.insert(row.powerUp);
        }
        if (object.type == BrickType::Explosive)
            m_fuses.push_back(i);
        if (object.type == BrickType::Growing)
            grow(i);
    }

    void explode(std::size_t i)
    {
        m_fuses.push_back(i);
        runBlasts();
    }

    /// An explosive ball may hit what has grown round this brick.
    void explodeGrown(std::size_t i)
    {
        const Object& parent = m_objects[i];
        for (const Pose& place : m_board.placesAround(static_cast<BodyId>(i))) {
            if (isWalledOver({parent.shape, place}))
                continue;
            for (const BodyId victim : m_board.blastVictims({parent.shape, place}))
                destroy(indexOf(victim));
        }
        runBlasts();
    }

    /// The reach of a blast, or of growth, round wherever the brick may be.
    static Rect surroundings(const Object& brick)
    {
        return roamingBounds(brick).grown(std::max(brick.shape.size().x, brick.shape.size().y));
    }

    void runBlasts()
    {
        while (!m_fuses.empty()) {
            const std::size_t i = m_fuses.back();
            m_fuses.pop_back();
            if (m_exploded[i] || !anyRequiredLeft())
                continue;
            m_exploded[i] = true;
            const Object& source = m_objects[i];
            const Rect area = surroundings(source);
            for (const BodyId victim : source.isMover() ? m_board.world().bodiesNear(area)
                                                        : m_board.blastVictims(source.figure())) {
                if (m_board.object(victim).isRequired())
                    destroy(indexOf(victim));
            }
            for (const std::size_t mover : m_movers) {
                if (m_objects[mover].isRequired() && roamingBounds(m_objects[mover]).meets(area))
                    destroy(mover);
            }
        }
    }

    void grow(std::size_t i)
    {
        const Object& parent = m_objects[i];
        if (parent.isMover()) {
            for (const BodyId near : m_board.world().bodiesNear(surroundings(parent))) {
                if (m_board.object(near).kind == Kind::Marker)
                    destroy(indexOf(near));
            }
            return;
        }
        for (const Pose& place : m_board.placesAround(static_cast<BodyId>(i))) {
            const auto marker = m_board.markerAt(place.position);
            if (marker && !isWalledOver({parent.shape, place}))
                destroy(indexOf(*marker));
        }
    }

    bool isWalledOver(const Figure& place) const
    {
        const std::vector<BodyId> near = m_board.world().bodiesNear(place.bounds());
        return std::any_of(near.begin(), near.end(), [&](BodyId body) {
            const Object& object = m_board.object(body);
            return object.kind == Kind::Wall && !object.isMover() && overlaps(place, object.figure());
        });
    }

    const Board& m_board;
    const std::vector<Object>& m_objects;
    MovingParts m_moving;
    Arrivals m_arrivals{m_board, m_moving};
    std::vector<std::size_t> m_movers;
    std::vector<bool> m_opened; ///< Gates.
    std::vector<bool> m_touched;
    std::vector<bool> m_exploded;
    std::vector<std::size_t> m_fuses;
    std::vector<Rect> m_entries; ///< Where balls appear: on the paddle, and out of portals.
    Access m_stage = Access::Plain;
    Missile m_missile = Missile::Ball;
    std::size_t m_found = 0;
    std::size_t m_requiredFound = 0;
    bool m_energy = false;
    bool m_tableSeen = false;
    std::optional<bool> m_shotWithEnergy; ///< How the gun was last tried.
    Reach m_reach;
};

} // namespace

Reach findReach(const Board& board, MovingParts moving)
{
    return Explorer(board, moving).run();
}

} // namespace bw
