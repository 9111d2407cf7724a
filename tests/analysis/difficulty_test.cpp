#include "analysis/bot_game.h"
#include "analysis/difficulty.h"
#include "bricks/reader.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class DifficultyTest : public QObject {
    Q_OBJECT

    static double rate(const Level& level, std::uint64_t seed = 1)
    {
        return difficultyOf(shared(level), seed);
    }

    /// A few bricks of any type, among movers, hazards and random drops.
    static Level smallRandomLevel(Random& random)
    {
        Level level = rowOfBricks(3 + static_cast<int>(random.below(5)), random.between(150, 600));
        LevelSettings& settings = level.settings;
        settings.lives = 2 + static_cast<int>(random.below(4));
        settings.paddleWidth = random.between(50, 140);
        settings.speedRamp = random.chance(0.3) ? 3 : 0;
        settings.dropPercent = 30;
        settings.dropTable = {
            {PowerUp::ExtraBall, 1}, {PowerUp::Fast, 1}, {PowerUp::Narrow, 1}, {PowerUp::Wide, 1}};
        if (random.chance(0.5))
            level.objects.push_back(place(Kind::Hazard, Shape::circle(6), {random.between(20, 540), 30}));
        if (random.chance(0.5))
            level.objects.emplace_back(wall({random.between(100, 460), 300}, {50, 8})).details.edit().spin =
                60;
        return level;
    }

private slots:
    void itNeverFallsWithFewerLivesAFasterBallOrANarrowerPaddle()
    {
        Random random(18);
        for (int round = 0; round < effort(2, 60); ++round) {
            Level level = smallRandomLevel(random);
            double before = rate(level);
            const double first = before;
            // The steps are so small that luck would outweigh them.
            for (int change = 0; change < 3; ++change) {
                level.settings.lives -= change == 0 ? 1 : 0;
                level.settings.ballSpeed += change == 1 ? 1 : 0;
                level.settings.paddleWidth -= change == 2 ? 0.5 : 0;
                const double after = rate(level);
                QVERIFY2(after >= before, qPrintable(QString("round %1, change %2").arg(round).arg(change)));
                before = after;
            }
            QVERIFY(before > first);
        }
    }

    void theModelRisesAllTheWay()
    {
        Random random(5);
        const Level level = smallRandomLevel(random);
        const DifficultyModel model(shared(level), 1);
        for (int round = 0; round < 100; ++round) {
            LevelSettings easier = level.settings;
            easier.lives = 1 + static_cast<int>(random.below(9));
            easier.ballSpeed = random.between(20, 2000);
            easier.paddleWidth = random.between(14, 560);
            LevelSettings harder = easier;
            harder.lives = 1 + static_cast<int>(random.below(easier.lives));
            harder.ballSpeed *= random.between(1, 1.1);
            harder.paddleWidth *= random.between(0.9, 1);
            QVERIFY(model.difficultyWith(harder) >= model.difficultyWith(easier));
            QVERIFY(model.difficultyWith(harder) < impossible);
        }
    }

    void aLevelThatCannotBeWonIsTen()
    {
        Level sealed = levelOf(room({{100, 100}, {200, 200}}));
        sealed.objects.push_back(brick(3, 7));
        QCOMPARE(rate(sealed), 10);
        Level hurried = rowOfBricks(28);
        hurried.settings.timeLimit = 3;
        QCOMPARE(rate(hurried), 10);
        Level deadly = rowOfBricks(3);
        deadly.objects.push_back(place(Kind::Hazard, Shape::box({560, 20}), {280, 300}));
        QCOMPARE(rate(deadly), 10);
    }

    void easyLevelsAreToldApartAsWellAsHardOnes()
    {
        const Level level = rowOfBricks(8);
        const DifficultyModel model(shared(level), 1);
        double before = -1;
        for (const double speed : {180, 240, 320, 450, 700, 1200}) {
            LevelSettings settings = level.settings;
            settings.ballSpeed = speed;
            QVERIFY2(model.difficultyWith(settings) > before + 0.5, qPrintable(QString::number(speed)));
            before = model.difficultyWith(settings);
        }
    }

    void lengthAloneIsNoDifficulty()
    {
        Level safe = rowOfBricks(14);
        safe.settings.floor = Floor::Closed;
        QCOMPARE(rate(safe), 0);
    }

    void toughBricksAreLongAndNotHard()
    {
        Level tough = rowOfBricks(112);
        tough.settings.floor = Floor::Closed;
        for (Object& object : tough.objects)
            object.hits = 99;
        QCOMPARE(rate(tough), 0);
        tough.settings.timeLimit = 1000;
        QCOMPARE(rate(tough), 10);
    }

    void aDoorThatOpensWithALostLifeCanBeWon()
    {
        Level level = rowOfBricks(2);
        level.objects.push_back(inGroup(wall({280, 300}, {560, 10}), 1));
        addTrigger(level, TriggerCause::LifeLost, 0, TriggerAction::Vanish, 1);
        QVERIFY(canBeWon(shared(level)));
    }

    void aClosedFloorOfHazardsIsAsHardAsAnOpenOne()
    {
        Level lava = rowOfBricks(6, 400);
        const double open = rate(lava);
        lava.settings.floor = Floor::Closed;
        lava.objects.push_back(place(Kind::Hazard, Shape::box({560, 6}), {280, 457}));
        QVERIFY(std::abs(rate(lava) - open) < 0.3);
    }

    void seedsAgreeAndThreadsChangeNothing()
    {
        Random random(7);
        for (int round = 0; round < effort(2, 60); ++round) {
            const auto level = shared(smallRandomLevel(random));
            std::vector<double> values;
            for (int seed = 1; seed <= effort(3, 6); ++seed)
                values.push_back(difficultyOf(level, seed));
            const auto [least, most] = std::ranges::minmax(values);
            QVERIFY2(most - least <= 0.3,
                     qPrintable(QString("round %1: %2 to %3").arg(round).arg(least).arg(most)));
            if (round == 0)
                QCOMPARE(difficultyOf(level, 1, 5), values.front());
        }
    }

    /// The model is held to games that bots of every rank really play with the level's own settings.
    void itIsTheRankThatClearsHalfTheTime()
    {
        std::vector<Level> levels{rowOfBricks(10, 300), rowOfBricks(10, 650)};
        for (const char* name : {"first-steps", "arcade", "clockwork"}) {
            const Pack pack = bricks::loadPack(SOURCE_DIR "/levels/" + std::string(name) + ".bricks");
            levels.insert(levels.end(), pack.levels.begin(), pack.levels.begin() + effort(0, 9));
        }
        const int games = effort(200, 1000);
        double worst = 0;
        for (const Level& each : levels) {
            const auto level = shared(each);
            int lost = 0;
            for (int i = 0; i < games; ++i) {
                BotGame played(level, {.seed = BotGame::seedOfGame(99, i)},
                               abilitiesAt((i + 0.5) * highestRank / games), 900 * stepsPerSecond);
                while (played.step()) {
                }
                lost += played.game().outcome() == Outcome::Cleared ? 0 : 1;
            }
            worst = std::max(worst, std::abs(highestRank * lost / games - difficultyOf(level)));
        }
        qInfo("The largest difference is %.2f.", worst);
        QVERIFY(worst < 1);
    }
};

QTEST_APPLESS_MAIN(DifficultyTest)
#include "difficulty_test.moc"
