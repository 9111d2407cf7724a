#include "analysis/statistics.h"
#include "support/checks.h"
#include "support/levels.h"

#include <numeric>

using namespace bw;
using namespace bw::test;

class PlaytestTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Level> plainLevel()
    {
        std::vector<Object> bricks;
        bricks.reserve(56);
        for (int i = 0; i < 56; ++i)
            bricks.push_back(brick(i % 14, 3 + i / 14));
        return shared(levelOf(bricks, Floor::Open));
    }

    static Playtest run(const PlaytestOptions& options,
                        const std::shared_ptr<const Level>& level = plainLevel())
    {
        return playtest(level, options);
    }

private slots:
    void skillShows()
    {
        const Statistics novice = summarise(run({.games = 40, .skill = Skill::Novice}).games);
        const Statistics average = summarise(run({.games = 40, .skill = Skill::Average}).games);
        const Statistics expert = summarise(run({.games = 40, .skill = Skill::Expert}).games);
        QCOMPARE(expert.cleared, 40);
        QVERIFY(novice.meanLivesLost > average.meanLivesLost);
        QVERIFY(average.meanLivesLost >= expert.meanLivesLost);
        QVERIFY(novice.medianTailSeconds > expert.medianTailSeconds);
    }

    void botsKeepToTheirPaddleSpeed()
    {
        const Replay replay = recordGame(plainLevel(), {.skill = Skill::Novice}, 0);
        QVERIFY(replay.inputs.size() > 100);
        for (std::size_t i = 1; i < replay.inputs.size(); ++i)
            QVERIFY(std::abs(replay.inputs[i].input.x() - replay.inputs[i - 1].input.x()) <=
                    0.9 * 560 * stepSeconds + 0.05);
    }

    void threadsDoNotChangeTheResult()
    {
        const Playtest one = run({.games = 13, .seed = 9, .jobs = 1, .heatMaps = true});
        const Playtest five = run({.games = 13, .seed = 9, .jobs = 5, .heatMaps = true});
        for (int i = 0; i < 13; ++i) {
            QVERIFY(one.games[i].steps == five.games[i].steps);
            QVERIFY(one.games[i].score == five.games[i].score);
        }
        QVERIFY(one.maps.traffic.counts == five.maps.traffic.counts);
        QVERIFY(one.lastStanding == five.lastStanding);
        QVERIFY(std::accumulate(one.maps.traffic.counts.begin(), one.maps.traffic.counts.end(), 0U) > 1000);
        QCOMPARE(recordGame(plainLevel(), one.options, 7).result.steps, one.games[7].steps);
        QVERIFY(run({.games = 1, .seed = 10}).games[0].steps != one.games[0].steps);
    }

    void gamesEndAtTheTimeLimitAndShowWhatWasLeft()
    {
        std::vector<Object> objects = room({{100, 100}, {200, 200}});
        objects.push_back(brick(3, 7));
        const Playtest result =
            run({.games = 2, .timeLimit = 20, .heatMaps = true}, shared(levelOf(objects)));
        const Statistics stats = summarise(result.games);
        QCOMPARE(stats.timedOut, 2);
        QCOMPARE(stats.simulatedSeconds, 40.0);
        QVERIFY(!stats.medianSeconds);
        QCOMPARE(result.lastStanding[4], 2U);
    }

    void aCancelledPlaytestGivesNothing()
    {
        struct Cancelling : TaskControl {
            void check() override { throw TaskCancelled(); }
        } control;
        QVERIFY_THROWS_EXCEPTION(TaskCancelled, std::ignore = playtest(plainLevel(), {}, control));
    }

    void statistics()
    {
        std::vector<GameSummary> games(10, {Outcome::OutOfLives, 120, 0, 3, 50});
        for (int i = 0; i < 8; ++i)
            games[i] = {Outcome::Cleared, (10 + 10 * i) * stepsPerSecond, 240, 0, 100};
        const Statistics stats = summarise(games);
        VERIFY_NEAR(stats.clearRateLow, 0.4902, 1e-4);
        VERIFY_NEAR(stats.clearRateHigh, 0.9433, 1e-4);
        QCOMPARE(stats.medianSeconds, 45.0);
        QCOMPARE(stats.meanLivesLost, 0.6);
        QCOMPARE(stats.clearTimes.at(80 / stats.binSeconds), 1);
    }
};

QTEST_APPLESS_MAIN(PlaytestTest)
#include "playtest_test.moc"
