#pragma once

#include "render/material.h"

#include <QImage>

namespace bw {

/// Paints straight into an image's pixels. A level can show a hundred thousand bodies, each with its own
/// colour and turn: no cache of sprites serves that, and QPainter takes about 20 µs for each. Here the cost
/// follows the pixels covered. All lengths are the image's.
class Shader {
public:
    /// The image must be RGB32 or ARGB32_Premultiplied, and outlive the shader.
    Shader(QImage& image, const QRect& clip);

    /// Covers at least one pixel, with no smoothing.
    void dot(const Rect& area, QRgb color) const
    {
        forEachPixel(area, [color](QRgb& pixel) { pixel = color; });
    }

    /// Does the same, but is translucent.
    void speck(const Rect& area, QRgb color) const;

    /// Paints a box, a circle or a capsule. `scale` converts the material's lengths.
    void roundedBox(const Pose& pose, Vec2 half, double radius, const Material& material, double scale) const;
    /// Paints one convex piece without a rim, for small polygons.
    void piece(ConvexView outline, QRgb color) const;
    /// Blends a premultiplied picture over the image.
    void stamp(const QImage& picture, int left, int top) const;
    /// Fills rows with a gradient that runs from `area`'s top to its bottom.
    void gradient(const Rect& area, QRgb top, QRgb bottom) const;

private:
    QRgb* row(int y) const { return m_pixels + y * m_stride; }
    QRect clipped(const Rect& area) const;
    template <class Visit>
    void forEachPixel(const Rect& area, const Visit& visit) const
    {
        const Vec2 start = area.min + Vec2{0.5, 0.5};
        const int left = static_cast<int>(start.x);
        const int top = static_cast<int>(start.y);
        const int right = std::min(std::max(static_cast<int>(area.max.x + 0.25), left + 1), m_right);
        const int bottom = std::min(std::max(static_cast<int>(area.max.y + 0.25), top + 1), m_bottom);
        for (int y = std::max(top, m_top); y < bottom; ++y) {
            for (int x = std::max(left, m_left); x < right; ++x)
                visit(row(y)[x]);
        }
    }

    QRgb* m_pixels;
    qsizetype m_stride;
    int m_left, m_top, m_right, m_bottom; ///< The last two are one past the clip.
};

} // namespace bw
