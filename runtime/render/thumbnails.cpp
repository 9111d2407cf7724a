#include "render/thumbnails.h"

#include "render/level_painter.h"

namespace bw {
namespace {

constexpr int sharpness = 2; // Image pixels to each of the screen's at 100%.

} // namespace

Thumbnails::Thumbnails(QSize size, QObject* parent) : QObject(parent), m_size(size)
{
    m_pool.setMaxThreadCount(1);
}

Thumbnails::~Thumbnails()
{
    m_pool.clear();
    m_pool.waitForDone();
}

QImage Thumbnails::picture(const std::shared_ptr<const Level>& level)
{
    if (const auto found = m_pictures.find(level); found != m_pictures.end())
        return found->second;
    std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
    m_pictures.emplace(level, QImage());
    const auto draw = [this, wanted = std::weak_ptr(level)] {
        const auto source = wanted.lock();
        if (!source)
            return;
        QImage image = renderLevel(*source, m_size * sharpness);
        image.setDevicePixelRatio(sharpness);
        QMetaObject::invokeMethod(this, [this, wanted, image] {
            m_pictures[wanted] = image;
            emit ready();
        });
    };
    m_pool.start(draw, ++m_requests); // The latest first: that is what has been scrolled to.
    return {};
}

QImage Thumbnails::placeholder() const
{
    QImage image(m_size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(night);
    return image;
}

} // namespace bw
