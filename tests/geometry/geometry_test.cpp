#include "geometry/box_tree.h"
#include "geometry/spatial_grid.h"
#include "support/checks.h"
#include "support/large_levels.h"
#include "support/levels.h"

#include <numbers>
#include <set>

using namespace bw;
using namespace bw::test;

class GeometryTest : public QObject {
    Q_OBJECT

    static double areaOf(const std::vector<Vec2>& ring)
    {
        double sum = 0;
        for (std::size_t i = 0; i < ring.size(); ++i)
            sum += cross(ring[i], ring[(i + 1) % ring.size()]) / 2;
        return std::abs(sum);
    }

    static double areaOfPieces(const Polygon& polygon)
    {
        double sum = 0;
        for (std::size_t i = 0; i < polygon.pieceCount(); ++i) {
            std::vector<Vec2> ring;
            for (const Corner& corner : polygon.piece(i).corners)
                ring.push_back(corner.point);
            sum += areaOf(ring);
        }
        return sum;
    }

private slots:
    void anglesAreAccurateAndExactAtRightAngles()
    {
        for (int tenth = -7200; tenth <= 7200; tenth += 7) {
            const double degrees = tenth / 10.0;
            VERIFY_NEAR(heading(degrees),
                        (Vec2{std::sin(degrees * std::numbers::pi / 180),
                              -std::cos(degrees * std::numbers::pi / 180)}),
                        4e-15);
            VERIFY_NEAR(wrappedDegrees(headingOf(heading(degrees)) - degrees), 0, 1e-12);
        }
        QCOMPARE(heading(90), (Vec2{1, 0}));
        QCOMPARE(heading(-540), (Vec2{0, 1}));
        QCOMPARE(headingOf({-3, 0}), -90.0);
    }

    void distancesAgreeWithAPlainFormula()
    {
        Random random(1);
        for (int i = 0; i < 3000; ++i) {
            const Shape shape = randomShape(random, 80);
            const Pose pose{{5, -3}, Rotation::degrees(random.between(0, 360))};
            const Vec2 point{random.between(-60, 60), random.between(-60, 60)};
            const double expected = plainDistance(point, shape, pose);
            VERIFY_NEAR(std::max(distanceBetween(point, {shape, pose}), 0.0), std::max(expected, 0.0), 1e-9);
            QVERIFY(plainDistance(pose.toWorld(shape.innerPoint()), shape, pose) < 0);
        }
    }

    void piecesFillAPolygonExactly_data()
    {
        QTest::addColumn<std::vector<Vec2>>("points");
        std::vector<Vec2> comb{{400, 60}, {0, 60}};
        for (int tooth = 0; tooth < 20; ++tooth)
            comb.insert(comb.end(), {{20.0 * tooth, 0},
                                     {20.0 * tooth + 10, 0},
                                     {20.0 * tooth + 10, 50},
                                     {20.0 * tooth + 20, 50}});
        std::vector<Vec2> spiral(10'000);
        std::vector<Vec2> circle(10'000);
        for (int i = 0; i < 5000; ++i) {
            spiral[i] = heading(i * 0.5) * (20 + i * 0.04);
            spiral[9999 - i] = heading(i * 0.5) * (10 + i * 0.04);
            circle[i] = heading(i * 0.036) * 100;
            circle[5000 + i] = -circle[i];
        }
        QTest::newRow("comb") << comb;
        QTest::newRow("spiral") << spiral;
        QTest::newRow("circle") << circle;
        QTest::newRow("straight and repeated points")
            << std::vector<Vec2>{{0, 0}, {5, 0}, {10, 0}, {10, 0}, {10, 10}, {5, 5}, {0, 10}, {0, 5}, {0, 0}};
    }

    void piecesFillAPolygonExactly()
    {
        QFETCH(std::vector<Vec2>, points);
        QVERIFY(!findFault(points));
        VERIFY_NEAR(areaOfPieces(Polygon(points)), areaOf(points), 1e-6);
    }

    void faultyPolygonsAreNamed()
    {
        QCOMPARE(findFault(std::vector<Vec2>{{0, 0}, {1, 1}, {0, 0}}), PolygonFault::TooFewPoints);
        QCOMPARE(findFault(std::vector<Vec2>{{0, 0}, {1, 1}, {3, 3}}), PolygonFault::NoArea);
        QCOMPARE(findFault(std::vector<Vec2>{{0, 0}, {10, 10}, {10, 0}, {0, 10}}),
                 PolygonFault::CrossesItself);
        QCOMPARE(findFault(std::vector<Vec2>{{0, 0}, {10, 0}, {10, 10}, {5, 0}, {0, 10}}),
                 PolygonFault::CrossesItself);
    }

    void touchingIsNotOverlapping()
    {
        const Shape box = Shape::box({40, 20});
        const Shape disc = Shape::circle(10);
        const Rotation turn = Rotation::degrees(33);
        QVERIFY(!overlaps({box, {{}, turn}}, {box, {turn({40, 5}), turn}}));
        QVERIFY(overlaps({box, {{}, turn}}, {box, {turn({39.9, 5}), turn}}));
        QVERIFY(!overlaps({box, {}}, {disc, {{28, 18}, {}}}));
        QVERIFY(overlaps({box, {}}, {disc, {{26, 16}, {}}}));
    }

    void theGridFindsWhatIsThereAfterAnyChanges()
    {
        Random random(2);
        const auto anyRect = [&] {
            const Vec2 centre{random.between(-500, 1500), random.between(-500, 1500)};
            return Rect::around(centre, random.chance(0.05) ? 400 : random.between(1, 30));
        };
        std::vector<Rect> rects(300);
        std::generate(rects.begin(), rects.begin() + 100, anyRect);
        SpatialGrid grid(rects.size(), [&](std::size_t i) { return rects[i]; });
        for (int round = 0; round < 2000; ++round) {
            const std::uint32_t item = random.below(rects.size());
            const Rect next = random.chance(0.2) ? Rect{} : anyRect();
            if (!rects[item].isEmpty())
                grid.remove(item, rects[item]);
            if (!(rects[item] = next).isEmpty())
                grid.insert(item, next);
            const Rect area = anyRect();
            const auto near = grid.itemsNear(area);
            for (std::uint32_t i = 0; i < rects.size(); ++i) {
                const bool found = std::binary_search(near.begin(), near.end(), i);
                QVERIFY(rects[i].isEmpty() ? !found : found || !rects[i].meets(area));
            }
        }
    }

    void theQuickTestsAgreeWithTheExactGap()
    {
        Random random(5);
        const auto anyPiece = [&] {
            const Shape shape = randomShape(random, 50);
            const Vec2 position{random.between(0, 50), random.between(0, 50)};
            const double angle = random.chance(0.3) ? 0 : random.between(0, 360);
            return shape.piece(0, {position, Rotation::degrees(angle)});
        };
        int overlapping = 0;
        for (int round = 0; round < 5000; ++round) {
            const Convex a = anyPiece();
            const Convex b = anyPiece();
            const double exact = gapBetween(a, b).distance;
            QVERIFY(quickGap(a, b).distance <= exact + 1e-9);
            for (const double depth : {0.0, 1e-4, -3.0, -exact - 1e-10, -exact + 1e-10})
                QCOMPARE(overlapsDeeperThan(a, b, depth), exact < -depth);
            overlapping += exact < 0 ? 1 : 0;
        }
        QVERIFY(overlapping > 1000);
        QVERIFY(overlapping < 4000);
    }

    void aBoxTreeFindsEveryOverlap()
    {
        Random random(6);
        std::vector<Object> objects;
        std::vector<BoxTree::Item> items;
        for (std::size_t i = 0; i < 300; ++i) {
            const Shape shape = i % 5 == 0 ? Shape::box({400, 2}) : randomShape(random, 60);
            const Vec2 position{random.between(0, 800), random.between(0, 800)};
            objects.push_back(place(Kind::Wall, shape, position, random.between(0, 360)));
            items.push_back({TurnedBox::around(objects.back().figure()), i});
        }
        const BoxTree tree(items);
        int pairs = 0;
        for (const BoxTree::Item& item : items) {
            std::set<std::size_t> found;
            tree.forEach(item.box, 0, [&](std::size_t id) { found.insert(id); });
            for (std::size_t other = 0; other < objects.size(); ++other) {
                const bool overlap = overlaps(objects[item.id].figure(), objects[other].figure());
                QVERIFY(!overlap || found.contains(other));
                pairs += overlap ? 1 : 0;
            }
        }
        QVERIFY(pairs > 1000);
    }

    void aBoxTreeTellsApartSlantedBarsWhoseBoundsAllMeet()
    {
        std::vector<BoxTree::Item> items;
        for (const Object& bar : slantedBricks(200).objects)
            items.push_back({TurnedBox::around(bar.figure()), items.size()});
        std::vector<std::size_t> found;
        BoxTree(items).forEach(items[77].box, 0, [&](std::size_t id) { found.push_back(id); });
        QCOMPARE(found, std::vector<std::size_t>{77});
    }
};

QTEST_APPLESS_MAIN(GeometryTest)
#include "geometry_test.moc"
