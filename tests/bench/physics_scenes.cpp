#include "bench/physics_scenes.h"

#include "support/levels.h"

namespace bw::bench {
namespace {

Shape convexShape(Random& random, double across)
{
    const std::uint32_t pick = random.below(3);
    std::vector<Vec2> corners(3 + random.below(4));
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] =
            heading(360.0 * static_cast<double>(i) / static_cast<double>(corners.size())) * (across / 2);
    return pick == 0   ? Shape::box(Vec2{0.85, 0.5} * across)
           : pick == 1 ? Shape::circle(across / 2)
                       : Shape::polygon(corners);
}

Level emptyLevel(Vec2 size)
{
    Level level = test::levelOf({});
    level.settings.size = size;
    level.settings.ballSpeed = 400;
    return level;
}

/// Puts one shape in each cell of a grid.
Level scatteredLevel(int columns, int rows, double cell, double smallest, double largest)
{
    Random random(3);
    Level level = emptyLevel(Vec2{static_cast<double>(columns), static_cast<double>(rows)} * cell);
    for (int i = 0; i < columns * rows; ++i) {
        const Shape shape = convexShape(random, random.between(smallest, largest));
        const int row = i / columns;
        level.objects.push_back(test::place(Kind::Wall, shape, Vec2{i % columns + 0.5, row + 0.5} * cell,
                                            random.between(0, 360)));
    }
    return level;
}

/// Makes three games of 20 s, each with 50 balls on free corners of a grid. A longer game would not be the
/// peers' work: after 23 s, our rules take balls that break nothing back to the paddle.
std::vector<Scene> gamesOn(const QString& name, Level level, Vec2 cell)
{
    const auto shared = test::shared(std::move(level));
    const Vec2 size = shared->settings.size;
    const auto isFree = [&](Vec2 place) {
        return std::ranges::none_of(shared->objects, [&](const Object& object) {
            return object.bounds().grown(8).contains(place) && distanceBetween(place, object.figure()) < 8;
        });
    };
    Random random(4);
    std::vector<Scene> games(3, {name, shared, {}, 20 * stepsPerSecond});
    for (Scene& game : games) {
        while (game.balls.size() < 50) {
            const double column = 1 + random.below(static_cast<std::uint32_t>(size.x / cell.x) - 1);
            const double row = 1 + random.below(static_cast<std::uint32_t>(size.y / cell.y) - 1);
            if (const Vec2 place = scaled(cell, {column, row}); isFree(place))
                game.balls.push_back({place, random.between(0, 360)});
        }
    }
    return games;
}

/// Every other object is a crate. Of the rest, half spin and half travel.
Level machineryLevel()
{
    Level level = scatteredLevel(10, 10, 120, 30, 60);
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        Object& object = level.objects[i];
        if (i % 2 == 0)
            object.kind = Kind::Crate;
        else if (i % 4 == 1)
            object.details.edit().spin = 90;
        else
            object.details.edit().path = {{-90, 0}};
    }
    return level;
}

} // namespace

std::vector<Scene> gamesOfA()
{
    std::vector<Scene> games;
    for (int seed = 1; seed <= 20; ++seed)
        games.push_back(blockScene("A: 252 bricks, 1 ball", 14, 18, 1, 200'000, seed));
    return games;
}

std::vector<Scene> turnedShapes()
{
    return gamesOn("D: 500 turned shapes, 50 balls", scatteredLevel(25, 20, 60, 16, 40), {60, 60});
}

std::vector<Scene> moversAlone(const std::function<void(Level&)>& change)
{
    Level level = machineryLevel();
    std::erase_if(level.objects, [](const Object& object) { return object.isLoose(); });
    if (change)
        change(level);
    return gamesOn("50 movers, 50 balls", std::move(level), {120, 120});
}

std::vector<Scene> moversAndCrates(const std::function<void(Level&)>& change)
{
    Level level = machineryLevel();
    if (change)
        change(level);
    return gamesOn("50 movers, 50 crates, 50 balls", std::move(level), {120, 120});
}

std::vector<Scene> movingGroups()
{
    constexpr Vec2 cell{300, 400};
    constexpr Vec2 brick{24, 12};
    Level level = emptyLevel({1200, 1200});
    for (int group = 0; group < 10; ++group) {
        const int cellRow = group / 4;
        const Vec2 middle = scaled(cell, {group % 4 + 0.5, cellRow + 0.5});
        for (int i = 0; i < 50; ++i) {
            const int row = i / 10;
            Object object = test::place(Kind::Brick, Shape::box(brick),
                                        middle + scaled(brick, {i % 10 - 4.5, row - 2.0}));
            level.objects.push_back(test::inGroup(std::move(object), group + 1));
        }
        if (group % 2 == 0)
            test::groupOf(level, group + 1).spin = 45;
        else
            test::groupOf(level, group + 1).path = {{0, 150}};
    }
    return gamesOn("Ten moving groups of 50 bricks, 50 balls", std::move(level), cell);
}

std::vector<Scene> hugeAndTinyShapes()
{
    Level level = scatteredLevel(160, 125, 30, 4, 8);
    for (int i = 0; i < 4; ++i)
        level.objects.push_back(
            test::wall({1200.0 + 2400 * (i % 2), i < 2 ? 950.0 : 2800.0}, {1900, 500}, 25 + 30 * i));
    return gamesOn("4 huge shapes among 20,000 tiny, 50 balls", std::move(level), {30, 30});
}

Level botsLevel(Machinery machinery)
{
    Level level;
    level.settings.size = {880, 720};
    for (int i = 0; i < 120; ++i)
        level.objects.push_back(test::brick(1 + i % 20, 2 + i / 20));
    for (int i = 0; i < 40; ++i) {
        const int row = i / 8;
        const Vec2 place{60.0 + 100 * (i % 8), 220.0 + 70 * row};
        Object& wall = level.objects.emplace_back(test::wall(place, {30, 10}));
        if (machinery != Machinery::Still && i % 4 == 0)
            wall.details.edit().spin = 90;
        else if (machinery != Machinery::Still)
            wall.details.edit().path = {{50, 0}};
        if (machinery == Machinery::MoversAndCrates && (i + row) % 2 == 0)
            level.objects.push_back(test::place(Kind::Crate, Shape::box({20, 20}), place + Vec2{40, 35}));
    }
    return level;
}

} // namespace bw::bench
