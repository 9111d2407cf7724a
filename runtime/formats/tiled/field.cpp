#include "formats/tiled/field.h"

#include "formats/reading.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"
#include "level/properties.h"

namespace bw::tiled {
namespace {

constexpr double roomForPaddle = 100; // This many pixels are left under the lowest brick.
constexpr double chunkCells = 16;     // Tiled shows an infinite map in squares of this many cells.

/// Returns the part of the map that becomes the field.
Rect areaOf(const Document& map, const Rect& content)
{
    const Rect stated{{}, sizeOf(map)};
    if (!map.root().attribute("infinite").as_bool() || content.isEmpty() || stated.contains(content))
        return stated;
    const Vec2 chunk = cellSizeOf(map) * chunkCells;
    const Vec2 first{std::floor(content.min.x / chunk.x), std::floor(content.min.y / chunk.y)};
    const Vec2 last{std::ceil(content.max.x / chunk.x), std::ceil(content.max.y / chunk.y)};
    return {scaled(first, chunk), scaled(last, chunk)};
}

} // namespace

Vec2 cellSizeOf(const Document& map)
{
    return {map.number(map.root(), "tilewidth"), map.number(map.root(), "tileheight")};
}

Vec2 sizeOf(const Document& map)
{
    return scaled({map.number(map.root(), "width"), map.number(map.root(), "height")}, cellSizeOf(map));
}

void fitField(Level& level, const Document& map, PlayersPieces pieces, QStringList& notes)
{
    Rect played = pieces.paddle;
    for (const Object& object : level.objects)
        played = object.isDecoration() ? played : played.united(object.bounds());
    const Rect area = areaOf(map, played);
    double lowestBrick = 0;
    for (Object& object : level.objects) {
        object.position -= area.min;
        if (object.kind == Kind::Brick)
            lowestBrick = std::max(lowestBrick, object.bounds().max.y);
    }

    LevelSettings& settings = level.settings;
    const Vec2 cell = cellSizeOf(map);
    const Vec2 size = area.size();
    settings.grid = {std::min(cell.x, 10'000.0), std::min(cell.y, 10'000.0)};
    settings.ballRadius = std::clamp(std::round(std::min(cell.x, cell.y) * 0.3), 2.0, 12.0);
    if (!pieces.ball.isEmpty())
        settings.ballRadius = std::clamp(std::min(pieces.ball.size().x, pieces.ball.size().y) / 2, 2.0,
                                         std::max(size.x / 20, 2.0));

    const double paddleY = pieces.paddle.isEmpty() ? 0 : pieces.paddle.centre().y - area.min.y;
    const bool keepsPaddle =
        paddleY > std::max(lowestBrick + paddleThickness + 4 * settings.ballRadius, size.y / 2) &&
        paddleY <= size.y;
    settings.size = {std::max(size.x, 80.0),
                     std::max(size.y, keepsPaddle ? 80.0 : std::ceil(lowestBrick) + roomForPaddle)};
    if (std::max(settings.size.x, settings.size.y) > limits::coordinate ||
        !std::all_of(level.objects.begin(), level.objects.end(), isWithinLimits))
        map.fail(
            map.root(),
            Tiled::tr("The map is larger than the limit of %L1 pixels.").arg(limits::coordinate, 0, 'f', 0));
    if (settings.size != size)
        noteOnce(notes, Tiled::tr("The field was enlarged to %L1 × %L2 to make room for the paddle.")
                            .arg(settings.size.x)
                            .arg(settings.size.y));

    settings.ballRadius = std::min(settings.ballRadius, std::floor(settings.size.y / 8));
    settings.ballSpeed = std::clamp(std::round(settings.size.y * 0.06) * 10, 100.0, 2000.0);
    const double paddleWidth = keepsPaddle ? std::min(pieces.paddle.size().x, settings.size.x / 2)
                                           : std::round(settings.size.x * 0.13);
    settings.paddleWidth = std::max(paddleWidth, 2 * paddleThickness);
    if (keepsPaddle && paddleY != settings.defaultPaddleY())
        settings.ownPaddleY = paddleY;
}

} // namespace bw::tiled
