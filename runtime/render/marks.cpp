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

void paintBrickMarks(LevelPainter& painter, const Object& brick, const Look& look, Vec2 centre, Vec2 along,
                     double length, double side)
{
    const int hits = look.hitsLeft.value_or(brick.hits);
    if (hits < brick.hits) {
        const double turn = headingOf(perpendicular(-along));
        const double aside = (length - side) * 0.42;
        painter.glyph(Symbol::Crack, centre - along * aside, side * 0.9, withAlpha(night, 170), turn);
        if (2 * hits <= brick.hits)
            painter.glyph(Symbol::Cracks, centre + along * aside, side * 0.9, withAlpha(night, 170), turn);
    }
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
                                   length * 0.9 / std::max(count, 1), 26.0});
    const Nature nature = info(brick.drop).nature;
    const bool faint = brick.type == BrickType::Hidden && !look.hitsLeft;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = centre + along * (pitch * (i - (count - 1) / 2.0));
        const bool isDrop = hasDrop && i == count - 1;
        if (isDrop)
            painter.spot({place, {}}, {pitch, pitch}, pitch * roundnessOf(nature),
                         withAlpha(mixed(colorOf(nature), night, 110), 235));
        painter.glyph(row[i], place, pitch * (isDrop ? 0.7 : 0.82),
                      isDrop || faint ? white : inkOn(opaque(brick.color())));
    }
}

} // namespace

void paintMarks(LevelPainter& painter, const Object& object, const Look& look)
{
    const bool plain = object.kind == Kind::Brick && object.type == BrickType::Normal && object.hits == 1 &&
                       object.drop == PowerUp::None;
    if (plain || object.kind == Kind::Wall)
        return;
    // Marks stand in a row along the longer side, or alone in the thickest part of a polygon.
    Vec2 size = object.shape.size();
    const Vec2 centre = look.pose.toWorld(object.shape.innerPoint());
    if (const Polygon* polygon = object.shape.asPolygon())
        size = Vec2{2.4, 2} * polygon->innerDepth();
    const Vec2 along = look.pose.rotation(size.x >= size.y ? Vec2{1, 0} : Vec2{0, 1});
    const double length = std::max(size.x, size.y);
    const double thickness = std::min(size.x, size.y);
    const QRgb light = mixed(opaque(object.color()), white, 110);
    const double turn = headingOf(look.pose.rotation({0, -1}));
    const auto row = [&](Glyph mark, double side, QRgb ink, double degrees = 0) {
        const int count = std::clamp(static_cast<int>(length / (side * 1.7)), 1, 64);
        for (int i = 0; i < count; ++i)
            painter.glyph(mark, centre + along * (length * ((i + 0.5) / count - 0.5)), side, ink, degrees);
    };
    switch (object.kind) {
    case Kind::Brick:
        return paintBrickMarks(painter, object, look, centre, along, length, thickness);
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
