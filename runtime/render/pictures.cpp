#include "render/pictures.h"

#include "render/qt_types.h"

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
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    paintLevel(pixelsOf(image), level, audience);
    return image;
}

QImage renderObject(const Object& object, int side)
{
    QImage image = transparentSquare(side);
    LevelPainter painter = painterOn(image, viewFitting(object.bounds().grown(1), image));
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
    LevelPainter painter = painterOn(image, viewFitting(bounds.grown(margin), image));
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
    painterOn(image).cover(picture, fromQt(QRectF(image.rect())));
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
    LevelPainter painter = painterOn(image, viewFitting(Rect::around({}, 12), image));
    painter.spot({}, {24, 24}, 12, gold);
    painter.glyph(symbol, {}, 18, night);
    return image;
}

QImage renderPowerUp(PowerUp powerUp, int side)
{
    QImage image = transparentSquare(side);
    if (powerUp != PowerUp::None)
        painterOn(image, viewFitting(Rect::around({}, 12), image)).drop(powerUp, {}, {24, 19});
    return image;
}

} // namespace bw
