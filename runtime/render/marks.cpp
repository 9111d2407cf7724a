#include "render/marks.h"

namespace bw {
namespace {

std::optional<Symbol> symbolOf(BrickType type)
{
    switch (type) {
    case BrickType::Metal:
        return Symbol::Rivet;
    case BrickType::Chaotic:
        return Symbol::Zigzag;
    case BrickType::Hidden:
        return Symbol::Eye;
    case BrickType::Regenerating:
        return Symbol::Cross;
    case BrickType::Explosive:
        return Symbol::Burst;
    case BrickType::Growing:
        return Symbol::Sprout;
    case BrickType::Normal:
        break;
    }
    return std::nullopt;
}

/// As with the falling power-up, good ones are round, and bad ones have corners.
double roundnessOf(Nature nature)
{
    return nature == Nature::Good ? 0.5 : nature == Nature::Bad ? 0 : 0.28;
}

bool isPlain(const Object& object)
{
    return object.kind == Kind::Brick && object.type == BrickType::Normal && object.hits == 1 &&
           object.drop == PowerUp::None;
}

/// Marks stand in a row along the longer side, or alone in the thickest part of a polygon.
struct MarkRoom {
    Vec2 centre;
    Vec2 along;
    double length;
    double thickness;
};

MarkRoom roomForMarks(const Object& object, const Pose& pose)
{
    const Polygon* polygon = object.shape.asPolygon();
    const Vec2 size = polygon ? Vec2{2.4, 2} * polygon->innerDepth() : object.shape.size();
    return {pose.toWorld(object.shape.innerPoint()),
            pose.rotation(size.x >= size.y ? Vec2{1, 0} : Vec2{0, 1}), std::max(size.x, size.y),
            std::min(size.x, size.y)};
}

Vec2 badgeSize(const Object& object, const MarkRoom& room, const Badge& badge)
{
    const double side = std::min(room.thickness * (object.kind == Kind::Pickup ? 1 : 0.9), 22.0);
    const double lengthLeft = room.length - (object.kind == Kind::Brick && !isPlain(object) ? side : 0);
    return {badge.number > 0 && lengthLeft >= 1.7 * side ? 1.7 * side : side, side};
}

void paintBrickMarks(LevelPainter& painter, const Object& brick, const Look& look, Vec2 centre, Vec2 along,
                     double length, double side)
{
    const int hits = look.hitsLeft.value_or(brick.hits);
    const bool hasPicture = static_cast<bool>(brick.image());
    const auto crack = [&](Symbol symbol, double aside) {
        const double turn = headingOf(perpendicular(-along));
        if (hasPicture) // A light edge shows on dark art.
            painter.glyph(symbol, centre + along * (aside + side / 18), side * 0.9, withAlpha(white, 190),
                          turn);
        painter.glyph(symbol, centre + along * aside, side * 0.9, withAlpha(night, hasPicture ? 230 : 170),
                      turn);
    };
    if (hits < brick.hits)
        crack(Symbol::Crack, (side - length) * 0.42);
    if (hits < brick.hits && 2 * hits <= brick.hits)
        crack(Symbol::Cracks, (length - side) * 0.42);
    std::array<Glyph, 3> row;
    int count = 0;
    if (const auto symbol = symbolOf(brick.type);
        symbol && !(brick.type == BrickType::Hidden && look.hitsLeft))
        row[count++] = *symbol;
    if (hits > 1 && brick.isRequired())
        row[count++] = Glyph::number(hits);
    const bool hasDrop = brick.drop != PowerUp::None && look.showsDrop;
    if (hasDrop)
        row[count++] = brick.drop;
    const double pitch = std::min({side * (brick.shape.type() == ShapeType::Circle ? 0.62 : 0.84),
                                   length * 0.9 / std::max(count, 1), 26.0}) *
                         (hasPicture ? 0.72 : 1);
    const Nature nature = info(brick.drop).nature;
    const bool faint = brick.type == BrickType::Hidden && !look.hitsLeft;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = centre + along * (pitch * (i - (count - 1) / 2.0));
        const bool isDrop = hasDrop && i == count - 1;
        if (isDrop)
            painter.spot({place, {}}, {pitch, pitch}, pitch * roundnessOf(nature),
                         withAlpha(mixed(colorOf(nature), night, 110), 235));
        else if (hasPicture) // A dark disc sets it off from any art.
            painter.spot({place, {}}, {pitch, pitch}, pitch / 2, withAlpha(night, 185));
        painter.glyph(row[i], place, pitch * (isDrop || hasPicture ? 0.7 : 0.82),
                      isDrop || faint || hasPicture ? white : inkOn(opaque(brick.color())));
    }
}

} // namespace

void paintBadge(LevelPainter& painter, const Object& object, const Pose& pose, const Badge& badge)
{
    const MarkRoom room = roomForMarks(object, pose);
    const auto [width, side] = badgeSize(object, room, badge);
    const Vec2 along = room.along;
    Vec2 centre = room.centre;
    // A brick's own marks take the rest of its length.
    if (object.kind == Kind::Brick && !isPlain(object))
        centre -= along * std::max((room.length - width) / 2 - 1, 0.0);
    painter.spot({centre, {along.x, along.y}}, {width, side}, side / 2, badge.color);
    if (badge.number == 0) {
        painter.glyph(badge.symbol, centre, side * 0.74, night);
    } else if (width > side) {
        painter.glyph(badge.symbol, centre - along * (side * 0.33), side * 0.7, night);
        painter.glyph(Glyph::number(badge.number), centre + along * (side * 0.4), side * 0.6, night);
    } else {
        painter.glyph(badge.symbol, centre - Vec2{0, side * 0.18}, side * 0.56, night);
        painter.glyph(Glyph::number(badge.number), centre + Vec2{0, side * 0.22}, side * 0.42, night);
    }
}

void paintMarks(LevelPainter& painter, const Object& object, const Look& look)
{
    if (isPlain(object) || object.kind == Kind::Wall || object.isDecoration() ||
        (object.kind != Kind::Brick && object.image()))
        return;
    MarkRoom room = roomForMarks(object, look.pose);
    if (object.kind == Kind::Brick && look.badge && look.badge->isDrawn) {
        const double taken = std::min(badgeSize(object, room, *look.badge).x, room.length / 2);
        room.centre += room.along * (taken / 2);
        room.length -= taken;
    }
    const Vec2 centre = room.centre;
    const double thickness = room.thickness;
    const Rgb light = mixed(opaque(object.color()), white, 110);
    const double turn = headingOf(look.pose.rotation({0, -1}));
    const auto row = [&](Glyph mark, double side, Rgb ink, double degrees = 0) {
        const int count = std::clamp(static_cast<int>(room.length / (side * 1.7)), 1, 64);
        for (int i = 0; i < count; ++i)
            painter.glyph(mark, centre + room.along * (room.length * ((i + 0.5) / count - 0.5)), side, ink,
                          degrees);
    };
    switch (object.kind) {
    case Kind::Brick:
        return paintBrickMarks(painter, object, look, centre, room.along, room.length, thickness);
    case Kind::Bumper:
        return row(Symbol::Ring, thickness * 0.5, light);
    case Kind::Crate:
        return painter.glyph(Symbol::Brace, centre, thickness * 0.7, withAlpha(night, 110), turn);
    case Kind::Gate:
        return row(Symbol::Arrow, std::min(thickness * 0.95, 22.0), light, turn + object.details->direction);
    case Kind::Portal:
        return painter.glyph(Glyph::number(object.details->link), centre, std::min(thickness * 0.5, 24.0),
                             light);
    case Kind::Hazard:
        return row(Symbol::Danger, std::min(thickness * 0.62, 20.0), 0xffffc850);
    case Kind::Zone:
        return row(object.details->factor >= 1 ? Symbol::Faster : Symbol::Slower,
                   std::min(thickness * 0.6, 26.0), withAlpha(light, 130));
    case Kind::Pickup:
        return painter.glyph(Symbol::Star, centre, thickness * 0.66, 0xb0803c00);
    default:
        if (object.drop != PowerUp::None)
            painter.glyph(object.drop, centre, thickness * 0.62, withAlpha(light, 170));
    }
}

} // namespace bw
