#include "physics/clearance.h"

namespace bw {
namespace {

using Part = MovingGeometry::Part;
using Piece = MovingGeometry::Piece;
using PieceId = MovingGeometry::PieceId;

/// In a part with many pieces, only those within about this many pixels are looked at.
constexpr double lookAhead = 48;

/// Holds the time during which two convex things may touch. Any line that parts them narrows it.
class Window {
public:
    Window(double from, double to) : m_from(from), m_to(to) {}

    /// The two are `gap` pixels apart across some line, and close in at no more than `closing` px/s.
    void narrow(double gap, double closing)
    {
        if (closing > 0)
            m_from = std::max(m_from, gap / closing);
        else if (gap > 0)
            m_from = infinity;
        else if (closing < 0)
            m_to = std::min(m_to, gap / closing);
    }
    bool isEmpty() const { return m_from > m_to; }
    double start() const { return isEmpty() ? infinity : m_from; }

private:
    double m_from;
    double m_to;
};

double secondsToBall(ConvexView piece, const Speeds& speeds, const BallCourse& course, double radius,
                     Window window)
{
    const Ray& ray = course.ray;
    const auto narrow = [&](Vec2 normal, double pieceExtent) {
        const double own = speeds.along(normal);
        const double away = dot(normal, ray.direction);
        window.narrow(dot(normal, ray.origin) - pieceExtent - radius - tolerance::touch - own * course.lead,
                      own - std::min(away * course.slowest, away * course.fastest));
    };
    for (const Vec2 side : {perpendicular(ray.direction), -perpendicular(ray.direction)})
        narrow(side, piece.extent(side));
    if (window.isEmpty())
        return infinity;
    if (piece.corners.size() > 1) {
        for (const Corner& corner : piece.corners)
            narrow(corner.normal, dot(corner.point, corner.normal) + piece.radius);
    }
    if (piece.radius > 0) {
        for (const Corner& corner : piece.corners) {
            const Vec2 normal = normalized(ray.origin - corner.point);
            narrow(normal, piece.extent(normal));
        }
    }
    return window.start();
}

/// Describes a convex thing that may meet a crate, or a piece of the crate.
struct Solid {
    ConvexView view;
    Rect bounds;
    const Speeds& speeds;
};

/// Two things are given time to overlap by this many pixels.
constexpr double harmlessOverlap = crateSlop - tolerance::touch;

/// Returns the time after which they could overlap by more than the slop, or `limit`.
double secondsApart(const Solid& a, const Solid& b, double limit)
{
    Window window(0, limit);
    const auto narrow = [&](Vec2 towardsA, double gap) {
        window.narrow(gap + harmlessOverlap, b.speeds.along(towardsA) + a.speeds.along(-towardsA));
    };
    narrow({1, 0}, a.bounds.min.x - b.bounds.max.x);
    narrow({-1, 0}, b.bounds.min.x - a.bounds.max.x);
    narrow({0, 1}, a.bounds.min.y - b.bounds.max.y);
    narrow({0, -1}, b.bounds.min.y - a.bounds.max.y);
    // The bounds alone will do while they are far apart.
    constexpr double longEnough = 0.1; // s
    if (window.start() >= std::min(longEnough, limit))
        return std::min(window.start(), limit);
    const Vec2 normal = quickGap(a.view, b.view).normal;
    narrow(normal, -a.view.extent(-normal) - b.view.extent(normal));
    return std::min(window.start(), limit);
}

/// Does the same for a steady part, of which only the pieces that stop crates count.
double secondsApart(const MovingGeometry& moving, PartId id, const Solid& other, double limit)
{
    const Part& part = moving.part(id);
    Rect area = ChangeLog::everywhere;
    if (part.grid) {
        const Convex outline = moving.outline(id);
        const double closing = part.speeds.top() + other.speeds.top();
        const double soon = std::min(limit, lookAhead / 4 / closing);
        const double outside = secondsApart({outline, outline.view().bounds(), part.speeds}, other, limit);
        if (outside >= soon)
            return outside;
        limit = soon;
        area = other.bounds.grown(closing * soon);
    }
    moving.forEachPieceOf(id, area, [&](PieceId, const Piece& piece) {
        if (limit > 0 && stopsCrates(piece.surface))
            limit = secondsApart({moving.view(piece), piece.bounds, part.speeds}, other, limit);
    });
    return limit;
}

/// Does the same for a steady part and any other.
double secondsApart(const MovingGeometry& moving, PartId id, PartId otherId, double limit)
{
    const Part& other = moving.part(otherId);
    if (!other.isSteady) {
        const Rect& region = moving.region(otherId);
        return secondsApart(moving, id, {Convex::box(region), region, other.speeds}, limit);
    }
    const Part& own = moving.part(id);
    if (own.grid && other.grid) {
        // Pairs of their pieces would cost more than the tests that they save.
        const Convex a = moving.outline(id);
        const Convex b = moving.outline(otherId);
        return secondsApart({a, a.view().bounds(), own.speeds}, {b, b.view().bounds(), other.speeds}, limit);
    }
    const auto [few, rest] = other.grid ? std::pair(id, otherId) : std::pair(otherId, id);
    const Speeds& speeds = moving.part(few).speeds;
    moving.forEachPieceOf(few, ChangeLog::everywhere, [&, rest = rest](PieceId, const Piece& piece) {
        if (limit > 0 && stopsCrates(piece.surface))
            limit = secondsApart(moving, rest, {moving.view(piece), piece.bounds, speeds}, limit);
    });
    return limit;
}

} // namespace

double secondsClearOfMovingBodies(const MovingGeometry& moving, const BallCourse& course, double limit)
{
    const double radius = moving.ballRadius();
    double distance = limit * course.fastest;
    moving.forEachPart(course.ray, radius, distance, [&](PartId id, double entry) {
        const Part& part = moving.part(id);
        if (part.existingPieces == 0)
            return;
        double from = entry / course.fastest;
        Rect area = ChangeLog::everywhere;
        bool looksCloser = part.isSteady;
        if (part.isSteady && part.grid) {
            from = secondsToBall(moving.outline(id), part.speeds, course, radius, {from, limit});
            const double soon = lookAhead / (course.fastest + part.speeds.top());
            looksCloser = from < soon / 4 && soon > 2 * course.lead;
            if (looksCloser) {
                limit = std::min(limit, soon);
                area = Rect::between(course.ray.origin, course.ray.at(limit * course.fastest))
                           .grown(radius + tolerance::touch + part.speeds.top() * (limit + course.lead));
            }
        }
        if (looksCloser) {
            moving.forEachPieceOf(id, area, [&](PieceId, const Piece& piece) {
                if (limit > from && piece.surface != Surface::None)
                    limit = std::min(
                        limit, secondsToBall(moving.view(piece), part.speeds, course, radius, {from, limit}));
            });
        } else {
            limit = std::min(limit, from);
        }
        distance = limit * course.fastest;
    });
    return limit;
}

double secondsClearOfMovingBodies(const MovingGeometry& moving, Vec2 ball, double limit)
{
    const double reach = moving.ballRadius() + tolerance::touch;
    moving.forEachPart(Rect::around(ball, reach), [&](PartId id) {
        const Part& part = moving.part(id);
        const double speed = part.speeds.top();
        limit = part.isSteady ? std::min(limit, reach / 2 / speed) : 0;
        if (limit == 0)
            return;
        moving.forEachPieceOf(id, Rect::around(ball, reach + speed * limit),
                              [&](PieceId, const Piece& piece) {
                                  if (limit == 0 || piece.surface == Surface::None)
                                      return;
                                  const double gap = gapBetween(ball, moving.view(piece)).distance - reach;
                                  limit = gap > 0 ? std::min(limit, gap / speed) : 0;
                              });
    });
    return limit;
}

double secondsClearOfCrates(const MovingGeometry& moving, PartId part, double limit)
{
    for (const PartId crate : moving.neighbours(part)) {
        if (limit > 0 && moving.region(crate).meets(moving.region(part)))
            limit = secondsApart(moving, part, crate, limit);
    }
    return limit;
}

double secondsOfFreeSlide(const World& world, PartId crate, const Rect& allowed, double limit)
{
    const MovingGeometry& moving = world.moving();
    const Speeds& speeds = moving.part(crate).speeds;
    const Rect& region = moving.region(crate);
    if (!allowed.contains(region)) {
        const Rect bounds = moving.bounds(crate);
        const auto keepInside = [&](Vec2 outwards, double gap) {
            Window window(0, limit);
            window.narrow(gap + harmlessOverlap, speeds.along(outwards));
            limit = std::min(limit, window.start());
        };
        keepInside({-1, 0}, bounds.min.x - allowed.min.x);
        keepInside({1, 0}, allowed.max.x - bounds.max.x);
        keepInside({0, -1}, bounds.min.y - allowed.min.y);
        keepInside({0, 1}, allowed.max.y - bounds.max.y);
    }
    const Speeds still;
    world.forEachFixedPiece(region, [&](BodyId body, ConvexView piece) {
        if (limit > 0 && stopsCrates(world.surface(body)))
            limit = secondsApart(moving, crate, {piece, piece.bounds(), still}, limit);
    });
    for (const PartId other : moving.neighbours(crate)) {
        if (limit > 0 && moving.region(other).meets(region))
            limit = secondsApart(moving, crate, other, limit);
    }
    return limit;
}

double secondsOfStillness(const MovingGeometry& moving, const Rect& area, double limit)
{
    const Rect watched = area.grown(2 * crateSlop);
    const Convex box = Convex::box(watched);
    const Speeds still;
    moving.forEachPart(watched, [&](PartId id) {
        const Part& part = moving.part(id);
        if (!part.isSteady)
            limit = 0;
        else if (limit > 0 && part.isBlocking && !part.speeds.isStill())
            limit = secondsApart(moving, id, {box, watched, still}, limit);
    });
    return limit;
}

} // namespace bw
