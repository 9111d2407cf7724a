#include "render/scenery.h"

#include "render/themes/themes.h"

namespace bw {

void paintScenery(LevelPainter& painter, Theme theme, const Rect& area)
{
    const double unit = std::max(area.size().x / themes::usualSize.x, area.size().y / themes::usualSize.y);
    LevelPainter scene = painter.zoomed(area.centre(), unit);
    switch (theme) {
    case Theme::Midnight:
        return themes::paintCity(scene);
    case Theme::Ocean:
        return themes::paintSeabed(scene);
    case Theme::Forest:
        return themes::paintForest(scene);
    case Theme::Ember:
        return themes::paintVolcanoes(scene);
    case Theme::Dusk:
        return themes::paintDesert(scene);
    case Theme::Slate:
        return themes::paintWorkshop(scene);
    }
}

void paintCover(LevelPainter& painter, const Asset& picture, const Rect& area, double side)
{
    constexpr double mostCropped = 0.28; // This is a share of its width or height.
    const Vec2 own = textureOf(picture)->size();
    const double across = area.size().x / own.x;
    const double down = area.size().y / own.y;
    painter.fill(night);
    if (std::min(across, down) / std::max(across, down) > 1 - mostCropped)
        return painter.cover(picture, area);
    painter.cover(picture, area, withAlpha(night, 90), true);
    const Vec2 size = own * std::min(across, down);
    const Vec2 corner = area.min + scaled(area.size() - size, {side, 0.5});
    painter.cover(picture, {corner, corner + size});
}

void paintField(LevelPainter& painter, const LevelSettings& settings)
{
    LevelPainter inside = painter.clippedTo(settings.field());
    if (settings.background) {
        inside.fill(night);
        inside.cover(settings.background, settings.field(),
                     withAlpha(night, settings.backgroundShade * 255 / 100));
    } else {
        paintScenery(inside, settings.theme, settings.field());
        inside.fill(withAlpha(night, 158)); // Nothing behind this pane can be taken for a brick or a ball.
    }
    if (settings.floor == Floor::Closed) {
        const Rgb accent = accentOf(settings.theme);
        inside.box({{0, settings.size.y - std::max(2.0, 1 / painter.view().scale)}, settings.size}, accent,
                   accent);
    }
}

void paintSurroundings(LevelPainter& painter, const LevelSettings& settings)
{
    const Rect field = settings.field();
    if (settings.background) {
        painter.fill(night);
        painter.cover(settings.background, painter.visibleArea(), withAlpha(night, 90), true);
    } else {
        paintScenery(painter, settings.theme, field);
    }
    // The frame is a bright line in rings of light. An open floor leaves it open.
    const Rgb accent = accentOf(settings.theme);
    const double line = std::max(painter.visibleArea().size().y / 300, 1.5 / painter.view().scale);
    const auto frame = [&](double width, Rgb color) {
        const Rgb atFloor = settings.floor == Floor::Closed ? color : withAlpha(color, alphaOf(color) / 3);
        painter.box({{-width, -width}, {field.max.x + width, 0}}, color, color);
        painter.box({{-width, 0}, {0, field.max.y}}, color, atFloor);
        painter.box({{field.max.x, 0}, {field.max.x + width, field.max.y}}, color, atFloor);
    };
    for (const double width : {4.0, 3.2, 2.5, 1.9, 1.4})
        frame(width * line, withAlpha(accent, 18));
    frame(line, mixed(accent, white, 60));
}

} // namespace bw
