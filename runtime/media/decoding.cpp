#include "media/decoding.h"

#include "level/limits.h"
#include "media/music_stream.h"

#include <QBuffer>
#include <QCache>
#include <QImageReader>

#include <memory>
#include <mutex>

namespace bw {
namespace {

/// Qt's own limit is below what the largest picture needs with 16 bits a channel.
void raiseAllocationLimit()
{
    constexpr int mostMegabytes = limits::pictureSide / 1024 * limits::pictureSide / 1024 * 8;
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), mostMegabytes + 1));
}

class PictureReader : public QImageReader {
public:
    explicit PictureReader(const AssetData& data)
    {
        m_buffer.setData(QByteArray::fromRawData(data.bytes.data(), std::ssize(data.bytes)));
        setDevice(&m_buffer);
        // Pictures are often misnamed, but no other format's decoder may see a pack's data.
        setFormat(mediaTypeOf(data.bytes) == MediaType::Jpeg ? "jpeg" : "png");
        setAutoDetectImageFormat(false);
        setAutoTransform(true);
        static std::once_flag raised;
        std::call_once(raised, raiseAllocationLimit);
    }
    ~PictureReader() { setDevice(nullptr); }

    bool isTooLarge() const { return std::max(size().width(), size().height()) > limits::pictureSide; }

private:
    QBuffer m_buffer;
};

/// Holds the latest pictures that were decoded for a check, until they are wanted for painting.
class CheckedPictures {
public:
    void keep(const AssetData& data, const QImage& picture)
    {
        const std::scoped_lock lock(m_mutex);
        m_pictures.insert(data.hash, new QImage(picture), picture.sizeInBytes());
    }

    /// Returns null if it is not here.
    QImage take(const AssetData& data)
    {
        const std::scoped_lock lock(m_mutex);
        const std::unique_ptr<QImage> picture(m_pictures.take(data.hash));
        return picture ? std::move(*picture) : QImage();
    }

private:
    static constexpr qsizetype mostBytes = 64 << 20;

    std::mutex m_mutex;
    QCache<std::size_t, QImage> m_pictures{mostBytes};
};

CheckedPictures& checkedPictures()
{
    static CheckedPictures pictures;
    return pictures;
}

/// The decoder fills a JPEG that was cut short with grey, and reports nothing.
bool isCutShort(std::string_view jpeg)
{
    // The segments before the scan are stepped over, since they may hold a thumbnail with an end of its own.
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(jpeg[i]); };
    constexpr std::uint8_t startOfScan = 0xda;
    std::size_t at = 2;
    while (at + 3 < jpeg.size() && byte(at) == 0xff && byte(at + 1) != startOfScan)
        at += byte(at + 1) == 0xff ? 1 : 2 + (byte(at + 2) << 8 | byte(at + 3));
    return jpeg.find("\xff\xd9", at) == std::string_view::npos;
}

} // namespace

std::optional<MediaType> mediaTypeOf(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG"))
        return MediaType::Png;
    if (bytes.starts_with("\xff\xd8"))
        return MediaType::Jpeg;
    if (bytes.starts_with("OggS"))
        return MediaType::Ogg;
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE")
        return MediaType::Wav;
    const bool startsWithFrame = bytes.size() >= 2 && bytes[0] == '\xff' && (bytes[1] & 0xe6) == 0xe2;
    return bytes.starts_with("ID3") || startsWithFrame ? std::optional(MediaType::Mp3) : std::nullopt;
}

std::optional<MediaFault> findFault(const AssetData& data)
{
    constexpr MediaFault broken{MediaFault::Type::Broken};
    const std::optional<MediaType> found = mediaTypeOf(data.bytes);
    if (!found || info(*found).medium != info(data.type).medium)
        return broken;
    if (info(data.type).medium == Medium::Sound)
        return MusicStream::canPlay(data) ? std::nullopt : std::optional(broken);
    PictureReader reader(data);
    if (reader.isTooLarge())
        return MediaFault{MediaFault::Type::TooManyPixels, reader.size()};
    if (found == MediaType::Jpeg) {
        // It decodes many times faster to an eighth of its size.
        reader.setScaledSize((reader.size() / 8).expandedTo({1, 1}));
        return isCutShort(data.bytes) || reader.read().isNull() ? std::optional(broken) : std::nullopt;
    }
    const QImage picture = reader.read();
    if (picture.isNull())
        return broken;
    checkedPictures().keep(data, picture);
    return std::nullopt;
}

QSize pictureSizeOf(const AssetData& data)
{
    const PictureReader reader(data);
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
               ? reader.size().transposed()
               : reader.size();
}

QImage decodePicture(const AssetData& data)
{
    QImage picture = checkedPictures().take(data);
    if (PictureReader reader(data); picture.isNull() && !reader.isTooLarge())
        picture = reader.read();
    return std::move(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

std::string encodePng(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace bw
