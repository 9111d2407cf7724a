#include "render/themes/themes.h"

namespace bw::themes {
namespace {

void paintMesas(LevelPainter& scene, int seed, double ground, double height, Rgb top, Rgb foot)
{
    const auto yAt = [=](double x) {
        // The middle stays low, so that the sun shows.
        const double wave =
            std::min(hills(seed, x, 150) + 0.15, (std::abs(x) - 215) / 130 + 0.25 * hills(seed, x, 110));
        const double scree = std::clamp((wave + 0.5) / 0.6, 0.0, 1.0);
        const double cliff = std::clamp((wave - 0.1) / 0.07, 0.0, 1.0);
        return ground - height * (0.45 * scree * scree + 0.55 * cliff * (1 + 0.3 * hills(seed + 1, x, 400))) +
               1.5 * hills(seed + 2, x, 10);
    };
    paintGround(scene, 2, yAt, {ground - height, ground + 20, top, foot});
}

void paintCactus(LevelPainter& scene, Vec2 root, double height, Random& random)
{
    constexpr Rgb color = 0xff1c0a2c;
    const auto limb = [&](Vec2 from, Vec2 to, double width) {
        Object piece;
        piece.layBetween(root + from * height, root + to * height, width * height);
        scene.silhouette(piece.figure(), color);
    };
    limb({}, {0, -1}, 0.13);
    for (const double side : {-0.22, 0.22}) {
        const double elbow = -random.between(0.35, 0.6);
        limb({0, elbow}, {side, elbow - 0.03}, 0.095);
        limb({side, elbow - 0.03}, {side, elbow - 0.3}, 0.095);
    }
}

/// The sun sinks behind bands of haze, which widen towards the horizon.
void paintSun(LevelPainter& scene)
{
    constexpr Vec2 centre{0, 92};
    constexpr double radius = 104;
    scene.glow(centre, {420, 250}, 0xa0ff8a5c);
    double top = centre.y - radius;
    for (int band = 0; band < 9; ++band) {
        const double bottom = band == 0 ? centre.y - 22 : top + 13 - band;
        scene.clippedTo({{-radius, top}, {radius, bottom}})
            .body(Shape::circle(radius), {centre, {}},
                  {0xfffff0a0, 0xffff4a78, 0xfffff0a0, 0xffff4a78, 0, 0, 0}, gold);
        top = bottom + 1.5 + 0.8 * band;
    }
}

} // namespace

void paintDesert(LevelPainter& scene)
{
    paintSky(scene, {{-260, 0xff1c1050}, {-100, 0xff54208a}, {30, 0xffc03c8c}, {160, 0xffff9a62}});
    paintSparks(scene, 1, 7, -520, -110, 0xffffe6fa);
    paintSun(scene);
    scatter(scene, 2, 85, 110, [&](double x, Random& random) {
        const double y = random.between(-110, 40);
        const double width = random.between(70, 150);
        scene.silhouette({Shape::capsule({width, 6}), {{x, y}, {}}}, 0x38ffb0b8);
        scene.silhouette({Shape::capsule({width * 0.6, 5}), {{x + width * 0.3, y + 7}, {}}}, 0x30ffb0b8);
    });
    paintMesas(scene, 3, 168, 85, 0xffa83a88, 0xffdc5c78);
    paintMesas(scene, 12, 192, 125, 0xff5c1c6c, 0xff8c2c70);
    paintGround(scene, 6, [](double x) { return 203 + 9 * hills(9, x, 300); },
                {190, 240, 0xff4c1860, 0xff2c1048});
    paintGround(
        scene, 6, [](double x) { return 226 + 9 * hills(10, x, 260); }, flat(0xff1c0a2c));
    scatter(scene, 11, 76, 40, [&](double x, Random& random) {
        const double height = random.between(0.6, 1) * (std::abs(x) > 280 ? 95 : 34);
        paintCactus(scene, {x, 236}, height, random);
    });
}

} // namespace bw::themes
