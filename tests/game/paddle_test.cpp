#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class PaddleTest : public QObject {
    Q_OBJECT

    static double gapToPaddle(const GameState& state, const Ball& ball)
    {
        return plainDistance(ball.flight.position(),
                             Shape::capsule({2 * state.paddle.halfWidth, paddleThickness}),
                             {state.paddle.centre, {}}) -
               6;
    }

private slots:
    void theBallWaitsAndLaunchesAsTheLevelSays()
    {
        Run run(levelOf({}));
        run.step(Input::at(100));
        run.wait(1);
        QCOMPARE(run.state().positionOf(run.state().held.at(0)), (Vec2{100, 417}));
        run.step(Input::at(100, true));
        VERIFY_NEAR(run.ball().flight.position(), (Vec2{100, 417} + heading(20) * 270 * stepSeconds), 1e-9);
        QCOMPARE(run.count(EventType::PaddleHit), 0);
    }

    void itAimsByWhereTheBallLands()
    {
        for (const double offset : {-36.0, -18.0, 0.0, 9.0}) {
            Run run(levelOf({}), {{{280 + offset, 380}, 180}});
            QVERIFY(run.waitFor(EventType::PaddleHit));
            VERIFY_NEAR(headingOf(run.ball().flight.direction()), offset / 36 * 60, 1e-9);
        }
    }

    void oneContactIsOneBounceFromAnySideAtAnySpeed()
    {
        Random random(1);
        int contacts = 0;
        for (int i = 0; i < effort(1500, 100'000); ++i) {
            const double side = i % 2 == 0 ? 1 : -1;
            Run run(levelOf({}, Floor::Open),
                    {{{280 + side * random.between(45, 70), random.between(410, 445)},
                      random.between(100, 260)}});
            const double stride = side * std::pow(10, random.between(0, 2.3));
            for (int step = 1; step <= 14 && !run.state().balls.empty(); ++step) {
                const Vec2 before = run.ball().flight.position();
                run.step(Input::at(280 + std::clamp(stride * step, -190.0, 190.0)));
                for (const Ball& ball : run.state().balls) {
                    QVERIFY(gapToPaddle(run.state(), ball) > -1e-5);
                    QVERIFY(length(ball.flight.position() - before) < 26 + 2.3);
                    QCOMPARE(ball.speed(), 270.0);
                }
            }
            QVERIFY2(run.count(EventType::PaddleHit) <= 1, qPrintable(QString::number(i)));
            contacts += run.count(EventType::PaddleHit);
        }
        QVERIFY(contacts > 500);
    }

    void aBallPinnedToTheSideLeavesOverTheTop()
    {
        for (const double y : {424, 430, 433}) {
            Run run(levelOf({}), {{{7, y}, -91}});
            run.step(Input::at(0));
            QCOMPARE(run.state().balls.size(), 1U);
            QVERIFY(gapToPaddle(run.state(), run.ball()) > -1e-5);
            QVERIFY(run.ball().flight.position().x >= 6);
            QCOMPARE(run.ball().speed(), 270.0);
            QCOMPARE(run.count(EventType::PaddleHit), 1);
        }
    }

    void aWildPaddleNeverTrapsOrLosesABall()
    {
        Random random(2);
        Level level = levelOf({wall({60, 400}, {120, 1}), wall({500, 395}, {100, 4}, 25)});
        level.settings.ownPaddleY = 445;
        Run run(level, {{{200, 300}, 100}, {{300, 300}, 200}, {{400, 440}, 91}});
        for (int step = 0; step < effort(40'000, 2'000'000); ++step) {
            run.game.step(
                Input::at(random.chance(0.2) ? random.between(-50, 610) : run.game.input().x(), true));
            QCOMPARE(run.state().balls.size() + run.state().held.size(), 3U);
            for (const Ball& ball : run.state().balls) {
                QVERIFY(gapToPaddle(run.state(), ball) > -1e-5);
                QVERIFY(level.settings.field().grown(1e-5 - 6).contains(ball.flight.position()));
                for (const Object& object : level.objects)
                    QVERIFY(plainDistance(ball.flight.position(), object.shape, object.pose()) > 6 - 1e-5);
            }
        }
    }

    void wallsEndTheLane()
    {
        Run run(levelOf({wall({50, 430}, {100, 40})}));
        run.step(Input::at(0));
        VERIFY_NEAR(run.state().paddle.bounds().min.x, 100, 0.02);
    }
};

QTEST_APPLESS_MAIN(PaddleTest)
#include "paddle_test.moc"
