#include "support/checks.h"
#include "support/levels.h"

#include <set>

using namespace bw;
using namespace bw::test;
using enum EventType;

/// What each kind of object, and each type of brick, does.
class ObjectsTest : public QObject {
    Q_OBJECT

    /// A ball goes straight up at column 3, once; a brick far away keeps the game going.
    static Run shotAt(std::vector<Object> objects, std::uint64_t seed = 1)
    {
        objects.push_back(brick(13, 0));
        return Run(levelOf(std::move(objects), Floor::Open), {{{140, 300}, 0}}, seed);
    }

private slots:
    void aBrickTakesItsHitsAndThenPays()
    {
        Run run(levelOf({brick(3, 15, BrickType::Normal, 3)}), {{{140, 400}, 0}});
        QVERIFY(run.waitFor(BrickDamaged));
        QCOMPARE(run.hitsLeft(0), 2);
        QCOMPARE(run.state().scoreboard.score(), 0);
        QVERIFY(run.waitFor(BrickDestroyed));
        QCOMPARE(run.count(BrickDamaged), 2);
        QCOMPARE(run.state().scoreboard.score(), 300);
        QCOMPARE(run.game.outcome(), Outcome::Cleared);
    }

    void onlyTheTouchedBrickOfARowIsDamaged()
    {
        Run run(levelOf({brick(2, 5), brick(3, 5), brick(4, 5), brick(5, 5)}, Floor::Open),
                {{Vec2{150, 126} - heading(88) * 130, 88}});
        run.wait(1.2);
        QCOMPARE(run.count(BrickDestroyed), 1);
        QVERIFY(!run.stands(1));
    }

    void metalStandsAndChaoticMetalScatters()
    {
        std::set<double> metal;
        std::set<double> chaotic;
        for (int seed = 0; seed < 10; ++seed) {
            for (const BrickType type : {BrickType::Metal, BrickType::Chaotic}) {
                Run run = shotAt({brick(3, 5, type)}, seed);
                QVERIFY(run.waitFor(Bounced));
                QVERIFY(run.stands(0));
                QVERIFY(run.ball().flight.direction().y > 0);
                QCOMPARE(run.state().board.requiredLeft(), 1U);
                (type == BrickType::Metal ? metal : chaotic).insert(run.ball().flight.direction().x);
            }
        }
        QCOMPARE(metal.size(), 1U);
        QCOMPARE(chaotic.size(), 10U);
    }

    void aHiddenBrickShowsWhenItIsHit()
    {
        Run run = shotAt({brick(3, 5, BrickType::Hidden, 4)});
        QVERIFY(run.state().board.condition(BodyId{0}).concealed);
        QVERIFY(run.waitFor(BrickDamaged));
        QVERIFY(!run.state().board.condition(BodyId{0}).concealed);
    }

    void regenerationHealsUpToThreeAndAHitRestartsTheWait()
    {
        Run run = shotAt({brick(3, 5, BrickType::Regenerating, 3), brick(8, 5, BrickType::Regenerating, 1)});
        QVERIFY(run.waitFor(BrickDamaged));
        run.wait(3.9);
        QCOMPARE(run.hitsLeft(0), 2);
        QCOMPARE(run.hitsLeft(1), 2);
        run.wait(0.2);
        QCOMPARE(run.hitsLeft(0), 3);
        run.wait(20);
        QCOMPARE(run.hitsLeft(1), 3);
    }

    void aBlastTakesEightNeighboursAndChains()
    {
        Run run = shotAt({brick(3, 5, BrickType::Explosive), brick(2, 4, BrickType::Normal, 9, PowerUp::Wide),
                          brick(4, 4, BrickType::Explosive), brick(5, 3), brick(2, 5, BrickType::Metal),
                          brick(3, 7 - 5), brick(1, 5)});
        QVERIFY(run.waitFor(BrickExploded));
        run.wait(0.14);
        QVERIFY(run.stands(1));
        run.wait(0.02);
        QVERIFY(!run.stands(1));
        QVERIFY(!run.stands(2));
        QVERIFY(run.stands(3));
        QCOMPARE(run.count(DropReleased), 1);
        run.wait(0.15);
        QVERIFY(!run.stands(3));
        QVERIFY(run.stands(4));
        QVERIFY(run.stands(5));
        QVERIFY(run.stands(6));
    }

    void blastsWorkOffTheGrid()
    {
        Object bomb = place(Kind::Brick, Shape::circle(12), {140, 100});
        bomb.type = BrickType::Explosive;
        Run run = shotAt({bomb, place(Kind::Brick, Shape::circle(10), {165, 85}),
                          place(Kind::Brick, Shape::circle(10), {115, 75})});
        run.wait(1);
        QVERIFY(!run.stands(1));
        QVERIFY(run.stands(2));
    }

    void growthFillsFreeCellsAndTakesOverMarkers()
    {
        Object marker = brick(4, 4, BrickType::Normal, 1, PowerUp::Energy);
        marker.kind = Kind::Marker;
        Run run = shotAt({brick(3, 5, BrickType::Growing), brick(2, 5), marker});
        QVERIFY(run.waitFor(BrickGrown));
        QCOMPARE(run.count(BrickGrown), 6); // One cell is taken, and the ball is in another.
        QCOMPARE(run.state().board.requiredLeft(), 8U);
        for (const Event& event : run.game.events()) {
            if (event.type == BrickGrown)
                QCOMPARE(run.state().board.object(event.body).drop,
                         event.position == marker.position ? PowerUp::Energy : PowerUp::None);
        }
    }

    void aGrownBrickStopsABallThatWasAlreadyOnItsWay()
    {
        Run run(levelOf({brick(3, 5, BrickType::Growing)}, Floor::Open), {{{140, 140}, 0}, {{400, 90}, -90}});
        run.wait(1);
        QVERIFY(run.state().balls.at(1).flight.direction().x > 0);
    }

    void aBumperScoresAndItsBoostFades()
    {
        Run run = shotAt({place(Kind::Bumper, Shape::circle(20), {140, 40})});
        QVERIFY(run.waitFor(BumperHit));
        QCOMPARE(run.ball().speed(), 390.0);
        QCOMPARE(run.state().scoreboard.score(), 25);
        run.wait(1.05);
        QCOMPARE(run.ball().speed(), 270.0);
    }

    void aGateLetsTheBallThroughOneWay()
    {
        Run run = shotAt({place(Kind::Gate, Shape::box({200, 10}), {140, 200})});
        run.wait(4);
        QVERIFY(run.ball().flight.position().y < 190);
        Run against = shotAt({place(Kind::Gate, Shape::box({200, 10}), {140, 200}, 180)});
        QVERIFY(against.waitFor(Bounced));
        VERIFY_NEAR(against.events.back().position.y, 211, 1e-9);
    }

    void aPortalLeadsToItsPartnerTurned()
    {
        Object other = place(Kind::Portal, Shape::circle(15), {100, 50});
        other.details.edit().link = 2;
        Run run = shotAt({place(Kind::Portal, Shape::circle(15), {140, 200}), other,
                          place(Kind::Portal, Shape::box({30, 30}), {300, 100}, 90)});
        QVERIFY(run.waitFor(Teleported));
        run.wait(0.5);
        QCOMPARE(run.count(Teleported), 1);
        VERIFY_NEAR(run.ball().flight.position(), (Vec2{436, 100}), 1.3);
    }

    void aLoopOfPortalsDoesNotPileUpInTheBall()
    {
        // The ball comes out of the lower one, and meets the upper one before it has left.
        Run run = shotAt({place(Kind::Portal, Shape::circle(15), {158, 178}),
                          place(Kind::Portal, Shape::circle(5), {158, 200})});
        for (int loop = 0; loop < 20; ++loop) {
            QVERIFY(run.waitFor(Teleported));
            QVERIFY(run.ball().flight.inside().size() <= 2);
        }
    }

    void aHazardTakesTheBall()
    {
        Run run = shotAt({place(Kind::Hazard, Shape::capsule({60, 2}), {140, 200})});
        QVERIFY(run.waitFor(BallLost, 0.4));
        QCOMPARE(run.state().scoreboard.lives(), 2);
    }

    void aZoneChangesTheSpeedOnlyInside()
    {
        Run run = shotAt({place(Kind::Zone, Shape::box({100, 100}), {140, 200})});
        run.wait(0.3);
        QCOMPARE(run.ball().speed(), 405.0);
        run.wait(0.3);
        QCOMPARE(run.ball().speed(), 270.0);
        QCOMPARE(run.ball().flight.direction(), (Vec2{0, -1}));
    }

    void aPickupIsCollectedInPassing()
    {
        Run run = shotAt({place(Kind::Pickup, Shape::circle(8), {145, 200})});
        QVERIFY(run.waitFor(PickupCollected));
        QVERIFY(!run.stands(0));
        QCOMPARE(run.state().scoreboard.score(), 250);
        QCOMPARE(run.ball().flight.direction(), (Vec2{0, -1}));
    }

    void aDropFallsFromItsBrickAndNotFromAFarOrigin()
    {
        Object wedge =
            place(Kind::Brick, Shape::polygon({{80, -10}, {120, -10}, {120, 10}, {80, 10}}), {200, 200});
        wedge.drop = PowerUp::Wide;
        Run run(levelOf({wedge, brick(0, 0)}), {{{300, 300}, 0}});
        QVERIFY(run.waitFor(EventType::DropReleased));
        VERIFY_NEAR(run.state().drops.at(0).position, (Vec2{300, 200}), 1.0);
    }
};

QTEST_APPLESS_MAIN(ObjectsTest)
#include "objects_test.moc"
