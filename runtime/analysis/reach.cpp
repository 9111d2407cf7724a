#include "analysis/reach.h"

#include "analysis/free_space.h"
#include "analysis/gates.h"
#include "geometry/tolerances.h"

namespace bw {
namespace {

/// A gate opens in steps, as more of the space round it is reached.
enum class GateState : std::uint8_t {
    Shut,
    OneWay, ///< A ball can get in at its end, but cannot leave on the entry side.
    Open,
};

bool comeWithin(const std::vector<Convex>& first, const std::vector<Convex>& second, double gap)
{
    constexpr std::size_t mostPairs = 1 << 16; // Past this, the bounds that the caller compared must do.
    if (first.size() * second.size() > mostPairs)
        return true;
    return std::any_of(first.begin(), first.end(), [&](const Convex& a) {
        return std::any_of(second.begin(), second.end(),
                           [&](const Convex& b) { return gapBetween(a, b).distance < gap; });
    });
}

enum class Missile { Ball, Shot };

class Explorer {
public:
    Explorer(const Board& board, const Outlook& outlook, MovingParts moving, GateUse gateUse,
             TaskControl& control)
        : m_control(control), m_board(board), m_outlook(outlook), m_objects(board.level()->objects),
          m_moving(moving), m_gateUse(gateUse), m_gates(m_objects.size(), GateState::Shut),
          m_touched(m_objects.size()), m_exploded(m_objects.size()), m_reach{outlook}
    {
        m_reach.access.resize(m_objects.size(), Access::None);
        m_reach.touchedGroups.resize(m_groups.nodes().size());
        m_reach.drops = outlook.drops();
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (moves(m_objects[i]) && !m_objects[i].isDecoration())
                m_movers.push_back(i);
        }
    }

    Reach run() &&
    {
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].group() != GroupId::None && m_outlook.mayBeBroken(m_objects[i]))
                destroy(i);
        }
        explore(Missile::Ball);
        m_stage = Access::WithPowerUp;
        for (std::size_t before = 0; before != m_found;) {
            before = m_found;
            for (const PowerUp key : {PowerUp::Energy, PowerUp::Explosive, PowerUp::Gun})
                use(key);
        }
        m_reach.leansOnGrowth = m_entryPoints.leansOnGrowth();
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

    bool moves(const Object& object) const { return object.details.isSet() && m_outlook.mayMove(object); }

    bool givesWay(const Object& object) const
    {
        if (m_moving == MovingParts::GiveWay && (moves(object) || m_groups.isLoose(object)))
            return true;
        // A door that a trigger starts is meant to open, so it gives way even where the rest stands still.
        return object.group() != GroupId::None &&
               (m_outlook.mayBeOutOfPlay(object) || m_outlook.mayBeBroken(object) ||
                (moves(object) && !m_outlook.movesFromStart(object)));
    }

    bool blocks(std::size_t i) const
    {
        const Object& object = m_objects[i];
        if (givesWay(object))
            return false;
        switch (responseOf(object, ballType())) {
        case BallResponse::Bounces:
        case BallResponse::Scatters:
        case BallResponse::Boosts:
        case BallResponse::Shoves:
            return true;
        case BallResponse::OneWay:
            if (m_gateUse == GateUse::Squarely && m_missile == Missile::Ball)
                return m_gates[i] != GateState::Open;
            return m_gates[i] == GateState::Shut && hasTightFace(object);
        case BallResponse::Kills:
            return m_missile == Missile::Ball;
        case BallResponse::Damages: // It gives way in the end.
        case BallResponse::Pierces:
        case BallResponse::Teleports:
        case BallResponse::Paces:
        case BallResponse::Collects:
        case BallResponse::Ignores:
            break;
        }
        return false;
    }

    BallType ballType() const { return m_energy ? BallType::Energy : BallType::Plain; }

    bool touches(const FreeSpace& space, const Object& object, double radius) const
    {
        m_control.check();
        if (!m_outlook.mayBeInPlay(object))
            return false;
        if (!moves(object))
            return space.isReached(object.figure(), radius - tolerance::touch);
        const std::vector<Convex> swept = m_groups.sweptPieces(object);
        return std::any_of(swept.begin(), swept.end(),
                           [&](const Convex& piece) { return space.isReached(piece, radius); });
    }

    void explore(Missile missile)
    {
        m_missile = missile;
        const double radius =
            missile == Missile::Ball ? m_board.settings().ballRadius : shotRadius(m_board.settings());
        // Each round opens the gates that were reached; a longer chain of them counts as open.
        constexpr int mostRounds = 16;
        for (int round = 0;; ++round) {
            if (round == mostRounds)
                std::fill(m_gates.begin(), m_gates.end(), GateState::Open);
            std::vector<Figure> blockers;
            std::vector<Convex> barriers;
            for (std::size_t i = 0; i < m_objects.size(); ++i) {
                if (blocks(i))
                    blockers.push_back(m_objects[i].figure());
                if (m_gates[i] == GateState::OneWay && missile == Missile::Ball)
                    barriers.push_back(m_oneWayLines.at(i));
            }
            FreeSpace space(m_board.settings().size, radius, blockers, barriers, m_control);
            m_entries.clear();
            if (m_gateUse == GateUse::Squarely)
                addCrossings(space);
            for (const Rect& area : m_entryPoints.serves())
                enter(space, area);
            if (missile == Missile::Shot)
                followShotsThroughWalls(space, radius);
            followPortals(space, radius);
            if (!openGates(space, radius)) {
                touchAll(space, radius);
                if (missile == Missile::Ball)
                    touchSources(space, radius);
                return;
            }
        }
    }

    Rect enter(FreeSpace& space, const Rect& area) { return space.flood(m_entries.emplace_back(area)); }

    void addCrossings(FreeSpace& space) const
    {
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].kind != Kind::Gate || !blocks(i))
                continue;
            m_control.check();
            for (const Crossing& crossing : crossingsOf(m_board, static_cast<BodyId>(i)))
                space.addPassage(crossing.from, crossing.to);
        }
    }

    /// A shot skips a little way as it passes a gate, and it may start inside something in the paddle's lane.
    /// Either can put it inside a wall, which it then leaves on the far side.
    void followShotsThroughWalls(FreeSpace& space, double radius) const
    {
        const auto floodAbove = [&](const Rect& area) { space.flood({{area.min.x, 0}, area.max}); };
        const LevelSettings& settings = m_board.settings();
        const double muzzleY = settings.paddleY() - paddleThickness / 2;
        const Rect muzzles = Rect{{0, muzzleY}, {settings.size.x, muzzleY}}.grown(radius);
        std::vector<Rect> gates;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Object& object = m_objects[i];
            if (blocks(i) && object.bounds().meets(muzzles))
                floodAbove(object.bounds().grown(radius));
            if (object.kind != Kind::Gate)
                continue;
            const bool mayFaceUp =
                m_groups.spins(object) || m_board.world().passDirection(static_cast<BodyId>(i)).y < 0;
            const Rect area = m_groups.roamingBounds(object).grown(radius);
            if (mayFaceUp)
                gates.push_back(area);
        }
        // Shots only rise, so the lowest gate comes first.
        std::sort(gates.begin(), gates.end(), [](const Rect& a, const Rect& b) { return a.max.y > b.max.y; });
        for (const Rect& area : gates) {
            if (space.isReached(Convex::box(area), 0))
                floodAbove(area);
        }
    }

    /// A portal that stands still is looked at again only when more of the space beside it has been reached.
    void followPortals(FreeSpace& space, double radius)
    {
        std::set<BodyId> unreached;
        std::vector<BodyId> moving;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].kind != Kind::Portal || !m_board.partnerOf(static_cast<BodyId>(i)))
                continue;
            unreached.insert(static_cast<BodyId>(i));
            if (moves(m_objects[i]))
                moving.push_back(static_cast<BodyId>(i));
        }
        std::vector<BodyId> candidates(unreached.begin(), unreached.end());
        while (!candidates.empty()) {
            std::vector<Rect> gained;
            for (const BodyId portal : std::exchange(candidates, {})) {
                if (unreached.contains(portal) && touches(space, m_board.object(portal), radius)) {
                    unreached.erase(portal);
                    leaveThroughPartners(space, portal, gained);
                }
            }
            for (const Rect& area : gained) {
                const std::vector<BodyId> near =
                    m_board.world().bodiesNear(area.grown(2 * (radius + space.resolution())));
                candidates.insert(candidates.end(), near.begin(), near.end());
            }
            if (!gained.empty())
                candidates.insert(candidates.end(), moving.begin(), moving.end());
        }
    }

    /// Appends the bounds of each part of the space that is newly reached.
    void leaveThroughPartners(FreeSpace& space, BodyId portal, std::vector<Rect>& gained)
    {
        // The ball passes over a partner that is out of play, to the next in the ring.
        const auto after = [&](BodyId each) { return m_board.partnerOf(each).value_or(portal); };
        for (BodyId exit = after(portal); exit != portal; exit = after(exit)) {
            m_control.check();
            const Object& object = m_board.object(exit);
            for (const Rect& area :
                 m_outlook.mayBeInPlay(object) ? m_entryPoints.exitsOf(exit) : std::vector<Rect>()) {
                if (const Rect bounds = enter(space, area); !bounds.isEmpty())
                    gained.push_back(bounds);
            }
            if (!m_outlook.mayBeOutOfPlay(object))
                break;
        }
    }

    bool openGates(const FreeSpace& space, double radius)
    {
        bool any = false;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].kind != Kind::Gate || !(blocks(i) || m_gates[i] == GateState::OneWay))
                continue;
            const GateState next = stateOfGate(i, space, radius);
            any = any || next != m_gates[i];
            m_gates[i] = next;
        }
        return any;
    }

    GateState stateOfGate(std::size_t i, const FreeSpace& space, double radius)
    {
        m_control.check();
        const auto body = static_cast<BodyId>(i);
        const Object& gate = m_objects[i];
        // A ball that appears inside a gate leaves it on any side.
        const auto startsInside = [&](const Rect& area) {
            return gapBetween(Convex::box(area), gate.shape.piece(0, gate.pose())).distance < radius;
        };
        if (std::any_of(m_entries.begin(), m_entries.end(), startsInside))
            return GateState::Open;
        if (m_gateUse == GateUse::Squarely && m_missile == Missile::Ball)
            return GateState::Shut;

        // Grown and set back alike, the gate sticks out everywhere but on its tight face.
        const Vec2 pass = m_board.world().passDirection(body);
        const double setBack = 2 * space.resolution();
        Figure entry = gate.figure();
        entry.pose.position -= pass * (setBack + 100 * tolerance::touch);
        if (m_gates[i] == GateState::Shut && !space.isReached(entry, radius + setBack))
            return GateState::Shut;

        const auto line = m_missile == Missile::Ball ? m_gateSurroundings.oneWayLine(body) : std::nullopt;
        if (!line || space.isReached(Convex(*line, {pass * (-radius / 2), {}}), radius / 8))
            return GateState::Open;
        m_oneWayLines.emplace(i, *line);
        return GateState::OneWay;
    }

    void touchAll(const FreeSpace& space, double radius)
    {
        const bool byBall = m_missile == Missile::Ball;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Object& object = m_objects[i];
            const BallResponse response = responseOf(object, byBall ? ballType() : BallType::Plain);
            const bool yields =
                response == BallResponse::Damages || response == BallResponse::Pierces ||
                (byBall && (response == BallResponse::Collects || response == BallResponse::Boosts));
            // A bumper blocks, so the ball only ever comes up to it.
            if (m_touched[i] || !yields ||
                !touches(space, object, response == BallResponse::Boosts ? radius + touchingDepth : radius))
                continue;
            m_touched[i] = byBall;
            destroy(i);
        }
        runBlasts();
    }

    void touchSources(const FreeSpace& space, double radius)
    {
        const auto isTouched = [&](std::size_t i) {
            const Object& object = m_objects[i];
            if (m_groups.isLoose(object)) // It may be shoved anywhere.
                return m_outlook.mayBeInPlay(object);
            return responseOf(object) != BallResponse::Ignores &&
                   touches(space, object, radius + touchingDepth);
        };
        for (const GroupNode& group : m_groups.nodes()) {
            if (!group.triggers.empty() && !m_reach.touchedGroups[group.index])
                m_reach.touchedGroups[group.index] = std::ranges::any_of(group.members, isTouched);
        }
    }

    void destroy(std::size_t i)
    {
        if (m_reach.access[i] != Access::None || !m_outlook.mayBeInPlay(m_objects[i]))
            return;
        const Object& object = m_objects[i];
        m_reach.access[i] = m_stage;
        ++m_found;
        m_requiredFound += object.isRequired() ? 1 : 0;
        if (object.drop != PowerUp::None)
            m_reach.drops.insert(object.drop);
        // The bricks that grow round one hold no power-up of their own.
        const bool drawsFromTable =
            object.kind == Kind::Brick && (object.drop == PowerUp::None || object.type == BrickType::Growing);
        if (drawsFromTable && m_board.settings().dropPercent > 0 && !m_tableSeen) {
            m_tableSeen = true;
            for (const DropWeight& row : m_board.settings().dropTable)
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
        if (moves(parent))
            blastAlong(parent, length(parent.shape.size()) + parent.shape.thickness() / 2);
        for (const Pose& place :
             moves(parent) ? std::vector<Pose>() : m_board.placesAround(static_cast<BodyId>(i))) {
            Object grown = parent;
            grown.position = place.position;
            if (!isWalledOver(grown.figure()))
                blast(grown);
        }
        runBlasts();
    }

    void runBlasts()
    {
        while (!m_fuses.empty()) {
            const std::size_t i = m_fuses.back();
            m_fuses.pop_back();
            if (m_exploded[i] || !anyRequiredLeft())
                continue;
            m_exploded[i] = true;
            blast(m_objects[i]);
        }
    }

    void blast(const Object& source) { blastAlong(source, source.shape.thickness() / 2); }

    /// Destroys the breakable bricks that ever come within `reach` pixels of the source.
    void blastAlong(const Object& source, double reach)
    {
        m_control.check();
        const Rect area = m_groups.roamingBounds(source).grown(reach);
        std::vector<Convex> swept;
        const auto hit = [&](std::size_t i) {
            const Object& victim = m_objects[i];
            if (!victim.isRequired() || m_reach.access[i] != Access::None)
                return;
            const bool bothStand = !moves(source) && !moves(victim);
            if (!bothStand && swept.empty())
                swept = m_groups.sweptPieces(source);
            if (bothStand ? closerThan(source.figure(), victim.figure(), reach)
                          : m_groups.roamingBounds(victim).meets(area) &&
                                comeWithin(swept, m_groups.sweptPieces(victim), reach))
                destroy(i);
        };
        for (const BodyId near : m_board.world().bodiesNear(area))
            hit(indexOf(near));
        std::for_each(m_movers.begin(), m_movers.end(), hit);
    }

    void grow(std::size_t i)
    {
        const Object& parent = m_objects[i];
        for (const std::size_t mover : m_movers) {
            if (m_objects[mover].kind == Kind::Marker && m_objects[mover].group() != GroupId::None)
                destroy(mover); // Its group may bring it to any place where a brick grows.
        }
        if (moves(parent)) {
            for (const BodyId near : m_board.world().bodiesNear(
                     m_groups.roamingBounds(parent).grown(length(parent.shape.size())))) {
                if (m_board.object(near).kind == Kind::Marker)
                    destroy(indexOf(near));
            }
            return;
        }
        for (const Pose& place : m_board.placesAround(static_cast<BodyId>(i))) {
            // Markers of several waves may share the place.
            for (const BodyId near : m_board.world().bodiesNear({place.position, place.position})) {
                const Object& other = m_board.object(near);
                if (other.kind == Kind::Marker && distanceBetween(place.position, other.figure()) <= 0 &&
                    !isWalledOver({parent.shape, place}))
                    destroy(indexOf(near));
            }
        }
    }

    bool isWalledOver(const Figure& place) const
    {
        const std::vector<BodyId> near = m_board.world().bodiesNear(place.bounds());
        return std::any_of(near.begin(), near.end(), [&](BodyId body) {
            const Object& object = m_board.object(body);
            return object.kind == Kind::Wall && !moves(object) && !m_outlook.mayBeOutOfPlay(object) &&
                   overlaps(place, object.figure());
        });
    }

    TaskControl& m_control;
    const Board& m_board;
    const GroupTree& m_groups = m_board.groups();
    const Outlook& m_outlook;
    const std::vector<Object>& m_objects;
    MovingParts m_moving;
    GateUse m_gateUse;
    EntryPoints m_entryPoints{m_board, m_moving, m_control};
    GateSurroundings m_gateSurroundings{m_board};
    std::vector<std::size_t> m_movers;
    std::vector<GateState> m_gates;
    std::map<std::size_t, Convex> m_oneWayLines;
    std::vector<bool> m_touched;
    std::vector<bool> m_exploded;
    std::vector<std::size_t> m_fuses;
    std::vector<Rect> m_entries; ///< These are where balls appear: on the paddle, and out of portals.
    Access m_stage = Access::Plain;
    Missile m_missile = Missile::Ball;
    std::size_t m_found = 0;
    std::size_t m_requiredFound = 0;
    bool m_energy = false;
    bool m_tableSeen = false;
    std::optional<bool> m_shotWithEnergy; ///< Says whether the gun was last tried with energy.
    Reach m_reach;
};

} // namespace

Reach explore(const Board& board, const Outlook& outlook, MovingParts moving, GateUse gates,
              TaskControl& control)
{
    return Explorer(board, outlook, moving, gates, control).run();
}

std::size_t mostGrownBy(const Board& board, BodyId brick)
{
    const Object& object = board.object(brick);
    if (object.type != BrickType::Growing)
        return 0;
    return board.groups().moves(object) ? 8 : board.placesAround(brick).size();
}

} // namespace bw
