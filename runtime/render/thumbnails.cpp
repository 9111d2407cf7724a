#include "render/thumbnails.h"

#include "render/material.h"

namespace bw {
namespace {

constexpr int sharpness = 2; // This many image pixels stand for each of the screen's at 100%.

QIcon iconOf(const QImage& image)
{
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(icon.pixmap(image.size(), 1), QIcon::Selected);
    return icon;
}

} // namespace

Thumbnails::Thumbnails(QSize size, Audience audience) : m_size(size), m_audience(audience)
{
    m_pool.setMaxThreadCount(1);
}

Thumbnails::~Thumbnails()
{
    m_pool.clear();
    m_pool.waitForDone();
}

QIcon Thumbnails::picture(const std::shared_ptr<const Level>& level)
{
    if (const auto found = m_pictures.find(level); found != m_pictures.end())
        return found->second;
    std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
    m_pictures.emplace(level, QIcon());
    const auto draw = [this, wanted = std::weak_ptr(level)] {
        const auto source = wanted.lock();
        if (!source)
            return;
        const QImage image = renderLevel(*source, m_size * sharpness, m_audience);
        QMetaObject::invokeMethod(this, [this, wanted, image] {
            m_pictures[wanted] = iconOf(image);
            emit ready();
        });
    };
    // The latest request goes first, because that is what has been scrolled to.
    m_pool.start(draw, ++m_requests);
    return {};
}

QIcon Thumbnails::placeholder() const
{
    QImage image(m_size * sharpness, QImage::Format_RGB32);
    image.fill(night);
    return iconOf(image);
}

} // namespace bw
