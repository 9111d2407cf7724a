#include "game/separate_objects.h"
#include "physics/push_out.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class PushOutTest : public QObject {
    Q_OBJECT

    static Object box(Vec2 position, Vec2 size = {40, 20})
    {
        return place(Kind::Brick, Shape::box(size), position);
    }

    /// Returns how many found no room.
    static std::size_t separateAll(Level& level)
    {
        const Separation result = separateObjects(level, [](std::size_t) { return true; });
        for (std::size_t i = 0; i < level.objects.size(); ++i)
            level.objects[i].position += result.moves[i];
        return result.stuck.size();
    }

    static bool isTidy(const Level& level)
    {
        for (const Object& a : level.objects) {
            for (const Object& b : level.objects) {
                if (&a < &b && overlaps(a.figure(), b.figure()))
                    return false;
            }
            if (!level.settings.field().grown(1e-5).contains(a.bounds()))
                return false;
        }
        return true;
    }

private slots:
    void twoBoxesPartHalfEachAlongTheSmallerOverlap()
    {
        Level level = levelOf({box({100, 100}), box({130, 104})});
        QCOMPARE(separateAll(level), 0U);
        QCOMPARE(level.objects[0].position, (Vec2{95, 100}));
        QCOMPARE(level.objects[1].position, (Vec2{135, 104}));
    }

    void againstAWallItGoesTheWholeWay()
    {
        Level level = levelOf({wall({100, 100}, {40, 20}), box({130, 104})});
        separateAll(level);
        QCOMPARE(level.objects[0].position, (Vec2{100, 100}));
        QCOMPARE(level.objects[1].position, (Vec2{140, 104}));
    }

    void equalCentresAndContainmentPart()
    {
        Level same = levelOf({box({100, 100}), box({100, 100})});
        separateAll(same);
        QCOMPARE(length(same.objects[0].position - same.objects[1].position), 20.0);
        Level nested = levelOf({wall({200, 200}, {200, 100}), box({210, 220}, {10, 10})});
        separateAll(nested);
        QCOMPARE(nested.objects[1].position, (Vec2{210, 255}));
    }

    void anyShapesPartByTheShortestMove()
    {
        Random random(1);
        for (int i = 0; i < 150; ++i) {
            const Shape a = randomShape(random, 60);
            const Shape b = randomShape(random, 90);
            const Pose pose{{random.between(-15, 15), random.between(-15, 15)},
                            Rotation::degrees(random.between(0, 360))};
            const Vec2 move = pushOut({a, pose}, {b, {}});
            const auto overlapsAfter = [&](Vec2 offset) {
                return closerThan({a, {pose.position + offset, pose.rotation}}, {b, {}}, -1e-5);
            };
            QVERIFY(!overlapsAfter(move));
            for (int degrees = 0; degrees < 360 && length(move) > 0.1; degrees += 5)
                QVERIFY(overlapsAfter(heading(degrees) * (0.97 * length(move))));
        }
    }

    void aHeapOf200SpreadsOut_data()
    {
        QTest::addColumn<double>("spread");
        QTest::addColumn<bool>("mixed");
        QTest::newRow("boxes on one spot") << 0.0 << false;
        QTest::newRow("boxes in a heap") << 60.0 << false;
        QTest::newRow("any shapes") << 40.0 << true;
    }

    void aHeapOf200SpreadsOut()
    {
        QFETCH(double, spread);
        QFETCH(bool, mixed);
        Random random(2);
        Level level = levelOf({wall({300, 200}, {200, 8}, 20)});
        level.settings.size = {640, 480};
        for (int i = 0; i < 200; ++i) {
            Object object =
                box({320 + random.between(-spread, spread), 240 + random.between(-spread, spread)});
            object.shape = mixed ? randomShape(random, 36) : object.shape;
            object.rotation = mixed ? random.between(0, 360) : 0;
            level.objects.push_back(object);
        }
        QCOMPARE(separateAll(level), 0U);
        QVERIFY(isTidy(level));
        QCOMPARE(level.objects[0].position, (Vec2{300, 200}));
    }

    void itSaysSoWhereThereIsNoRoom()
    {
        Level level = levelOf(std::vector(30, box({50, 50})));
        level.settings.size = {100, 100};
        QVERIFY(separateAll(level) >= 20);
        for (const Object& object : level.objects)
            QVERIFY(level.settings.field().grown(1e-5).contains(object.bounds()));
    }
};

QTEST_APPLESS_MAIN(PushOutTest)
#include "push_out_test.moc"
