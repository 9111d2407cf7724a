#include "analysis/playtest.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class RulesTest : public QObject {
    Q_OBJECT

    /// Ten bricks in a column that one ball breaks in turn, off the closed floor.
    static Level column()
    {
        std::vector<Object> bricks;
        for (int row = 10; row < 20; ++row)
            bricks.push_back(brick(1, row));
        return levelOf(bricks);
    }

private slots:
    void noLivesLeftLoses()
    {
        Run run(levelOf({brick(0, 0, BrickType::Normal, 99)}, Floor::Open));
        for (int step = 0; step < 60 * stepsPerSecond; ++step)
            run.step(Input::at(run.state().balls.empty() || run.ball().flight.position().x < 280 ? 520 : 40,
                               true));
        QCOMPARE(run.game.outcome(), Outcome::OutOfLives);
        QCOMPARE(run.count(EventType::LifeLost), 3);
    }

    void aLevelWithNothingToBreakIsClearedUnlessItIsATestRun()
    {
        QCOMPARE(Game(shared(levelOf({})), {}).outcome(), Outcome::Cleared);
        Run run(levelOf({}), {{{100, 100}, 30}});
        run.wait(30);
        QCOMPARE(run.game.outcome(), Outcome::Playing);
    }

    void aComboMultipliesUntilThePaddleIsTouched()
    {
        Run run(column(), {{{60, 420}, 0}});
        while (run.count(EventType::BrickDestroyed) < 6)
            run.wait(stepSeconds);
        QCOMPARE(run.state().scoreboard.score(), 4 * 100 + 2 * 200);
        run.step(Input::at(60));
        QVERIFY(run.waitFor(EventType::PaddleHit));
        QCOMPARE(run.state().scoreboard.combo(), 0);
    }

    void goals()
    {
        const auto bricksNeeded = [](Goal goal) {
            Level level = column();
            level.settings.goal = goal;
            level.settings.goalPercent = 25;
            level.settings.goalScore = 550;
            Run run(level, {{{60, 420}, 0}});
            run.wait(30);
            return run.game.outcome() == Outcome::Cleared ? run.count(EventType::BrickDestroyed) : -1;
        };
        QCOMPARE(bricksNeeded(Goal::AllBricks), 10);
        QCOMPARE(bricksNeeded(Goal::Share), 3);
        QCOMPARE(bricksNeeded(Goal::Score), 5);
    }

    void theTimeLimitRunsFromTheFirstLaunch()
    {
        Level level = column();
        level.settings.timeLimit = 2;
        Run run(level);
        run.wait(5);
        run.step(Input::at(280, true));
        run.wait(1.99);
        QCOMPARE(run.game.outcome(), Outcome::Playing);
        run.wait(0.02);
        QCOMPARE(run.game.outcome(), Outcome::OutOfTime);
    }

    void speedRampsUpToItsCap()
    {
        Level level = levelOf({});
        level.settings.speedRamp = 10;
        level.settings.ownTopSpeed = 305;
        Run run(level, {{{100, 100}, 30}});
        run.wait(2.5);
        QCOMPARE(run.ball().speed(), 290.0);
        run.wait(3);
        QCOMPARE(run.ball().speed(), 305.0);
    }

    void difficultyAndTheCampaignSetTheStart()
    {
        const Game hard(shared(column()), {.difficulty = Difficulty::Hard});
        QCOMPARE(hard.state().scoreboard.lives(), 2);
        QCOMPARE(hard.state().ballSpeed(), 324.0);
        const Game carried(shared(column()), {.lives = 7, .score = 900});
        QCOMPARE(carried.state().scoreboard.lives(), 7);
        QCOMPARE(carried.state().scoreboard.score(), 900);
    }

    void theDropTableFollowsItsChanceAndWeights()
    {
        Level level = column();
        level.settings.dropPercent = 40;
        level.settings.dropTable = {{PowerUp::Points200, 3}, {PowerUp::Points500, 1}};
        std::map<PowerUp, int> counts;
        for (int seed = 0; seed < 100; ++seed) {
            Run run(level, {{{60, 420}, 0}}, seed);
            run.wait(30);
            for (const Event& event : run.events)
                counts[event.powerUp] += event.type == EventType::DropReleased ? 1 : 0;
        }
        VERIFY_NEAR(counts[PowerUp::Points200], 300, 45);
        VERIFY_NEAR(counts[PowerUp::Points500], 100, 30);
    }

    void aStalledBallIsNudgedAndThenReturned()
    {
        Run flat(levelOf({}), {{{100, 100}, 90}});
        QVERIFY(flat.waitFor(EventType::BallNudged, 6));
        QVERIFY(std::abs(flat.ball().flight.direction().y) > 0.25);
        Run upright(levelOf({}), {{{280, 100}, 0}});
        QVERIFY(upright.waitFor(EventType::BallNudged, 10));
        Run pocket(levelOf(room({{100, 100}, {200, 200}})), {{{150, 150}, 33}});
        QVERIFY(pocket.waitFor(EventType::BallReturned, 16));
        QCOMPARE(pocket.count(EventType::BallNudged), 2);
        QCOMPARE(pocket.state().scoreboard.lives(), 3);
    }

    void aSlowZoneIsNotAStall()
    {
        Object zone = place(Kind::Zone, Shape::box({560, 460}), {280, 230});
        zone.details.edit().factor = 0.1;
        Run run(levelOf({zone, brick(3, 0)}), {{{140, 410}, 0}});
        QVERIFY(run.waitFor(EventType::BrickDestroyed, 20));
        QCOMPARE(run.count(EventType::BallNudged), 0);
    }

    void anHourOfPlayHasNoStall()
    {
        Random random(3);
        std::vector<Object> objects = room({{100, 100}, {300, 200}});
        objects.back().kind = Kind::Gate;
        for (int i = 0; i < 10; ++i)
            objects.push_back(place(Kind::Bumper, randomShape(random, 50), {40.0 + 53 * i, 280}));
        Game game(shared(levelOf(objects)), {.testRun = true});
        for (Step lastAtPaddle = 0; game.state().step < 3600 * stepsPerSecond;) {
            game.step(Input::at(280, true));
            for (const Event& event : game.events())
                lastAtPaddle = event.type == EventType::PaddleHit || event.type == EventType::Launched
                                   ? game.state().step
                                   : lastAtPaddle;
            QVERIFY(game.state().step - lastAtPaddle < 17 * stepsPerSecond);
        }
    }

    void aReplayGivesTheSameGameAndNoticesAnyChange()
    {
        Random random(4);
        for (int i = 0; i < 6; ++i) {
            Replay replay = recordGame(shared(randomLevel(random, 40)), {.timeLimit = 40}, i);
            QVERIFY(rerun(replay) == replay.result);
            for (InputChange& change : replay.inputs)
                change.input.target += 1;
            QVERIFY(rerun(replay) != replay.result);
        }
    }

    /// If this fails after a deliberate change, raise `rulesVersion` and take the new text.
    void gamesAreTheSameInEveryBuild()
    {
        QCOMPARE(currentRulesVersion, 3);
        QCOMPARE(QString::fromStdString(fingerprints(3)), "7200 9125 11071103085984377594\n"
                                                          "7200 52450 6387777897406626417\n"
                                                          "2807 15150 17741347642055236851\n");
    }

    void aChainOfBlastsFinishesBeforeTheGameIsLost()
    {
        Level level = levelOf({}, Floor::Open);
        for (int column = 0; column < 14; ++column)
            level.objects.push_back(brick(column, 16, BrickType::Explosive));
        Level timed = level;
        timed.settings.timeLimit = 1;
        level.settings.lives = 1;
        for (const Level& each : {level, timed}) {
            Run run(each);
            run.step(Input::at(280, true));
            run.step(Input::at(0));
            run.wait(5);
            QCOMPARE(run.game.outcome(), Outcome::Cleared);
        }

        // A chain that cannot win is still paid, and no new ball is served meanwhile.
        level.objects.push_back(brick(0, 0));
        Run run(level);
        run.step(Input::at(280, true));
        for (int step = 0; step < 600; ++step)
            run.step(Input::at(0, step % 2 == 0));
        QCOMPARE(run.game.outcome(), Outcome::OutOfLives);
        QCOMPARE(run.count(EventType::BrickDestroyed), 14);
        QCOMPARE(run.count(EventType::Launched), 1);
        QCOMPARE(run.count(EventType::LifeLost), 1);
    }

    void aShotInTheAirMayStillWin()
    {
        // The ball breaks the low brick and is lost. The gun falls fast, and its shots fly slowly.
        Level level = levelOf({place(Kind::Brick, Shape::box({40, 20}), {280, 380}),
                               place(Kind::Brick, Shape::box({560, 20}), {280, 10})},
                              Floor::Open);
        level.objects[0].drop = PowerUp::Gun;
        level.settings.lives = 1;
        level.settings.ballSpeed = 100;
        level.settings.ownDropSpeed = 2000;
        level.settings.ownShotSpeed = 50;
        Run run(level, {{{280, 400}, 0}});
        QVERIFY(run.waitFor(EventType::DropCaught));
        run.step(Input::at(280, true));
        run.step(Input::at(30));
        QVERIFY(run.waitFor(EventType::LifeLost));
        QCOMPARE(run.game.outcome(), Outcome::Playing);
        run.wait(7);
        QCOMPARE(run.game.outcome(), Outcome::Playing);
        run.wait(1);
        QCOMPARE(run.game.outcome(), Outcome::Cleared);
    }

    void aShotThatWillHitNothingDoesNotDelayTheLoss()
    {
        Object spinner = brick(1, 1);
        spinner.details.edit().spin = 90;
        Level level = levelOf({place(Kind::Brick, Shape::box({40, 20}), {280, 380}), spinner});
        level.objects[0].drop = PowerUp::Gun;
        level.settings.timeLimit = 2;
        Run run(level, {{{280, 400}, 0}});
        for (int step = 0; step < 600; ++step)
            run.step(Input::at(280, true));
        QVERIFY(!run.state().shots.empty());
        QCOMPARE(run.game.outcome(), Outcome::OutOfTime);
        QCOMPARE(run.state().step, 2 * stepsPerSecond);
    }

    void theLogOfInputGivesBackEveryChange()
    {
        Random random(3);
        InputLog log;
        std::vector<InputChange> changes;
        InputChange last{-1, 0, false};
        for (int i = 0; i < 5000; ++i) {
            // The moves lie on both sides of what two bytes can hold.
            const auto move =
                static_cast<std::int32_t>(random.chance(0.1) ? 32'766 + random.below(4) : random.below(500));
            last.step += random.chance(0.9) ? 1 : 2 + static_cast<Step>(random.below(1000));
            last.input.target += random.chance(0.5) ? move : -move;
            last.input.fire = random.chance(0.1) != last.input.fire;
            last.input.aim =
                random.chance(0.1) ? static_cast<std::int16_t>(random.below(50)) : last.input.aim;
            changes.push_back(last);
            log.add(last.step, last.input.target, last.input.fire, last.input.aim);
        }
        QCOMPARE(log.size(), changes.size());
        QCOMPARE(log.changes(), changes);
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"
