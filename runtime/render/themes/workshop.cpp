#include "render/themes/themes.h"

namespace bw::themes {
namespace {

void paintGear(LevelPainter& scene, Vec2 centre, double radius, double degrees, Rgb metal)
{
    constexpr double toothHeight = 9;
    const auto teeth = static_cast<int>(radius / 3.6);
    const auto paintShape = [&](Vec2 middle, Rgb top, Rgb bottom) {
        const Gradient shine{middle.y - radius, middle.y + radius, top, bottom};
        std::vector<Vec2> outline;
        for (int tooth = 0; tooth <= teeth; ++tooth) {
            for (const auto& [share, rise] : {std::pair(0.0, -0.5), {0.14, 0.5}, {0.44, 0.5}, {0.58, -0.5}}) {
                if (tooth < teeth || share == 0)
                    outline.push_back(middle + heading(degrees + 360 * (tooth + share) / teeth) *
                                                   (radius + rise * toothHeight));
            }
        }
        // The outline runs back round the inside, which makes a rim of the disc.
        for (int angle = 360; angle >= 0; angle -= 6)
            outline.push_back(middle + heading(degrees + angle) * (radius * 0.82 - toothHeight / 2));
        for (int spoke = 0; spoke < 5; ++spoke)
            paintRibbon(scene, std::array{middle, middle + heading(degrees + 72 * spoke) * (radius * 0.8)},
                        radius * 0.2, radius * 0.11, shine);
        scene.polygon(outline, shine);
    };
    paintShape(centre + Vec2{3, 5}, 0xff12171f, 0xff12171f);
    paintShape(centre, mixed(metal, white, 40), mixed(metal, night, 110));
    scene.body(Shape::circle(radius * 0.24), {centre, {}}, glossy(metal), metal);
    paintDisc(scene, centre, radius * 0.08, 0xff12171f);
}

/// Each gear meshes with the one before it.
void paintGearTrain(LevelPainter& scene, Vec2 start,
                    std::initializer_list<std::pair<double, double>> headingsAndRadii, Rgb metal,
                    Rgb otherMetal)
{
    Vec2 centre = start;
    double before = 0;
    for (const auto& [degrees, radius] : headingsAndRadii) {
        centre += heading(degrees) * (before == 0 ? 0 : before + radius + 1);
        paintGear(scene, centre, radius, degrees + radius, metal);
        std::swap(metal, otherMetal);
        before = radius;
    }
}

void paintDrawingGrid(LevelPainter& scene)
{
    constexpr double pitch = 20;
    const Rect shown = scene.visibleArea().intersected(Rect::around({}, 4000));
    if (shown.isEmpty())
        return;
    const double width = std::max(0.4, 1 / scene.view().scale);
    const auto inkOf = [](int line) { return withAlpha(0xffb8d4ff, line % 5 == 0 ? 30 : 13); };
    for (auto i = static_cast<int>(std::floor(shown.min.x / pitch)); i * pitch <= shown.max.x; ++i)
        scene.box({{i * pitch, shown.min.y}, {i * pitch + width, shown.max.y}}, inkOf(i), inkOf(i));
    for (auto i = static_cast<int>(std::floor(shown.min.y / pitch)); i * pitch <= shown.max.y; ++i)
        scene.box({{shown.min.x, i * pitch}, {shown.max.x, i * pitch + width}}, inkOf(i), inkOf(i));
}

} // namespace

void paintWorkshop(LevelPainter& scene)
{
    constexpr Rgb brass = 0xffb88c46;
    constexpr Rgb copper = 0xffa85e3c;
    paintSky(scene, {{-260, 0xff3a4a60}, {240, 0xff1a222e}});
    paintDrawingGrid(scene);
    scene.glow({0, -250}, {520, 360}, 0x50ffe0a8);
    for (const double side : {-1, 1}) {
        paintGearTrain(scene, {side * 430, -150},
                       {{0, 105},
                        {side * -140, 52},
                        {side * -200, 84},
                        {side * -105, 44},
                        {side * -130, 112},
                        {side * -75, 50}},
                       0xff34425a, 0xff2c384c);
        paintGearTrain(scene, {side * 640, -60}, {{0, 90}, {side * 150, 60}, {side * 100, 110}}, 0xff34425a,
                       0xff2c384c);
    }
    paintGearTrain(scene, {-372, 178}, {{0, 84}, {-8, 40}, {-60, 30}}, brass, copper);
    paintGearTrain(scene, {385, 95}, {{0, 56}, {215, 34}, {150, 62}, {265, 28}}, copper, brass);
    const Rect shown = scene.visibleArea();
    scene.box({{shown.min.x, 222}, {shown.max.x, 227}}, 0xff6a7890, 0xff8c9ab0);
    scene.box({{shown.min.x, 227}, {shown.max.x, 238}}, 0xff8c9ab0, 0xff1c2430);
    scatter(scene, 1, 130, 8, [&](double x, Random&) {
        scene.body(Shape::box({9, 22}), {{x, 230}, {}}, glossy(brass), brass);
    });
}

} // namespace bw::themes
