#include "formats/asset_file.h"

#include "formats/safe_file.h"
#include "formats/translation_contexts.h"
#include "level/asset_uses.h"
#include "level/limits.h"
#include "media/decoding.h"
#include "wording/labels.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace bw {
namespace {

QString describeMediaFault(const MediaFault& fault, Medium medium)
{
    if (fault.type == MediaFault::Type::TooManyPixels)
        return Files::tr("The picture has %L1 × %L2 pixels, past the limit of %L3 a side.")
            .arg(fault.size.width())
            .arg(fault.size.height())
            .arg(limits::pictureSide);
    return medium == Medium::Picture ? Files::tr("The picture is damaged or cut short.")
                                     : Files::tr("The sound is damaged or empty.");
}

void checkAssetSize(qint64 bytes)
{
    if (bytes > static_cast<qint64>(limits::assetBytes))
        throw FileError(Files::tr("It is larger than the limit of %1 MB for a picture or a sound.")
                            .arg(limits::assetBytes >> 20));
}

/// A drawing has no size in pixels, so it gets one that stays sharp on a large screen.
QImage rasterized(QSvgRenderer& drawing)
{
    const QSize own = drawing.defaultSize();
    const int side = std::clamp(4 * std::max(own.width(), own.height()), 512, 2560);
    QImage picture(own.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    drawing.render(&painter);
    return picture;
}

QImage decodeOtherPicture(QByteArray bytes)
{
    if (bytes.left(4096).contains("<svg")) {
        if (QSvgRenderer drawing(bytes); drawing.isValid())
            return rasterized(drawing);
        throw FileError(describeMediaFault({MediaFault::Type::Broken}, Medium::Picture));
    }
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        throw FileError(Files::tr("This is no picture or sound that we know. A pack takes PNG, JPEG, SVG, "
                                  "WebP, Ogg, MP3 and WAV."));
    if (std::max(reader.size().width(), reader.size().height()) > limits::pictureSide)
        throw FileError(
            describeMediaFault({MediaFault::Type::TooManyPixels, reader.size()}, Medium::Picture));
    QImage picture = reader.read();
    if (picture.isNull())
        throw FileError(describeMediaFault({MediaFault::Type::Broken}, Medium::Picture));
    return picture;
}

Asset readAsset(const QFileInfo& file)
{
    checkAssetSize(file.size());
    const QByteArray content = readBytes(file.filePath());
    checkAssetSize(content.size());
    std::string bytes = content.toStdString();
    const std::optional<MediaType> type = mediaTypeOf(bytes);
    if (!type)
        bytes = encodePng(decodeOtherPicture(content));
    checkAssetSize(std::ssize(bytes));
    const QString name = file.completeBaseName().simplified();
    Asset asset((name.isEmpty() ? file.fileName() : name).toStdString(), type.value_or(MediaType::Png),
                std::move(bytes));
    if (const auto fault = findFault(*asset.data()))
        throw FileError(describeMediaFault(*fault, asset.medium()));
    return asset;
}

QStringList extensionsOf(Medium medium)
{
    if (medium == Medium::Sound)
        return {"ogg", "oga", "opus", "mp3", "wav"};
    QStringList extensions{"png", "jpg", "jpeg", "svg", "webp"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        extensions.append(QString::fromLatin1(format));
    extensions.removeDuplicates();
    return extensions;
}

} // namespace

Asset loadAsset(const QString& path)
{
    try {
        return readAsset(QFileInfo(path));
    } catch (const FileError& error) {
        throw FileError(QDir::toNativeSeparators(path), error.message(), error.reason());
    }
}

bool isAssetFile(const QString& path)
{
    return (extensionsOf(Medium::Picture) + extensionsOf(Medium::Sound))
        .contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString assetFilePatterns(Medium medium)
{
    return "*." + extensionsOf(medium).join(" *.");
}

void checkAssets(const AssetList& assets, TaskControl& control)
{
    for (const Asset& asset : assets.all()) {
        control.check();
        if (const auto fault = findFault(*asset.data()))
            throw FileError(Files::tr("The asset %1").arg(quote(toQString(asset.name()))),
                            describeMediaFault(*fault, asset.medium()));
    }
}

QStringList salvageAssets(Pack& pack, TaskControl& control)
{
    QImage grey(16, 16, QImage::Format_RGB32);
    grey.fill(Qt::gray);
    QStringList notes;
    std::map<std::string, Asset> standIns;
    for (const Asset& asset : pack.header.assets.all()) {
        control.check();
        if (!findFault(*asset.data()))
            continue;
        const bool isPicture = asset.medium() == Medium::Picture;
        standIns[asset.name()] = isPicture ? Asset(asset.name(), MediaType::Png, encodePng(grey)) : Asset();
        notes.append(
            (isPicture
                 ? Files::tr("The picture %1 was damaged, and is grey now. Replace it in the Assets panel.")
                 : Files::tr("The sound %1 was damaged, and has been left out."))
                .arg(quote(toQString(asset.name()))));
    }
    for (const auto& [name, standIn] : standIns) {
        pack.header.assets.remove(name);
        if (standIn)
            pack.header.assets.insert(standIn);
    }
    const AssetExchange exchange = [&](const Asset& asset) {
        const auto found = standIns.find(asset.name());
        return found == standIns.end() ? asset : found->second;
    };
    exchangeAssets(pack.header, exchange);
    for (Level& level : pack.levels)
        exchangeAssets(level, exchange);
    return notes;
}

} // namespace bw
