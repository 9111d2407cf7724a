#include "level/object.h"

namespace bw {
namespace {

Rect alongPath(const Object& object, const Rect& own)
{
    Rect all = own;
    for (const Vec2 offset : object.details->path)
        all = all.united(own.moved(offset));
    return all;
}

} // namespace

Details& SharedDetails::edit()
{
    // This always copies, because another thread may be reading these details through a snapshot.
    m_details = std::make_shared<Details>(**this);
    return *m_details;
}

const Details& SharedDetails::defaults()
{
    static const Details details;
    return details;
}

int Object::defaultScore() const
{
    if (kind != Kind::Brick)
        return info(kind).score;
    return info(type).breakable ? info(kind).score * hits : 1000;
}

void Object::layBetween(Vec2 from, Vec2 to, double thickness)
{
    shape = Shape::capsule({length(to - from) + thickness, thickness});
    position = (from + to) * 0.5;
    // A capsule looks the same either way round; this keeps its top, and so a gate's direction, upwards.
    const Vec2 along = to.x < from.x ? from - to : to - from;
    rotation = from == to ? 0 : headingOf(-perpendicular(along));
}

void Object::setKind(Kind newKind)
{
    if (kind == newKind)
        return;
    kind = newKind;
    type = BrickType::Normal;
    hits = 1;
    ownScore.reset();
    if (!canHoldDrop())
        drop = PowerUp::None;
    if (details.isSet()) {
        const Details plain;
        Details& own = details.edit();
        own.direction = plain.direction;
        own.link = plain.link;
        own.factor = plain.factor;
        own.boost = plain.boost;
    }
}

Rect travelBounds(const Object& object)
{
    return object.isMover() ? alongPath(object, object.bounds()) : object.bounds();
}

Rect roamingBounds(const Object& object)
{
    return object.isMover() && object.details->spin != 0
               ? alongPath(object, Rect::around(object.position, object.shape.outerRadius()))
               : travelBounds(object);
}

std::vector<Convex> sweptPieces(const Object& object)
{
    // A detailed polygon on a long path is taken as its circle too, which keeps the count down.
    constexpr std::size_t mostPieces = 4096;
    const Details& details = *object.details;
    std::vector<Vec2> stops{{}};
    stops.insert(stops.end(), details.path.begin(), details.path.end());
    if (details.path.empty() || details.pathMode == PathMode::Loop)
        stops.emplace_back();
    const std::size_t count = object.shape.pieceCount();
    const bool asCircle = details.spin != 0 || (!details.path.empty() && count * stops.size() > mostPieces);
    const double radius = asCircle ? object.shape.outerRadius() : 0;

    std::vector<Convex> swept;
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        const Vec2 from = stops[stop - 1];
        const Vec2 to = stops[stop];
        if (asCircle)
            swept.push_back(Convex::capsule(object.position + from, object.position + to, radius));
        for (std::size_t i = 0; !asCircle && i < count; ++i)
            swept.push_back(
                blockedMoves(Convex::capsule(-from, -to, 0), object.shape.piece(i, object.pose())));
    }
    return swept;
}

Rect boundsOf(std::span<const Object> objects)
{
    Rect bounds;
    for (const Object& object : objects)
        bounds = bounds.united(object.bounds());
    return bounds;
}

} // namespace bw
