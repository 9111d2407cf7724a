#include "render/themes/themes.h"

namespace bw::themes {
namespace {

void paintPines(LevelPainter& scene, int seed, double ground, double tallest, Rgb tip, Rgb foot)
{
    const auto groundAt = [=](double x) { return ground + 16 * hills(seed, x, 330); };
    const Gradient mist{ground - tallest * 0.8, ground + 25, tip, foot};
    scatter(scene, seed, tallest * 0.21, tallest * 0.3, [&](double x, Random& random) {
        constexpr int tiers = 7;
        const double height =
            tallest * random.between(0.55, 1) * (0.45 + 0.55 * std::min(std::abs(x) / 320, 1.0));
        const double top = groundAt(x) + 6 - height;
        std::vector<Vec2> outline(4 * tiers + 1, {x, top});
        for (int tier = 1; tier <= tiers; ++tier) {
            const double y = top + height * tier / tiers;
            const double half = height * (0.03 + 0.2 * tier / tiers) * random.between(0.85, 1.1);
            outline[2 * tier - 1] = {x + half, y};
            outline[2 * tier] = {x + half * 0.45, y - height * 0.02};
            outline[4 * tiers + 2 - 2 * tier] = {x - half, y};
            outline[4 * tiers + 1 - 2 * tier] = {x - half * 0.45, y - height * 0.02};
        }
        scene.polygon(outline, mist);
    });
    paintGround(scene, 8, groundAt, mist);
}

void paintAurora(LevelPainter& scene, int seed, double y, Rgb color)
{
    scatter(scene, seed, 7, 16, [&](double x, Random& random) {
        const double hem = y + 52 * hills(seed, x, 420) + 10 * hills(seed + 1, x, 90);
        const double height = random.between(45, 85);
        scene.glow({x, hem - height * 0.45}, {15, height}, withAlpha(color, 30));
        scene.glow({x, hem}, {16, 18}, withAlpha(color, 36));
    });
}

} // namespace

void paintForest(LevelPainter& scene)
{
    paintSky(scene, {{-260, 0xff04141f}, {-60, 0xff083638}, {110, 0xff2c8c74}});
    paintSparks(scene, 1, 6, -520, 0, 0xffd8fff0);
    paintAurora(scene, 2, -135, 0xff58b8ff);
    paintAurora(scene, 4, -70, 0xff5cffa8);
    paintGround(scene, 13,
                [](double x) { return 105 - 105 * std::abs(hills(6, x, 260)) + 8 * hills(7, x, 24); },
                {0, 150, 0xff14524f, 0xff3a9c80});
    paintPines(scene, 8, 160, 85, 0xff145a4c, 0xff2c8466);
    paintPines(scene, 9, 200, 150, 0xff0a3a34, 0xff175e48);
    paintPines(scene, 10, 238, 250, 0xff041c1c, 0xff062820);
    paintSparks(scene, 11, 15, 110, 232, 0xffe8ff7a);
}

} // namespace bw::themes
