#pragma once

#include "media/pixels.h"

#include <QImage>

namespace bw {

inline PixelSize fromQt(QSize size)
{
    return {size.width(), size.height()};
}
inline PixelRect fromQt(const QRect& rect)
{
    return PixelRect::at(rect.x(), rect.y(), fromQt(rect.size()));
}
inline QSize toQt(PixelSize size)
{
    return {size.width, size.height};
}
inline QRect toQt(const PixelRect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}

/// The image must be RGB32 or ARGB32_Premultiplied.
inline PixelView pixelsOf(QImage& image)
{
    assert(image.depth() == 32);
    return {reinterpret_cast<Rgb*>(image.bits()), fromQt(image.size()), image.bytesPerLine() / 4};
}

/// Shares the pixels, which must outlive the result.
inline QImage toQt(const Image& image, QImage::Format format = QImage::Format_RGB32)
{
    return {reinterpret_cast<const uchar*>(image.row(0)), image.width(), image.height(), format};
}

/// Copies an image whose pixels are as large as a `Value`.
template <class Value>
Raster<Value> rasterOf(const QImage& image)
{
    assert(image.isNull() || image.depth() == 8 * sizeof(Value));
    Raster<Value> raster(fromQt(image.size()));
    for (int y = 0; y < image.height(); ++y)
        std::copy_n(reinterpret_cast<const Value*>(image.constScanLine(y)), image.width(), raster.row(y));
    return raster;
}

} // namespace bw
