#pragma once

#include "geometry/rect.h"

#include <QRectF>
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

/// Converts from the level's pixels to an image's.
struct View {
    double scale = 1;
    Vec2 offset;

    /// Shows all of `area` in the middle of `target`, with its corner on a whole pixel.
    static View fitting(const Rect& area, const QRectF& target)
    {
        const double scale = std::min(target.width() / area.size().x, target.height() / area.size().y);
        const Vec2 offset = fromQt(target.center()) - area.centre() * scale;
        return {scale, {std::round(offset.x), std::round(offset.y)}};
    }

    Vec2 toImage(Vec2 point) const { return point * scale + offset; }
    Rect toImage(const Rect& rect) const { return {toImage(rect.min), toImage(rect.max)}; }
    Vec2 toLevel(Vec2 point) const { return (point - offset) / scale; }
    Rect toLevel(const Rect& rect) const { return {toLevel(rect.min), toLevel(rect.max)}; }
    QTransform transform() const { return {scale, 0, 0, scale, offset.x, offset.y}; }

    /// Returns the pixels that painting something within `bounds` may touch.
    QRect pixelsOf(const Rect& bounds) const
    {
        const Rect limit = Rect::around({}, 1e8);
        const Rect area = toImage(bounds).grown(3);
        return toQt(Rect{limit.nearest(area.min), limit.nearest(area.max)}).toAlignedRect();
    }
    /// This is the inverse: whatever may touch these pixels meets the area that it returns.
    Rect areaOf(const QRect& pixels) const { return toLevel(fromQt(QRectF(pixels)).grown(3)); }

    friend bool operator==(const View&, const View&) = default;
};

} // namespace bw
