#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "analysis/trigger_reach.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class ProblemsTest : public QObject {
    Q_OBJECT

    static QString codesOf(const Level& level)
    {
        QStringList codes;
        for (const Problem& problem : findLayoutProblems(shared(level)))
            codes.append(QString::fromUtf8(keyOf(problemCodes, problem.code).data()) +
                         (problem.severity == Severity::Error ? "!" : ""));
        return codes.join(u' ');
    }

    /// Object 0 is a brick in a room, and object 4 is the room's floor.
    static Level sealed(const std::vector<Object>& more = {})
    {
        Level level = levelOf({brick(5, 6)});
        for (const auto& objects : {room({{120, 80}, {320, 200}}), more})
            level.objects.insert(level.objects.end(), objects.begin(), objects.end());
        return level;
    }

    static Level withMetalFloor(PowerUp drop)
    {
        Level level = sealed({brick(12, 12, BrickType::Normal, 1, drop)});
        level.objects[4].kind = Kind::Brick;
        level.objects[4].type = BrickType::Metal;
        return level;
    }

private slots:
    void aSealedBrickIsAnErrorThatNamesIt()
    {
        QCOMPARE(codesOf(levelOf({brick(5, 6), brick(6, 6)})), "");
        const auto problems = findProblems(shared(sealed({brick(12, 3)})));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[0].objects, std::vector<std::size_t>{0});
    }

    void gapsAreJudgedForTheRealBall_data()
    {
        QTest::addColumn<double>("tilt");
        QTest::addColumn<double>("gap");
        QTest::addColumn<QString>("codes");
        for (const double tilt : {0, 90, 37}) {
            QTest::addRow("%g° open", tilt) << tilt << 12.01 << "";
            QTest::addRow("%g° shut", tilt)
                << tilt << (tilt == 37 ? 11.7 : 11.99) << "unreachable! narrow-gap";
        }
    }

    void gapsAreJudgedForTheRealBall()
    {
        QFETCH(double, tilt);
        QFETCH(double, gap);
        QFETCH(QString, codes);
        Level level = sealed();
        level.objects[4] = wall({165 - gap / 4, 205}, {110 - gap / 2, 10});
        level.objects.push_back(wall({275 + gap / 4, 205}, {110 - gap / 2, 10}));
        for (Object& object : level.objects) {
            object.position =
                Pose{{280, 200}, Rotation::degrees(tilt)}.toWorld(object.position - Vec2{220, 140});
            object.rotation = tilt;
        }
        QCOMPARE(codesOf(level), codes);
    }

    void gatesAndPortalsLeadIn()
    {
        Level level = sealed();
        level.objects[4] = place(Kind::Gate, Shape::box({200, 6}), {220, 190});
        QCOMPARE(codesOf(level), "");
        level.objects[4].details.edit().direction = 180;
        QCOMPARE(codesOf(level), "unreachable!");
        const Object inner = place(Kind::Portal, Shape::circle(12), {150, 170});
        QCOMPARE(codesOf(sealed({inner})), "unreachable! portal-unpaired");
        QCOMPARE(codesOf(sealed({inner, place(Kind::Portal, Shape::circle(12), {450, 300})})), "");
    }

    void aBuriedPortalMayLetTheBallOutOnEitherSide()
    {
        // The portal is in the room's floor, nearer the inside, where a brick is in the way at first.
        const Object buried = place(Kind::Portal, Shape::circle(12), {250, 200});
        const Object outer = place(Kind::Portal, Shape::circle(12), {450, 300});
        Level level = sealed({buried, outer, place(Kind::Brick, Shape::box({60, 40}), {250, 170})});
        level.objects[4] = wall({220, 202}, {220, 20});
        QVERIFY2(!codesOf(level).contains(u'!'), qPrintable(codesOf(level)));
    }

    void aBallThatIsPushedThroughAThinWallMakesNoFalseError()
    {
        // Served at the far left, it is nearer the inside of this room's floor. The middle of the lane is
        // clear.
        Level served = levelOf(
            {brick(1, 15), wall({60, 280}, {120, 2}), wall({120, 350}, {2, 142}), wall({60, 420}, {120, 2})});
        Game game(shared(served), {});
        for (int step = 0; step < 6000 && game.outcome() == Outcome::Playing; ++step)
            game.step(Input::at(60, step > 0));
        QCOMPARE(game.outcome(), Outcome::Cleared);
        QVERIFY2(!codesOf(served).contains(u'!'), qPrintable(codesOf(served)));

        // Bricks that grow over a portal leave the ball only the room beyond the wall.
        Level grown = sealed({place(Kind::Portal, Shape::circle(6), {220, 209}),
                              place(Kind::Portal, Shape::circle(12), {450, 300}),
                              place(Kind::Brick, Shape::box({80, 40}), {220, 262})});
        grown.objects[4] = wall({220, 201}, {220, 2});
        QCOMPARE(codesOf(grown), "unreachable!");
        grown.objects.back().type = BrickType::Growing;
        QCOMPARE(codesOf(grown), "maybe-unreachable");
        grown.objects.back().position.x += 150; // Too far to grow over it.
        QCOMPARE(codesOf(grown), "unreachable!");

        // A slot in a wide floor.
        const Shape slotted = Shape::polygon(
            {{0, 380}, {289, 380}, {289, 420}, {305, 420}, {305, 380}, {560, 380}, {560, 421}, {0, 421}});
        QVERIFY(!codesOf(levelOf({brick(7, 15), place(Kind::Wall, slotted, {})})).contains(u'!'));

        // So may a mover that passes over the serve.
        Object mover = wall({400, 418}, {80, 8});
        mover.details.edit().path = {{-300, 0}};
        Level low = levelOf({brick(1, 1), wall({280, 405}, {560, 2})});
        QCOMPARE(codesOf(low), "unreachable!");
        low.objects.push_back(mover);
        QCOMPARE(codesOf(low), "maybe-unreachable");

        // A long one far from a sealed room excuses nothing.
        Object post = wall({540, 230}, {8, 400});
        post.details.edit().path = {{10, 0}};
        QCOMPARE(codesOf(sealed({post})), "unreachable! lane-blocked");
    }

    void aBallThatAppearsInsideAGateIsNotTrapped()
    {
        QCOMPARE(codesOf(levelOf({brick(5, 5), place(Kind::Gate, Shape::box({560, 8}), {280, 415})})),
                 "launch-blocked");
        const Object portal = place(Kind::Portal, Shape::circle(12), {160, 170});
        QCOMPARE(codesOf(sealed({portal, place(Kind::Gate, Shape::box({40, 30}), {160, 170}),
                                 place(Kind::Portal, Shape::circle(12), {450, 300})})),
                 "");
    }

    void shotsCrossHazardsAndNextLevelMeetsAnyGoal()
    {
        Level level = sealed({brick(12, 12, BrickType::Normal, 1, PowerUp::Gun)});
        level.objects[4].kind = Kind::Hazard;
        QCOMPARE(codesOf(level), "needs-power-up");
        level.objects[5].drop = PowerUp::NextLevel;
        level.settings.goal = Goal::Share;
        QCOMPARE(codesOf(level), "unreachable");
    }

    void anExplosiveBallCanBlastAGrownBrick()
    {
        Level level = levelOf({brick(0, 0), brick(1, 0, BrickType::Metal), brick(0, 1, BrickType::Metal),
                               brick(2, 2, BrickType::Growing, 1, PowerUp::Explosive)});
        QCOMPARE(codesOf(level), "needs-power-up");
    }

    void thousandsOfWallsOnOneSpotAreChecked()
    {
        Level level = levelOf({brick(0, 0)});
        for (int i = 0; i < 10'000; ++i)
            level.objects.push_back(wall({300, 200 + i * 0.001}, {10, 300}));
        QCOMPARE(codesOf(level), "");
    }

    void hazardsBarTheWay()
    {
        Level level = sealed();
        level.objects[4].kind = Kind::Hazard;
        QCOMPARE(codesOf(level), "unreachable!");
    }

    void powerUpsOpenTheWayWithAWarning()
    {
        QCOMPARE(codesOf(withMetalFloor(PowerUp::Wide)), "unreachable!");
        QCOMPARE(codesOf(withMetalFloor(PowerUp::Energy)), "needs-power-up");
        QCOMPARE(findProblems(shared(withMetalFloor(PowerUp::Random))).at(0).powerUps,
                 std::vector{PowerUp::Energy});
        Level fromTable = withMetalFloor(PowerUp::None);
        fromTable.settings.dropPercent = 5;
        fromTable.settings.dropTable = {{PowerUp::Energy, 1}};
        QCOMPARE(codesOf(fromTable), "needs-power-up");
        Level inside = withMetalFloor(PowerUp::None);
        inside.objects[0].drop = PowerUp::Energy;
        QCOMPARE(codesOf(inside), "unreachable! drop-never-falls");
    }

    void growthReleasesAMarkersPowerUp()
    {
        Level level = withMetalFloor(PowerUp::None);
        level.objects.push_back(brick(11, 11, BrickType::Normal, 1, PowerUp::Energy));
        level.objects.back().kind = Kind::Marker;
        QCOMPARE(codesOf(level), "unreachable! drop-never-falls");
        level.objects[5].type = BrickType::Growing;
        QCOMPARE(codesOf(level), "needs-power-up");
    }

    void aBlastCrossesACorner()
    {
        Level level =
            levelOf({brick(0, 0), brick(1, 0, BrickType::Metal), brick(0, 1, BrickType::Metal), brick(1, 1)});
        QCOMPARE(codesOf(level), "unreachable!");
        level.objects[3].drop = PowerUp::Explosive;
        QCOMPARE(codesOf(level), "needs-power-up");
        level.objects[3].type = BrickType::Explosive;
        QCOMPARE(codesOf(level), "");
    }

    void moversAndCratesLeaveDoubt()
    {
        Level level = sealed();
        level.objects[4].kind = Kind::Crate;
        QCOMPARE(codesOf(level), "maybe-unreachable");
        level.objects[4].kind = Kind::Wall;
        level.objects[4].details.edit().path = {{100, 0}};
        QCOMPARE(codesOf(level), "maybe-unreachable");
    }

    void otherProblems()
    {
        const Object one = brick(5, 5);
        QCOMPARE(codesOf(levelOf({})), "nothing-to-break");
        QCOMPARE(codesOf(levelOf({one, one})), "overlap");
        QCOMPARE(codesOf(levelOf({one, brick(14, 3, BrickType::Metal)})), "outside-field");
        QCOMPARE(codesOf(levelOf({one, wall({100, 430}, {20, 20})})), "lane-blocked");
        QCOMPARE(codesOf(levelOf({one, wall({280, 410}, {20, 10})})), "launch-blocked");
        Level level = levelOf({one});
        level.settings.goal = Goal::Score;
        QCOMPARE(codesOf(level), "goal-impossible!");
        level.objects.push_back(place(Kind::Bumper, Shape::circle(20), {400, 200}));
        QCOMPARE(codesOf(level), "");
        level = sealed({brick(12, 3)});
        level.settings.goal = Goal::Share;
        QCOMPARE(codesOf(level), "goal-impossible! unreachable");
        level.settings.goalPercent = 50;
        QCOMPARE(codesOf(level), "unreachable");
    }

    void noBotEverBreaksABrickThatWasCalledUnreachable()
    {
        Random random(1);
        int condemned = 0;
        for (int round = 0; round < effort(25, 3000); ++round) {
            Level level = randomLevel(random, 14);
            for (int i = 0; i < 12; ++i) {
                const Vec2 position{random.between(0, 560), random.between(40, 300)};
                level.objects.push_back(
                    wall(position, {random.between(150, 400), 3}, random.between(0, 180)));
            }
            level.settings.floor = Floor::Closed;
            const auto played = shared(level);
            const Board board(played, Board::Motion::Frozen, Board::Waves::AllIn);
            const Reach reach = findReach(board, MovingParts::GiveWay);
            const Replay replay = recordGame(played, {.skill = Skill::Expert, .timeLimit = 120}, round);
            Game game(played, replay.start);
            while (stepAsRecorded(game, replay)) {
            }
            for (std::size_t i = 0; i < level.objects.size(); ++i) {
                if (level.objects[i].isRequired() && reach.access[i] == Access::None) {
                    QVERIFY2(game.state().board.world().exists(static_cast<BodyId>(i)),
                             qPrintable(QString("round %1, object %2").arg(round).arg(i)));
                    ++condemned;
                }
            }
        }
        QVERIFY(condemned > 10);
    }

    void aPathOutOfTheFieldAndAnEmptyDropTableAreReported()
    {
        Level level = levelOf({brick(5, 5)});
        level.objects[0].details.edit().path = {{400, 0}};
        level.settings.dropPercent = 10;
        QCOMPARE(codesOf(level), "outside-field empty-drop-table");
    }

    void aScoreGoalIsJudgedByWhatTheLevelCanGive()
    {
        Level level = levelOf({});
        for (int i = 0; i < 10; ++i)
            level.objects.push_back(brick(1 + i / 4, 2 + i % 4));
        level.settings.goal = Goal::Score;
        level.settings.dropPercent = 10;
        level.settings.dropTable = {{PowerUp::Wide, 1}};
        QCOMPARE(codesOf(level), "goal-impossible!");
        QCOMPARE(findProblems(shared(level)).at(0).have, (4 * 100 + 4 * 200 + 2 * 300) * 1.3);

        level.settings.goalScore = 1000;
        QCOMPARE(codesOf(level), "");
        level.settings.goalScore = 2340;
        QCOMPARE(codesOf(level), "goal-needs-luck");
        level.settings.goalScore = 2341;
        QCOMPARE(codesOf(level), "goal-impossible!");

        level.settings.dropTable = {{PowerUp::Points200, 1}};
        level.settings.goalScore = 2340 + 10 * 260;
        QCOMPARE(codesOf(level), "goal-needs-luck");
        ++level.settings.goalScore;
        QCOMPARE(codesOf(level), "goal-impossible!");
        level.objects[0].drop = PowerUp::Joker;
        QCOMPARE(codesOf(level), "goal-needs-luck");
    }

    void aDoorThatOnlyLeadsOutIsNoWayIn()
    {
        // The gate's ends stick out below the side walls, where a ball can touch them.
        Level level =
            levelOf({brick(6, 4), wall({280, 60}, {208, 8}), wall({180, 110}, {8, 100}),
                     wall({380, 110}, {8, 100}), place(Kind::Gate, Shape::box({208, 8}), {280, 160})});
        QCOMPARE(codesOf(level), "");
        level.objects[4].details.edit().direction = 180;
        QCOMPARE(codesOf(level), "unreachable!");

        Level askew = level;
        askew.objects[4].details.edit().direction = 179;
        QCOMPARE(codesOf(askew), "against-gate");
        askew.objects[4].details.edit().direction = 135;
        QCOMPARE(codesOf(askew), "");

        Level wider = level;
        wider.objects[4].shape = Shape::box({300, 8});
        QCOMPARE(codesOf(wider), "against-gate");

        // A chaotic ball could be turned back inside the gate, so there is no certainty.
        level.objects.push_back(brick(1, 12, BrickType::Normal, 1, PowerUp::Chaos));
        QCOMPARE(codesOf(level), "against-gate");
    }

    void aMoverReachesOnlyWhatItPasses()
    {
        Object bar = place(Kind::Brick, Shape::box({80, 10}), {220, 260});
        bar.type = BrickType::Explosive;
        bar.details.edit().spin = 30;
        Level level = sealed({bar});
        level.objects[0].position.y = 190;
        QCOMPARE(codesOf(level), "unreachable!");
        level.objects[5].position.y = 244; // Its tip comes within 5 px of the brick.
        QCOMPARE(codesOf(level), "");

        // A path round the room's corner has the room's inside in its bounding box.
        Object traveller = brick(1, 2);
        traveller.type = BrickType::Explosive;
        traveller.details.edit().path = {{0, 220}, {360, 220}};
        QCOMPARE(codesOf(sealed({traveller})), "unreachable!");
    }

    void bricksThatGrowDropFromTheTable()
    {
        Level level = withMetalFloor(PowerUp::Wide);
        level.objects[5].type = BrickType::Growing;
        level.settings.dropPercent = 50;
        level.settings.dropTable = {{PowerUp::Energy, 1}};
        QCOMPARE(codesOf(level), "needs-power-up");
    }

    void whatAPlayerCannotSeeOrUseIsReported()
    {
        Object spinner = wall({30, 200}, {8, 100});
        QCOMPARE(codesOf(levelOf({brick(5, 5), spinner})), "");
        spinner.details.edit().spin = 20;
        QCOMPARE(codesOf(levelOf({brick(5, 5), spinner})), "outside-field");
        spinner.kind = Kind::Brick;
        QCOMPARE(codesOf(levelOf({spinner})), "outside-field");
        spinner.position.x = 51;
        QCOMPARE(codesOf(levelOf({spinner})), "");

        const Object exit = place(Kind::Portal, Shape::circle(12), {450, 300});
        QCOMPARE(codesOf(levelOf({brick(5, 5), exit, place(Kind::Portal, Shape::circle(12), {220, 125})})),
                 "portal-covered");
        QCOMPARE(codesOf(levelOf({brick(5, 5), exit, place(Kind::Portal, Shape::circle(12), {220, 132})})),
                 "");

        QCOMPARE(codesOf(levelOf({place(Kind::Brick, Shape::box({40, 0.01}), {200, 100})})), "too-thin");
        QCOMPARE(codesOf(levelOf(
                     {place(Kind::Brick, Shape::polygon({{0, 0}, {50, 50}, {50, 50.2}}), {200, 100})})),
                 "too-thin");
        QCOMPARE(codesOf(levelOf({place(Kind::Brick, Shape::box({40, 1}), {200, 100})})), "");
    }

    void aShotThatSkipsThroughAGateMayPassAThinWall()
    {
        Level level = sealed({brick(12, 12, BrickType::Normal, 1, PowerUp::Gun)});
        level.objects[4] = wall({220, 201}, {220, 2});
        QCOMPARE(codesOf(level), "unreachable!");
        level.objects.push_back(place(Kind::Gate, Shape::box({200, 2}), {220, 202}));
        QCOMPARE(codesOf(level), "needs-power-up");
    }
};

QTEST_APPLESS_MAIN(ProblemsTest)
#include "problems_test.moc"
