#include "render/heat.h"

#include "render/material.h"
#include "render/qt_types.h"

#include <QPainter>

namespace bw {

QRgb heatColor(double share)
{
    // The colour gets lighter as it gets hotter, so that it reads without colour too.
    constexpr std::array<QRgb, 5> stops{0x002040c0, 0x705a30c8, 0xb0e0407a, 0xd0ff9a30, 0xe8fff8c0};
    const double place = std::clamp(share, 0.0, 0.9999) * (stops.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return mixed(stops[index], stops[index + 1],
                 static_cast<unsigned>((place - static_cast<double>(index)) * 256));
}

void paintHeat(QPainter& painter, const QImage& picture, double cellSize, const Rect& field)
{
    painter.fillRect(toQt(field), QColor::fromRgba(withAlpha(night, 120)));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toQt(field), picture, QRectF({}, toQt(field.size() / cellSize)));
}

QImage heatPicture(std::span<const std::uint32_t> counts, int columns)
{
    // The hottest few cells, such as where the ball is served, would leave all the others cold.
    std::vector<std::uint32_t> visited;
    std::copy_if(counts.begin(), counts.end(), std::back_inserter(visited),
                 [](std::uint32_t count) { return count > 0; });
    std::sort(visited.begin(), visited.end());
    const double hottest = visited.empty() ? 1 : visited[visited.size() * 99 / 100];
    QImage image(columns, static_cast<int>(counts.size()) / columns, QImage::Format_ARGB32);
    for (int i = 0; i < std::ssize(counts); ++i)
        image.setPixel(i % columns, i / columns, heatColor(counts[i] / hottest));
    return image;
}

} // namespace bw
