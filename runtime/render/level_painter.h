#pragma once

#include "render/badges.h"
#include "render/shading.h"
#include "render/text.h"
#include "render/view.h"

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

/// Says which point of a text lies at the given place, in shares of its width and height.
namespace anchor {
inline constexpr Vec2 topLeft{0, 0};
inline constexpr Vec2 left{0, 0.5};
inline constexpr Vec2 centre{0.5, 0.5};
inline constexpr Vec2 right{1, 0.5};
inline constexpr Vec2 bottom{0.5, 1};
} // namespace anchor

/// This is the one painter: of the canvas, the player, the web page, thumbnails and `render`.
class LevelPainter {
public:
    /// The textures that it uses are added to `kept`, if that is given.
    LevelPainter(const PixelView& image, const View& view, const PixelRect& clip, Textures* kept = nullptr);

    /// What is painted only shows if it meets this part of the level.
    const Rect& visibleArea() const { return m_area; }

    const View& view() const { return m_view; }
    /// From now on, marks what is painted in these tiles, which must outlive the painter. Painters that
    /// are made from this one do not.
    void track(DirtyTiles& tiles) { m_shader.track(tiles); }
    /// Returns a painter of the same pixels, whose lengths are `unit` times ours and count from `origin`.
    [[nodiscard]] LevelPainter zoomed(Vec2 origin, double unit) const;
    /// Returns one that paints only inside the area.
    [[nodiscard]] LevelPainter clippedTo(const Rect& area) const;

    // These paint the things of a game.
    void object(const Object& object, const Look& look);
    void object(const Object& placed, Highlight highlight = Highlight::None);
    void paddle(const LevelSettings& settings, Vec2 centre, double width, Rgb color, unsigned opacity = 256);
    void ball(const LevelSettings& settings, Vec2 centre, Rgb color);
    void drop(PowerUp powerUp, Vec2 centre, Vec2 size);
    /// Returns the one colour that stands for an object and its picture.
    Rgb flatColor(const Object& object, Highlight highlight = Highlight::None);

    // These paint plain shapes. Any colour may be translucent.
    void fill(Rgb color);
    void box(const Rect& area, Rgb top, Rgb bottom);
    void body(const Shape& shape, const Pose& pose, const Material& material, Rgb flatColor);
    /// Paints a flat box or disc, for sparks and trails.
    void spot(const Pose& pose, Vec2 size, double radius, Rgb color);
    void ring(Vec2 centre, double radius, double thickness, Rgb color);
    void glow(Vec2 centre, Vec2 radii, Rgb color);
    void polygon(std::span<const Vec2> points, const Gradient& gradient);
    void silhouette(const Figure& figure, Rgb color);
    void glyph(Glyph glyph, Vec2 centre, double side, Rgb ink, double degrees = 0);
    /// Paints a picture as small as it can be and still cover the area. What sticks out is painted too.
    void cover(const Asset& picture, const Rect& area, Rgb tint = 0, bool isBlurred = false);
    /// The style's sizes are in the image's pixels, so that text stays readable on a huge field. Returns
    /// what the text takes up.
    Rect text(const std::string& text, const TextStyle& style, Vec2 place, Vec2 anchor, Rgb color);
    /// Returns the size that text() would give it.
    Vec2 sizeOf(const std::string& text, const TextStyle& style) const;

private:
    const Texture& texture(const Asset& picture);
    void pictured(const Object& object, const Look& look, unsigned opacity);
    std::vector<Vec2> pointsOnImage(const Polygon& polygon, const Pose& pose) const;

    PixelView m_image;
    View m_view;
    Rect m_area;
    Shader m_shader;
    Textures m_ownTextures;
    Textures* m_keptTextures = nullptr;
};

/// What is not in play yet is drawn with this opacity, of 256.
inline constexpr unsigned ghostOpacity = 90;
inline constexpr Rgb paddleColor = 0xffc9d6f2;

} // namespace bw
