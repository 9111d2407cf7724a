#include "document/from_picture.h"

#include "document/transforms.h"

namespace bw {
namespace {

using Outline = std::vector<Vec2>;

constexpr int tracedSide = 400; // A picture is traced with its longer side scaled to this many pixels.

/// Walks clockwise round an opaque part from the top edge of a pixel, through the middles of the pixel edges.
/// Those never coincide, not even where two pixels meet at a corner.
template <class IsOpaque>
Outline follow(QPoint start, const IsOpaque& isOpaque, QImage& visited)
{
    Outline outline;
    QPoint pixel = start;
    QPoint ahead(1, 0);
    do {
        const QPoint out(ahead.y(), -ahead.x());
        outline.push_back({pixel.x() + out.x() / 2.0, pixel.y() + out.y() / 2.0});
        if (ahead.x() == 1)
            visited.setPixel(pixel, 1);
        if (!isOpaque(pixel + ahead)) {
            ahead = -out;
        } else if (isOpaque(pixel + ahead + out)) {
            pixel += ahead + out;
            ahead = out;
        } else {
            pixel += ahead;
        }
    } while (pixel != start || ahead.x() != 1);
    return outline;
}

/// Appends `points` without the last one, and without those that lie near their chord. This is the method of
/// Douglas and Peucker.
void simplify(std::span<const Vec2> points, double tolerance, Outline& kept)
{
    const Convex chord = Convex::capsule(points.front(), points.back(), 0);
    const auto distance = [&](Vec2 point) { return gapBetween(point, chord).distance; };
    const auto furthest = std::max_element(points.begin(), points.end(),
                                           [&](Vec2 a, Vec2 b) { return distance(a) < distance(b); });
    if (distance(*furthest) <= tolerance) {
        kept.push_back(points.front());
        return;
    }
    simplify({points.begin(), furthest + 1}, tolerance, kept);
    simplify({furthest, points.end()}, tolerance, kept);
}

std::optional<Shape> simplified(const Outline& outline, double tolerance)
{
    // Simplifying can make an outline cross itself; a closer one will not.
    for (int attempt = 0; attempt < 12; ++attempt, tolerance /= 2) {
        Outline kept;
        simplify(outline, tolerance, kept);
        for (Vec2& point : kept)
            point = {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
        if (!findFault(kept))
            return Shape::polygon(kept);
    }
    return std::nullopt;
}

/// Returns the corners of the smallest convex outline round the points, ending with the first again.
Outline hullOf(Outline points)
{
    std::sort(points.begin(), points.end(),
              [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    Outline hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        if (side == 0)
            hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

/// Each outline ends with its first point again. Parts of up to `speck` square pixels of the scaled picture
/// are left out.
std::vector<Outline> outlinesOf(const QImage& picture, double speck)
{
    const QImage small = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                             .scaled(tracedSide, tracedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const auto isOpaque = [&](QPoint pixel) {
        return small.valid(pixel) && qAlpha(small.pixel(pixel)) >= 128;
    };
    QImage visited(small.size(), QImage::Format_Mono);
    visited.fill(0);
    std::vector<Outline> outlines;
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            if (!isOpaque({x, y}) || isOpaque({x, y - 1}) || visited.pixelIndex(x, y) != 0)
                continue;
            Outline outline = follow({x, y}, isOpaque, visited);
            outline.push_back(outline.front());
            double area = 0; // The area is negative for a hole.
            for (std::size_t i = 1; i < outline.size(); ++i)
                area += cross(outline[i - 1], outline[i]) / 2;
            if (area > speck)
                outlines.push_back(std::move(outline));
        }
    }
    return outlines;
}

} // namespace

std::optional<QImage> withoutBackground(const QImage& picture)
{
    constexpr int tolerance = 40; // This tolerance holds for each channel, and takes in a JPEG's noise.
    QImage cut = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QRgb background = cut.pixel(0, 0);
    const auto isBackground = [&](QPoint place) {
        const QRgb pixel = cut.valid(place) ? cut.pixel(place) : 0;
        return qAlpha(pixel) == 255 && std::max({std::abs(qRed(pixel) - qRed(background)),
                                                 std::abs(qGreen(pixel) - qGreen(background)),
                                                 std::abs(qBlue(pixel) - qBlue(background))}) <= tolerance;
    };
    const QRect all = cut.rect();
    if (!std::ranges::all_of(std::array{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()},
                             isBackground))
        return std::nullopt;
    std::vector<QPoint> open;

    const auto clear = [&](QPoint place) {
        if (isBackground(place))
            cut.setPixel(open.emplace_back(place), 0);
    };
    for (int i = 0; i < std::max(all.width(), all.height()); ++i) {
        for (const QPoint edge :
             {QPoint(i, 0), QPoint(i, all.bottom()), QPoint(0, i), QPoint(all.right(), i)})
            clear(edge);
    }
    while (!open.empty()) {
        const QPoint place = open.back();
        open.pop_back();
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            clear(place + step);
    }
    QRect left;
    for (int y = 0; y < all.height(); ++y) {
        for (int x = 0; x < all.width(); ++x)
            left |= cut.pixel(x, y) == 0 ? QRect() : QRect(x, y, 1, 1);
    }
    return left.isEmpty() ? std::nullopt : std::optional(cut.copy(left));
}

std::vector<Object> traceOutlines(const QImage& picture, double width, double tolerance, const Object& model)
{
    const std::vector<Outline> outlines = outlinesOf(picture, 60);
    Rect all;
    for (const Outline& outline : outlines)
        all = all.united(boundsOf(outline));
    std::vector<Object> objects;
    for (Outline outline : outlines) {
        const double scale = width / all.size().x;
        const Vec2 middle = boundsOf(outline).centre();
        for (Vec2& point : outline)
            point = (point - middle) * scale;
        if (const auto shape = simplified(outline, tolerance)) {
            objects.push_back(model);
            objects.back().shape = *shape;
            objects.back().position = tidy(model.position + (middle - all.centre()) * scale);
        }
    }
    return objects;
}

Shape shapeOfPicture(const QImage& picture, double side)
{
    // Specks count too, since the picture is drawn so that all that is opaque fills the shape.
    const std::vector<Outline> parts = outlinesOf(picture, 0);
    Outline outline;
    for (const Outline& part : parts)
        outline.insert(outline.end(), part.begin(), part.end());
    if (parts.size() > 1) // It must stay one object.
        outline = hullOf(outline);
    const Rect bounds =
        parts.empty() ? Rect{{}, {double(picture.width()), double(picture.height())}} : boundsOf(outline);
    const double scale = side / std::max(bounds.size().x, bounds.size().y);
    double area = 0;
    for (std::size_t i = 1; i < outline.size(); ++i)
        area += cross(outline[i - 1], outline[i]) / 2;
    for (Vec2& point : outline)
        point = (point - bounds.centre()) * scale;
    const Shape box = Shape::box(
        {std::max(tidy(bounds.size().x * scale), 1.0), std::max(tidy(bounds.size().y * scale), 1.0)});
    // A box would show the picture's transparent margin too, so only one without any becomes a box.
    const double proportion =
        1.0 * std::min(picture.width(), picture.height()) / std::max(picture.width(), picture.height());
    const bool isRectangle = area > 0.99 * tracedSide * tracedSide * proportion;
    return parts.empty() || isRectangle ? box : simplified(outline, side / 120).value_or(box);
}

} // namespace bw
