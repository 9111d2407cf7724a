#include "render/pictures.h"

#include "render/level_painter.h"
#include "render/scenery.h"

namespace bw {
namespace {

QImage transparentSquare(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

} // namespace

QImage renderLevel(const Level& level, QSize size, Audience audience)
{
    const LevelSettings& settings = level.settings;
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    // A size that was rounded from the field's leaves no line at the edge.
    View view = View::fitting(settings.field(), image.rect());
    if (const double covering = std::max(size.width() / settings.size.x, size.height() / settings.size.y);
        settings.size.x * covering < size.width() + 1 && settings.size.y * covering < size.height() + 1)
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
    return image;
}

QImage renderObject(const Object& object, int side)
{
    QImage image = transparentSquare(side);
    LevelPainter painter(image, View::fitting(object.bounds().grown(1), image.rect()), image.rect());
    // What is made of glass needs the night behind it.
    if (!object.isSolid() || object.kind == Kind::Gate || object.type == BrickType::Hidden)
        painter.silhouette(object.figure(), withAlpha(night, 230));
    painter.object(object);
    return image;
}

QImage renderObjects(std::span<const Object> objects, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    const Rect bounds = boundsOf(objects);
    const double margin = std::max(bounds.size().x, bounds.size().y) / 16;
    LevelPainter painter(image, View::fitting(bounds.grown(margin), image.rect()), image.rect());
    painter.fill(night);
    for (const Object& object : objects)
        painter.object(object);
    return image;
}

QImage renderPicture(const Asset& picture, QSize size)
{
    const Vec2 own = textureOf(picture)->size();
    QImage image(QSizeF(own.x, own.y).scaled(size, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    LevelPainter(image, {}, image.rect()).cover(picture, fromQt(QRectF(image.rect())));
    return image;
}

QImage renderSample(Kind kind, BrickType type, int side)
{
    Object sample;
    sample.kind = kind;
    sample.type = type;
    const bool bar = kind == Kind::Wall || kind == Kind::Gate;
    const bool round = kind == Kind::Bumper || kind == Kind::Portal || kind == Kind::Pickup;
    sample.shape = round ? Shape::circle(14)
                   : bar ? Shape::capsule({34, 12})
                         : Shape::box(kind == Kind::Crate ? Vec2{26, 26} : Vec2{34, 20});
    sample.rotation = kind == Kind::Wall ? -25 : 0;
    sample.drop = kind == Kind::Marker ? PowerUp::Energy : PowerUp::None;
    return renderObject(sample, side);
}

QImage renderBadge(Symbol symbol, int side)
{
    QImage image = transparentSquare(side);
    LevelPainter painter(image, View::fitting(Rect::around({}, 12), image.rect()), image.rect());
    painter.spot({}, {24, 24}, 12, gold);
    painter.glyph(symbol, {}, 18, night);
    return image;
}

QImage renderPowerUp(PowerUp powerUp, int side)
{
    QImage image = transparentSquare(side);
    if (powerUp != PowerUp::None)
        LevelPainter(image, View::fitting(Rect::around({}, 12), image.rect()), image.rect())
            .drop(powerUp, {}, {24, 19});
    return image;
}

} // namespace bw
