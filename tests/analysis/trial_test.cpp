#include "analysis/bot_game.h"
#include "analysis/problems.h"
#include "support/checks.h"
#include "support/levels.h"

#include <QTest>

#include <set>

using namespace bw;
using namespace bw::test;

namespace {

Object brickAt(Random& random, Vec2 position)
{
    Object object = place(Kind::Brick, Shape::box({30, 14}), position);
    if (random.chance(0.3))
        object.type = static_cast<BrickType>(random.below(brickTypes.size()));
    if (random.chance(0.2))
        object.drop = static_cast<PowerUp>(random.below(powerUps.size()));
    return object;
}

void setMoving(Random& random, Object& object)
{
    Details& details = object.details.edit();
    if (random.chance(0.5))
        details.spin = random.between(-120, 120);
    else
        details.path = {{random.between(-70, 70), random.between(-40, 40)}};
}

/// Turns one wall of a room into a door of some sort, or leaves it as it is.
void makeDoor(Random& random, Object& side)
{
    const bool isUpright = side.shape.size().y > side.shape.size().x;
    switch (random.below(7)) {
    case 0:
    case 1:
        side.kind = Kind::Gate;
        side.details.edit().direction = (isUpright ? 90 : 0) + 180.0 * random.below(2);
        side.details.edit().direction += random.chance(0.3) ? random.between(-20, 20) : 0;
        break;
    case 2:
        setMoving(random, side);
        break;
    case 3: {
        const double gap = random.between(6, 40);
        const Vec2 along = isUpright ? Vec2{0, 1} : Vec2{1, 0};
        side.shape = Shape::box(side.shape.size() - along * gap);
        side.position += along * (gap / 2);
        break;
    }
    case 4:
        side.kind = random.chance(0.5) ? Kind::Crate : Kind::Brick;
        side.type = side.kind == Kind::Brick && random.chance(0.5) ? BrickType::Metal : BrickType::Normal;
        break;
    default:
        break;
    }
}

/// Bricks in one or two rooms and outside them, with gates, gaps, portals and movers as the ways in.
Level randomRooms(Random& random)
{
    Level level;
    std::vector<Object>& objects = level.objects;
    const int rooms = 1 + static_cast<int>(random.below(2));
    for (int i = 0; i < rooms; ++i) {
        const Vec2 centre{150 + 260 * i + random.between(-20, 20), random.between(110, 170)};
        const Vec2 half{random.between(45, 85), random.between(35, 60)};
        std::vector<Object> walls = room(Rect::around(centre, half));
        makeDoor(random, walls[random.chance(0.6) ? 3 : random.below(3)]);
        objects.insert(objects.end(), walls.begin(), walls.end());
        objects.push_back(brickAt(random, centre + Vec2{random.between(-25, 25), -15}));
        if (random.chance(0.3)) {
            for (const Vec2 position : {centre + Vec2{0, 15}, Vec2{random.between(40, 520), 345}}) {
                objects.push_back(place(Kind::Portal, Shape::circle(12), position));
                objects.back().details.edit().link = i + 1;
                if (random.chance(0.2))
                    setMoving(random, objects.back());
            }
        }
    }
    for (int i = 0, count = 1 + static_cast<int>(random.below(4)); i < count; ++i) {
        objects.push_back(
            brickAt(random, {90 + 110 * i + random.between(-20, 20), random.between(255, 300)}));
        if (random.chance(0.3))
            setMoving(random, objects.back());
    }
    level.settings.goal = random.chance(0.7)   ? Goal::AllBricks
                          : random.chance(0.5) ? Goal::Share
                                               : Goal::Score;
    level.settings.goalScore = 100 * (1 + static_cast<int>(random.below(15)));
    level.settings.timeLimit = random.chance(0.15) ? 5 + static_cast<int>(random.below(60)) : 0;
    return level;
}

/// Adds keys and switches to the rooms, and lets groups and triggers of every sort take hold of their parts.
Level randomRoomsWithTriggers(Random& random)
{
    Level level = randomRooms(random);
    for (int i = 0; i < 2; ++i)
        level.objects.push_back(place(random.chance(0.5) ? Kind::Pickup : Kind::Wall, Shape::circle(8),
                                      {random.between(40, 520), random.between(40, 240)}));
    addRandomLogic(random, level);
    return level;
}

bool isClearedOnOtherSeeds(const std::shared_ptr<const Level>& level, int games, int seconds)
{
    const PlaytestOptions options{.seed = 77, .skill = Skill::Expert, .timeLimit = seconds};
    for (int index = 0; index < games; ++index) {
        if (recordGame(level, options, index).result.outcome == Outcome::Cleared)
            return true;
    }
    return false;
}

} // namespace

/// The second half of the check, in which the expert bot tries the level.
class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelThatNobodyClearsSaysWhatWasLeft()
    {
        // The ball fits through this slit in the ceiling of the room, but no bounce will ever find it.
        Level level = levelOf({brick(12, 12), brick(5, 6)}, Floor::Open);
        for (const Object& side : room({{120, 80}, {320, 200}}))
            level.objects.push_back(side);
        level.objects[2] = wall({162, 50}, {104, 60});
        level.objects.push_back(wall({278.001, 50}, {104, 60}));
        QCOMPARE(findLayoutProblems(shared(level)).size(), 0U);

        const std::vector<Problem> problems = findProblems(shared(level));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, ProblemCode::NotCleared);
        QCOMPARE(problems[0].severity, Severity::Warning);
        QCOMPARE(problems[0].objects, std::vector<std::size_t>{1});
    }

    void aTimeLimitThatIsTooShortIsNamed()
    {
        Level level = levelOf({place(Kind::Brick, Shape::box({40, 20}), {280, 20})}, Floor::Open);
        level.settings.timeLimit = 1;
        const std::vector<Problem> problems = findProblems(shared(level));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, ProblemCode::TimeLimit);
        level.settings.timeLimit = 60;
        QCOMPARE(findProblems(shared(level)).size(), 0U);
    }

    void aLevelThatIsTooLargeToTrySaysSo()
    {
        Level level = levelOf({}, Floor::Closed);
        level.settings.size = {4000, 2400};
        for (int i = 0; i < 10'000; ++i)
            level.objects.push_back(brick(i % 100, i / 100));
        const std::vector<Problem> problems = findProblems(shared(level));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, ProblemCode::TooLargeToTry);
    }

    /// Whatever a bot sets off, the check must have foreseen.
    void withTriggersErrorsAreCertainAndNoTriggerIsWronglyCalledSilent()
    {
        Random random(14);
        int condemned = 0;
        int silent = 0;
        int cleared = 0;
        for (int round = 0; round < effort(120, 10'000); ++round) {
            const auto level = shared(randomRoomsWithTriggers(random));
            const std::vector<Problem> problems = findLayoutProblems(level);
            std::set<std::size_t> neverFiring;
            for (const Problem& problem : problems) {
                if (problem.code == ProblemCode::NeverFires || problem.code == ProblemCode::KeyBehindDoor)
                    neverFiring.insert(problem.trigger.value_or(0));
            }
            BotGame played(level, {.skill = Skill::Expert, .timeLimit = 60}, round);
            while (played.step()) {
                for (const Event& event : played.game().events())
                    QVERIFY2(event.type != EventType::TriggerFired || !neverFiring.contains(event.trigger),
                             qPrintable(QString("round %1").arg(round)));
            }
            const bool isWon = played.game().outcome() == Outcome::Cleared;
            QVERIFY2(!isWon || !hasError(problems), qPrintable(QString("round %1").arg(round)));
            condemned += hasError(problems) ? 1 : 0;
            silent += static_cast<int>(neverFiring.size());
            cleared += isWon ? 1 : 0;
        }
        qInfo("%d with an error, %d triggers called silent, %d cleared", condemned, silent, cleared);
        QVERIFY(condemned > 15);
        QVERIFY(silent > 15);
        QVERIFY(cleared > 15);
    }

    void errorsAreCertainAndLevelsCalledFineCanBeWon()
    {
        Random random(12);
        int condemned = 0;
        int fine = 0;
        int fineButNotCleared = 0;
        for (int round = 0; round < effort(250, 10'000); ++round) {
            const auto level = shared(randomRooms(random));
            const std::vector<Problem> problems = findProblems(level);
            if (hasError(problems)) {
                ++condemned;
                QVERIFY2(!isClearedOnOtherSeeds(level, effort(2, 6), 200),
                         qPrintable(QString("round %1").arg(round)));
            } else if (problems.empty()) {
                ++fine;
                fineButNotCleared += isClearedOnOtherSeeds(level, 20, 900) ? 0 : 1;
            }
        }
        qInfo("%d with an error, %d called fine, %d of those not cleared", condemned, fine,
              fineButNotCleared);
        QVERIFY(condemned > 40);
        QVERIFY(fine > 40);
        QVERIFY(fineButNotCleared * 50 < fine);
    }
};

QTEST_APPLESS_MAIN(TrialTest)
#include "trial_test.moc"
