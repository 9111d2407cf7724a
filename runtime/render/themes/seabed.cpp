#include "render/themes/themes.h"

namespace bw::themes {
namespace {

void paintKelp(LevelPainter& scene, int seed, double spacing, double tallest, Rgb tip, Rgb root)
{
    scatter(scene, seed, spacing, 40, [&](double x, Random& random) {
        constexpr int joints = 24;
        const double height =
            tallest * random.between(0.4, 1) * (0.3 + 0.7 * std::min(std::abs(x) / 330, 1.0));
        const double phase = random.between(0, 6);
        std::vector<Vec2> stem;
        for (int i = 0; i <= joints; ++i)
            stem.push_back({x + std::sin(phase + i * height / 520) * i * 0.5, 245 - height * i / joints});
        paintRibbon(scene, stem, spacing * 0.3, 0.8, {245 - height, 245, tip, root});
    });
}

void paintFish(LevelPainter& scene, Vec2 place, double size, Rgb color)
{
    std::array<Vec2, 12> outline{{{1, 0},
                                  {0.7, -0.27},
                                  {0.2, -0.42},
                                  {-0.3, -0.3},
                                  {-0.7, -0.08},
                                  {-1.2, -0.42},
                                  {-1.05, 0},
                                  {-1.2, 0.42},
                                  {-0.7, 0.08},
                                  {-0.3, 0.28},
                                  {0.2, 0.38},
                                  {0.7, 0.25}}};
    for (Vec2& point : outline)
        point = place + point * size;
    scene.polygon(outline, flat(color));
}

void paintCoral(LevelPainter& scene, Vec2 root, double degrees, double size, Rgb color, Random& random)
{
    const Vec2 tip = root + heading(degrees) * size;
    const Vec2 along = heading(degrees);
    scene.silhouette({Shape::capsule({size * 1.25, size * 0.3}), {(root + tip) / 2, {along.x, along.y}}},
                     color);
    if (size < 7)
        return;
    for (const double side : {-1, 1})
        paintCoral(scene, tip, degrees + side * random.between(16, 38), size * 0.72, mixed(color, white, 14),
                   random);
}

} // namespace

void paintSeabed(LevelPainter& scene)
{
    paintSky(scene, {{-300, 0xff35c4d8}, {-170, 0xff1690b8}, {20, 0xff0a548c}, {240, 0xff06285a}});
    scatter(scene, 1, 95, 330, [&](double x, Random& random) {
        const double width = random.between(8, 30);
        const double foot = x * 1.25 + 70;
        scene.polygon(
            std::array<Vec2, 4>{{{x, -600}, {x + width, -600}, {foot + 2.6 * width, 170}, {foot, 170}}},
            {-260, 170, 0x3cc8fff4, 0x00c8fff4});
    });
    paintGround(scene, 5,
                [](double x) {
                    return 150 - std::min(x * x / 1500, 130.0) + 26 * hills(2, x, 190) + 7 * hills(3, x, 40);
                },
                {0, 230, 0xff0b5088, 0xff073468});
    scatter(scene, 4, 175, 90, [&](double x, Random& random) {
        const double y = random.between(-110, 110);
        const double size = random.between(4, 7) * (random.chance(0.5) ? -1 : 1);
        const Rgb color = random.chance(0.4) ? 0xd0ffb85a : 0x90083e70;
        for (int fish = 0; fish < 8; ++fish)
            paintFish(scene, {x + random.between(-48, 48), y + random.between(-22, 22)}, size, color);
    });
    paintKelp(scene, 5, 21, 260, 0xff128c94, 0xff074a6c);
    paintGround(scene, 5, [](double x) { return 205 + 14 * hills(6, x, 150); },
                {180, 250, 0xff0a4070, 0xff052450});
    paintKelp(scene, 7, 37, 190, 0xff22c49a, 0xff064e58);
    scatter(scene, 8, 88, 70, [&](double x, Random& random) {
        constexpr std::array<Rgb, 3> colors{0xffd8527e, 0xffe87a4a, 0xff8a5ad0};
        const Rgb color = colors[random.below(colors.size())];
        paintCoral(scene, {x, 240}, 0, std::abs(x) > 260 ? 20 : 11, color, random);
    });
    paintGround(
        scene, 4, [](double x) { return 229 + 7 * hills(9, x, 70); }, flat(0xff031734));
    scatter(scene, 10, 62, 20, [&](double x, Random& random) {
        const double start = random.between(-60, 190);
        for (int bubble = 0; bubble < 5; ++bubble)
            scene.ring({x + random.between(-6, 6), start - bubble * random.between(14, 19)},
                       1.2 + 0.5 * bubble, 0.5, 0x70d0f8ff);
    });
}

} // namespace bw::themes
