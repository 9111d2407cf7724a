#include "physics/crates.h"

#include "physics/clearance.h"
#include "physics/push_out.h"

#include <cassert>

namespace bw {
namespace {

constexpr double friction = 220;        // px/s²
constexpr double strikeShare = 0.45;    // A crate takes this share of the speed at which a ball hits it.
constexpr std::size_t maxShifts = 4096; // This limit is for one shove; a longer chain counts as a jam.
/// A crate that is disturbed again within this many substeps is being pushed, so its speed tells nothing.
constexpr Substep calmSubsteps = 2;

} // namespace

Crates::Crates(const World& world, const Rect& area) : m_area(area)
{
    const MovingGeometry& moving = world.moving();
    for (std::size_t i = 0; i < moving.partCount(); ++i) {
        const MovingGeometry::Part& part = moving.part(static_cast<PartId>(i));
        if (!part.isCrate())
            continue;
        m_states.resize(i + 1);
        m_states.back().body = moving.piece(part.firstPiece).body;
    }
}

void Crates::setLimits(double stride, double longestShove)
{
    m_stride = stride;
    m_longestShove = longestShove;
}

void Crates::slide(World& world, const std::function<void()>& heedChanges)
{
    // A crate that an earlier one sets going joins the list, and slides in the same substep.
    for (m_nextActive = 0; m_nextActive < m_active.size();) {
        const PartId crate = m_active[m_nextActive++];
        const MovingGeometry::Part& part = world.moving().part(crate);
        State& state = m_states[indexOf(crate)];
        const bool exists = world.exists(state.body);
        const std::uint64_t changesBefore = world.moving().changes().count();
        if (exists && part.velocity != Vec2{})
            slide(world, crate);
        if (!part.isSteady && world.moving().drives().substep() > state.lastDisturbed + calmSubsteps)
            makeSteady(world, crate);
        else if (!part.isSteady)
            followPushed(world, crate);
        if (world.moving().changes().count() != changesBefore)
            heedChanges();
        if (part.isSteady && (part.velocity == Vec2{} || !exists)) {
            world.moving().setOutlook(crate, world.moving().bounds(crate), Speeds{});
            state.isActive = false;
            m_active.erase(m_active.begin() + static_cast<std::ptrdiff_t>(--m_nextActive));
        }
    }
    m_nextActive = 0;
}

void Crates::slide(World& world, PartId crate)
{
    MovingGeometry& moving = world.moving();
    const MovingGeometry::Part& part = moving.part(crate);
    const double seconds = moving.drives().substepSeconds();
    const Vec2 velocity = part.velocity;
    const Vec2 from = part.pose.position;
    const double speed = length(velocity);
    const double slower = std::clamp(speed - friction * seconds, 0.0, m_stride / seconds);
    moving.setVelocity(crate, velocity * (slower / speed));
    moving.place(crate, from + velocity * (slower / speed * seconds));

    State& state = m_states[indexOf(crate)];
    const Substep now = moving.drives().substep();
    if (now < state.nextTest)
        return;
    if (part.isSteady) {
        constexpr double longestSlide = topSpeed / friction + 1; // s
        // The crates that slide after this one are still a substep behind.
        const auto clear =
            static_cast<Substep>(secondsOfFreeSlide(world, crate, m_area, longestSlide) / seconds);
        state.nextTest = now + clear;
        if (clear > 0)
            return;
    }
    m_shifts.assign(1, {crate, from});
    m_unyielding.clear();
    touch(world, crate);
    if (!settle(world, crate))
        undoShifts(world, 0);
    reportDisturbances(world);
}

Crates::Shove Crates::shove(World& world, std::span<const PartId> crates)
{
    m_shifts.clear();
    m_examined = {};
    const bool succeeded = std::ranges::all_of(crates, [&](PartId crate) {
        m_unyielding.clear();
        return settle(world, crate);
    });
    if (!succeeded)
        undoShifts(world, 0);
    return {succeeded, reportDisturbances(world), m_examined};
}

void Crates::strike(World& world, BodyId crate, Vec2 ballVelocity, Vec2 normal)
{
    assert(world.mobility(crate) == Mobility::Loose);
    const PartId id = world.moving().member(crate).part;
    const Vec2 velocity = world.moving().part(id).velocity;
    const double approach = std::max(dot(velocity - ballVelocity, normal), 0.0);
    setVelocity(world, id, velocity - normal * (approach * strikeShare));
    reportDisturbances(world);
}

void Crates::moveTo(World& world, BodyId crate, Vec2 position)
{
    assert(world.mobility(crate) == Mobility::Loose);
    const PartId id = world.moving().member(crate).part;
    touch(world, id);
    world.moving().place(id, position);
    reportDisturbances(world);
}

void Crates::free(World& world, BodyId crate)
{
    const MovingGeometry& moving = world.moving();
    std::vector<Convex> pieces;
    moving.forEachPieceOf(
        crate, [&](const MovingGeometry::Piece& piece) { pieces.emplace_back(moving.view(piece), Pose()); });
    const Obstacles others = [&](const Rect& area, const auto& visit) {
        world.forEachPiece(area, [&](BodyId body, ConvexView piece) {
            if (body != crate && stopsCrates(world.surface(body)))
                visit(piece);
        });
    };
    if (const auto move = pushOut(pieces, others, {m_area}))
        moveTo(world, crate, world.pose(crate).position + *move);
}

void Crates::stop(World& world, BodyId crate)
{
    assert(world.mobility(crate) == Mobility::Loose);
    setVelocity(world, world.moving().member(crate).part, {});
    reportDisturbances(world);
}

/// Moves the crate, or the crates in its way, until it overlaps nothing.
bool Crates::settle(World& world, PartId crate)
{
    const Vec2& position = world.moving().part(crate).pose.position;
    const Vec2 start = position;
    const std::size_t unyieldingBefore = m_unyielding.size();
    m_unyielding.push_back(crate);
    Vec2 previous;
    for (int attempt = 0; attempt < 16 && m_shifts.size() < maxShifts; ++attempt) {
        const auto obstruction = deepestObstruction(world, crate);
        if (!obstruction) {
            m_unyielding.resize(unyieldingBefore);
            return true;
        }
        const auto& [other, gap] = *obstruction;
        if (world.mobility(other) == Mobility::Loose) {
            const PartId pushed = world.moving().member(other).part;
            if (std::ranges::find(m_unyielding, pushed) == m_unyielding.end()) {
                const std::size_t keep = m_shifts.size();
                shift(world, pushed, gap.normal * gap.distance);
                stopApproach(world, crate, other, gap.normal, true);
                if (settle(world, pushed))
                    continue;
                undoShifts(world, keep);
            }
        }
        const auto move = slideOut(gap, previous);
        // A longer move could take the crate through a thin wall.
        if (!move || length(position + *move - start) > 2 * m_longestShove)
            break;
        shift(world, crate, *move);
        stopApproach(world, crate, other, gap.normal, false);
        previous = gap.normal;
    }
    setVelocity(world, crate, {});
    return false;
}

std::optional<Overlap> Crates::deepestObstruction(const World& world, PartId crate)
{
    using Piece = MovingGeometry::Piece;
    const MovingGeometry& moving = world.moving();
    const Rect bounds = moving.bounds(crate);
    m_examined = m_examined.united(bounds);
    Vec2& lastNormal = m_states[indexOf(crate)].lastNormal;
    Overlap deepest{BodyId::Frame, {-crateSlop, {}}};
    const Vec2 inwards = m_area.moveInside(bounds);
    for (const Vec2 move : {Vec2{inwards.x, 0}, Vec2{0, inwards.y}}) {
        if (const double depth = std::abs(move.x + move.y); - depth < deepest.gap.distance)
            deepest.gap = {-depth, move / depth};
    }
    moving.forEachPieceOf(m_states[indexOf(crate)].body, [&](const Piece& own) {
        const Rect area = own.bounds.grown(-crateSlop);
        const ConvexView view = moving.view(own);
        // Most neighbours only touch, which the last line of contact or the quick gap shows.
        const auto gapTo = [&](ConvexView piece) -> std::optional<Gap> {
            const double enough = deepest.gap.distance + tolerance::touch;
            const double alongLast = -view.extent(-lastNormal) - piece.extent(lastNormal);
            if (alongLast > enough)
                return std::nullopt;
            const bool isSameContact = alongLast > -m_longestShove;
            if (!isSameContact && quickGap(view, piece, enough).distance > enough)
                return std::nullopt;
            const Gap gap = gapBetween(view, piece);
            lastNormal = gap.normal;
            return gap;
        };
        world.forEachFixedPiece(area, [&](BodyId other, ConvexView piece) {
            const auto gap = stopsCrates(world.surface(other)) ? gapTo(piece) : std::nullopt;
            if (gap && gap->distance < deepest.gap.distance)
                deepest = {other, *gap};
        });
        moving.findDeepest(area, crate, deepest, [&](const Piece& piece) {
            return stopsCrates(piece.surface) ? gapTo(moving.view(piece)) : std::nullopt;
        });
    });
    return deepest.gap.distance < -crateSlop ? std::optional(deepest) : std::nullopt;
}

/// Ends the crate's approach to `other`, whose surface faces `normal`. Two crates share the difference.
void Crates::stopApproach(World& world, PartId crate, BodyId other, Vec2 normal, bool otherYields)
{
    const MovingGeometry::Part& own = world.moving().part(crate);
    const Vec2 surface = world.mobility(other) == Mobility::Fixed
                             ? Vec2{}
                             : world.placement(other).velocityAt(own.pose.position);
    const double approach = dot(surface - own.velocity, normal);
    if (approach <= 0)
        return;
    const Vec2 change = normal * (otherYields ? approach / 2 : approach);
    setVelocity(world, crate, own.velocity + change);
    if (otherYields)
        setVelocity(world, world.moving().member(other).part, surface - change);
}

void Crates::setVelocity(World& world, PartId crate, Vec2 velocity)
{
    touch(world, crate);
    const double speed = length(velocity);
    world.moving().setVelocity(crate, speed > topSpeed ? velocity * (topSpeed / speed) : velocity);
}

void Crates::shift(World& world, PartId crate, Vec2 offset)
{
    touch(world, crate);
    const Vec2 position = world.moving().part(crate).pose.position;
    m_shifts.push_back({crate, position});
    world.moving().place(crate, position + offset);
}

void Crates::undoShifts(World& world, std::size_t keep)
{
    for (; m_shifts.size() > keep; m_shifts.pop_back())
        world.moving().place(m_shifts.back().crate, m_shifts.back().position);
}

/// Call this before a crate is changed in any way but by sliding freely.
void Crates::touch(const World& world, PartId crate)
{
    State& state = m_states[indexOf(crate)];
    if (state.isTouched)
        return;
    state.isTouched = true;
    const MovingGeometry::Part& part = world.moving().part(crate);
    m_touched.push_back({crate, part.pose.position, part.velocity});
}

/// Tells the others of each touched crate that is not as it was. Returns whether there was any.
bool Crates::reportDisturbances(World& world)
{
    bool any = false;
    for (const Before& before : m_touched) {
        m_states[indexOf(before.crate)].isTouched = false;
        const MovingGeometry::Part& part = world.moving().part(before.crate);
        if (part.pose.position != before.position || part.velocity != before.velocity) {
            disturb(world, before.crate);
            any = true;
        }
    }
    m_touched.clear();
    return any;
}

void Crates::disturb(World& world, PartId crate)
{
    State& state = m_states[indexOf(crate)];
    const Substep now = world.moving().drives().substep();
    const bool isPushed = now <= state.lastDisturbed + calmSubsteps;
    state.lastDisturbed = now;
    if (!state.isActive) {
        state.isActive = true;
        const auto place = std::ranges::lower_bound(m_active, crate);
        m_nextActive += place - m_active.begin() < static_cast<std::ptrdiff_t>(m_nextActive) ? 1 : 0;
        m_active.insert(place, crate);
    }
    if (isPushed)
        followPushed(world, crate);
    else
        makeSteady(world, crate);
}

/// From now on, only the crate's region can be relied on. That is renewed when the crate has left it.
void Crates::followPushed(World& world, PartId crate)
{
    const MovingGeometry& moving = world.moving();
    const MovingGeometry::Part& part = moving.part(crate);
    const Rect bounds = moving.bounds(crate);
    if (!part.isSteady && m_states[indexOf(crate)].announced.contains(bounds))
        return;
    constexpr double room = 1;      // px
    constexpr double ahead = 0.125; // s
    announce(world, crate, bounds.united(bounds.moved(part.velocity * ahead)).grown(room), std::nullopt);
}

void Crates::announce(World& world, PartId crate, const Rect& region, const std::optional<Speeds>& speeds)
{
    MovingGeometry& moving = world.moving();
    State& state = m_states[indexOf(crate)];
    // A mover that the crate has jammed waits for it to leave, too.
    const MovingGeometry::Part& part = moving.part(crate);
    const Rect left = part.isSteady && part.speeds.isStill() ? moving.region(crate) : Rect{};
    moving.setOutlook(crate, region, speeds);
    moving.changes().add(ChangeLog::Kind::Arrival, moving.region(crate).united(left));
    state.announced = region;
    state.nextTest = 0;
}

/// From now on the crate is taken to slide straight, until friction stops it.
void Crates::makeSteady(World& world, PartId crate)
{
    const MovingGeometry& moving = world.moving();
    const Vec2 velocity = moving.part(crate).velocity * 1.0001; // This allows for rounding.
    const Rect bounds = moving.bounds(crate);
    const Rect atRest = bounds.moved(velocity * (length(velocity) / (2 * friction)));
    announce(world, crate, bounds.united(atRest), Speeds{Rect::between({}, velocity)});
}

} // namespace bw
