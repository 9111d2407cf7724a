#include "render/scenery.h"

#include "geometry/random.h"

namespace bw {

void paintScenery(LevelPainter& painter, const LevelSettings& settings)
{
    const Vec2 size = settings.size;
    const QRgb accent = colorsOf(settings.theme).accent;
    const double unit = std::min(size.x, size.y) / 460;
    Random random(static_cast<std::uint64_t>(settings.theme) + 7);
    // The specks are too faint to be taken for a ball.
    for (int i = 0; i < 70; ++i) {
        const Vec2 place{random.between(0.01, 0.99) * size.x, random.between(0.01, 0.8) * size.y};
        const double radius = random.between(0.5, 1.1) * unit;
        painter.spot({place, {}}, {2 * radius, 2 * radius}, radius, withAlpha(accent, 25 + random.below(70)));
    }
    const bool jagged =
        settings.theme == Theme::Ember || settings.theme == Theme::Forest || settings.theme == Theme::Slate;
    const int peaks = settings.theme == Theme::Forest ? 22 : 7;
    for (int ridge = 0; ridge < 3; ++ridge) {
        const auto height = [&](int peak) {
            return size.y - (120 - 36 * ridge + (peak % 2 == 0 ? -1 : 1) * random.between(4, 22)) * unit;
        };
        QPainterPath path(toQt(size));
        path.lineTo(0, size.y);
        path.lineTo(0, height(ridge));
        for (int peak = 1; peak <= peaks + ridge; ++peak) {
            const QPointF from = path.currentPosition();
            const QPointF to(size.x * peak / (peaks + ridge), height(peak + ridge));
            const double middle = (from.x() + to.x()) / 2;
            if (jagged)
                path.lineTo(to);
            else
                path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
        }
        if (painter.visibleArea().max.y > size.y - 145 * unit)
            painter.painter().fillPath(path, QColor::fromRgba(withAlpha(night, 44)));
    }
}

} // namespace bw
