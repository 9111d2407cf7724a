#pragma once

#include "render/badges.h"
#include "render/shading.h"
#include "render/view.h"

#include <QPainter>
#include <QPainterPath>

namespace bw {

/// Says how an object shows, beyond what it is.
struct Look {
    Pose pose;
    Highlight highlight = Highlight::None;
    /// This is set in play. Without it, the object is shown in the designer's view, which also shows markers
    /// and hidden bricks.
    std::optional<int> hitsLeft = {};
    unsigned opacity = 256;
    bool showsDrop = true;
    std::optional<Badge> badge = {};
};

enum class Backdrop { Plain, Scenic };

/// This is the one painter: of the canvas, the player, thumbnails and `render`.
class LevelPainter {
public:
    /// The image must be RGB32 or ARGB32_Premultiplied, with a device pixel ratio of 1.
    LevelPainter(QImage& image, const View& view, const QRect& clip);

    /// What is painted only shows if it meets this part of the level.
    const Rect& visibleArea() const { return m_area; }

    void fill(QRgb color);
    /// Paints all but the field.
    void surroundings(const LevelSettings& settings, QRgb color);
    void field(const LevelSettings& settings, Backdrop backdrop);
    void object(const Object& object, const Look& look);
    void object(const Object& placed, Highlight highlight = Highlight::None);
    void paddle(Vec2 centre, double width, QRgb color, unsigned opacity = 256);
    void ball(Vec2 centre, double radius, QRgb color);
    void drop(PowerUp powerUp, Vec2 centre, Vec2 size);
    /// Paints a flat box or disc, for sparks and trails. `color` may be translucent.
    void spot(const Pose& pose, Vec2 size, double radius, QRgb color);
    void ring(Vec2 centre, double radius, double thickness, QRgb color);
    void glyph(Glyph glyph, Vec2 centre, double side, QRgb ink, double degrees = 0);

    /// Returns a painter that works in the level's coordinates, and is clipped and smoothed.
    QPainter& painter();

private:
    void body(const Shape& shape, const Pose& pose, const Material& material, QRgb flatColor);

    QImage& m_image;
    View m_view;
    QRect m_clip;
    Rect m_area;
    Shader m_shader;
    std::optional<QPainter> m_painter;
};

/// Returns the outline in the level's coordinates.
[[nodiscard]] QPainterPath outlineOf(const Figure& figure);

/// What is not in play yet is drawn with this opacity, of 256.
inline constexpr unsigned ghostOpacity = 90;
inline constexpr QRgb paddleColor = 0xffc9d6f2;

} // namespace bw
