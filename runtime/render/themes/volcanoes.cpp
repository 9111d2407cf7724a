#include "render/themes/themes.h"

namespace bw::themes {
namespace {

constexpr double lakeLevel = 205;

void paintVolcano(LevelPainter& scene, int seed, Vec2 crater, double width, Rgb rock)
{
    const double height = lakeLevel - crater.y;
    const double mouth = width * 0.075;
    Random random(seed);
    for (int puff = 0; puff < 12; ++puff) {
        const double radius = mouth * (2 + 0.55 * puff);
        scene.glow(crater + Vec2{puff * puff * 0.5 + random.between(-8, 8), -puff * height / 11},
                   {radius * 1.3, radius}, mixed(0xb0e8622a, 0x901c0c14, std::min(40U * puff, 256U)));
    }
    scene.glow(crater, {width * 0.55, width * 0.5}, 0xb0ff7a28);
    const auto flankAt = [&](double x) {
        const double away = std::clamp((std::abs(x - crater.x) - mouth) / width, 0.0, 1.0);
        return crater.y + (height + 12) * (1 - std::pow(1 - away, 2.2)) +
               5 * hills(seed, x, 22) * std::min(0.4 + 8 * away, 1.0);
    };
    paintGround(scene, 4, flankAt, {crater.y, lakeLevel, rock, mixed(rock, 0xffb0341c, 90)});
    for (const double side : {-0.8, -0.1, 0.7}) {
        constexpr int joints = 22;
        const double reach = height * random.between(0.55, 0.95);
        std::vector<Vec2> stream;
        for (int i = 0; i <= joints; ++i) {
            const double share = 1.0 * i / joints;
            stream.push_back(crater + Vec2{side * (mouth * 0.8 + reach * 0.6 * share * share) +
                                               9 * share * hills(seed + 1, i + 40 * side, 5),
                                           2 + reach * share});
        }
        paintRibbon(scene, stream, mouth * 1.1, 2, {crater.y, crater.y + reach, 0x60ff5a1c, 0x10ff5a1c});
        paintRibbon(scene, stream, mouth * 0.45, 0.4, {crater.y, crater.y + reach, 0xffffe07a, 0xffe8401c});
    }
    scene.glow(crater, {mouth * 2.2, mouth}, 0xffffe9a0);
}

} // namespace

void paintVolcanoes(LevelPainter& scene)
{
    paintSky(scene, {{-260, 0xff16070f}, {-60, 0xff460f1c}, {90, 0xff9c2a1c}, {190, 0xfff2772c}});
    paintGround(scene, 11,
                [](double x) { return 165 - 62 * std::abs(hills(1, x, 170)) + 5 * hills(2, x, 20); },
                {90, lakeLevel, 0xff6c1c1e, 0xffc04a22});
    paintVolcano(scene, 3, {70, 105}, 150, 0xff48141c);
    paintVolcano(scene, 5, {345, 62}, 215, 0xff300e18);
    paintVolcano(scene, 7, {-345, 25}, 270, 0xff220a14);
    paintGround(scene, 400, [](double) { return lakeLevel; }, {lakeLevel, 250, 0xffffc24a, 0xffd8341a});
    scatter(scene, 9, 13, 30, [&](double x, Random& random) {
        const double y = random.between(lakeLevel + 2, 242);
        const double near = (y - lakeLevel + 8) / 40;
        scene.silhouette({Shape::capsule(Vec2{random.between(18, 48), 3} * near), {{x, y}, {}}}, 0xb0601418);
    });
    paintGround(
        scene, 7, [](double x) { return 246 - std::min(x * x / 3200, 46.0) * (1 + 0.55 * hills(10, x, 30)); },
        flat(0xff10050b));
    paintSparks(scene, 11, 7, -200, 200, 0xffffa648);
}

} // namespace bw::themes
