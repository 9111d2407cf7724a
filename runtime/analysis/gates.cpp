#include "analysis/gates.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

/// A face that looks within 20 degrees of the gate's direction lets in only a ball that almost slides along
/// it.
constexpr double grazingCosine = 0.94;
constexpr int mostSamplesAlongAnEdge = 64;

bool turnsBalls(PowerUp powerUp)
{
    return powerUp == PowerUp::Chaos || powerUp == PowerUp::Split || powerUp == PowerUp::Random;
}

/// Returns whether it is an upright wall that shows the area only its sides, and the end that faces along
/// `pass`.
bool onlyGuides(const Object& object, const Rect& area, Vec2 pass)
{
    if (object.kind != Kind::Wall || object.shape.asPolygon() || !object.pose().rotation.isRightAngle())
        return false;
    const Rect core = object.bounds().grown(-object.shape.cornerRadius());
    return pass.y > 0 ? core.min.y < area.min.y : core.max.y > area.max.y;
}

/// Follows a ball until it has left every gate. Returns nothing if it meets something that does not give way.
std::optional<Vec2> flyThrough(const Board& board, Vec2 from, Vec2 direction, double farthest)
{
    const double stride = std::max(board.settings().ballRadius / 2, farthest / 256);
    Flight ball(from, direction);
    for (double flown = 0; flown < farthest + 8 * stride; flown += stride) {
        double distance = stride;
        while (const auto impact = ball.advance(board.world(), nullptr, distance)) {
            if (!isAdded(impact->body))
                return std::nullopt;
            const Object& met = board.object(impact->body);
            if (met.isSolid() && !met.isRequired() && !board.groups().moves(met) && !met.isLoose() &&
                !board.groups().isSwitched(met))
                return std::nullopt;
            ball.enter(impact->body);
        }
        const auto isGate = [&](BodyId body) { return board.object(body).kind == Kind::Gate; };
        if (std::none_of(ball.inside().begin(), ball.inside().end(), isGate))
            return ball.position();
    }
    return std::nullopt;
}

} // namespace

bool hasTightFace(const Object& gate)
{
    const Vec2 through = heading(gate.details->direction);
    const Convex piece = gate.shape.piece(0, {});
    const auto corners = piece.view().corners;
    return gate.shape.pieceCount() == 1 && corners.size() > 1 &&
           std::any_of(corners.begin(), corners.end(), [&](const Corner& corner) {
               return dot(corner.normal, through) > 1 - tolerance::parallelSine;
           });
}

GateSurroundings::GateSurroundings(const Board& board) : m_board(board)
{
    for (const DropWeight& row : board.settings().dropTable)
        m_turnsBallsAnywhere = m_turnsBallsAnywhere || turnsBalls(row.powerUp);
    for (const Trigger& trigger : board.level()->logic.triggers)
        m_turnsBallsAnywhere =
            m_turnsBallsAnywhere || (trigger.action == TriggerAction::Drop && turnsBalls(trigger.drop));
    const GroupTree& groups = board.groups();
    for (const Object& object : board.level()->objects) {
        m_turnsBallsAnywhere = m_turnsBallsAnywhere || turnsBalls(object.drop) || object.isLoose();
        if (object.type == BrickType::Growing)
            m_unsettledAreas.push_back(groups.roamingBounds(object).grown(length(object.shape.size())));
        else if (groups.moves(object) || groups.isSwitched(object))
            m_unsettledAreas.push_back(groups.roamingBounds(object));
    }
}

std::optional<Convex> GateSurroundings::oneWayLine(BodyId gate) const
{
    const Object& object = m_board.object(gate);
    const Vec2 pass = m_board.world().passDirection(gate);
    // The nudge that frees a stalled ball never changes up into down, but it may change left into right.
    if (m_turnsBallsAnywhere || pass.x != 0 || object.shape.asPolygon() ||
        !object.pose().rotation.isRightAngle())
        return std::nullopt;

    const LevelSettings& settings = m_board.settings();
    const double radius = settings.ballRadius;
    const Rect bounds = object.bounds();
    // This is all that a ball in the gate can touch.
    const Rect area = bounds.grown(2 * radius + touchingDepth);
    if (area.min.y <= 0 || area.max.y >= settings.paddleY() - paddleThickness / 2)
        return std::nullopt;
    const auto isNear = [&](const Rect& other) { return other.meets(area); };
    if (std::any_of(m_unsettledAreas.begin(), m_unsettledAreas.end(), isNear))
        return std::nullopt;
    for (const BodyId body : m_board.world().bodiesNear(area)) {
        const Object& other = m_board.object(body);
        if (body != gate && (other.isSolid() || other.kind == Kind::Portal) && !onlyGuides(other, area, pass))
            return std::nullopt;
    }

    // Half a radius before the entry face, a ball still overlaps the gate, and so is inside it.
    const double y = (pass.y > 0 ? bounds.min.y : bounds.max.y) - pass.y * radius / 2;
    const double inset = object.shape.cornerRadius() - radius / 2;
    return Convex::capsule({bounds.min.x + inset, y}, {bounds.max.x - inset, y}, radius / 4);
}

std::vector<Crossing> crossingsOf(const Board& board, BodyId gate)
{
    const Object& object = board.object(gate);
    const Vec2 pass = board.world().passDirection(gate);
    const double radius = board.settings().ballRadius;
    const double farthest = length(object.shape.size()) + 4 * radius;
    std::vector<Crossing> crossings;
    const auto tryFrom = [&](Vec2 surface, Vec2 normal) {
        if (dot(normal, pass) > grazingCosine)
            return;
        // The ball flies halfway between straight into the surface and straight along the gate's direction.
        const Vec2 from = surface + normal * (radius * 1.01);
        if (const auto to = flyThrough(board, from, normalized(pass - normal), farthest))
            crossings.push_back({from, *to});
    };
    for (std::size_t index = 0; index < object.shape.pieceCount(); ++index) {
        const Convex piece = object.shape.piece(index, object.pose());
        const ConvexView view = piece;
        for (std::size_t i = 0; i < view.corners.size(); ++i) {
            const Corner& corner = view.corners[i];
            if (view.radius > 0)
                tryFrom(corner.point - pass * view.radius, -pass);
            const Vec2 end = view.pointAfter(i);
            const int samples = static_cast<int>(
                std::min<double>(std::ceil(length(end - corner.point) / radius), mostSamplesAlongAnEdge));
            for (int sample = 0; sample < samples; ++sample)
                tryFrom(lerp(corner.point, end, (sample + 0.5) / samples) + corner.normal * view.radius,
                        corner.normal);
        }
    }
    return crossings;
}

} // namespace bw
