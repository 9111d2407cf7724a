#include "analysis/playtest.h"
#include "game/replay_cursor.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

namespace {

using Cause = TriggerCause;
using Action = TriggerAction;

/// This ball flies straight up and down through the cells of column 2.
const std::vector<BallStart> upColumnTwo{{{100, 300}, 0}};

Object pickup(Vec2 position)
{
    return place(Kind::Pickup, Shape::circle(8), position);
}

} // namespace

/// Tests what triggers do in a game.
class TriggersTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyOpensItsDoorInTheSameStep()
    {
        Level level = levelOf({inGroup(pickup({100, 250}), 1), inGroup(brick(2, 10), 1),
                               inGroup(wall({400, 100}, {80, 8}), 2), brick(12, 0)});
        addTrigger(level, Cause::Cleared, 1, Action::Vanish, 2);
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::PickupCollected));
        QVERIFY(run.stands(2));
        QVERIFY(run.waitFor(EventType::BrickDestroyed));
        QVERIFY(!run.stands(2));
        QCOMPARE(run.count(EventType::Vanished), 1);
    }

    void aWaveCountsTowardTheGoalAndComesAfterItsDelay()
    {
        Level level = levelOf({inGroup(brick(2, 5), 1), inGroup(brick(2, 8), 2)});
        groupOf(level, 2).present = false;
        addTrigger(level, Cause::Cleared, 1, Action::Appear, 2, 2);
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::BrickDestroyed));
        QVERIFY(!run.stands(0)); // The ball flew through the place of the wave.
        QCOMPARE(run.game.outcome(), Outcome::Playing);
        const Step cleared = run.state().step;
        QVERIFY(run.waitFor(EventType::Appeared));
        QCOMPARE(run.state().step - cleared, 2 * stepsPerSecond);
        run.wait(5);
        QCOMPARE(run.game.outcome(), Outcome::Cleared);
    }

    void aDoorStandsUntilItIsStartedAndStopsWhereItIs()
    {
        Level level = levelOf({inGroup(wall({300, 100}, {80, 8}), 1), brick(0, 0)});
        groupOf(level, 1).path = {{200, 0}};
        groupOf(level, 1).moving = false;
        addTrigger(level, Cause::Start, 0, Action::Start, 1, 1);
        addTrigger(level, Cause::Start, 0, Action::Stop, 1, 3);
        Run run(level);
        run.wait(1);
        QCOMPARE(run.state().board.pose(BodyId{0}).position.x, 300.0);
        run.wait(4);
        VERIFY_NEAR(run.state().board.pose(BodyId{0}).position.x, 420, 1e-6);
        QCOMPARE(run.state().board.world().placement(BodyId{0}).velocity, Vec2());
    }

    void whatAppearsInAMovingGroupIsWhereTheGroupHasGot()
    {
        // The group travels on although none of it is in play.
        Level level = levelOf({brick(12, 9), inGroup(brick(1, 2), 2)});
        groupOf(level, 1).path = {{400, 0}};
        groupOf(level, 2).parent = GroupId{1};
        groupOf(level, 2).present = false;
        addTrigger(level, Cause::Start, 0, Action::Appear, 2, 2);
        Run run(level);
        run.wait(1);
        VERIFY_NEAR(run.state().board.pose(BodyId{1}).position, (Vec2{120, 50}), 1e-6);
        QVERIFY(run.waitFor(EventType::Appeared));
        VERIFY_NEAR(run.state().board.pose(BodyId{1}).position, (Vec2{180, 50}), 1e-6);
        QCOMPARE(run.state().board.world().bodiesNear(Rect::around({180, 55}, 1)), std::vector{BodyId{1}});
    }

    void everyKindOfTouchIsAHit_data()
    {
        QTest::addColumn<Kind>("kind");
        for (const KindInfo& kind : kinds)
            QTest::newRow(std::string(kind.key).c_str()) << kind.id;
    }
    void everyKindOfTouchIsAHit()
    {
        QFETCH(const Kind, kind);
        Level level = levelOf({inGroup(place(kind, Shape::box({40, 20}), {100, 200}), 1), brick(12, 0)});
        addTrigger(level, Cause::Hit, 1, Action::Win, 0);
        Run run(level, upColumnTwo);
        run.wait(0.5);
        const bool isNeverTouched = kind == Kind::Marker || kind == Kind::Decoration;
        QCOMPARE(run.game.outcome(), isNeverTouched ? Outcome::Playing : Outcome::Cleared);
    }

    void aSwitchFiresOnceUnlessItRepeats()
    {
        for (const bool repeat : {false, true}) {
            // The ball meets both halves of the switch at once.
            Level level =
                levelOf({inGroup(wall({80, 200}, {40, 20}), 1), inGroup(wall({120, 200}, {40, 20}), 1),
                         inGroup(wall({400, 100}, {80, 8}), 2), brick(12, 0)});
            addTrigger(level, Cause::Hit, 1, Action::Toggle, 2).repeat = repeat;
            Run run(level, upColumnTwo);
            run.wait(1);
            QVERIFY(!run.stands(2));
            run.wait(2);
            QCOMPARE(run.stands(2), repeat);
        }
    }

    void breakDestroysMetalWithItsScoreAndClearsTheNextGroup()
    {
        Level level = levelOf({inGroup(brick(2, 5), 1), inGroup(brick(8, 1, BrickType::Metal), 2),
                               inGroup(brick(9, 1), 2), inGroup(wall({400, 200}, {40, 8}), 2),
                               inGroup(brick(12, 1), 3)});
        addTrigger(level, Cause::Cleared, 2, Action::Break, 3);
        addTrigger(level, Cause::Cleared, 1, Action::Break, 2);
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::BrickDestroyed));
        QCOMPARE(run.game.outcome(), Outcome::Cleared);
        QCOMPARE(run.count(EventType::BrickDestroyed), 4);
        QVERIFY(run.state().scoreboard.score() >= 1300);
        QVERIFY(run.stands(3));
    }

    void aTimerAndARepeatingScoreFireAgain()
    {
        Level level = levelOf({brick(2, 5), brick(2, 4), brick(2, 3), brick(12, 0)});
        addTrigger(level, Cause::Start, 0, Action::Say, 0, 0.5).repeat = true;
        Trigger& reward = addTrigger(level, Cause::Score, 0, Action::Drop, 0);
        reward.score = 100;
        reward.drop = PowerUp::Reveal;
        reward.repeat = true;
        Run run(level, upColumnTwo);
        run.wait(10);
        QCOMPARE(run.count(EventType::DropReleased), 3);
        QCOMPARE(run.count(EventType::TriggerActed), 20 + 3);
    }

    void aLostLifeFiresItsTrigger()
    {
        Level level = levelOf({brick(12, 0), inGroup(wall({100, 400}, {80, 8}), 1)}, Floor::Open);
        groupOf(level, 1).present = false;
        addTrigger(level, Cause::LifeLost, 0, Action::Appear, 1);
        Run run(level, {{{100, 300}, 180}});
        QVERIFY(run.waitFor(EventType::LifeLost));
        run.wait(stepSeconds);
        QVERIFY(run.stands(1));
    }

    void aWinThatIsOnItsWayOutlastsTheLastBall()
    {
        Level level = levelOf({inGroup(pickup({100, 350}), 1), brick(12, 0)}, Floor::Open);
        level.settings.lives = 1;
        addTrigger(level, Cause::Cleared, 1, Action::Win, 0, 2);
        Run run(level, {{{100, 300}, 180}});
        run.wait(3);
        QCOMPARE(run.count(EventType::LifeLost), 1);
        QCOMPARE(run.game.outcome(), Outcome::Cleared);
    }

    void aLevelWithoutBricksWaitsForItsWinTrigger()
    {
        Level level = levelOf({});
        addTrigger(level, Cause::Start, 0, Action::Win, 0, 3);
        QCOMPARE(recordGame(shared(level), {}, 0).result.steps, 3 * stepsPerSecond);
    }

    void whatAppearsPushesBallsAndCratesOut()
    {
        Level level = levelOf({inGroup(wall({110, 200}, {60, 200}), 1),
                               place(Kind::Crate, Shape::box({20, 20}), {135, 150}), brick(12, 0)});
        groupOf(level, 1).present = false;
        addTrigger(level, Cause::Start, 0, Action::Appear, 1, 0.25);
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::Appeared));
        VERIFY_NEAR(run.ball().flight.position().x, 74, 1e-3);
        VERIFY_NEAR(run.state().board.pose(BodyId{1}).position, (Vec2{150, 150}), 1e-3);
    }

    void aBallIsNeverPushedThroughAWallThatWasThere()
    {
        Level level =
            levelOf({inGroup(wall({140, 200}, {100, 200}), 1), wall({89, 200}, {2, 200}), brick(12, 0)});
        groupOf(level, 1).present = false;
        addTrigger(level, Cause::Start, 0, Action::Appear, 1, 0.25);
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::Appeared));
        QCOMPARE(run.count(EventType::BallReturned), 1);
        QCOMPARE(run.state().scoreboard.lives(), 3);
    }

    void aPortalThatIsOutOfPlayIsPassedOver()
    {
        const auto portal = [](Vec2 position) { return place(Kind::Portal, Shape::circle(12), position); };
        Level level =
            levelOf({portal({100, 200}), inGroup(portal({300, 200}), 1), portal({500, 200}), brick(0, 0)});
        groupOf(level, 1).present = false;
        Run run(level, upColumnTwo);
        QVERIFY(run.waitFor(EventType::Teleported));
        VERIFY_NEAR(run.ball().flight.position().x, 500, 1e-9);
    }

    void triggersThatFeedEachOtherActOnceInAStep()
    {
        // Each zone appears on the ball, which hits it, and that toggles both zones again.
        const Object zone = place(Kind::Zone, Shape::box({560, 460}), {280, 230});
        Level level = levelOf({inGroup(zone, 1), inGroup(zone, 2), brick(12, 0, BrickType::Normal, 99)});
        groupOf(level, 2).present = false;
        for (int i = 0; i < 9996; ++i)
            addTrigger(level, Cause::Hit, 1 + i % 2, Action::Toggle, 1 + i / 2 % 2).repeat = true;
        addTrigger(level, Cause::Start, 0, Action::Toggle, 1, 0.001).repeat = true;
        Run run(level, upColumnTwo);
        for (int step = 0; step < 60; ++step) {
            run.events.clear();
            run.wait(stepSeconds);
            QVERIFY(run.count(EventType::TriggerActed) <= std::ssize(level.logic.triggers));
        }
        QCOMPARE(run.state().step, 60);
    }

    void randomLogicReplaysToTheBitAndLeavesNoBallInAWall()
    {
        Random random(14);
        int acted = 0;
        for (int round = 0; round < effort(40, 1000); ++round) {
            Level level = randomLevel(random, 30);
            addRandomLogic(random, level);
            const Replay replay = recordGame(shared(level), {.skill = Skill::Expert, .timeLimit = 15}, round);
            ReplayCursor cursor(replay);
            while (cursor.step()) {
                const GameState& state = cursor.game().state();
                acted +=
                    static_cast<int>(std::ranges::count(state.events, EventType::TriggerActed, &Event::type));
                // Looking at where things are, as a painter does, must not change the game.
                for (std::size_t i = 0; i < level.objects.size(); ++i) {
                    const auto body = static_cast<BodyId>(i);
                    const Pose pose = state.board.pose(body);
                    const World& world = state.board.world();
                    if (!world.exists(body) || world.surface(body) != Surface::Solid)
                        continue;
                    for (const Ball& ball : state.balls)
                        QVERIFY2(
                            plainDistance(ball.flight.position(), level.objects[i].shape, pose) > 6 - 0.02,
                            qPrintable(
                                QString("round %1, step %2, object %3").arg(round).arg(state.step).arg(i)));
                }
            }
            QVERIFY(resultOf(cursor.game()) == replay.result);
            cursor.jumpTowards(replay.result.steps / 2);
            while (cursor.step()) {
            }
            QVERIFY(resultOf(cursor.game()) == replay.result);
        }
        QVERIFY(acted > 100);
    }
};

QTEST_APPLESS_MAIN(TriggersTest)
#include "triggers_test.moc"
