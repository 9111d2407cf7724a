#include "analysis/trace.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

namespace {

constexpr double radius = 6;

Trace traced(const Level& level, const Shot& shot)
{
    return trace(Board(shared(level), Board::Motion::Frozen), shot).value_or(Trace{});
}

/// The gap between a ball and the nearest thing, by brute force.
double clearance(const Level& level, const std::vector<Pose>& poses, Vec2 centre)
{
    double nearest =
        std::min({centre.x, centre.y, level.settings.size.x - centre.x, level.settings.size.y - centre.y});
    for (std::size_t i = 0; i < poses.size(); ++i)
        nearest = std::min(nearest, plainDistance(centre, level.objects[i].shape, poses[i]));
    return nearest - radius;
}

/// 1 px walls, a 2° wedge, a corridor about as wide as the ball, flush boxes, and a jumble of any shapes.
Level hardLevel(Random& random)
{
    std::vector<Object> objects;
    const auto spot = [&] { return Pose{{random.between(60, 500), random.between(60, 400)}, {}}; };
    const auto pair = [&](double gap, double splay, double length) {
        const double angle = random.chance(0.3) ? 0 : random.between(0, 360);
        const Pose pose{spot().position, Rotation::degrees(angle)};
        for (const double side : {-1, 1})
            objects.push_back(
                wall(pose.toWorld({0, side * (gap + 1) / 2}), {length, 1}, angle + side * splay / 2));
    };
    pair(2 * radius + 2, 2, 300);
    pair(2 * radius + std::array{0.0, 0.01, 0.06, 0.5}[random.below(4)], 0, 120);
    const Vec2 row = spot().position;
    for (int i = 0; i < 4; ++i)
        objects.push_back(wall(row + Vec2{40.0 * i, 0}, {40, 20}));
    for (int i = 0; i < 12; ++i) {
        Shape shape = randomShape(random, 90);
        const Vec2 position = spot().position;
        objects.push_back(place(Kind::Wall, std::move(shape), position, random.between(0, 360)));
    }
    return levelOf(objects);
}

} // namespace

class BounceTest : public QObject {
    Q_OBJECT

private slots:
    void noBallEntersOrCrossesAnything()
    {
        Random random(1);
        for (std::size_t bounces = 0; bounces < static_cast<std::size_t>(effort(60'000, 10'000'000));) {
            const Level level = hardLevel(random);
            std::vector<Pose> poses;
            poses.reserve(level.objects.size());
            for (const Object& object : level.objects)
                poses.push_back(object.pose());
            // Some start between the wedge's or the corridor's walls.
            const std::uint32_t start = 2 * random.below(4);
            const Vec2 from = start < 4
                                  ? (level.objects[start].position + level.objects[start + 1].position) / 2
                                  : Vec2{random.between(6, 554), random.between(6, 454)};
            const double speed = 400 * std::pow(100, random.between(0, 1));
            const Trace path = traced(level, {from, random.between(0, 360), speed, 60'000 / speed, 1000});
            QVERIFY(path.reason != TraceEnd::Floor);
            QVERIFY(!path.bounces.empty());
            Vec2 last = path.strokes.front().front();
            for (const TracePoint& bounce : path.bounces) {
                VERIFY_NEAR(clearance(level, poses, bounce.position), 0, 2e-6);
                VERIFY_NEAR(length(bounce.velocity) / speed, 1, 1e-14);
                // Each stride is shorter than the gap plus the ball's radius, so nothing can lie between two.
                const double way = length(bounce.position - last);
                for (double gone = 0; gone < way;) {
                    const double gap = clearance(level, poses, lerp(last, bounce.position, gone / way));
                    QVERIFY2(gap > -2e-6, qPrintable(shown(gap)));
                    gone += gap + 1;
                }
                last = bounce.position;
            }
            bounces += path.bounces.size();
        }
    }

    void everyFaceAndCornerMirrors()
    {
        Random random(2);
        for (int i = 0; i < 3000; ++i) {
            const Shape shape = randomShape(random, 120);
            const Object object =
                place(Kind::Wall, shape, {280, 230}, random.chance(0.3) ? 0 : random.between(0, 360));
            const double angle = random.between(0, 360);
            const Vec2 target = object.pose().toWorld(shape.innerPoint());
            const Trace path = traced(
                levelOf({object}), {target - heading(angle) * 150, angle + random.between(-2, 2), 400, 0.4});
            QVERIFY(!path.bounces.empty());
            const Vec2 point = path.bounces.front().position;
            const auto slope = [&](Vec2 step) {
                return plainDistance(point + step, shape, object.pose()) -
                       plainDistance(point - step, shape, object.pose());
            };
            const Vec2 normal = normalized({slope({1e-6, 0}), slope({0, 1e-6})});
            VERIFY_NEAR(path.bounces.front().velocity,
                        reflected(normalized(point - path.strokes[0][0]) * 400, normal), 1e-3);
        }
    }

    void aRowOfBricksReflectsLikeOneSlab()
    {
        Random random(3);
        for (const double tilt : {0.0, 90.0, 17.3}) {
            const Pose frame{{280, 230}, Rotation::degrees(tilt)};
            std::vector<Object> row;
            for (int i = -4; i < 4; ++i)
                row.push_back(
                    place(Kind::Brick, Shape::box({40, 20}), frame.toWorld({40.0 * i + 20, -10}), tilt));
            const Board board(shared(levelOf(row)), Board::Motion::Frozen);
            for (int i = 0; i < 3000; ++i) {
                const double miss =
                    i % 4 == 0 ? 0 : std::pow(10, random.between(-14, 0)) * (i % 2 == 0 ? 1 : -1);
                const double angle = i % 5 == 0 ? 89.9 : random.between(-89, 89);
                const auto path = trace(
                    board, {frame.toWorld(Vec2{miss, radius} - heading(angle) * 50), tilt + angle, 400, 0.3});
                QVERIFY(path);
                QCOMPARE(path->bounces.size(), 1);
                VERIFY_NEAR(wrappedDegrees(headingOf(path->bounces[0].velocity) - (tilt + 180 - angle)), 0,
                            1e-9);
            }
        }
    }

    void aShotExactlyIntoACornerComesStraightBack()
    {
        Random random(4);
        for (int i = 0; i < 2000; ++i) {
            const bool walls = i % 2 == 0;
            const Vec2 corner = walls ? Vec2{106, 106} : Vec2{6, 6};
            const double angle = random.between(-85, -5);
            const Trace path = traced(levelOf(walls ? room({{100, 100}, {400, 400}}) : std::vector<Object>()),
                                      {corner - heading(angle) * 100, angle, 400, 0.5});
            QCOMPARE(path.bounces.size(), 2U);
            VERIFY_NEAR(path.end.position, corner - heading(angle) * 100, 1e-8);
        }
    }

    void aBallSlidesThroughACorridorOfItsOwnWidth()
    {
        for (const double slack : {0.0, 1e-9, 0.04}) {
            const Level level = levelOf({wall({280, 189 - slack}, {300, 10}), wall({280, 211}, {300, 10})});
            const Trace path = traced(level, {{200, 200}, 30, 400, 0.7});
            QVERIFY(path.bounces.size() <= 3);
            VERIFY_NEAR(path.end.position.x, 480, 0.2);
        }
    }

    void aBallThatStartsInsideIsPushedOutTheShortestWay()
    {
        VERIFY_NEAR(traced(levelOf({wall({280, 200}, {200, 100})}), {{280, 230}, 180, 1, 0}).end.position,
                    (Vec2{280, 256}), 1e-5);
        std::vector<Object> slab;
        slab.reserve(84);
        for (int i = 0; i < 84; ++i)
            slab.push_back(brick(i % 14, i / 14));
        VERIFY_NEAR(traced(levelOf(slab), {{283, 12}, 0, 1, 0}).end.position, (Vec2{283, 126}), 0.01);
    }

    void aTraceGivesExactTimesAndItsReason()
    {
        const Trace path = traced(levelOf({}, Floor::Open), {{100, 206}, 0, 100, 60});
        QCOMPARE(path.bounces.size(), 1U);
        VERIFY_NEAR(path.bounces[0].seconds, 2, 1e-12);
        QCOMPARE(path.reason, TraceEnd::Floor);
        VERIFY_NEAR(path.end.seconds, 6.6, 1e-12);
        const Trace lost =
            traced(levelOf({place(Kind::Hazard, Shape::circle(10), {100, 90})}), {{100, 206}, 0, 100, 60});
        QCOMPARE(lost.reason, TraceEnd::Hazard);
        VERIFY_NEAR(lost.end.seconds, 1, 1e-12);
    }
};

QTEST_APPLESS_MAIN(BounceTest)
#include "bounce_test.moc"
