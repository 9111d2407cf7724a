#include "media/texture.h"

#include "media/decoding.h"

#include <QCache>
#include <QMutex>

#include <map>

namespace bw {
namespace {

constexpr int largestTexture = 4096; // px
constexpr qsizetype textureCacheBytes = 512 << 20;

Rect opaquePartOf(const QImage& picture)
{
    const auto isOpaque = [](QRgb pixel) { return qAlpha(pixel) >= 128; };
    const Vec2 share{1.0 / picture.width(), 1.0 / picture.height()};
    Rect part;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width());
        const auto left = static_cast<double>(std::find_if(row.begin(), row.end(), isOpaque) - row.begin());
        const auto right = static_cast<double>(row.rend() - std::find_if(row.rbegin(), row.rend(), isOpaque));
        if (left < right)
            part = part.united(Rect{scaled({left, double(y)}, share), scaled({right, y + 1.0}, share)});
    }
    return part.isEmpty() ? Rect{{}, {1, 1}} : part;
}

Texture makeTexture(const AssetData& data)
{
    QImage picture = decodePicture(data);
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::gray);
    }
    const auto halved = [](const QImage& image) {
        return image.scaled((image.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation);
    };
    if (std::max(picture.width(), picture.height()) > largestTexture)
        picture = halved(picture);
    Texture texture{{picture}, opaquePartOf(picture), 0};
    while (texture.levels.back().size() != QSize(1, 1))
        texture.levels.push_back(halved(texture.levels.back()));
    texture.meanColor =
        qUnpremultiply(*reinterpret_cast<const QRgb*>(texture.levels.back().constBits())) | 0xff000000;
    return texture;
}

} // namespace

std::shared_ptr<const Texture> textureOf(const Asset& picture)
{
    assert(picture && picture.medium() == Medium::Picture);
    static QMutex mutex;
    static QCache<std::size_t, std::shared_ptr<const Texture>> cache(textureCacheBytes);
    static std::map<std::size_t, std::weak_ptr<const Texture>> alive; // These may have left the cache.
    const std::size_t key = picture.data()->hash;
    QMutexLocker lock(&mutex);
    if (const auto* known = cache.object(key))
        return *known;
    if (auto held = alive[key].lock())
        return held;
    lock.unlock(); // Other threads need not wait for this picture.
    auto texture = std::make_shared<const Texture>(makeTexture(*picture.data()));
    lock.relock();
    alive[key] = texture;
    cache.insert(key, new std::shared_ptr(texture), texture->levels.front().sizeInBytes() * 4 / 3);
    return texture;
}

} // namespace bw
