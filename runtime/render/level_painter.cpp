#include "render/level_painter.h"

#include "render/marks.h"
#include "render/scenery.h"

#include <cassert>

namespace bw {
namespace {

// This is in the image's pixels.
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

} // namespace

LevelPainter::LevelPainter(QImage& image, const View& view, const QRect& clip)
    : m_image(image), m_view(view), m_clip(clip & image.rect()), m_area(view.areaOf(m_clip)),
      m_shader(image, clip)
{
    assert(image.depth() == 32);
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

void LevelPainter::surroundings(const LevelSettings& settings, QRgb color)
{
    for (const QRect& part : QRegion(m_clip) - m_view.pixelsOf(settings.field()).adjusted(5, 5, -5, -5))
        m_shader.gradient(fromQt(QRectF(part)), color, color);
}

void LevelPainter::fill(QRgb color)
{
    m_shader.gradient(fromQt(QRectF(m_clip)), color, color);
}

void LevelPainter::field(const LevelSettings& settings, Backdrop backdrop)
{
    const ThemeColors colors = colorsOf(settings.theme);
    m_shader.gradient(m_view.toImage(settings.field()), colors.top, colors.bottom);
    if (backdrop == Backdrop::Scenic)
        paintScenery(*this, settings);
    if (settings.floor == Floor::Closed)
        m_shader.gradient(
            m_view.toImage(Rect{{0, settings.size.y - std::max(2.0, 1 / m_view.scale)}, settings.size}),
            colors.accent, colors.accent);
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
    Material material = materialOf(object, look.highlight);
    if (look.badge && look.highlight == Highlight::None) {
        material.rimTop = material.rimBottom = look.badge->color;
        material.rim = static_cast<float>(std::min(2.0, object.shape.thickness() / 5));
    }
    // The highlight is a line at any zoom, which leaves the colour to be seen.
    if (look.highlight == Highlight::Selected)
        material.rim = static_cast<float>(
            std::min({double{material.rim} * m_view.scale, 4.0, std::min(size.x, size.y) / 7}) /
            m_view.scale);
    body(object.shape, look.pose, opacity < 256 ? faded(material, opacity) : material, flat);
    if (std::min(size.x, size.y) < smallestGlyph)
        return;
    paintMarks(*this, object, look);
    if (look.badge && look.badge->isDrawn)
        paintBadge(*this, object, look.pose, *look.badge);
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
    // A spot becomes a speck only when the whole view is far out. Close up, a small spot stays round.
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

} // namespace bw
