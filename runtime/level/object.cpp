#include "level/object.h"

namespace bw {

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

void Object::setGroup(GroupId id)
{
    if (id != group())
        details.edit().group = id;
}

void Object::setImage(const Asset& image)
{
    if (image.isSameInstance(details->image))
        return;
    Details& own = details.edit();
    own.image = image;
    if (!image)
        own.imageFlipX = own.imageFlipY = false;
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
    return object.isMover() ? alongPath(object.bounds(), *object.details) : object.bounds();
}

Rect roamingBounds(const Object& object)
{
    return object.isMover() && object.details->spin != 0
               ? alongPath(Rect::around(object.position, object.shape.outerRadius()), *object.details)
               : travelBounds(object);
}

std::vector<Convex> sweptPieces(const Object& object)
{
    std::vector<Convex> pieces;
    if (object.details->spin != 0)
        pieces.push_back(Convex::disc(object.position, object.shape.outerRadius()));
    for (std::size_t i = 0; object.details->spin == 0 && i < object.shape.pieceCount(); ++i)
        pieces.push_back(object.shape.piece(i, object.pose()));
    return alongPath(pieces, *object.details);
}

Rect boundsOf(std::span<const Object> objects)
{
    Rect bounds;
    for (const Object& object : objects)
        bounds = bounds.united(object.bounds());
    return bounds;
}

} // namespace bw
