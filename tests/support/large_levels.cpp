#include "support/large_levels.h"

#include "support/levels.h"

namespace bw::test {
namespace {

Level withBricks(std::vector<Object> objects, Vec2 size = {560, 460})
{
    Level level;
    level.settings.size = size;
    level.objects = std::move(objects);
    for (int i = 0; i < 10; ++i)
        level.objects.push_back(place(Kind::Brick, Shape::box({40, 20}), {size.x * (i + 0.5) / 10, 20}));
    return level;
}

Shape star(int points, double outerRadius, double innerRadius)
{
    std::vector<Vec2> corners(points);
    for (int i = 0; i < points; ++i)
        corners[i] = heading(90 + 360.0 * i / points) * (i % 2 == 1 ? outerRadius : innerRadius);
    return Shape::polygon(std::move(corners));
}

Object portal(Vec2 position, int link)
{
    Object object = place(Kind::Portal, Shape::box({16, 16}), position);
    object.details.edit().link = link;
    return object;
}

/// Returns the column and row of a cell in a square of cells.
Vec2 cellOf(int index, int side)
{
    const int row = index / side;
    return {static_cast<double>(index % side), static_cast<double>(row)};
}

} // namespace

Level slantedBricks(int count)
{
    const double start = 3.0 * count + 50;
    std::vector<Object> bricks(count);
    for (int i = 0; i < count; ++i)
        bricks[i] = place(Kind::Brick, Shape::box({8.0 * count, 1}), {start + 4 * i, start}, 45);
    return withBricks(std::move(bricks), {11.0 * count + 100, 7.0 * count + 400});
}

Level portalChain(int count)
{
    const int rooms = count / 2;
    const int side = static_cast<int>(std::ceil(std::sqrt(rooms)));
    const double width = 100.0 * side;
    std::vector<Object> objects;
    for (int i = 0; i <= side; ++i) {
        objects.push_back(wall({width / 2, 100.0 * i}, {width, 4}));
        objects.push_back(wall({100.0 * i, width / 2}, {4, width}));
    }
    for (int i = 0; i < rooms; ++i) {
        objects.push_back(portal(cellOf(i, side) * 100 + Vec2{25, 50}, i + 1));
        objects.push_back(portal(cellOf(i, side) * 100 + Vec2{75, 50}, i + 2));
    }
    objects.push_back(portal({50, width + 100}, rooms + 1));
    return withBricks(std::move(objects), {width, width + 400});
}

Level stackedZones(int count)
{
    std::vector<Object> zones(count);
    for (int i = 0; i < count; ++i) {
        zones[i] = place(Kind::Zone, Shape::box({300 + i / 1000.0, 100}), {280, 200});
        zones[i].details.edit().factor = 1.1;
    }
    return withBricks(std::move(zones));
}

Level stackedExplosives(int count)
{
    Object explosive = place(Kind::Brick, Shape::box({40, 20}), {280, 150});
    explosive.type = BrickType::Explosive;
    return withBricks(std::vector(count, explosive));
}

Level heapOfStars(int count)
{
    std::vector<Object> stars(count);
    for (int i = 0; i < count; ++i)
        stars[i] = place(Kind::Brick, star(24, 18, 8), {1000, 1000}, i * 7 % 360);
    return withBricks(std::move(stars), {2000, 2000});
}

Level gearCrates(int count)
{
    const Shape gear = star(count, 100, 70);
    return withBricks({place(Kind::Crate, gear, {180, 250}), place(Kind::Crate, gear, {382, 250})});
}

Level spinningGear(int count)
{
    Object gear = place(Kind::Wall, star(count, 150, 130), {280, 200});
    gear.details.edit().spin = 1440;
    return withBricks({gear});
}

Level moversAndCrates(int count)
{
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    std::vector<Object> objects(count);
    for (int i = 0; i < count; ++i) {
        const Vec2 position = scaled(cellOf(i, side), {60, 40}) + Vec2{60, 100};
        if (i % 2 == 1) {
            objects[i] = place(Kind::Crate, Shape::box({20, 20}), position);
        } else {
            objects[i] = wall(position, {20, 10});
            objects[i].details.edit().path = {{50, 0}};
        }
    }
    return withBricks(std::move(objects), {60.0 * (side + 2), 40.0 * side + 400});
}

} // namespace bw::test
