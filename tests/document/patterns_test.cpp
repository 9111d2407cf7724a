#include "analysis/problems.h"
#include "document/arrange.h"
#include "document/brick_font.h"
#include "document/curves.h"
#include "document/group_queries.h"
#include "document/mosaic.h"
#include "document/patterns.h"
#include "document/placing.h"
#include "formats/pack_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

#include <QPainter>

using namespace bw;
using namespace bw::test;

class PatternsTest : public QObject {
    Q_OBJECT

    static void set(Document& document, PropertyId id, const PropertyValue& value)
    {
        patterns::setProperty(document, id, value, Edit::Merge::Never);
    }
    static const std::vector<Object>& objectsOf(const Document& document)
    {
        return document.level().snapshot()->objects;
    }
    static Pattern curveThrough(PatternType type, Points points, bool closed = false)
    {
        Pattern curve;
        curve.type = type;
        curve.points = std::move(points);
        curve.closed = closed;
        return curve;
    }
    static double distanceTo(const std::vector<Object>& objects, Vec2 point)
    {
        double nearest = infinity;
        for (const Object& object : objects)
            nearest = std::min(nearest, plainDistance(point, object.shape, object.pose()));
        return nearest;
    }
    static std::size_t colorsOf(const std::vector<Object>& objects)
    {
        std::set<std::uint32_t> colors;
        for (const Object& object : objects)
            colors.insert(object.color().rgb);
        return colors.size();
    }

private slots:
    void anArrayKeepsWhatWasDoneToItsCopies()
    {
        Document document;
        patterns::makeArray(document, brick(0, 0));
        const ObjectIds all = document.level().selection();
        QCOMPARE(all.size(), 15U);
        document.select({all[1]});
        arrange::setProperty(document, PropertyId::Hits, 3);
        document.select({all[2]});
        arrange::remove(document);
        arrange::selectAll(document);
        set(document, PropertyId::StepX, 50.0);
        set(document, PropertyId::Columns, 7);
        QCOMPARE(objectsOf(document).size(), 20U);
        std::vector<Vec2> tough;
        for (const Object& object : objectsOf(document)) {
            if (object.hits == 3)
                tough.push_back(object.position);
        }
        QCOMPARE(tough, (std::vector<Vec2>{{70, 10}, {320, 10}}));
        set(document, PropertyId::Staggered, true);
        QCOMPARE(objectsOf(document).size(), 19U);
        QCOMPARE(objectsOf(document).at(4).position, (Vec2{45, 30}));
    }

    void anArcHasACopyAtEachEndAndOpensAgainAfterSaving()
    {
        Document document;
        patterns::makeRing(document, brick(0, 0), 150);
        document.reset(parsePack(QByteArray::fromStdString(document.bytes()), {}).pack);
        arrange::selectAll(document);
        set(document, PropertyId::Count, 3);
        set(document, PropertyId::RingRadius, 50.0);
        set(document, PropertyId::StartAngle, -90.0);
        set(document, PropertyId::Sweep, 180.0);
        QCOMPARE(objectsOf(document).size(), 3U);
        VERIFY_NEAR(objectsOf(document)[2].position, (Vec2{330, 180}), 1e-4);
        VERIFY_NEAR(objectsOf(document)[2].rotation, 90, 1e-4);
    }

    void aRingOfASelectedBrickHoldsEveryCopyEvenWithNoSweep()
    {
        Document document;
        document.reset({{}, {levelOf({brick(1, 1)})}});
        arrange::selectAll(document);
        patterns::makeRing(document, {}, 360);
        QCOMPARE(document.level().selection().size(), 12U);
        set(document, PropertyId::Sweep, 0.0);
        set(document, PropertyId::Sweep, 360.0);
        VERIFY_NEAR(objectsOf(document).at(3).position, (Vec2{390, 180}), 1e-3);
    }

    void wedgesFillARingWithoutOverlap()
    {
        Document document;
        patterns::makeRing(document, brick(0, 0), 360);
        set(document, PropertyId::PatternType, static_cast<Choice>(PatternType::Wedges));
        for (const int count : {1, 7, 40}) {
            set(document, PropertyId::Count, count);
            QVERIFY(findLayoutProblems(document.level().snapshot()).empty());
            for (int degrees = 0; degrees < 360; ++degrees)
                QVERIFY(distanceTo(objectsOf(document), Vec2{280, 180} + heading(degrees) * 110) < 1e-4);
        }
    }

    void aPatternThatWasMovedTurnedAndFlippedIsLaidAgainInTheSamePlace()
    {
        Pattern text;
        text.type = PatternType::Text;
        text.text = "Go 7";
        for (const Pattern& pattern : {text, curveThrough(PatternType::Run, {{0, 0}, {90, 60}, {200, 10}})}) {
            Document document;
            {
                Edit edit(document, {});
                edit.select(addCopies(edit, patterns::draw(pattern, {})));
                edit.commit();
            }
            arrange::turn(document, 33);
            arrange::flip(document, Axis::Vertical);
            arrange::nudge(document, {100, 120});
            arrange::flip(document, Axis::Horizontal);
            arrange::turn(document, 10);
            const std::vector<Object> before = objectsOf(document);
            Edit edit(document, {});
            const GroupNode& group = *selectedGroup(edit.level());
            QVERIFY(patterns::reshape(edit, group.id, Pattern(group.pattern)));
            QCOMPARE(objectsOf(document).size(), before.size());
            for (std::size_t i = 0; i < before.size(); ++i) {
                VERIFY_NEAR(objectsOf(document)[i].bounds().min, before[i].bounds().min, 1e-3);
                VERIFY_NEAR(objectsOf(document)[i].rotation, before[i].rotation, 1e-3);
            }
        }
    }

    void aRailIsOneBodyOpenOrClosed()
    {
        const Points diamond{{0, -80}, {80, 0}, {0, 80}, {-80, 0}};
        QCOMPARE(railAlong(curveThrough(PatternType::Rail, diamond)).size(), 1U);
        const std::vector<Object> ring = railAlong(curveThrough(PatternType::Rail, diamond, true));
        QCOMPARE(ring.size(), 1U);
        VERIFY_NEAR(distanceTo(ring, {}), 75, 0.2);
    }

    void anyCurveIsCoveredWithoutAGap()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            Points points(2 + random.below(6));
            for (Vec2& point : points)
                point = {20.0 * random.below(15), 10.0 * random.below(20)};
            Pattern curve = curveThrough(PatternType::Rail, points, random.chance(0.4));
            curve.thickness = random.between(2, 30);
            const std::vector<Object> rail = railAlong(curve);
            QVERIFY(rail.size() < 40);
            for (const Vec2 point : lineOf(curve))
                QVERIFY2(distanceTo(rail, point) < 0.03, qPrintable(QString::number(round)));
            QVERIFY(std::ranges::all_of(bricksAlong(curve, ShapeType::Box), isWithinLimits));
        }
    }

    void theBricksOfARunMeetWithoutOverlap()
    {
        Pattern curve = curveThrough(PatternType::Run, {{60, 200}, {180, 80}, {320, 220}, {500, 100}});
        curve.thickness = 20;
        const std::vector<Object> bricks = bricksAlong(curve, ShapeType::Box);
        QVERIFY(bricks.size() > 15);
        for (std::size_t i = 1; i < bricks.size(); ++i) {
            QVERIFY(closerThan(bricks[i - 1].figure(), bricks[i].figure(), 0.01));
            QVERIFY(!overlaps(bricks[i - 1].figure(), bricks[i].figure()));
        }
    }

    void aTextIsSpelledInCells()
    {
        QCOMPARE(cellsOfText("l."),
                 (std::vector<QPoint>{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 4}, {2, 4}, {4, 4}}));
        QVERIFY(cellsOfText("벽돌").size() > 30);
        QVERIFY(cellsOfText(" ").empty());
    }

    void pixelArtIsOneBrickForEachPixelInItsExactColours()
    {
        QImage art(12, 12, QImage::Format_RGB32);
        art.fill(Qt::white);
        {
            QPainter painter(&art);
            painter.fillRect(2, 3, 8, 4, QColor(0xd01020));
            painter.fillRect(4, 4, 3, 1, QColor(0xf0f0f4));
            painter.fillRect(3, 5, 2, 1, Qt::white);
        }
        for (const int scale : {1, 16}) {
            const std::optional<QImage> found = asPixelArt(art.scaled(art.size() * scale));
            QVERIFY(found);
            const std::vector<Object> bricks =
                bricksOnGrid(withoutBackgroundColor(found.value_or(art)).value_or(art), {}, {});
            QCOMPARE(bricks.size(), 30U);
            QCOMPARE(colorsOf(bricks), 2U);
            QCOMPARE(bricks[0].color(), Color{0xd01020});
            QCOMPARE(bricks[0].bounds(), (Rect{{120, 40}, {160, 60}}));
        }
        const std::vector<Object> wide = bricksOnGrid(art.scaled(24, 12), {}, {});
        QCOMPARE(wide[0].shape.size(), (Vec2{20, 10}));
    }

    void aPhotoIsReducedToTheChosenNumberOfColours()
    {
        QImage photo(200, 200, QImage::Format_RGB32);
        for (int i = 0; i < 200 * 200; ++i)
            photo.setPixel(i % 200, i / 200, qRgb(i % 200, i / 200, 90));
        QVERIFY(!asPixelArt(photo));
        for (const int colors : {1, 5, 16})
            QCOMPARE(colorsOf(mosaic(photo, {{}, {200, 200}}, {20, colors}, {})),
                     static_cast<std::size_t>(colors));
        const std::vector<Object> bricks = mosaic(photo, {{}, {200, 200}}, {20, 16}, {});
        for (const Object& each : bricks)
            VERIFY_NEAR(each.color().red(), each.position.x, 45);
    }
};

QTEST_MAIN(PatternsTest)
#include "patterns_test.moc"
