#include "media/decoding.h"
#include "media/qt_pixels.h"
#include "media/texture.h"

#include <QCache>
#include <QMutex>

#include <map>

namespace bw {

std::shared_ptr<const Texture> textureOf(const Asset& picture)
{
    constexpr qsizetype textureCacheBytes = 512 << 20;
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
    auto texture =
        std::make_shared<const Texture>(makeTexture(rasterOf<Rgb>(decodePicture(*picture.data()))));
    lock.relock();
    alive[key] = texture;
    cache.insert(key, new std::shared_ptr(texture),
                 static_cast<qsizetype>(texture->levels.front().bytes() * 4 / 3));
    return texture;
}

} // namespace bw
