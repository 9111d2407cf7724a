#include "render/themes/themes.h"

namespace bw::themes {
namespace {

Random randomAt(int seed, double place)
{
    return Random(Random(static_cast<std::uint64_t>(std::llround(place)) * 131 + seed).next());
}

/// No screen is wider than this, and a view that is zoomed far out must not paint without end.
Rect shownPartOf(const LevelPainter& scene)
{
    return scene.visibleArea().intersected(Rect::around({}, 4000));
}

} // namespace

void paintSky(LevelPainter& scene, std::initializer_list<SkyStop> stops)
{
    const Rect shown = scene.visibleArea();
    SkyStop above{std::min(shown.min.y, stops.begin()->y), stops.begin()->color};
    for (const SkyStop& stop : stops) {
        scene.box({{shown.min.x, above.y}, {shown.max.x, stop.y}}, above.color, stop.color);
        above = stop;
    }
    scene.box({{shown.min.x, above.y}, {shown.max.x, std::max(shown.max.y, above.y)}}, above.color,
              above.color);
}

void scatter(LevelPainter& scene, int seed, double spacing, double reach,
             const std::function<void(double, Random&)>& paint)
{
    const Rect shown = shownPartOf(scene);
    if (shown.isEmpty())
        return;
    for (auto i = static_cast<int>(std::floor((shown.min.x - reach) / spacing));
         i * spacing <= shown.max.x + reach; ++i) {
        Random random = randomAt(seed, i);
        const double x = (i + random.between(0.15, 0.85)) * spacing;
        paint(x, random);
    }
}

void paintSparks(LevelPainter& scene, int seed, double spacing, double top, double bottom, Rgb color)
{
    scatter(scene, seed, spacing, 6, [&](double x, Random& random) {
        const Vec2 place{x, random.between(top, bottom)};
        const double strength = random.between(0.3, 1);
        const double radius = 1 + 1.6 * strength * strength;
        scene.glow(place, Vec2{radius, radius} * 2.2, withAlpha(color, static_cast<unsigned>(50 * strength)));
        scene.glow(place, Vec2{radius, radius} * 0.7,
                   withAlpha(color, static_cast<unsigned>(255 * strength)));
    });
}

double hills(int seed, double x, double length)
{
    const double place = 2 * x / length;
    const double before = std::floor(place);
    const double share = place - before;
    return std::lerp(randomAt(seed, before).between(-1, 1), randomAt(seed, before + 1).between(-1, 1),
                     share * share * (3 - 2 * share));
}

void paintGround(LevelPainter& scene, double step, const std::function<double(double)>& yAt,
                 const Gradient& gradient)
{
    const Rect shown = shownPartOf(scene);
    if (shown.isEmpty())
        return;
    std::vector<Vec2> points;
    for (auto i = static_cast<int>(std::floor(shown.min.x / step)); (i - 1) * step < shown.max.x; ++i)
        points.push_back({i * step, yAt(i * step)});
    const double bottom = std::max(shown.max.y, boundsOf(points).max.y);
    points.insert(points.end(), {{points.back().x, bottom}, {points.front().x, bottom}});
    scene.polygon(points, gradient);
}

void paintRibbon(LevelPainter& scene, std::span<const Vec2> line, double firstWidth, double lastWidth,
                 const Gradient& gradient)
{
    assert(line.size() >= 2);
    const std::size_t last = line.size() - 1;
    std::vector<Vec2> points(2 * line.size());
    for (std::size_t i = 0; i <= last; ++i) {
        const double width =
            std::lerp(firstWidth, lastWidth, static_cast<double>(i) / static_cast<double>(last));
        const Vec2 aside =
            perpendicular(normalized(line[std::min(i + 1, last)] - line[i == 0 ? 0 : i - 1])) * (width / 2);
        points[i] = line[i] + aside;
        points[2 * last + 1 - i] = line[i] - aside;
    }
    scene.polygon(points, gradient);
}

void paintDisc(LevelPainter& scene, Vec2 centre, double radius, Rgb color)
{
    scene.silhouette({Shape::circle(radius), {centre, {}}}, color);
}

} // namespace bw::themes
