#include "render/level_painter.h"

#include "geometry/random.h"

namespace bw {
namespace {

// In the image's pixels.
constexpr double largestDot = 5;
constexpr double largestFlatPolygon = 20;
constexpr double smallestGlyph = 6.5;
constexpr int largestGlyph = 512;

Material faded(Material material, unsigned opacity)
{
    for (QRgb* color : {&material.top, &material.bottom, &material.rimTop, &material.rimBottom})
        *color = withAlpha(*color, qAlpha(*color) * opacity / 256);
    return material;
}

QLinearGradient downwards(const QRectF& area, QRgb top, QRgb bottom)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops({{0, QColor::fromRgba(top)}, {1, QColor::fromRgba(bottom)}});
    return gradient;
}

std::optional<Symbol> symbolOf(BrickType type)
{
    constexpr std::array symbols{Symbol::Rivet, Symbol::Zigzag, Symbol::Eye,
                                 Symbol::Cross, Symbol::Burst,  Symbol::Sprout};
    return type == BrickType::Normal ? std::nullopt : std::optional(symbols[static_cast<int>(type) - 1]);
}

QImage transparentSquare(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

} // namespace

LevelPainter::LevelPainter(QImage& image, const View& view, const QRect& clip)
    : m_image(image), m_view(view), m_clip(clip & image.rect()), m_area(view.areaOf(m_clip)),
      m_shader(image, clip)
{
}

QPainter& LevelPainter::painter()
{
    if (!m_painter) {
        m_painter.emplace(&m_image);
        m_painter->setClipRect(m_clip);
        m_painter->setRenderHint(QPainter::Antialiasing);
        m_painter->setTransform(m_view.transform());
    }
    return *m_painter;
}

void LevelPainter::surroundings(const Rules& rules, QRgb color)
{
    for (const QRect& part : QRegion(m_clip) - m_view.pixelsOf(rules.field()).adjusted(5, 5, -5, -5))
        m_shader.gradient(fromQt(QRectF(part)), color, color);
}

void LevelPainter::fill(QRgb color)
{
    m_shader.gradient(fromQt(QRectF(m_clip)), color, color);
}

void LevelPainter::field(const Rules& rules, Backdrop backdrop)
{
    const ThemeColors colors = colorsOf(rules.theme);
    m_shader.gradient(m_view.toImage(rules.field()), colors.top, colors.bottom);
    if (backdrop == Backdrop::Scenic)
        scenery(rules);
    if (rules.floor == Floor::Closed)
        m_shader.gradient(
            m_view.toImage(Rect{{0, rules.size.y - std::max(2.0, 1 / m_view.scale)}, rules.size}),
            colors.accent, colors.accent);
}

void LevelPainter::scenery(const Rules& rules)
{
    const Vec2 size = rules.size;
    const QRgb accent = colorsOf(rules.theme).accent;
    const double unit = std::min(size.x, size.y) / 460;
    Random random(static_cast<std::uint64_t>(rules.theme) + 7);
    // Specks too faint to be taken for a ball.
    for (int i = 0; i < 70; ++i) {
        const Vec2 place{random.between(0.01, 0.99) * size.x, random.between(0.01, 0.8) * size.y};
        const double radius = random.between(0.5, 1.1) * unit;
        spot({place, {}}, {2 * radius, 2 * radius}, radius, withAlpha(accent, 25 + random.below(70)));
    }
    const bool jagged =
        rules.theme == Theme::Ember || rules.theme == Theme::Forest || rules.theme == Theme::Slate;
    const int peaks = rules.theme == Theme::Forest ? 22 : 7;
    for (int ridge = 0; ridge < 3; ++ridge) {
        const auto height = [&](int peak) {
            return size.y - (120 - 36 * ridge + (peak % 2 == 0 ? -1 : 1) * random.between(4, 22)) * unit;
        };
        QPainterPath path(toQt(size));
        path.lineTo(0, size.y);
        path.lineTo(0, height(ridge));
        for (int peak = 1; peak <= peaks + ridge; ++peak) {
            const QPointF from = path.currentPosition();
            const QPointF to(size.x * peak / (peaks + ridge), height(peak + ridge));
            const double middle = (from.x() + to.x()) / 2;
            if (jagged)
                path.lineTo(to);
            else
                path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
        }
        if (m_area.max.y > size.y - 145 * unit)
            painter().fillPath(path, QColor::fromRgba(withAlpha(night, 44)));
    }
}

void LevelPainter::object(const Object& placed, Highlight highlight)
{
    // Far out, not even the turn matters.
    const Vec2 size = placed.shape.size() * m_view.scale;
    if (std::max(size.x, size.y) > largestDot || placed.shape.asPolygon())
        object(placed, {placed.pose(), highlight});
    else if (m_area.contains(placed.position) && placed.kind != Kind::Marker)
        m_shader.dot(Rect::around(m_view.toImage(placed.position), size * 0.5),
                     flatColorOf(placed, highlight));
}

void LevelPainter::object(const Object& object, const Look& look)
{
    const Rect bounds = object.shape.bounds(look.pose);
    if (!bounds.meets(m_area) || (look.hitsLeft && object.kind == Kind::Marker))
        return;
    const Vec2 size = object.shape.size() * m_view.scale;
    const QRgb flat = flatColorOf(object, look.highlight);
    if (std::max(size.x, size.y) <= largestDot) {
        m_shader.dot(m_view.toImage(bounds), flat);
        return;
    }
    const unsigned opacity =
        !look.hitsLeft && object.type == BrickType::Hidden ? look.opacity * 2 / 5 : look.opacity;
    const Material material = materialOf(object, look.highlight);
    body(object.shape, look.pose, opacity < 256 ? faded(material, opacity) : material, flat);
    if (std::min(size.x, size.y) >= smallestGlyph)
        marks(object, look);
}

void LevelPainter::body(const Shape& shape, const Pose& pose, const Material& material, QRgb flatColor)
{
    const double scale = m_view.scale;
    const Pose onImage{m_view.toImage(pose.position), pose.rotation};
    if (!shape.asPolygon()) {
        m_shader.roundedBox(onImage, shape.size() * (scale / 2), shape.cornerRadius() * scale, material,
                            scale);
    } else if (std::max(shape.size().x, shape.size().y) * scale <= largestFlatPolygon) {
        for (std::size_t i = 0; i < shape.pieceCount(); ++i) {
            Convex piece;
            for (const Corner& corner : shape.asPolygon()->piece(i).corners)
                piece.add({onImage.toWorld(corner.point * scale), pose.rotation(corner.normal)});
            m_shader.piece(piece, flatColor);
        }
    } else {
        const QPainterPath outline = outlineOf({shape, pose});
        const QRectF bounds = outline.boundingRect();
        painter().fillPath(outline, downwards(bounds, material.top, material.bottom));
        // A wide pen is slow on thousands of points, and a hairline is not.
        const double rim =
            shape.asPolygon()->points().size() > 500 ? 0 : std::min(material.rim * 0.9, 4 / scale);
        painter().strokePath(outline, QPen(downwards(bounds, material.rimTop, material.rimBottom), rim,
                                           Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
}

void LevelPainter::marks(const Object& object, const Look& look)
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
            glyph(mark, centre + along * (length * ((i + 0.5) / count - 0.5)), side, ink, degrees);
    };
    switch (object.kind) {
    case Kind::Brick:
        return brickMarks(object, look, centre, along, length, thickness);
    case Kind::Bumper:
        return row(Symbol::Ring, thickness * 0.5, light);
    case Kind::Crate:
        return glyph(Symbol::Brace, centre, thickness * 0.7, withAlpha(night, 110), turn);
    case Kind::Gate:
        return row(Symbol::Arrow, std::min(thickness * 0.95, 22.0), light, turn + object.details->direction);
    case Kind::Portal:
        return glyph(Glyph::number(object.details->link), centre, std::min(thickness * 0.5, 24.0), light);
    case Kind::Hazard:
        return row(Symbol::Danger, std::min(thickness * 0.62, 20.0), 0xffffc850);
    case Kind::Zone:
        return row(object.details->factor >= 1 ? Symbol::Faster : Symbol::Slower,
                   std::min(thickness * 0.6, 26.0), withAlpha(light, 130));
    case Kind::Pickup:
        return glyph(Symbol::Star, centre, thickness * 0.66, 0xb0803c00);
    default:
        if (object.drop != PowerUp::None)
            glyph(object.drop, centre, thickness * 0.62, withAlpha(light, 170));
    }
}

void LevelPainter::brickMarks(const Object& brick, const Look& look, Vec2 centre, Vec2 along, double length,
                              double side)
{
    const int hits = look.hitsLeft.value_or(brick.hits);
    if (hits < brick.hits) {
        const double turn = headingOf(perpendicular(-along));
        const double aside = (length - side) * 0.42;
        glyph(Symbol::Crack, centre - along * aside, side * 0.9, withAlpha(night, 170), turn);
        if (2 * hits <= brick.hits)
            glyph(Symbol::Cracks, centre + along * aside, side * 0.9, withAlpha(night, 170), turn);
    }
    std::array<Glyph, 3> row;
    int count = 0;
    if (const auto symbol = symbolOf(brick.type);
        symbol && !(brick.type == BrickType::Hidden && look.hitsLeft))
        row[count++] = *symbol;
    if (hits > 1 && brick.isRequired())
        row[count++] = Glyph::number(hits);
    const bool hasDrop = brick.drop != PowerUp::None;
    if (hasDrop)
        row[count++] = brick.drop;
    const double pitch = std::min({side * 0.8, length * 0.9 / std::max(count, 1), 26.0});
    const bool faint = brick.type == BrickType::Hidden && !look.hitsLeft;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = centre + along * (pitch * (i - (count - 1) / 2.0));
        const bool isDrop = hasDrop && i == count - 1;
        if (isDrop)
            spot({place, {}}, {pitch, pitch}, pitch * 0.32,
                 withAlpha(mixed(colorOf(info(brick.drop).nature), night, 150), 235));
        glyph(row[i], place, pitch * (isDrop ? 0.76 : 0.82),
              isDrop || faint ? white : inkOn(opaque(brick.color())));
    }
}

void LevelPainter::glyph(Glyph glyph, Vec2 centre, double side, QRgb ink, double degrees)
{
    if (side * m_view.scale < smallestGlyph * 0.7 || !Rect::around(centre, side).meets(m_area))
        return;
    const int pixels = static_cast<int>(std::min<double>(std::round(side * m_view.scale), largestGlyph));
    const Vec2 corner = m_view.toImage(centre) - Vec2{0.5, 0.5} * pixels;
    m_shader.stamp(glyph.picture(pixels, ink, 3 * static_cast<int>(std::lround(degrees / 3))),
                   static_cast<int>(std::lround(corner.x)), static_cast<int>(std::lround(corner.y)));
}

void LevelPainter::spot(const Pose& pose, Vec2 size, double radius, QRgb color)
{
    const double scale = m_view.scale;
    if (!Rect::around(pose.position, size.x + size.y).meets(m_area))
        return;
    // Only when the whole view is far out; close up, a small spot stays round.
    if (scale < 1 && std::max(size.x, size.y) * scale <= largestDot)
        return m_shader.speck(Rect::around(m_view.toImage(pose.position), size * (scale / 2)), color);
    m_shader.roundedBox({m_view.toImage(pose.position), pose.rotation}, size * (scale / 2), radius * scale,
                        {color, color, color, color, 0, 0, 0}, scale);
}

void LevelPainter::ring(Vec2 centre, double radius, double thickness, QRgb color)
{
    body(Shape::circle(radius), {centre, {}}, {0, 0, color, color, static_cast<float>(thickness), 0, 0},
         color);
}

void LevelPainter::paddle(Vec2 centre, double width, QRgb color, unsigned opacity)
{
    Material material = glossy(color);
    material.inset = 0;
    material.bottom = mixed(color, night, 110);
    body(Shape::capsule({width, paddleThickness}), {centre, {}}, faded(material, opacity), color);
    spot({centre, {}}, {width * 0.5, 3.5}, 2, withAlpha(night, 150 * opacity / 256));
    spot({centre, {}}, {width * 0.5 - 1.5, 2}, 1, withAlpha(selectionColor, 255 * opacity / 256));
}

void LevelPainter::ball(Vec2 centre, double radius, QRgb color)
{
    radius = std::max(radius, 1.5 / m_view.scale);
    spot({centre, {}}, Vec2{3, 3} * radius, 1.5 * radius, withAlpha(color, 36));
    body(Shape::circle(radius), {centre, {}},
         {white, mixed(color, night, 50), white, mixed(color, night, 80), 0.8F, 0, 0}, color);
}

void LevelPainter::drop(PowerUp powerUp, Vec2 centre, Vec2 size)
{
    // Good ones are round, and bad ones have corners.
    const Nature nature = info(powerUp).nature;
    Material material = glossy(colorOf(nature));
    material.rounding = nature == Nature::Bad ? 0 : 4;
    material.rimTop = white;
    material.rimBottom = mixed(material.top, white, 90);
    body(nature == Nature::Good ? Shape::capsule(size) : Shape::box(size), {centre, {}}, material,
         material.top);
    glyph(powerUp, centre, size.y * 0.74, white);
}

QPainterPath outlineOf(const Figure& figure)
{
    QPainterPath path;
    if (const Polygon* polygon = figure.shape.asPolygon()) {
        QPolygonF points;
        for (const Vec2 point : polygon->points())
            points.append(toQt(point));
        path.addPolygon(points);
        path.closeSubpath();
    } else {
        path.addRoundedRect(toQt(figure.shape.localBounds()), figure.shape.cornerRadius(),
                            figure.shape.cornerRadius());
    }
    const auto& [position, turn] = figure.pose;
    return QTransform(turn.cos, turn.sin, -turn.sin, turn.cos, position.x, position.y).map(path);
}

QImage renderLevel(const Level& level, QSize size)
{
    const Rules& rules = level.rules;
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    // A size that was rounded from the field's leaves no line at the edge.
    View view = View::fitting(rules.field(), image.rect());
    if (const double covering = std::max(size.width() / rules.size.x, size.height() / rules.size.y);
        rules.size.x * covering < size.width() + 1 && rules.size.y * covering < size.height() + 1)
        view = {covering, {}};
    LevelPainter painter(image, view, image.rect());
    painter.fill(night);
    painter.field(rules, Backdrop::Scenic);
    for (const Object& object : level.objects)
        painter.object(object);
    const Vec2 paddle{rules.size.x / 2, rules.paddleY()};
    painter.paddle(paddle, rules.paddleWidth, paddleColor);
    painter.ball(paddle - Vec2{0, paddleThickness / 2 + rules.ballRadius}, rules.ballRadius, white);
    return image;
}

QImage renderObject(const Object& object, int side)
{
    QImage image = transparentSquare(side);
    LevelPainter painter(image, View::fitting(object.bounds().grown(1), image.rect()), image.rect());
    // What is made of glass needs the night behind it.
    painter.painter().fillPath(
        outlineOf(object.figure()),
        QColor::fromRgba(withAlpha(
            night,
            object.isSolid() && object.kind != Kind::Gate && object.type != BrickType::Hidden ? 0 : 230)));
    painter.object(object);
    return image;
}

QImage renderPowerUp(PowerUp powerUp, int side)
{
    QImage image = transparentSquare(side);
    if (powerUp != PowerUp::None)
        LevelPainter(image, View::fitting(Rect::around({}, 12), image.rect()), image.rect())
            .drop(powerUp, {}, {24, 19});
    return image;
}

} // namespace bw
