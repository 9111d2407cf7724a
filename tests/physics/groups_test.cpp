#include "game/tracks.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

namespace {

Pose poseOf(const Run& run, std::size_t object)
{
    return run.state().board.pose(static_cast<BodyId>(object));
}

Movement travelling(std::vector<Vec2> path, PathMode mode = PathMode::BackAndForth)
{
    Movement movement;
    movement.path = std::move(path);
    movement.pathSpeed = 100;
    movement.pathMode = mode;
    return movement;
}

} // namespace

/// Groups move as one rigid body, on paths that may curve, wait, ease and end.
class GroupsTest : public QObject {
    Q_OBJECT

private slots:
    void aOneWayTripEndsAtItsLastWaypoint()
    {
        const Track track({10, 10}, 0, travelling({{100, 0}, {100, 50}}, PathMode::Once));
        VERIFY_NEAR(track.positionAt(1.25), (Vec2{110, 35}), 1e-9);
        QCOMPARE(track.positionAt(1.5), (Vec2{110, 60}));
        QCOMPARE(track.positionAt(1000), (Vec2{110, 60}));
    }

    void itWaitsEachTimeItComesToAWaypoint()
    {
        Movement movement = travelling({{100, 0}, {200, 0}});
        movement.pathWaits = {1, 0.5, 2};
        const Track track({}, 0, movement);
        QCOMPARE(track.period(), 8.0);
        for (const auto& [seconds, x] : std::initializer_list<std::pair<double, double>>{{0.9, 0},
                                                                                         {1.5, 50},
                                                                                         {2.4, 100},
                                                                                         {3, 150},
                                                                                         {5.4, 200},
                                                                                         {6.9, 100},
                                                                                         {7.5, 50},
                                                                                         {8.9, 0},
                                                                                         {9.5, 50}})
            VERIFY_NEAR(track.positionAt(seconds).x, x, 1e-9);
    }

    void easingKeepsTheTimeAndStaysUnderItsTopSpeed()
    {
        for (const auto& [easing, afterAQuarter] :
             {std::pair(Easing::InOut, 15.625), std::pair(Easing::In, 6.25), std::pair(Easing::Out, 43.75)}) {
            Movement movement = travelling({{100, 0}});
            movement.pathEasing = easing;
            const Track track({}, 0, movement);
            VERIFY_NEAR(track.positionAt(0.25).x, afterAQuarter, 1e-9);
            VERIFY_NEAR(track.positionAt(1).x, 100, 1e-9);
            for (int ms = 0; ms < 2000; ++ms)
                QVERIFY(1000 * length(track.positionAt((ms + 1) / 1000.0) - track.positionAt(ms / 1000.0)) <=
                        track.surfaceSpeed(0) + 1e-6);
        }
    }

    void aSmoothLoopRoundASquareIsItsCircle()
    {
        Movement movement = travelling({{100, 100}, {0, 200}, {-100, 100}}, PathMode::Loop);
        movement.pathSmooth = true;
        const Track track({}, 0, movement);
        VERIFY_NEAR(track.period(), 6.283, 0.01);
        for (int tenth = 0; tenth < 70; ++tenth)
            VERIFY_NEAR(length(track.positionAt(tenth / 10.0) - Vec2{0, 100}), 100, 0.1);
    }

    void aTurretSpinsOnATravellingShip()
    {
        Level level = levelOf({inGroup(wall({100, 100}, {80, 20}), 1), inGroup(wall({120, 80}, {40, 6}), 2)});
        static_cast<Movement&>(groupOf(level, 1)) = travelling({{300, 0}});
        Group& turret = groupOf(level, 2);
        turret.parent = GroupId{1};
        turret.ownPivotX = 100;
        turret.spin = 90;
        Run run(level);
        run.wait(1);
        VERIFY_NEAR(poseOf(run, 0).position, (Vec2{200, 100}), 1e-6);
        VERIFY_NEAR(poseOf(run, 1).position, (Vec2{200, 100}), 1e-6);
        VERIFY_NEAR(poseOf(run, 1).rotation({1, 0}), (Vec2{0, 1}), 1e-9);
        // The barrel's middle goes right with the ship, and left with the spin.
        VERIFY_NEAR(run.state().board.world().placement(BodyId{1}).velocity, (Vec2{100 - 31.416, 0}), 0.3);
    }

    void aWedgedCrateStopsTheWholeGroup()
    {
        Level level = levelOf({inGroup(wall({400, 100}, {20, 40}), 1), inGroup(wall({300, 200}, {20, 40}), 1),
                               place(Kind::Crate, Shape::box({40, 40}), {480, 100})});
        static_cast<Movement&>(groupOf(level, 1)) = travelling({{150, 0}});
        Run run(level);
        run.wait(3);
        VERIFY_NEAR(poseOf(run, 2).position.x, 540, 1);
        VERIFY_NEAR(poseOf(run, 0).position.x, 510, 1);
        VERIFY_NEAR(poseOf(run, 0).position - poseOf(run, 1).position, (Vec2{100, -100}), 1e-9);
    }

    void aFastGroupDoesNotJumpOverABall()
    {
        Level level = levelOf({inGroup(wall({50, 200}, {2, 300}), 1)});
        level.settings.ballSpeed = 10;
        static_cast<Movement&>(groupOf(level, 1)) = travelling({{300, 0}}, PathMode::Once);
        groupOf(level, 1).pathSpeed = 4000;
        Run run(level, {{{200, 200}, 0}});
        run.wait(0.075);
        QVERIFY(run.ball().flight.position().x > poseOf(run, 0).position.x);
    }

    /// The time slider shows what the game plays, and the check's bounds hold all of it.
    void theGameThePreviewAndTheBoundsAgree()
    {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            Level level = randomLevel(random, 20);
            std::erase_if(level.objects, [](const Object& object) { return object.kind == Kind::Crate; });
            addRandomLogic(random, level);
            level.logic.triggers.clear();
            for (Group& group : level.logic.groups)
                group.moving = group.present = true;
            const GroupTree groups(level);
            Run run(level);
            for (int second = 1; second <= 5; ++second) {
                run.wait(1);
                const MotionPreview preview(groups, second);
                for (std::size_t i = 0; i < level.objects.size(); ++i) {
                    const Object& object = level.objects[i];
                    const Vec2 point = poseOf(run, i).toWorld(object.shape.outline().front());
                    VERIFY_NEAR(preview.poseOf(object).toWorld(object.shape.outline().front()), point, 1e-5);
                    QVERIFY(groups.roamingBounds(object).grown(1e-5).contains(point));
                    QVERIFY(std::ranges::any_of(groups.sweptPieces(object), [&](const Convex& piece) {
                        return gapBetween(point, piece).distance < 1e-5;
                    }));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(GroupsTest)
#include "groups_test.moc"
