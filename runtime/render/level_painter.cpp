#include "render/level_painter.h"

#include "render/marks.h"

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
    for (Rgb* color : {&material.top, &material.bottom, &material.rimTop, &material.rimBottom})
        *color = withAlpha(*color, alphaOf(*color) * opacity / 256);
    return material;
}

int nearestPixel(double place)
{
    return static_cast<int>(std::lround(place));
}

} // namespace

LevelPainter::LevelPainter(const PixelView& image, const View& view, const PixelRect& clip, Textures* kept)
    : m_image(image), m_view(view), m_area(view.areaOf(clip & image.rect())), m_shader(image, clip),
      m_keptTextures(kept)
{
}

LevelPainter LevelPainter::zoomed(Vec2 origin, double unit) const
{
    return {m_image, {m_view.scale * unit, m_view.toImage(origin)}, m_shader.clip(), m_keptTextures};
}

LevelPainter LevelPainter::clippedTo(const Rect& area) const
{
    const Rect clip = m_shader.clip().toRect();
    const Rect pixels = m_view.toImage(area);
    const Vec2 min = clip.nearest(pixels.min);
    const Vec2 max = clip.nearest(pixels.max);
    return {m_image,
            m_view,
            {nearestPixel(min.x), nearestPixel(min.y), nearestPixel(max.x), nearestPixel(max.y)},
            m_keptTextures};
}

void LevelPainter::fill(Rgb color)
{
    m_shader.gradient(m_shader.clip().toRect(), color, color);
}

void LevelPainter::box(const Rect& area, Rgb top, Rgb bottom)
{
    m_shader.gradient(m_view.toImage(area), top, bottom);
}

const Texture& LevelPainter::texture(const Asset& picture)
{
    std::shared_ptr<const Texture>& known =
        (m_keptTextures ? *m_keptTextures : m_ownTextures)[picture.data()->hash];
    if (!known)
        known = textureOf(picture);
    return *known;
}

Rgb LevelPainter::flatColor(const Object& object, Highlight highlight)
{
    const bool hasPicture = object.details.isSet() && object.image();
    return flatColorOf(hasPicture ? texture(object.image()).meanColor : opaque(object.color()), highlight);
}

void LevelPainter::object(const Object& placed, Highlight highlight)
{
    // Far out, not even the turn matters.
    const Vec2 size = placed.shape.size() * m_view.scale;
    if (std::max(size.x, size.y) > largestDot || placed.shape.asPolygon())
        object(placed, {placed.pose(), highlight});
    else if (m_area.contains(placed.position) && placed.kind != Kind::Marker)
        m_shader.dot(Rect::around(m_view.toImage(placed.position), size * 0.5), flatColor(placed, highlight));
}

void LevelPainter::object(const Object& object, const Look& look)
{
    const Rect bounds = object.shape.bounds(look.pose);
    if (!bounds.meets(m_area) || (look.hitsLeft && object.kind == Kind::Marker))
        return;
    const Vec2 size = object.shape.size() * m_view.scale;
    const Rgb flat = flatColor(object, look.highlight);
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
    const bool hasPicture = object.details.isSet() && object.image();
    if (hasPicture) {
        pictured(object, look, opacity);
        material.top = material.bottom = 0; // Only a highlight's rim is painted over it.
    }
    if (!hasPicture || look.highlight != Highlight::None)
        body(object.shape, look.pose, opacity < 256 ? faded(material, opacity) : material,
             hasPicture ? withAlpha(flat, 130) : flat);
    if (std::min(size.x, size.y) < smallestGlyph)
        return;
    paintMarks(*this, object, look);
    if (look.badge && look.badge->isDrawn)
        paintBadge(*this, object, look.pose, *look.badge);
}

/// The picture fills the shape's bounds. On a polygon, its opaque part does, so that a traced outline fits
/// it.
void LevelPainter::pictured(const Object& object, const Look& look, unsigned opacity)
{
    const Polygon* polygon = object.shape.asPolygon();
    const Texture& picture = texture(object.image());
    const Rect part = polygon ? picture.opaquePart : Rect{{}, {1, 1}};
    const Vec2 extent = object.shape.size() * m_view.scale;
    const Vec2 size{extent.x / part.size().x * (object.details->imageFlipX ? -1 : 1),
                    extent.y / part.size().y * (object.details->imageFlipY ? -1 : 1)};
    // A brick darkens as it is damaged.
    const auto damage =
        static_cast<unsigned>(150 * (object.hits - look.hitsLeft.value_or(object.hits)) / object.hits);
    const TexturePlacement placement{
        picture,
        {m_view.toImage(look.pose.position), look.pose.rotation},
        object.shape.localBounds().centre() * m_view.scale - scaled(part.centre(), size),
        size,
        opacity,
        look.highlight == Highlight::Overlapping ? withAlpha(overlapColor, 170) : withAlpha(night, damage)};
    if (!polygon)
        return m_shader.texturedBox(placement, extent / 2, object.shape.cornerRadius() * m_view.scale);
    Coverage coverage(m_shader.clip());
    coverage.addPolygon(pointsOnImage(*polygon, look.pose));
    m_shader.fill(std::move(coverage), placement);
}

std::vector<Vec2> LevelPainter::pointsOnImage(const Polygon& polygon, const Pose& pose) const
{
    std::vector<Vec2> points = polygon.points();
    for (Vec2& point : points)
        point = m_view.toImage(pose.toWorld(point));
    return points;
}

void LevelPainter::body(const Shape& shape, const Pose& pose, const Material& material, Rgb flatColor)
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
        const std::vector<Vec2> points = pointsOnImage(*shape.asPolygon(), pose);
        const Rect bounds = boundsOf(points);
        Coverage inside(m_shader.clip());
        inside.addPolygon(points);
        m_shader.fill(std::move(inside), {bounds.min.y, bounds.max.y, material.top, material.bottom});
        if (material.rim == 0)
            return;
        Coverage rim(m_shader.clip());
        rim.addOutline(points, std::clamp(material.rim * 0.9 * scale, 0.7, 4.0));
        m_shader.fill(std::move(rim), {bounds.min.y, bounds.max.y, material.rimTop, material.rimBottom});
    }
}

void LevelPainter::silhouette(const Figure& figure, Rgb color)
{
    body(figure.shape, figure.pose, {color, color, color, color, 0, 0, 0}, color);
}

void LevelPainter::polygon(std::span<const Vec2> points, const Gradient& gradient)
{
    if (!boundsOf(points).meets(m_area))
        return;
    std::vector<Vec2> onImage(points.begin(), points.end());
    for (Vec2& point : onImage)
        point = m_view.toImage(point);
    Coverage coverage(m_shader.clip());
    coverage.addPolygon(onImage);
    m_shader.fill(std::move(coverage), {m_view.toImage(Vec2{0, gradient.fromY}).y,
                                        m_view.toImage(Vec2{0, gradient.toY}).y, gradient.from, gradient.to});
}

void LevelPainter::glow(Vec2 centre, Vec2 radii, Rgb color)
{
    m_shader.glow(m_view.toImage(centre), radii * m_view.scale, color);
}

void LevelPainter::cover(const Asset& picture, const Rect& area, Rgb tint, bool isBlurred)
{
    const Texture& shown = texture(picture);
    const Vec2 size =
        shown.size() *
        (std::max(area.size().x / shown.size().x, area.size().y / shown.size().y) * m_view.scale);
    m_shader.texturedBox({shown, {m_view.toImage(area.centre()), {}}, -size / 2, size, 256, tint, isBlurred},
                         size / 2, 0);
}

Vec2 LevelPainter::sizeOf(const std::string& text, const TextStyle& style) const
{
    return textMask(text, style).size().toVec2() / m_view.scale;
}

Rect LevelPainter::text(const std::string& text, const TextStyle& style, Vec2 place, Vec2 anchor, Rgb color)
{
    const Mask& mask = textMask(text, style);
    const Vec2 size = mask.size().toVec2() / m_view.scale;
    const Vec2 corner = place - scaled(size, anchor);
    if (Rect{corner, corner + size}.meets(m_area)) {
        const Vec2 pixel = m_view.toImage(corner);
        m_shader.mask(mask, nearestPixel(pixel.x), nearestPixel(pixel.y), color);
    }
    return {corner, corner + size};
}

void LevelPainter::glyph(Glyph glyph, Vec2 centre, double side, Rgb ink, double degrees)
{
    if (side * m_view.scale < smallestGlyph * 0.7 || !Rect::around(centre, side).meets(m_area))
        return;
    const int pixels = static_cast<int>(std::min<double>(std::round(side * m_view.scale), largestGlyph));
    const Vec2 corner = m_view.toImage(centre) - Vec2{0.5, 0.5} * pixels;
    m_shader.mask(glyph.mask(pixels, 3 * static_cast<int>(std::lround(degrees / 3))), nearestPixel(corner.x),
                  nearestPixel(corner.y), ink);
}

void LevelPainter::spot(const Pose& pose, Vec2 size, double radius, Rgb color)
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

void LevelPainter::ring(Vec2 centre, double radius, double thickness, Rgb color)
{
    body(Shape::circle(radius), {centre, {}}, {0, 0, color, color, static_cast<float>(thickness), 0, 0},
         color);
}

void LevelPainter::paddle(const LevelSettings& settings, Vec2 centre, double width, Rgb color,
                          unsigned opacity)
{
    if (settings.paddleImage) {
        // A power-up's colour still shows.
        const Vec2 size = Vec2{width, paddleThickness} * m_view.scale;
        return m_shader.texturedBox({texture(settings.paddleImage),
                                     {m_view.toImage(centre), {}},
                                     -size / 2,
                                     size,
                                     opacity,
                                     color == paddleColor ? 0 : withAlpha(color, 130)},
                                    size / 2, size.y / 2);
    }
    const Rgb accent = accentOf(settings.theme);
    glow(centre + Vec2{0, 5}, {width * 0.75, 20}, withAlpha(accent, 110 * opacity / 256));
    Material material = glossy(color);
    material.inset = 0;
    material.bottom = mixed(color, night, 110);
    body(Shape::capsule({width, paddleThickness}), {centre, {}}, faded(material, opacity), color);
    spot({centre, {}}, {width * 0.5, 3.5}, 2, withAlpha(night, 150 * opacity / 256));
    spot({centre, {}}, {width * 0.5 - 1.5, 2}, 1, withAlpha(accent, 255 * opacity / 256));
}

void LevelPainter::ball(const LevelSettings& settings, Vec2 centre, Rgb color)
{
    const double radius = std::max(settings.ballRadius, 1.5 / m_view.scale);
    // On a designer's background, which may be bright, a dark rim sets the ball off better than a light.
    if (settings.background)
        spot({centre, {}}, Vec2{2.4, 2.4} * radius, 1.2 * radius, withAlpha(night, 150));
    else
        glow(centre, Vec2{2.6, 2.6} * radius, withAlpha(color, 110));
    if (settings.ballImage) {
        const Vec2 size = Vec2{2, 2} * (radius * m_view.scale);
        return m_shader.texturedBox({texture(settings.ballImage),
                                     {m_view.toImage(centre), {}},
                                     -size / 2,
                                     size,
                                     256,
                                     color == white ? 0 : withAlpha(color, 130)},
                                    size / 2, size.x / 2);
    }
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

} // namespace bw
