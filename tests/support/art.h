#pragma once

#include "geometry/random.h"
#include "level/level.h"
#include "media/decoding.h"

#include <QImage>
#include <QPainter>
#include <QtEndian>

#include <numbers>

/// Pictures and sounds for tests.
namespace bw::test {

inline Asset pictureOf(const std::string& name, const QImage& image)
{
    return {name, MediaType::Png, encodePng(image)};
}

/// Its left half has one colour, and its right half the other.
inline QImage halves(QRgb left, QRgb right, QSize size = {40, 20})
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(left);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = size.width() / 2; x < size.width(); ++x)
            image.setPixel(x, y, right);
    }
    return image;
}

inline Asset flatPicture(const std::string& name, QRgb color)
{
    return pictureOf(name, halves(color, color));
}

/// It cannot be compressed, so its file has about three bytes for each pixel.
inline QImage noise(int side, std::uint64_t seed)
{
    QImage image(side, side, QImage::Format_RGB32);
    Random random(seed);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), side * side))
        pixel = static_cast<QRgb>(random.next()) | 0xff000000;
    return image;
}

/// An opaque triangle with its tip at the top, and a wide transparent margin.
inline QImage triangle()
{
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::green);
    painter.drawPolygon(QPolygon({{60, 20}, {110, 120}, {10, 120}}));
    return image;
}

/// Returns a mono WAV file of a sine at half the full level.
inline std::string wavOfTone(double hertz, double seconds, int rate)
{
    const auto frames = static_cast<quint32>(seconds * rate);
    std::string bytes;
    const auto add = [&bytes](auto number) {
        const auto stored = qToLittleEndian(number);
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    };
    bytes += "RIFF";
    add(quint32{36 + 2 * frames});
    bytes += "WAVEfmt ";
    for (const quint32 field : {16U, 0x10001U, quint32(rate), quint32(2 * rate), 0x100002U})
        add(field);
    bytes += "data";
    add(quint32{2 * frames});
    for (quint32 i = 0; i < frames; ++i)
        add(static_cast<qint16>(16384 * std::sin(2 * std::numbers::pi * hertz * i / rate)));
    return bytes;
}

inline Asset tone(const std::string& name)
{
    return {name, MediaType::Wav, wavOfTone(440, 0.25, 22'000)};
}

inline Object showing(Object object, const Asset& picture)
{
    object.setImage(picture);
    return object;
}

} // namespace bw::test
