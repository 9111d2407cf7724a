#include "formats/tiled/tile_art.h"

#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/tiled/cells.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"
#include "media/decoding.h"
#include "wording/labels.h"

#include <QTransform>

namespace bw::tiled {
namespace {

/// Tiled swaps the axes first, and then flips.
QImage flipped(const QImage& picture, std::uint32_t flips)
{
    const QImage swapped =
        flips & flippedDiagonally ? picture.transformed(QTransform(0, 1, 1, 0, 0, 0)) : picture;
    return swapped.transformed(
        QTransform::fromScale(flips & flippedHorizontally ? -1 : 1, flips & flippedVertically ? -1 : 1));
}

QImage multiplied(QImage picture, const QColor& tint)
{
    picture.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < picture.height() && tint != Qt::white; ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.scanLine(y)), picture.width()))
            pixel = qRgba(qRed(pixel) * tint.red() / 255, qGreen(pixel) * tint.green() / 255,
                          qBlue(pixel) * tint.blue() / 255, qAlpha(pixel) * tint.alpha() / 255);
    }
    return picture;
}

} // namespace

void TileArt::dress(Object& box, const Tile& tile, std::uint32_t gid, const QColor& tint)
{
    if (tile.picture.isNull())
        return;
    const auto [entry, isNew] = m_known.try_emplace({&tile, gid & ~gidMask, tint.rgba(), {}});
    if (isNew) {
        // An object can mirror its picture, so that needs no asset of its own.
        Object model;
        if (tile.original && tint == Qt::white)
            model.setImage(admitted(tile.original));
        else
            model.setImage(
                assetOf(multiplied(flipped(tile.picture, gid & flippedDiagonally), tint), tile.pictureName));
        if (model.image()) {
            Details& details = model.details.edit();
            details.imageFlipX = (gid & flippedHorizontally) != 0;
            details.imageFlipY = (gid & flippedVertically) != 0;
        }
        entry->second = model.details;
    }
    box.details = entry->second;
}

void TileArt::dress(Object& collider, const Object& box, const Tile& tile, std::uint32_t gid,
                    const QColor& tint)
{
    if (tile.picture.isNull())
        return;
    const QSize size = gid & flippedDiagonally ? tile.picture.size().transposed() : tile.picture.size();
    const Rect picture{{}, {double(size.width()), double(size.height())}};
    const auto inPicture = [&](Vec2 local) {
        const Vec2 inBox = box.pose().toLocal(collider.pose().toWorld(local));
        const Vec2 pixel =
            scaled({inBox.x / box.shape.size().x + 0.5, inBox.y / box.shape.size().y + 0.5}, picture.max);
        const Vec2 inside = picture.nearest(pixel);
        return Vec2{std::round(inside.x), std::round(inside.y)};
    };
    const Rect part = Rect::between(inPicture(collider.shape.localBounds().min),
                                    inPicture(collider.shape.localBounds().max));
    const QRect pixels = QRectF(part.min.x, part.min.y, part.size().x, part.size().y).toRect();
    const auto [entry, isNew] = m_known.try_emplace(
        {&tile, gid & ~gidMask, tint.rgba(), {pixels.x(), pixels.y(), pixels.width(), pixels.height() + 1}});
    if (isNew && !pixels.isEmpty())
        entry->second.edit().image =
            assetOf(multiplied(flipped(tile.picture, gid).copy(pixels), tint), tile.pictureName);
    collider.details = entry->second;
}

Asset TileArt::assetOf(const QImage& picture, const std::string& name)
{
    const bool fits = std::max(picture.width(), picture.height()) <= limits::pictureSide;
    return admitted({name, MediaType::Png, fits && hasRoom() ? encodePng(picture) : std::string()});
}

bool TileArt::hasRoom() const
{
    constexpr std::size_t mostBytes = limits::fileBytes / 2; // This leaves room for the objects.
    return m_assets.all().size() < limits::assets && m_bytes < mostBytes;
}

Asset TileArt::admitted(const Asset& asset)
{
    const std::size_t bytes = asset.data()->bytes.size();
    if (bytes == 0 || bytes > limits::assetBytes || !hasRoom()) {
        noteOnce(m_notes,
                 Tiled::tr("The picture %1 was left out, since it is too large, or the pack is full.")
                     .arg(quote(toQString(asset.name()))));
        return {};
    }
    m_bytes += bytes;
    return m_assets.adopt(asset);
}

} // namespace bw::tiled
