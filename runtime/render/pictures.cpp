#include "render/pictures.h"

#include "render/level_painter.h"

namespace bw {
namespace {

QImage transparentSquare(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

} // namespace

QImage renderLevel(const Level& level, QSize size)
{
    const Rules& rules = level.rules;
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    // A size that was rounded from the field's leaves no line at the edge.
    View view = View::fitting(rules.field(), image.rect());
    if (const double covering = std::max(size.width() / rules.size.x, size.height() / rules.size.y);
        rules.size.x * covering < size.width() + 1 && rules.size.y * covering < size.height() + 1)
        view = {covering, {}};
    LevelPainter painter(image, view, image.rect());
    painter.fill(night);
    painter.field(rules, Backdrop::Scenic);
    for (const Object& object : level.objects)
        painter.object(object);
    const Vec2 paddle{rules.size.x / 2, rules.paddleY()};
    painter.paddle(paddle, rules.paddleWidth, paddleColor);
    painter.ball({paddle.x, rules.serveY()}, rules.ballRadius, white);
    return image;
}

QImage renderObject(const Object& object, int side)
{
    QImage image = transparentSquare(side);
    LevelPainter painter(image, View::fitting(object.bounds().grown(1), image.rect()), image.rect());
    // What is made of glass needs the night behind it.
    painter.painter().fillPath(
        outlineOf(object.figure()),
        QColor::fromRgba(withAlpha(
            night,
            object.isSolid() && object.kind != Kind::Gate && object.type != BrickType::Hidden ? 0 : 230)));
    painter.object(object);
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
