#include "support/checks.h"
#include "support/levels.h"

#include <set>

using namespace bw;
using namespace bw::test;
using enum PowerUp;

class PowerUpsTest : public QObject {
    Q_OBJECT

    /// Balls break bricks over the paddle and fall out, so that these fall onto it in order, `apart` pixels
    /// after each other. Returns when the first has been caught, with a new ball waiting; `others` come first
    /// in the level.
    static Run caught(const std::vector<PowerUp>& drops, std::vector<Object> others = {},
                      std::uint64_t seed = 1, double apart = 24)
    {
        std::vector<BallStart> balls;
        others.push_back(brick(13, 0, BrickType::Normal, 99));
        for (std::size_t i = 0; i < drops.size(); ++i) {
            const double y = 380 - apart * static_cast<double>(i);
            others.push_back(place(Kind::Brick, Shape::box({4, 4}), {300, y}));
            others.back().drop = drops[i];
            others.back().ownScore = 0;
            others.push_back(place(Kind::Hazard, Shape::box({1, 1}), {320, y}));
            balls.push_back({{309, y}, -90});
        }
        // One more keeps the life going, until it sticks in a pocket.
        for (const Object& part : room({{12, 12}, {32, 32}}))
            others.push_back(part);
        balls.push_back({{22, 22}, 30});
        Run run(levelOf(others, Floor::Open), balls, seed);
        if (!run.waitFor(EventType::DropCaught, 3))
            qFatal("Nothing was caught");
        return run;
    }

    /// The pocket's ball comes back by the stall rescue too late for short effects, so an extra ball is used.
    static Run withBall(PowerUp effect, std::vector<Object> others, std::uint64_t seed = 1)
    {
        Run run = caught({effect, ExtraBall}, std::move(others), seed);
        run.waitFor(EventType::Launched);
        return run;
    }

    /// Full rows, which no ball going up can miss.
    static std::vector<Object> rows(int count, BrickType type, int hits = 1)
    {
        std::vector<Object> bricks;
        bricks.reserve(14 * count);
        for (int i = 0; i < 14 * count; ++i)
            bricks.push_back(brick(i % 14, 12 - i / 14, type, hits));
        return bricks;
    }

    static double secondsLeft(const Run& run, PowerUp effect)
    {
        return run.state().effects.has(effect)
                   ? (run.state().effects.end(effect) - run.state().step) * stepSeconds
                   : 0;
    }

private slots:
    void pointsAndLives()
    {
        const std::vector<std::pair<PowerUp, int>> values{{Points200, 200},   {Points500, 500},
                                                          {Points1000, 1000}, {Points2000, 2000},
                                                          {Points5000, 5000}, {Points10000, 10000}};
        for (const auto& [powerUp, points] : values)
            QCOMPARE(caught({powerUp}).state().scoreboard.score(), points);
        QCOMPARE(caught({ExtraLife}).state().scoreboard.lives(), 4);
        const Run lost = caught({LoseLife});
        QCOMPARE(lost.state().scoreboard.lives(), 2);
        QVERIFY(lost.state().balls.empty());
        QCOMPARE(lost.state().held.size(), 1);
        QCOMPARE(caught({NextLevel}).game.outcome(), Outcome::Cleared);
    }

    void thePaddleGrowsAndShrinksWithinBounds()
    {
        QCOMPARE(2 * caught({Wide}).state().paddle.halfWidth, 90.0);
        QCOMPARE(2 * caught({Narrow}).state().paddle.halfWidth, 54.0);
        Run wide = caught(std::vector(8, Wide));
        Run narrow = caught(std::vector(4, Narrow));
        wide.wait(2);
        narrow.wait(2);
        QCOMPARE(2 * wide.state().paddle.halfWidth, 180.0);
        QCOMPARE(2 * narrow.state().paddle.halfWidth, 36.0);
    }

    void moreBalls()
    {
        QCOMPARE(caught({ExtraBall}).state().balls.size(), 2U);
        QCOMPARE(caught({Split}).state().balls.size(), 3U);
    }

    void fastAndSlowReplaceEachOther()
    {
        Run run = caught({Fast, Slow});
        QCOMPARE(run.ball().speed(), 432.0);
        run.wait(0.5);
        QCOMPARE(run.ball().speed(), 189.0);
        QCOMPARE(secondsLeft(run, Fast), 0.0);
    }

    void energyGoesThroughMetal()
    {
        Run run = withBall(Energy, rows(3, BrickType::Metal));
        run.wait(1.2);
        QVERIFY(run.count(EventType::BrickDestroyed) >= 2 + 3);
        QVERIFY(run.state().balls.at(1).flight.position().y < 200);
    }

    void anExplosiveBallBlastsButGrowsNothing()
    {
        Run run = withBall(Explosive, rows(1, BrickType::Growing, 5));
        QVERIFY(run.waitFor(EventType::BrickExploded, 2));
        QCOMPARE(run.count(EventType::BrickGrown), 0);
        run.wait(0.2);
        QCOMPARE(run.count(EventType::BrickDestroyed), 2 + 3);
    }

    void aWeakBallFailsTwoTimesInFive()
    {
        int damaged = 0;
        for (int seed = 0; seed < 200; ++seed)
            damaged +=
                withBall(Weak, rows(1, BrickType::Normal, 5), seed).waitFor(EventType::BrickDamaged, 0.95)
                    ? 1
                    : 0;
        QVERIFY2(damaged > 95 && damaged < 140, qPrintable(QString::number(damaged)));
    }

    void chaosScattersBounces()
    {
        const auto bouncesEvenly = [](PowerUp effect) {
            Run run = caught({effect});
            const double sideways = std::abs(run.ball().flight.direction().x);
            run.wait(0.5);
            return apart(std::abs(run.ball().flight.direction().x), sideways) < 1e-9;
        };
        QVERIFY(bouncesEvenly(Points200));
        QVERIFY(!bouncesEvenly(Chaos));
    }

    void aGoldShowerMakesPlainBricksDrop()
    {
        Run run = withBall(GoldShower, rows(1, BrickType::Normal));
        QVERIFY(run.waitFor(EventType::DropReleased, 2));
        QCOMPARE(run.state().drops.back().powerUp, Points1000);
    }

    void aStickyPaddleHoldsTheBallUntilFireOrExpiry()
    {
        for (const bool fire : {true, false}) {
            Run run = withBall(Sticky, rows(1, BrickType::Metal));
            while (run.state().balls.size() > 1)
                run.step(Input::at(run.state().balls[1].flight.position().x));
            QVERIFY(run.state().held.at(0).stuckAt);
            QVERIFY(!run.waitFor(EventType::Launched, 1));
            run.step({run.game.input().target, fire});
            QVERIFY(fire ? run.state().held.empty()
                         : run.waitFor(EventType::Launched, 20) && secondsLeft(run, Sticky) == 0);
        }
    }

    void theFloorClosesForAWhile()
    {
        Run run = withBall(PowerUp::Floor, {wall({280, 395}, {560, 2})});
        run.step(Input::at(0));
        QVERIFY(!run.waitFor(EventType::BallLost, 4));
        QVERIFY(std::any_of(run.events.begin(), run.events.end(),
                            [](const Event& event) { return event.position.y > 453.9; }));
        run.wait(7);
        QVERIFY(!run.state().board.world().isFloorClosed());
    }

    void aFrozenPaddleStaysForOneSecond()
    {
        Run run = caught({Freeze, Freeze});
        run.step(Input::at(100));
        run.wait(1.1);
        QCOMPARE(run.state().paddle.centre.x, 280.0);
        run.wait(0.2);
        QCOMPARE(run.state().paddle.centre.x, 100.0);
    }

    void theGunHitsBricksButNotMetal()
    {
        Run run = caught({Gun},
                         {brick(2, 12, BrickType::Normal, 99), brick(4, 12, BrickType::Metal), brick(4, 10)});
        run.wait(0.5);
        QCOMPARE(run.count(EventType::ShotFired), 0);
        run.step(Input::at(100, true));
        run.wait(1.4);
        run.step(Input::at(180, true));
        run.wait(5);
        QCOMPARE(run.hitsLeft(0), 99 - 10);
        QVERIFY(run.stands(1));
        QVERIFY(run.stands(2));
        QCOMPARE(run.count(EventType::ShotFired), 30);
    }

    void aGhostPaddleCatchesOnlyWhileItMoves()
    {
        Run still = caught({Ghost, Points200});
        Run moving = caught({Ghost, Points200});
        for (int step = 0; step < 120; ++step) {
            still.step(Input::at(280));
            moving.step(Input::at(280 + step % 2));
        }
        QCOMPARE(still.state().scoreboard.score(), 0);
        QCOMPARE(moving.state().scoreboard.score(), 200);
    }

    void magnetsDrawTheirOwnKind()
    {
        const auto drift = [](PowerUp magnet, PowerUp drop) {
            Run run = caught({magnet, drop}, {}, 1, 150);
            run.step(Input::at(100));
            run.wait(0.5);
            return 300 - run.state().drops.at(0).position.x;
        };
        QVERIFY(drift(GoodMagnet, Wide) > 40);
        QVERIFY(drift(BadMagnet, Narrow) > 40);
        for (const double none : {drift(GoodMagnet, Narrow), drift(GoodMagnet, Extend),
                                  drift(BadMagnet, Wide), drift(BadMagnet, Cancel)})
            QCOMPARE(none, 0.0);
    }

    void aJokerDoublesTheGoodAndRemovesTheBad()
    {
        const Run run = caught({Joker, Points500, Narrow, PowerUp::Random, Joker});
        QCOMPARE(run.state().scoreboard.score(), 1000);
        QCOMPARE(2 * run.state().paddle.halfWidth, 72.0);
        QVERIFY(run.state().drops.empty());
    }

    void aSurpriseIsAnyOfTheOthers()
    {
        std::set<PowerUp> seen;
        for (int seed = 0; seed < 300; ++seed) {
            for (const Event& event : caught({PowerUp::Random}, {}, seed).events)
                seen.insert(event.type == EventType::DropCaught ? event.powerUp : PowerUp::Random);
        }
        QCOMPARE(seen.size(), 28U); // LBreakout's 29, less the joker, which does nothing when it is drawn.
    }

    void timesAddUpExtendAndCancel()
    {
        Run run = caught({Darkness, Darkness, Extend, Cancel});
        QCOMPARE(secondsLeft(run, Darkness), 20.0);
        QVERIFY(run.waitFor(EventType::DropCaught));
        VERIFY_NEAR(secondsLeft(run, Darkness), 39.75, 0.05);
        QVERIFY(run.waitFor(EventType::DropCaught));
        VERIFY_NEAR(secondsLeft(run, Darkness), 46.5, 0.05);
        QVERIFY(run.waitFor(EventType::DropCaught));
        QVERIFY(!run.state().effects.any());
    }

    void ballTypesReplaceEachOther()
    {
        Run run = caught({Energy, Weak, Explosive});
        run.wait(0.6);
        QVERIFY(secondsLeft(run, Energy) == 0);
        QVERIFY(secondsLeft(run, Weak) == 0);
        QVERIFY(secondsLeft(run, Explosive) > 9);
    }

    void revealShowsHiddenBricks()
    {
        QVERIFY(
            !caught({Reveal}, {brick(5, 5, BrickType::Hidden)}).state().board.condition(BodyId{0}).concealed);
    }

    void aLostLifeEndsAllEffects()
    {
        Run run = caught({Wide, Gun, LoseLife});
        run.wait(1);
        QVERIFY(!run.state().effects.any());
        QCOMPARE(2 * run.state().paddle.halfWidth, 72.0);
    }
};

QTEST_APPLESS_MAIN(PowerUpsTest)
#include "power_ups_test.moc"
