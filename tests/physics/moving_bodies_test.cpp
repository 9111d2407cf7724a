#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class MovingBodiesTest : public QObject {
    Q_OBJECT

    static Object travelling(Object object, std::vector<Vec2> path, double speed,
                             PathMode mode = PathMode::BackAndForth)
    {
        Details& details = object.details.edit();
        details.path = std::move(path);
        details.pathSpeed = speed;
        details.pathMode = mode;
        return object;
    }
    static Object crate(Vec2 position) { return place(Kind::Crate, Shape::box({30, 30}), position); }
    static Vec2 positionOf(const Run& run, int object)
    {
        return run.state().board.pose(static_cast<BodyId>(object)).position;
    }

private slots:
    void moversKeepTheirPathsAndSpin()
    {
        const Object block = wall({100, 100}, {20, 20});
        Object spinner = wall({400, 100}, {60, 6});
        spinner.details.edit().spin = 30;
        Run run(levelOf({travelling(block, {{30, 0}, {30, 40}}, 10),
                         travelling(block, {{30, 0}, {30, 40}}, 10, PathMode::Loop), spinner}));
        run.wait(9);
        VERIFY_NEAR(positionOf(run, 0), (Vec2{130, 120}), 1e-6);
        VERIFY_NEAR(positionOf(run, 1), (Vec2{118, 124}), 1e-6);
        VERIFY_NEAR(run.state().board.pose(BodyId{2}).rotation({0, -1}), heading(270), 1e-6);
    }

    void aMovingSurfaceHitsTheBall()
    {
        Run run(levelOf({travelling(wall({100, 200}, {1, 200}), {{400, 0}}, 100)}), {{{300, 200}, -90}});
        QVERIFY(run.waitFor(EventType::Bounced));
        VERIFY_NEAR(run.ball().flight.direction() * run.ball().speed(), (Vec2{270 + 2 * 100, 0}), 3);
    }

    void aThinFastMoverNeverPassesThroughTheBall()
    {
        for (const double speed : {500, 2000, 4000}) {
            Run run(levelOf({travelling(wall({20, 200}, {1, 400}), {{500, 0}}, speed)}), {{{200, 200}, 5}});
            for (int step = 0; step < 240 && !run.state().balls.empty(); ++step) {
                QVERIFY(run.ball().flight.position().x >= positionOf(run, 0).x + 6.5 - 1e-5 ||
                        run.ball().flight.position().y > 394);
                run.wait(stepSeconds);
            }
            QVERIFY(run.count(EventType::Bounced) > 0);
        }
    }

    void aCrushedBallReturnsAtNoCost()
    {
        std::vector<Object> objects = room({{100, 100}, {300, 160}});
        objects.push_back(travelling(wall({110, 130}, {20, 60}), {{180, 0}}, 200));
        Run run(levelOf(objects), {{{250, 130}, 80}});
        QVERIFY(run.waitFor(EventType::BallReturned, 1));
        QCOMPARE(run.state().held.size(), 1U);
        QCOMPARE(run.state().scoreboard.lives(), 3);
    }

    void aBallShovesACrateWhichSlidesAndStops()
    {
        Run run(levelOf({crate({280, 200}), crate({280, 165})}), {{{280, 300}, 0}});
        QVERIFY(run.waitFor(EventType::CrateHit));
        run.wait(1.2);
        const Vec2 rest = positionOf(run, 0);
        QVERIFY(rest.y < 192);
        QVERIFY(positionOf(run, 1).y < 160);
        run.wait(0.2);
        QCOMPARE(positionOf(run, 0), rest);
    }

    void aMoverPushesARowOfCratesUntilItJams()
    {
        Run run(levelOf({travelling(wall({100, 200}, {20, 40}), {{400, 0}}, 150), crate({150, 200}),
                         crate({200, 200}), crate({260, 200}), wall({400.5, 200}, {1, 100})}));
        run.wait(6);
        VERIFY_NEAR(positionOf(run, 3), (Vec2{385, 200}), 1.3);
        VERIFY_NEAR(positionOf(run, 1), (Vec2{325, 200}), 1.3);
        VERIFY_NEAR(positionOf(run, 0), (Vec2{300, 200}), 1.3);
    }

    void nothingEndsUpInsideAnythingInABusyField()
    {
        Random random(1);
        int shoves = 0;
        for (int round = 0; round < effort(4, 200); ++round) {
            std::vector<Object> objects;
            for (int i = 0; i < 30; ++i) {
                const int row = i / 6;
                Object object = place(i % 2 == 0 ? Kind::Crate : Kind::Wall, randomShape(random, 54),
                                      {60.0 + 88 * (i % 6), 50.0 + 70 * row}, random.between(0, 360));
                if (i % 6 == 1)
                    object.details.edit().spin = random.between(-300, 300);
                objects.push_back(
                    i % 6 == 3
                        ? travelling(object, {{random.between(-200, 200), random.between(-60, 60)}}, 200)
                        : object);
            }
            Run run(levelOf(objects), {{{280, 400}, 30}, {{100, 400}, -20}, {{400, 400}, 50}});
            const Board& board = run.state().board;
            for (int step = 0; step < 1500; ++step) {
                run.step(Input::at(280 + 200 * std::sin(step / 40.0), true));
                for (std::size_t i = 0; i < objects.size() && step % 5 == 0; ++i) {
                    const Figure figure = board.figure(static_cast<BodyId>(i));
                    for (const Ball& ball : run.state().balls)
                        QVERIFY(plainDistance(ball.flight.position(), figure.shape, figure.pose) > 6 - 1e-4);
                    QVERIFY(!objects[i].isLoose() ||
                            board.settings().field().grown(0.01).contains(figure.bounds()));
                    for (std::size_t j = 0; objects[i].isLoose() && j < objects.size(); ++j)
                        QVERIFY(i == j || !overlaps(figure, board.figure(static_cast<BodyId>(j))));
                }
            }
            shoves += run.count(EventType::CrateHit);
        }
        QVERIFY(shoves > 100);
    }

    void lookingAtMoversDoesNotChangeTheGame()
    {
        for (int seed = 0; seed < effort(6, 200); ++seed) {
            Random random(seed);
            Level level = randomLevel(random, 40);
            std::erase_if(level.objects, [](const Object& object) { return object.isLoose(); });
            Game unseen(shared(level), {});
            Game watched = unseen;
            for (int step = 0; step < 3000; ++step) {
                for (Game* game : {&unseen, &watched})
                    game->step(Input::at(step % 560, true));
                for (std::size_t i = 0; i < level.objects.size(); ++i)
                    std::ignore = watched.state().board.pose(static_cast<BodyId>(i));
            }
            QVERIFY(resultOf(unseen) == resultOf(watched));
        }
    }

    void aMoverKeepsItsSpeedWhateverElseIsInTheLevel()
    {
        Level level = levelOf({travelling(wall({280, 100}, {100, 20}), {{0, 41'000}}, 4000)});
        level.settings.size.y = 42'000;
        Level withThinCrate = level;
        withThinCrate.objects.push_back(place(Kind::Crate, Shape::box({40, 1}), {50, 50}));
        Level withTinyBall = level;
        withTinyBall.settings.ballRadius = 0.5;
        for (const Level& each : {level, withThinCrate, withTinyBall}) {
            Run run(each);
            run.wait(2);
            VERIFY_NEAR(positionOf(run, 0), (Vec2{280, 8100}), 1e-6);
        }
    }

    void aVeryFastMoverStillMeetsATinyBallAndAThinCrate()
    {
        Level level = levelOf({travelling(wall({20, 200}, {0.1, 380}), {{4000, 0}}, 4000),
                               place(Kind::Crate, Shape::box({1, 40}), {400, 100})});
        level.settings.size.x = 5000;
        level.settings.ballRadius = 0.5;
        Run run(level, {{{200, 200}, 0}});
        run.wait(0.25);
        VERIFY_NEAR(positionOf(run, 0).x, 1020, 1e-6);
        QVERIFY(positionOf(run, 1).x > 1020);
        QVERIFY(run.ball().flight.position().x > 1020);
    }
};

QTEST_APPLESS_MAIN(MovingBodiesTest)
#include "moving_bodies_test.moc"
