#pragma once

#include "media/qt_pixels.h"
#include "render/level_painter.h"

#include <QFont>
#include <QTransform>

namespace bw {

inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
inline QRectF toQt(const Rect& rect)
{
    return {toQt(rect.min), toQt(rect.max)};
}
inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}
inline Rect fromQt(const QRectF& rect)
{
    return {fromQt(rect.topLeft()), fromQt(rect.bottomRight())};
}

inline QTransform toQt(const View& view)
{
    return {view.scale, 0, 0, view.scale, view.offset.x, view.offset.y};
}

/// Returns a painter of the whole image, which must be RGB32 or ARGB32_Premultiplied.
inline LevelPainter painterOn(QImage& image, const View& view = {})
{
    return {pixelsOf(image), view, fromQt(image.rect())};
}

/// Shows all of `area` in the middle of the image.
inline View viewFitting(const Rect& area, const QImage& image)
{
    return View::fitting(area, fromQt(image.size()));
}

/// Returns the typeface of the game's screens. Where it is not installed, the system's own takes its place.
[[nodiscard]] QFont gameFont(int pixels, bool bold);

} // namespace bw
