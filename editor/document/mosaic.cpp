#include "document/mosaic.h"

#include "document/tool_settings.h"

#include <QSet>

#include <numeric>

namespace bw {
namespace {

/// Gives 0 for a pixel that is more clear than opaque.
QRgb solidColorAt(const QImage& picture, int x, int y)
{
    const QRgb color = reinterpret_cast<const QRgb*>(picture.constScanLine(y))[x];
    return qAlpha(color) < 128 ? 0 : color | 0xff000000;
}

int squaredDistance(QRgb a, QRgb b)
{
    // The eye is keenest for green.
    const auto square = [](int difference) { return difference * difference; };
    return 3 * square(qRed(a) - qRed(b)) + 4 * square(qGreen(a) - qGreen(b)) +
           2 * square(qBlue(a) - qBlue(b));
}

std::size_t nearestOf(const std::vector<QRgb>& palette, QRgb color)
{
    const auto isNearer = [color](QRgb a, QRgb b) {
        return squaredDistance(a, color) < squaredDistance(b, color);
    };
    return std::min_element(palette.begin(), palette.end(), isNearer) - palette.begin();
}

/// Starts from the colours that are most missed, and moves each to the mean of its pixels a few times
/// (k-means).
std::vector<QRgb> paletteFor(const std::vector<QRgb>& pixels, int count)
{
    std::vector<QRgb> palette{pixels[pixels.size() / 2]};
    std::vector<int> errors(pixels.size(), std::numeric_limits<int>::max());
    while (std::ssize(palette) < count) {
        for (std::size_t i = 0; i < pixels.size(); ++i)
            errors[i] = std::min(errors[i], squaredDistance(pixels[i], palette.back()));
        const auto worst = std::max_element(errors.begin(), errors.end());
        if (*worst == 0)
            return palette;
        palette.push_back(pixels[worst - errors.begin()]);
    }
    for (int round = 0; round < 10; ++round) {
        std::vector<std::array<int, 4>> sums(palette.size());
        for (const QRgb pixel : pixels) {
            auto& [red, green, blue, members] = sums[nearestOf(palette, pixel)];
            red += qRed(pixel);
            green += qGreen(pixel);
            blue += qBlue(pixel);
            ++members;
        }
        for (std::size_t i = 0; i < palette.size(); ++i) {
            if (const auto [red, green, blue, members] = sums[i]; members > 0)
                palette[i] = qRgb(red / members, green / members, blue / members);
        }
    }
    return palette;
}

} // namespace

std::optional<QImage> asPixelArt(const QImage& picture)
{
    constexpr int longestSide = 128;
    constexpr int mostColors = 64;
    const QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    QSet<QRgb> colors;
    int scale = std::gcd(plain.width(), plain.height());
    for (int y = 0; y < plain.height(); ++y) {
        if (y > 0 && std::equal(plain.constScanLine(y - 1), plain.constScanLine(y), plain.constScanLine(y)))
            continue;
        for (int x = 0; x < plain.width(); ++x) {
            const QRgb color = solidColorAt(plain, x, y);
            const bool startsRun = x == 0 || color != solidColorAt(plain, x - 1, y);
            if (y % scale != 0 && color != solidColorAt(plain, x, y - 1))
                scale = std::gcd(scale, y);
            if (!startsRun)
                continue;
            scale = std::gcd(scale, x);
            colors.insert(color);
            if (colors.size() > mostColors || std::max(plain.width(), plain.height()) > longestSide * scale)
                return std::nullopt;
        }
    }
    // A small picture may happen to be drawn in pairs of pixels, and is not an enlarged one.
    constexpr int smallestEnlarged = 33;
    if (std::max(plain.width(), plain.height()) < smallestEnlarged)
        return plain;
    return plain.scaled(plain.size() / scale, Qt::IgnoreAspectRatio, Qt::FastTransformation);
}

std::optional<QImage> withoutBackgroundColor(const QImage& art)
{
    QImage cut = art.convertToFormat(QImage::Format_ARGB32);
    const QRect inner = cut.rect().adjusted(1, 1, -1, -1);
    std::vector<QRgb> border;
    for (int i = 0; i < cut.width() * cut.height(); ++i) {
        if (const QPoint place(i % cut.width(), i / cut.width()); !inner.isValid() || !inner.contains(place))
            border.push_back(solidColorAt(cut, place.x(), place.y()));
    }
    // A colour that has most of the places has the middle one too, once they are sorted.
    std::sort(border.begin(), border.end());
    const QRgb background = border[border.size() / 2];
    if (background == 0 || 2 * std::count(border.begin(), border.end(), background) <= std::ssize(border))
        return std::nullopt;
    QRect left;
    for (int y = 0; y < cut.height(); ++y) {
        for (int x = 0; x < cut.width(); ++x) {
            if (solidColorAt(cut, x, y) == background)
                cut.setPixel(x, y, 0);
            else
                left |= QRect(x, y, 1, 1);
        }
    }
    return left.isEmpty() ? std::nullopt : std::optional(cut.copy(left));
}

QImage withFewerColors(const QImage& picture, int count)
{
    Q_ASSERT(count > 0);
    constexpr int mostSamples = 8000;
    QImage result = picture.convertToFormat(QImage::Format_ARGB32);
    std::vector<QRgb> pixels;
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            if (const QRgb color = solidColorAt(result, x, y); color != 0)
                pixels.push_back(color);
        }
    }
    if (pixels.empty())
        return result;
    std::vector<QRgb> samples;
    for (std::size_t i = 0; i < pixels.size(); i += pixels.size() / mostSamples + 1)
        samples.push_back(pixels[i]);
    const std::vector<QRgb> palette = paletteFor(samples, count);
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            const QRgb color = solidColorAt(result, x, y);
            result.setPixel(x, y, color == 0 ? 0 : palette[nearestOf(palette, color)]);
        }
    }
    return result;
}

std::vector<Object> bricksOfPixels(const QImage& picture, Vec2 corner, Vec2 cell, const Object& model)
{
    const QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    Object brick = model;
    brick.rotation = 0;
    brick.shape = shapeFilling(model.shape.type(), {std::max(cell.x, 0.1), std::max(cell.y, 0.1)});
    std::vector<Object> bricks;
    for (int y = 0; y < plain.height(); ++y) {
        for (int x = 0; x < plain.width(); ++x) {
            const QRgb color = solidColorAt(plain, x, y);
            if (color == 0)
                continue;
            brick.position = tidy(corner + scaled(cell, {x + 0.5, y + 0.5}));
            brick.ownColor = Color{color & 0xffffff};
            bricks.push_back(brick);
        }
    }
    return bricks;
}

std::vector<Object> bricksOnGrid(const QImage& picture, const LevelSettings& settings, const Object& model)
{
    const Vec2 size =
        scaled(settings.grid, {static_cast<double>(picture.width()), static_cast<double>(picture.height())});
    const Vec2 room{settings.size.x, settings.paddleY() * 0.85};
    const double parts = std::ceil(std::max(size.x / room.x, size.y / room.y));
    const Vec2 cell = settings.grid / parts;
    const Vec2 spare = room - size / parts;
    const double top = std::min(std::floor(spare.y / 2 / settings.grid.y), 2.0) * settings.grid.y;
    return bricksOfPixels(picture, {std::floor(spare.x / 2 / cell.x) * cell.x, top}, tidy(cell), model);
}

std::vector<Object> mosaic(const QImage& picture, const Rect& area, const MosaicOptions& options,
                           const Object& model)
{
    const QSizeF size = QSizeF(picture.size()).scaled(area.size().x, area.size().y, Qt::KeepAspectRatio);
    const Vec2 cell = tidy(options.proportions * (size.width() / options.columns / options.proportions.x));
    const int rows = std::clamp(qRound(size.height() / cell.y), 1, 2000);
    const QImage small = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                             .scaled(options.columns, rows, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return bricksOfPixels(withFewerColors(small, options.colors),
                          {area.centre().x - size.width() / 2, area.min.y}, cell, model);
}

} // namespace bw
