#pragma once

#include "geometry/rect.h"
#include "media/pixels.h"

namespace bw {

/// Converts from the level's pixels to an image's.
struct View {
    double scale = 1;
    Vec2 offset;

    /// Shows all of `area` in the middle of an image of this size, with its corner on a whole pixel.
    static View fitting(const Rect& area, PixelSize size)
    {
        const double scale = std::min(size.width / area.size().x, size.height / area.size().y);
        const Vec2 offset = size.toVec2() / 2 - area.centre() * scale;
        return {scale, {std::round(offset.x), std::round(offset.y)}};
    }

    Vec2 toImage(Vec2 point) const { return point * scale + offset; }
    Rect toImage(const Rect& rect) const { return {toImage(rect.min), toImage(rect.max)}; }
    Vec2 toLevel(Vec2 point) const { return (point - offset) / scale; }
    Rect toLevel(const Rect& rect) const { return {toLevel(rect.min), toLevel(rect.max)}; }

    /// Returns the pixels that painting something within `bounds` may touch.
    PixelRect pixelsOf(const Rect& bounds) const
    {
        const Rect limit = Rect::around({}, 1e8);
        const Rect area = toImage(bounds).grown(3);
        const Vec2 min = limit.nearest(area.min);
        const Vec2 max = limit.nearest(area.max);
        return {static_cast<int>(std::floor(min.x)), static_cast<int>(std::floor(min.y)),
                static_cast<int>(std::ceil(max.x)), static_cast<int>(std::ceil(max.y))};
    }
    /// This is the inverse: whatever may touch these pixels meets the area that it returns.
    Rect areaOf(const PixelRect& pixels) const { return toLevel(pixels.toRect().grown(3)); }

    friend bool operator==(const View&, const View&) = default;
};

} // namespace bw
