#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

namespace {

using Cause = TriggerCause;
using Action = TriggerAction;

constexpr int key = 1;
constexpr int door = 2;
constexpr Vec2 inside{280, 120};
constexpr Vec2 outside{100, 250};

/// A room with one brick, object 0. The door is its lower wall, and the key is the last object.
Level vault(Vec2 keyPlace, Kind keyKind = Kind::Pickup)
{
    Level level = levelOf({place(Kind::Brick, Shape::box({40, 20}), {280, 70})}, Floor::Open);
    for (const Object& side : room({{200, 50}, {360, 160}}))
        level.objects.push_back(side);
    level.objects.back().setGroup(GroupId{door});
    level.objects.push_back(inGroup(place(keyKind, Shape::circle(9), keyPlace), key));
    return level;
}

QStringList verdictOn(const Level& level)
{
    QStringList lines;
    for (const Problem& problem : findProblems(shared(level)))
        lines.append(QString::fromStdString(std::string(keyOf(severities, problem.severity)) + ' ' +
                                            std::string(keyOf(problemCodes, problem.code))));
    return lines;
}

} // namespace

/// The check follows keys, doors and waves.
class TriggerProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aDoorIsShutUntilAKeyOpensItInAnyWay()
    {
        QCOMPARE(verdictOn(vault(outside)), QStringList{"error unreachable"});
        for (const Action action : {Action::Vanish, Action::Toggle, Action::Start, Action::Break}) {
            for (const Vec2 place : {outside, inside}) {
                Level level = vault(place);
                if (action == Action::Break) {
                    level.objects[4].kind = Kind::Brick;
                    level.objects[4].type = BrickType::Metal;
                    level.objects[4].shape = Shape::box({160, 10});
                } else if (action == Action::Start) {
                    groupOf(level, door).path = {{170, 0}};
                    groupOf(level, door).pathMode = PathMode::Once;
                    groupOf(level, door).moving = false;
                }
                addTrigger(level, Cause::Cleared, key, action, door);
                QCOMPARE(verdictOn(level), place == outside
                                               ? QStringList()
                                               : QStringList({"error key-behind-door", "error unreachable"}));
            }
        }
    }

    void aWaveComesOnlyIfItsTriggerCanFire()
    {
        Level level = levelOf({}, Floor::Open);
        for (int wave = 1; wave <= 5; ++wave) {
            level.objects.push_back(inGroup(brick(6, 5), wave)); // They share a place, but not a time.
            groupOf(level, wave).present = wave == 1;
            if (wave > 1)
                addTrigger(level, Cause::Cleared, wave - 1, Action::Appear, wave);
        }
        QCOMPARE(verdictOn(level), QStringList());
        level.logic.triggers.back().source = GroupId{5};
        QCOMPARE(verdictOn(level), QStringList({"error never-appears", "warning never-fires"}));
        QCOMPARE(findProblems(shared(level)).front().group, GroupId{5});
    }

    void aChainLongerThanTheCheckFollowsIsNoError()
    {
        Level level = levelOf({});
        for (int wave = 1; wave <= 60; ++wave) {
            level.objects.push_back(inGroup(brick(6, 5), wave));
            groupOf(level, wave).present = wave == 1;
            if (wave > 1)
                addTrigger(level, Cause::Cleared, wave - 1, Action::Appear, wave);
        }
        QVERIFY(findLayoutProblems(shared(level)).empty());
    }

    void triggersThatCannotFireOrDoNothingAreNamed()
    {
        Level level = levelOf({brick(6, 5), inGroup(wall({100, 100}, {40, 10}), 1)});
        addTrigger(level, Cause::Cleared, 1, Action::Vanish, 1);
        addTrigger(level, Cause::LifeLost, 0, Action::Vanish, 1);
        addTrigger(level, Cause::Score, 0, Action::Vanish, 1).score = 1000;
        addTrigger(level, Cause::Score, 0, Action::Vanish, 1).score = 100;
        addTrigger(level, Cause::Hit, 1, Action::Start, 1);
        addTrigger(level, Cause::Hit, 1, Action::Break, 1);
        std::map<std::size_t, ProblemCode> codes;
        for (const Problem& problem : findProblems(shared(level)))
            codes[problem.trigger.value_or(99)] = problem.code;
        using enum ProblemCode;
        QVERIFY(codes ==
                (decltype(codes){
                    {0, NeverFires}, {1, NeverFires}, {2, NeverFires}, {4, NoEffect}, {5, NoEffect}}));
    }

    void aWinTriggerMakesSealedBricksNoError()
    {
        Level level = vault(outside);
        addTrigger(level, Cause::Cleared, key, Action::Win, 0);
        QCOMPARE(verdictOn(level), QStringList{"warning unreachable"});
        level = vault(inside);
        level.objects.erase(level.objects.begin());
        addTrigger(level, Cause::Cleared, key, Action::Win, 0);
        QCOMPARE(verdictOn(level), QStringList{"error never-fires"});
    }

    void aDoorThatCanShutThePlayerOutIsReported()
    {
        const auto shutsOut = [](const Level& level) {
            return verdictOn(level).contains("warning shuts-out");
        };
        Level trap = vault(outside, Kind::Wall);
        groupOf(trap, door).present = false;
        addTrigger(trap, Cause::Hit, key, Action::Appear, door);
        QVERIFY(shutsOut(trap));
        QCOMPARE(findLayoutProblems(shared(trap)).front().objects, std::vector<std::size_t>{0});
        addTrigger(trap, Cause::Hit, key, Action::Vanish, door, 5);
        QVERIFY(!shutsOut(trap));

        for (const Vec2 place : {inside, outside}) {
            Level toggled = vault(place, Kind::Wall);
            groupOf(toggled, door).present = false;
            addTrigger(toggled, Cause::Hit, key, Action::Toggle, door).repeat = true;
            QCOMPARE(shutsOut(toggled), place == inside);
        }

        Level spentKey = vault(outside);
        addTrigger(spentKey, Cause::Cleared, key, Action::Vanish, door);
        addTrigger(spentKey, Cause::LifeLost, 0, Action::Appear, door);
        QVERIFY(shutsOut(spentKey));

        Level sliding = vault(outside);
        sliding.objects[4].position.x += 170;
        groupOf(sliding, door).path = {{-170, 0}};
        groupOf(sliding, door).pathMode = PathMode::Once;
        groupOf(sliding, door).moving = false;
        addTrigger(sliding, Cause::Cleared, key, Action::Start, door);
        QVERIFY(shutsOut(sliding));

        Level emptied = vault(outside);
        emptied.objects[0].setGroup(GroupId{3});
        groupOf(emptied, door).present = false;
        addTrigger(emptied, Cause::Cleared, 3, Action::Appear, door);
        QVERIFY(!shutsOut(emptied));

        Level vanishing = levelOf({inGroup(brick(3, 3), 1), inGroup(brick(9, 3), 2)});
        addTrigger(vanishing, Cause::Cleared, 1, Action::Vanish, 2);
        QVERIFY(shutsOut(vanishing));
    }

    void whatEarlierWavesHeldCannotBeShutOut()
    {
        Level level =
            levelOf({inGroup(brick(2, 5), 1), inGroup(brick(5, 2), 2), inGroup(brick(9, 5), 3)}, Floor::Open);
        for (int cell = 0; cell < 9; ++cell)
            level.objects.push_back(inGroup(brick(1 + cell % 3, 4 + cell / 3, BrickType::Metal), 3));
        for (const int wave : {2, 3}) {
            groupOf(level, wave).present = false;
            addTrigger(level, Cause::Cleared, wave - 1, Action::Appear, wave);
        }
        addTrigger(level, Cause::Cleared, 2, Action::Vanish, 1);
        QCOMPARE(verdictOn(level), QStringList());
        level.objects.push_back(wall({220, 50}, {10, 60}));
        QCOMPARE(verdictOn(level), QStringList{"warning overlap"});
    }

    void whatIsOutOfPlayHidesNoWayToWin()
    {
        // The only energy ball is in the second of two markers on one cell.
        Object marker = place(Kind::Marker, Shape::box({40, 20}), brick(6, 10).position);
        Level level = levelOf({inGroup(marker, 1), marker, brick(5, 10, BrickType::Growing), brick(0, 0),
                               brick(1, 0, BrickType::Metal), brick(1, 1, BrickType::Metal),
                               brick(0, 1, BrickType::Metal)});
        level.objects[1].drop = PowerUp::Energy;
        groupOf(level, 1).present = false;
        QVERIFY(!hasError(findLayoutProblems(shared(level))));

        // The only way up is a portal whose exit pushes the ball out of a wall.
        level = levelOf({inGroup(wall({280, 230}, {560, 460}), 1), wall({280, 300}, {560, 10}), brick(2, 2),
                         wall({280, 149}, {30, 30}), place(Kind::Portal, Shape::circle(10), {280, 340}),
                         place(Kind::Portal, Shape::circle(10), {280, 150})});
        groupOf(level, 1).present = false;
        QVERIFY(!hasError(findLayoutProblems(shared(level))));
    }

    void slipsOfTheHandAreNamed()
    {
        Level level = levelOf({inGroup(brick(2, 5), 1), inGroup(brick(6, 2), 2)}, Floor::Open);
        addTrigger(level, Cause::Cleared, 1, Action::Appear, 2);
        QCOMPARE(verdictOn(level), QStringList{"warning target-not-waiting"});
        groupOf(level, 2).present = false;
        QCOMPARE(verdictOn(level), QStringList());

        Level twins = level;
        twins.objects.push_back(inGroup(brick(6, 2), 3));
        groupOf(twins, 3).present = false;
        addTrigger(twins, Cause::Cleared, 1, Action::Appear, 3);
        QVERIFY(verdictOn(twins).contains("warning overlap"));

        Level low = level;
        groupOf(low, 2).path = {{0, 380}};
        QVERIFY(verdictOn(low).contains("warning lane-blocked"));

        addTrigger(level, Cause::Start, 0, Action::Win, 0);
        QCOMPARE(verdictOn(level), QStringList{"warning won-at-once"});
    }

    void manyWarningsHideNoError()
    {
        Level level = levelOf({});
        for (int group = 1; group <= 150; ++group) {
            level.objects.push_back(inGroup(wall({100, 100}, {10, 10}), group));
            groupOf(level, group).present = false;
        }
        addTrigger(level, Cause::Hit, 1, Action::Win, 0);
        QCOMPARE(verdictOn(level).first(), "error never-fires");
    }

    void botsAimForASwitch()
    {
        // The same wall is in both levels, but only in one does it do anything.
        const auto medianSteps = [](bool isSwitch) {
            Level level = vault({60, 60}, Kind::Wall);
            addTrigger(level, Cause::Hit, key, isSwitch ? Action::Vanish : Action::Say, isSwitch ? door : 0);
            std::vector<Step> steps;
            for (int index = 0; index < 41; ++index) {
                const Replay replay =
                    recordGame(shared(level), {.skill = Skill::Expert, .timeLimit = 120}, index);
                Game game(replay.level, replay.start);
                while (stepAsRecorded(game, replay) && game.state().triggers.isArmed(0)) {
                }
                steps.push_back(game.state().step);
            }
            std::ranges::sort(steps);
            return steps[steps.size() / 2];
        };
        QVERIFY(2 * medianSteps(true) < medianSteps(false));
    }
};

QTEST_APPLESS_MAIN(TriggerProblemsTest)
#include "trigger_problems_test.moc"
