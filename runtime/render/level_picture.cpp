#include "render/level_picture.h"

#include "render/scenery.h"

namespace bw {

void paintLevel(const PixelView& image, const Level& level, Audience audience)
{
    const LevelSettings& settings = level.settings;
    const PixelSize size = image.size;
    // A size that was rounded from the field's leaves no line at the edge.
    View view = View::fitting(settings.field(), size);
    if (const double covering = std::max(size.width / settings.size.x, size.height / settings.size.y);
        settings.size.x * covering < size.width + 1 && settings.size.y * covering < size.height + 1)
        view = {covering, {}};
    LevelPainter painter(image, view, image.rect());
    if (view.offset != Vec2{})
        paintSurroundings(painter, settings);
    else
        painter.fill(night);
    paintField(painter, settings);
    const GroupTree groups(level);
    const Badges badges(level.logic, groups);
    // A game shows nothing of what sticks out of the field.
    LevelPainter inField = audience == Audience::Player ? painter.clippedTo(settings.field()) : painter;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const Object& object = level.objects[i];
        const bool isWaiting = groups.waveOf(object) != GroupId::None;
        const std::optional<Badge> badge = badges.of(groups, i, object);
        if (audience == Audience::Player) {
            if (object.type != BrickType::Hidden && object.kind != Kind::Marker && !isWaiting)
                inField.object(object,
                               {.pose = object.pose(), .showsDrop = settings.showDrops, .badge = badge});
        } else if (isWaiting || badge) {
            inField.object(
                object, {.pose = object.pose(), .opacity = isWaiting ? ghostOpacity : 256, .badge = badge});
        } else {
            inField.object(object);
        }
    }
    const Vec2 paddle{settings.size.x / 2, settings.paddleY()};
    painter.paddle(settings, paddle, settings.paddleWidth, paddleColor);
    painter.ball(settings, {paddle.x, settings.serveY()}, white);
}

} // namespace bw
