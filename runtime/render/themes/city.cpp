#include "render/themes/themes.h"

namespace bw::themes {
namespace {

struct Skyline {
    int seed;
    double spacing;
    double lowest;
    double tallest;
    Rgb top;
    Rgb bottom;
    unsigned windowAlpha;
};

void paintWindows(LevelPainter& scene, const Rect& house, const Skyline& skyline, Random& random)
{
    const Vec2 pitch = Vec2{0.13, 0.17} * skyline.spacing;
    const auto columns = static_cast<int>(house.size().x / pitch.x) - 1;
    for (int row = 1; house.min.y + row * pitch.y < 250; ++row) {
        const double lit = random.chance(0.3) ? 0.75 : 0.2;
        for (int column = 0; column < columns; ++column) {
            if (!random.chance(lit))
                continue;
            const Rgb light = withAlpha(random.chance(0.8) ? 0xffffd98a : 0xff9fe0ff,
                                        skyline.windowAlpha * (50 + random.below(50)) / 100);
            const Vec2 middle{house.centre().x + (column - (columns - 1) / 2.0) * pitch.x,
                              house.min.y + row * pitch.y};
            scene.box(Rect::around(middle, scaled(pitch, {0.24, 0.22})), light, light);
        }
    }
}

void paintSkyline(LevelPainter& scene, const Skyline& skyline)
{
    constexpr double street = 250;
    scatter(scene, skyline.seed, skyline.spacing, skyline.spacing, [&](double x, Random& random) {
        // The towers stand at the sides, where the field does not cover them.
        const double rise = 0.45 + 0.55 * std::min(std::abs(x) / 340, 1.0);
        const double roof = street - rise * random.between(skyline.lowest, skyline.tallest);
        const double half = skyline.spacing * random.between(0.42, 0.7);
        const Rect house{{x - half, roof}, {x + half, street}};
        scene.box(house, skyline.top, skyline.bottom);
        const std::uint32_t crown = random.below(5);
        if (crown <= 1)
            scene.box({{x - half * 0.55, roof - half * 0.5}, {x + half * 0.55, roof + 1}}, skyline.top,
                      skyline.top);
        if (crown == 1) {
            scene.polygon(std::array<Vec2, 3>{{{x - 1.5, roof}, {x, roof - half * 2.2}, {x + 1.5, roof}}},
                          flat(skyline.top));
            scene.glow({x, roof - half * 2.1}, {3, 3}, 0xd0ff6070);
        }
        if (crown == 2)
            scene.polygon(
                std::array<Vec2, 3>{
                    {{x - half, roof + 0.5}, {x + half, roof - half * 0.8}, {x + half, roof + 0.5}}},
                flat(skyline.top));
        paintWindows(scene, house, skyline, random);
    });
    paintGround(
        scene, 400, [](double) { return street - 1; }, flat(skyline.bottom));
}

} // namespace

void paintCity(LevelPainter& scene)
{
    paintSky(scene, {{-260, 0xff070a26}, {-40, 0xff18205e}, {120, 0xff40379a}, {240, 0xffa45ab8}});
    paintSparks(scene, 1, 3.5, -520, 70, 0xffdfe6ff);
    constexpr Vec2 moon{352, -8};
    scene.glow(moon, {190, 190}, 0x70a8b4ff);
    paintDisc(scene, moon, 44, 0xfff4f1ff);
    for (const auto& [place, radius] :
         {std::pair(Vec2{-15, -14}, 9.0), {{14, 8}, 12.0}, {{-12, 20}, 6.0}, {{16, -22}, 5.0}})
        paintDisc(scene, moon + place, radius, 0x38707ac8);
    scatter(scene, 2, 150, 170, [&](double x, Random& random) {
        const double y = random.between(-150, 50);
        scene.glow({x, y}, {random.between(110, 170), 15}, 0x488f8cf0);
    });
    paintSkyline(scene, {3, 24, 110, 235, 0xff33348a, 0xff7048ac, 70});
    paintSkyline(scene, {4, 34, 70, 190, 0xff1c1f5c, 0xff372a7c, 170});
    paintSkyline(scene, {5, 50, 30, 115, 0xff0c0f30, 0xff0a0b24, 255});
}

} // namespace bw::themes
