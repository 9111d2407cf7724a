#include "render/emblems.h"

namespace bw {
namespace {

// A pair of brackets is one long brick, and a # a short one.
constexpr std::array<std::string_view, 5> logoRows{
    "[]#  []#  []#  #[] #  # #   # []#  []#  []# #  # []#[]",
    "#  # #  #  #  #    # #  #   # #  #  #  #    #  #   #  ",
    "#[]  #[]   #  #    []   # # # #[]   #  # [] [][]   #  ",
    "#  # # #   #  #    # #  []#[] # #   #  #  # #  #   #  ",
    "[]#  #  # #[]  []# #  # #   # #  # #[]  #[] #  #   #  ",
};
constexpr std::array<Rgb, 5> logoColors{0xffff5d73, 0xffff9a44, 0xffffd84a, 0xff4fdc8a, 0xff4ab4ff};

std::vector<Vec2> starOutline(Vec2 centre, double radius)
{
    std::vector<Vec2> points;
    points.reserve(10);
    for (int corner = 0; corner < 10; ++corner)
        points.push_back(centre + heading(36 * corner) * (corner % 2 == 0 ? radius : radius * 0.5));
    return points;
}

} // namespace

void paintLogo(LevelPainter& painter, const Rect& area)
{
    constexpr Vec2 cell{14, 16};
    const double width = cell.x * static_cast<double>(logoRows[0].size());
    LevelPainter logo = painter.zoomed(area.min + Vec2{area.size().x * 0.02, area.size().y * 0.05},
                                       area.size().x * 0.96 / width);
    for (const bool isShadow : {true, false}) {
        for (std::size_t row = 0; row < logoRows.size(); ++row) {
            for (std::size_t column = 0; column < logoRows[row].size(); ++column) {
                const char mark = logoRows[row][column];
                if (mark != '#' && mark != '[')
                    continue;
                const Vec2 size = scaled(cell, {mark == '[' ? 2.0 : 1.0, 1});
                const Vec2 middle = scaled(cell, {double(column), double(row)}) + size / 2;
                if (isShadow)
                    logo.spot({middle + Vec2{0, 2}, {}}, size + Vec2{6, 10}, 5, 0xff090b20);
                else
                    logo.body(Shape::box(size), {middle, {}}, glossy(logoColors[row]), logoColors[row]);
            }
        }
    }
    // The paddle underlines the name, and sends the ball on its way.
    const LevelSettings plain;
    const Vec2 paddle{width / 2, 116};
    for (int i = 0; i < 16; ++i)
        logo.spot({paddle + Vec2{4.0 * i, -10 - 0.55 * i}, {}}, Vec2{1, 1} * (2 + 0.55 * i), 6,
                  withAlpha(selectionColor, 12 + 6 * i));
    logo.paddle(plain, paddle, 132, paddleColor);
    logo.ball(plain, paddle + Vec2{68, -19}, white);
}

void paintStar(LevelPainter& painter, Vec2 centre, double radius, bool isEarned)
{
    const auto layer = [&](double size, Rgb top, Rgb bottom) {
        painter.polygon(starOutline(centre, radius * size),
                        {centre.y - radius, centre.y + radius, top, bottom});
    };
    if (!isEarned) {
        layer(1, 0xff7480b8, 0xff566098);
        layer(0.76, 0xff171c3c, 0xff222850);
        return;
    }
    layer(1, 0xfffff3b8, 0xffd87818);
    layer(0.82, 0xffffe062, 0xffffa42c);
    for (int point = 0; point < 5; ++point) // One side of each point catches the light.
        painter.polygon(std::array{centre, centre + heading(72 * point - 36) * (radius * 0.41),
                                   centre + heading(72 * point) * (radius * 0.82)},
                        {0, 0, 0x48ffffff, 0x48ffffff});
}

void paintStars(LevelPainter& painter, Vec2 centre, double radius, int earned)
{
    for (int star = 0; star < 3; ++star)
        paintStar(painter, centre + Vec2{(star - 1) * 2.1 * radius, 0}, radius, star < earned);
}

} // namespace bw
