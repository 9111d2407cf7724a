#pragma once

#include "media/pixels.h"
#include "media/texture.h"
#include "render/coverage.h"
#include "render/dirty_tiles.h"
#include "render/material.h"

namespace bw {

/// Runs downwards between two colours, which are not premultiplied.
struct Gradient {
    double fromY;
    double toY;
    Rgb from;
    Rgb to;

    /// Returns a row's colour, premultiplied.
    Rgb at(int y) const;
};

/// Says how a picture lies on the image.
struct TexturePlacement {
    const Texture& texture;
    Pose pose;
    /// The picture's top-left corner lies at `corner` in the pose's axes. A negative size mirrors it.
    Vec2 corner;
    Vec2 size;
    unsigned opacity = 256;
    Rgb tint = 0;           ///< The picture is mixed with this colour, by the colour's alpha.
    bool isBlurred = false; ///< Only its broadest shapes show.
};

/// Paints straight into an image's pixels. A level can show a hundred thousand bodies, each with its own
/// colour and turn: no cache of sprites serves that, and QPainter takes about 20 µs for each. Here the cost
/// follows the pixels covered. All lengths are the image's.
class Shader {
public:
    /// The pixels must outlive the shader.
    Shader(const PixelView& image, const PixelRect& clip);

    PixelRect clip() const { return {m_left, m_top, m_right, m_bottom}; }
    /// From now on, marks what is painted in these tiles, which must outlive the shader.
    void track(DirtyTiles& tiles) { m_dirty = &tiles; }

    /// Covers at least one pixel, with no smoothing.
    void dot(const Rect& area, Rgb color) const
    {
        forEachPixel(area, [color](Rgb& pixel) { pixel = color; });
    }

    /// Does the same, but is translucent.
    void speck(const Rect& area, Rgb color) const;

    /// Paints a box, a circle or a capsule. `scale` converts the material's lengths.
    void roundedBox(const Pose& pose, Vec2 half, double radius, const Material& material, double scale) const;
    /// Paints one convex piece without a rim, for small polygons.
    void piece(ConvexView outline, Rgb color) const;
    /// Paints a colour through a mask.
    void mask(const Mask& opacity, int left, int top, Rgb color) const;
    /// The coverage must have been made for clip().
    void fill(Coverage coverage, const Gradient& gradient) const;
    /// Paints a light that fades to nothing at the radii.
    void glow(Vec2 centre, Vec2 radii, Rgb color) const;
    /// Paints the part of a picture that lies in a rounded box round its pose.
    void texturedBox(const TexturePlacement& placement, Vec2 half, double radius) const;
    void fill(Coverage coverage, const TexturePlacement& placement) const;
    /// Fills rows with a gradient that runs from `area`'s top to its bottom. It may be translucent.
    void gradient(const Rect& area, Rgb top, Rgb bottom) const;

private:
    Rgb* row(int y) const { return m_pixels + y * m_stride; }
    /// Returns the pixels to paint for an area, and notes them.
    PixelRect clipped(const Rect& area) const;
    void note(const PixelRect& pixels) const
    {
        if (m_dirty)
            m_dirty->mark(pixels);
    }
    template <class Visit>
    void forEachPixel(const Rect& area, const Visit& visit) const
    {
        const Vec2 start = area.min + Vec2{0.5, 0.5};
        const int left = static_cast<int>(start.x);
        const int top = static_cast<int>(start.y);
        const int right = std::min(std::max(static_cast<int>(area.max.x + 0.25), left + 1), m_right);
        const int bottom = std::min(std::max(static_cast<int>(area.max.y + 0.25), top + 1), m_bottom);
        note({std::max(left, m_left), std::max(top, m_top), right, bottom});
        for (int y = std::max(top, m_top); y < bottom; ++y) {
            for (int x = std::max(left, m_left); x < right; ++x)
                visit(row(y)[x]);
        }
    }

    Rgb* m_pixels;
    std::ptrdiff_t m_stride;
    DirtyTiles* m_dirty = nullptr;
    int m_left, m_top, m_right, m_bottom; ///< The last two are one past the clip.
};

/// Both images must hold the area.
void copyPixels(const PixelView& from, const PixelView& to, const PixelRect& area);

} // namespace bw
