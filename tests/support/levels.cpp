#include "support/levels.h"

#include "analysis/bot_game.h"

#include <cstdlib>

namespace bw::test {

int effort(int quick, int thorough)
{
    return std::getenv("BRICKWRIGHT_LONG") ? thorough : quick; // NOLINT(concurrency-mt-unsafe)
}

Object place(Kind kind, Shape shape, Vec2 position, double rotation)
{
    Object object;
    object.kind = kind;
    object.shape = std::move(shape);
    object.position = position;
    object.rotation = rotation;
    return object;
}

Object wall(Vec2 position, Vec2 size, double rotation)
{
    return place(Kind::Wall, Shape::box(size), position, rotation);
}

Object brick(int column, int row, BrickType type, int hits, PowerUp drop)
{
    Object object = place(Kind::Brick, Shape::box({40, 20}), {20.0 + 40 * column, 10.0 + 20 * row});
    object.type = type;
    object.hits = static_cast<std::uint8_t>(hits);
    object.drop = drop;
    return object;
}

std::vector<Object> room(const Rect& inside)
{
    const Vec2 middle = inside.centre();
    const Vec2 size = inside.size();
    return {wall({middle.x, inside.min.y - 5}, {size.x + 20, 10}),
            wall({inside.min.x - 5, middle.y}, {10, size.y}),
            wall({inside.max.x + 5, middle.y}, {10, size.y}),
            wall({middle.x, inside.max.y + 5}, {size.x + 20, 10})};
}

Level levelOf(std::vector<Object> objects, Floor floor)
{
    Level level{{}, std::move(objects)};
    level.settings.floor = floor;
    return level;
}

Shape randomShape(Random& random, double size)
{
    const Vec2 sides{random.between(0.2, 1) * size, random.between(0.2, 1) * size};
    if (const auto type = static_cast<ShapeType>(random.below(4)); type != ShapeType::Polygon)
        return Shape::box(sides).converted(type);
    std::vector<Vec2> points(5 + random.below(10));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double angle =
            (static_cast<double>(i) + random.between(0, 0.8)) * 360 / static_cast<double>(points.size());
        points[i] = heading(angle) * (random.between(0.15, 0.6) * size);
    }
    if (random.chance(0.5))
        std::reverse(points.begin(), points.end());
    return Shape::polygon(points);
}

Level randomLevel(Random& random, int objects)
{
    Level level;
    level.settings.speedRamp = 2;
    level.settings.dropPercent = 20;
    level.settings.dropTable = {{PowerUp::Wide, 2}, {PowerUp::Split, 1}};
    for (int i = 0; i < objects; ++i) {
        Object& object = level.objects.emplace_back();
        // Decorations come last among the kinds. They are left out, since they have no part in a game.
        object.kind = random.chance(0.6) ? Kind::Brick : static_cast<Kind>(random.below(kinds.size() - 1));
        object.shape = randomShape(random, object.kind == Kind::Hazard ? 10 : 44);
        object.position = {random.between(30, 530), random.between(30, 300)};
        object.rotation = random.chance(0.5) ? random.between(-180, 180) : 0;
        if (random.chance(0.5))
            object.ownColor = Color{random.below(1 << 24)};
        if (object.kind == Kind::Brick) {
            object.type = random.chance(0.5) ? BrickType::Normal
                                             : static_cast<BrickType>(random.below(brickTypes.size()));
            object.hits = static_cast<std::uint8_t>(1 + random.below(3));
        }
        if (object.canHoldDrop() && random.chance(0.4))
            object.drop = static_cast<PowerUp>(random.below(static_cast<int>(PowerUp::LoseLife)));
        if (object.kind == Kind::Gate)
            object.details.edit().direction = 90.0 * random.below(3);
        if (random.chance(0.08))
            object.details.edit().spin = random.between(-200, 200);
        if (random.chance(0.08))
            object.details.edit().path = {{random.between(-80, 80), random.between(-30, 30)}, {20, 0}};
    }
    return level;
}

Level rowOfBricks(int count, double ballSpeed)
{
    Level level = levelOf({}, Floor::Open);
    level.settings.ballSpeed = ballSpeed;
    for (int i = 0; i < count; ++i)
        level.objects.push_back(brick(i % 14, 10 + i / 14));
    return level;
}

Object inGroup(Object object, int group)
{
    object.setGroup(GroupId{group});
    return object;
}

Group& groupOf(Level& level, int group)
{
    return level.logic.entryOf(GroupId{group});
}

Trigger& addTrigger(Level& level, TriggerCause cause, int source, TriggerAction action, int target,
                    double delay)
{
    return level.logic.triggers.emplace_back(Trigger{.cause = cause,
                                                     .source = GroupId{source},
                                                     .action = action,
                                                     .target = GroupId{target},
                                                     .delay = delay});
}

void addRandomLogic(Random& random, Level& level)
{
    const int groups = 2 + static_cast<int>(random.below(4));
    const auto anyGroup = [&] { return 1 + static_cast<int>(random.below(groups)); };
    for (Object& object : level.objects) {
        if (random.chance(0.4))
            object.setGroup(GroupId{anyGroup()});
    }
    for (int id = 1; id <= groups; ++id) {
        Group& group = groupOf(level, id);
        group.name = "Group \"" + std::to_string(id) + '"';
        group.parent = static_cast<GroupId>(random.chance(0.3) ? random.below(id) : 0);
        group.present = random.chance(0.8);
        group.moving = random.chance(0.6);
        if (random.chance(0.15)) {
            group.spin = random.between(-60, 60);
            group.ownPivotX = random.between(200, 360);
        }
        if (random.chance(0.6))
            continue;
        for (std::uint32_t point = 0, count = 1 + random.below(3); point < count; ++point)
            group.path.push_back({random.between(-90, 90), random.between(-40, 40)});
        group.pathMode = static_cast<PathMode>(random.below(3));
        group.pathEasing = static_cast<Easing>(random.below(4));
        group.pathSmooth = random.chance(0.5);
        if (random.chance(0.5))
            group.pathWaits = {0, random.between(0, 1)};
    }
    for (std::uint32_t i = 0, count = 1 + random.below(6); i < count; ++i) {
        const auto cause = static_cast<TriggerCause>(random.below(5));
        const auto action = static_cast<TriggerAction>(random.below(random.chance(0.8) ? 6 : 9));
        const int source = needsSource(cause) ? anyGroup() : 0;
        const int target = needsTarget(action) ? anyGroup() : 0;
        Trigger& trigger = addTrigger(level, cause, source, action, target);
        trigger.delay = random.chance(0.5) ? random.between(0, 3) : 0;
        trigger.repeat = random.chance(0.4);
        if (cause == TriggerCause::Score)
            trigger.score = 100 * (1 + static_cast<int>(random.below(20)));
        if (action == TriggerAction::Drop)
            trigger.drop = static_cast<PowerUp>(1 + random.below(powerUps.size() - 1));
        if (action == TriggerAction::Say)
            trigger.text = "Look\nout <b>";
    }
}

double plainDistance(Vec2 point, const Shape& shape, const Pose& pose)
{
    const double dx = point.x - pose.position.x;
    const double dy = point.y - pose.position.y;
    const double x = dx * pose.rotation.cos + dy * pose.rotation.sin;
    const double y = dy * pose.rotation.cos - dx * pose.rotation.sin;
    if (!shape.asPolygon()) {
        const double radius =
            shape.type() == ShapeType::Box ? 0 : std::min(shape.size().x, shape.size().y) / 2;
        const double u = std::abs(x) - shape.size().x / 2 + radius;
        const double v = std::abs(y) - shape.size().y / 2 + radius;
        return std::hypot(std::max(u, 0.0), std::max(v, 0.0)) + std::min(std::max(u, v), 0.0) - radius;
    }
    const std::vector<Vec2>& points = shape.asPolygon()->points();
    double nearest = infinity;
    bool inside = false;
    for (std::size_t i = 0, j = points.size() - 1; i < points.size(); j = i++) {
        const Vec2 a = points[j];
        const double ex = points[i].x - a.x;
        const double ey = points[i].y - a.y;
        const double along = std::clamp(((x - a.x) * ex + (y - a.y) * ey) / (ex * ex + ey * ey), 0.0, 1.0);
        nearest = std::min(nearest, std::hypot(x - a.x - along * ex, y - a.y - along * ey));
        if ((a.y > y) != (points[i].y > y) && x < a.x + (y - a.y) * ex / ey)
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

Run::Run(Level level, std::vector<BallStart> balls, std::uint64_t seed)
    : game(shared(std::move(level)), {.seed = seed, .balls = std::move(balls), .testRun = true})
{
}

void Run::step(Input input)
{
    if (game.outcome() != Outcome::Playing)
        return;
    game.step(input);
    events.insert(events.end(), game.events().begin(), game.events().end());
}

void Run::wait(double seconds)
{
    for (long steps = std::lround(seconds * stepsPerSecond); steps > 0; --steps)
        step(game.input());
}

bool Run::waitFor(EventType type, double seconds)
{
    for (long steps = std::lround(seconds * stepsPerSecond); steps > 0 && game.outcome() == Outcome::Playing;
         --steps) {
        step(game.input());
        if (std::any_of(game.events().begin(), game.events().end(),
                        [&](const Event& event) { return event.type == type; }))
            return true;
    }
    return false;
}

int Run::count(EventType type) const
{
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; }));
}

std::string fingerprints(int games)
{
    std::string text;
    Random random(5);
    for (int game = 0; game < games; ++game) {
        Level level = randomLevel(random, 50);
        if (game % 2 == 1) // Balls take another path through the code when nothing moves.
            std::erase_if(level.objects,
                          [](const Object& object) { return object.isMover() || object.isLoose(); });
        BotGame played(shared(level), {.skill = static_cast<Skill>(game % 3), .timeLimit = 60}, game);
        while (played.step()) {
        }
        const GameResult result = resultOf(played.game());
        text += std::to_string(result.steps) + ' ' + std::to_string(result.score) + ' ' +
                std::to_string(result.fingerprint) + '\n';
    }
    return text;
}

} // namespace bw::test
