#include "bench/bench.h"
#include "support/levels.h"

namespace bw::bench {

Scene blockScene(const QString& name, int columns, int rows, int balls, int steps, std::uint64_t seed)
{
    Level level = test::levelOf({});
    level.settings.size = {40.0 * columns + 80, 20.0 * rows + 120};
    level.settings.ballSpeed = 400;
    level.objects.reserve(static_cast<std::size_t>(columns) * rows);
    for (int i = 0; i < columns * rows; ++i)
        level.objects.push_back(test::brick(1 + i % columns, 2 + i / columns));
    Random random(seed);
    std::vector<BallStart> starts(balls);
    for (BallStart& start : starts)
        start = {{random.between(20, level.settings.size.x - 20), level.settings.size.y - 55},
                 random.between(-60, 60)};
    return {name, test::shared(std::move(level)), starts, steps};
}

Level mixedLevel(int objects)
{
    Random random(7);
    const int columns = static_cast<int>(std::sqrt(objects * 1.6));
    const int rows = objects / columns + 1;
    Level level;
    level.settings.size = {40.0 * columns, 40.0 * rows + 120};
    for (int i = 0; i < objects; ++i) {
        const std::uint32_t pick = random.below(100);
        const Shape shape = pick < 70   ? Shape::box({32, 18})
                            : pick < 85 ? Shape::circle(14)
                            : pick < 97 ? Shape::capsule({34, 14})
                                        : Shape::polygon({{0, -15}, {16, 10}, {0, 4}, {-16, 10}});
        const int row = i / columns;
        const Kind kind = random.chance(0.92) ? Kind::Brick : Kind::Wall;
        Object object = test::place(kind, shape, {20.0 + 40 * (i % columns), 20.0 + 40 * row},
                                    random.chance(0.33) ? random.below(360) : 0);
        object.ownColor = Color{random.below(1 << 24)};
        object.hits = kind == Kind::Brick && random.chance(0.2) ? 2 : 1;
        level.objects.push_back(std::move(object));
    }
    return level;
}

Level heapLevel(int objects)
{
    Level heap = mixedLevel(objects);
    Random random(1);
    for (Object& object : heap.objects) {
        object.setKind(Kind::Brick);
        object.position = heap.settings.size / 2 + Vec2{random.between(-50, 50), random.between(-50, 50)};
    }
    return heap;
}

Level polygonLevel()
{
    std::vector<Vec2> points(10'000);
    for (int i = 0; i < 10'000; ++i)
        points[i] = heading(i * 0.036) * (130 + 30 * heading(i * 0.4).x + (i % 2));
    return test::levelOf({test::place(Kind::Wall, Shape::polygon(points), {280, 200}), test::brick(0, 0)});
}

} // namespace bw::bench
