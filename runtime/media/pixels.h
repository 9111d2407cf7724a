#pragma once

#include "geometry/rect.h"

#include <cassert>
#include <cstdint>
#include <memory>

namespace bw {

/// Holds a colour as 0xAARRGGBB.
using Rgb = std::uint32_t;

constexpr unsigned alphaOf(Rgb color)
{
    return color >> 24;
}

constexpr Rgb premultiplied(Rgb color)
{
    const unsigned alpha = alphaOf(color);
    const auto channel = [&](int shift) { return (((color >> shift) & 0xff) * alpha + 127) / 255 << shift; };
    return alpha << 24 | channel(16) | channel(8) | channel(0);
}

/// Turns our order of bytes into RGBA, and back.
constexpr Rgb withRedAndBlueSwapped(Rgb color)
{
    return (color & 0xff00ff00) | (color >> 16 & 0xff) | (color & 0xff) << 16;
}

struct PixelSize {
    int width = 0;
    int height = 0;

    Vec2 toVec2() const { return {static_cast<double>(width), static_cast<double>(height)}; }
    /// Returns the largest size within this one that has the proportions of `shape`. It is never empty.
    PixelSize fitting(Vec2 shape) const
    {
        const double scale = std::min(width / shape.x, height / shape.y);
        const auto side = [scale](double length) {
            return std::max(static_cast<int>(std::lround(length * scale)), 1);
        };
        return {side(shape.x), side(shape.y)};
    }
    friend bool operator==(PixelSize, PixelSize) = default;
};

/// Names whole pixels. The right and the bottom are one past the last.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static PixelRect at(int x, int y, PixelSize size) { return {x, y, x + size.width, y + size.height}; }

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    PixelSize size() const { return {width(), height()}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(const PixelRect& other) const { return (*this & other) == other; }
    PixelRect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    Rect toRect() const { return {PixelSize{left, top}.toVec2(), PixelSize{right, bottom}.toVec2()}; }

    friend PixelRect operator&(const PixelRect& a, const PixelRect& b)
    {
        const PixelRect both{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                             std::min(a.bottom, b.bottom)};
        return both.isEmpty() ? PixelRect() : both;
    }
    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Points at premultiplied pixels that somebody else owns.
struct PixelView {
    Rgb* pixels;
    PixelSize size;
    std::ptrdiff_t stride; ///< This many pixels lie between the starts of two rows.

    PixelRect rect() const { return PixelRect::at(0, 0, size); }
    Rgb* row(int y) const { return pixels + y * stride; }
};

/// Owns rows of values with no gaps between them. They start with no particular content.
template <class Value>
class Raster {
public:
    Raster() = default;
    explicit Raster(PixelSize size)
        : m_size(size),
          m_values(new Value[static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height)])
    {
        assert(size.width >= 0 && size.height >= 0);
    }

    PixelSize size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    PixelRect rect() const { return PixelRect::at(0, 0, m_size); }
    std::size_t bytes() const { return sizeof(Value) * m_size.width * m_size.height; }
    Value* row(int y) { return m_values.get() + static_cast<std::ptrdiff_t>(y) * m_size.width; }
    const Value* row(int y) const { return m_values.get() + static_cast<std::ptrdiff_t>(y) * m_size.width; }
    PixelView view() { return {m_values.get(), m_size, m_size.width}; }

private:
    PixelSize m_size;
    std::unique_ptr<Value[]>
        m_values; // NOLINT(modernize-avoid-c-arrays): a vector would first fill them all.
};

/// Its pixels are premultiplied.
using Image = Raster<Rgb>;
/// Holds an opacity for each pixel.
using Mask = Raster<std::uint8_t>;

} // namespace bw
