#include "analysis/campaign_runs.h"
#include "analysis/difficulty.h"
#include "analysis/fit.h"
#include "analysis/remarks.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

class BalanceTest : public QObject {
    Q_OBJECT

    static constexpr FitLimits wide{{120, 36, 0}, {800, 150, 40}};

private slots:
    void runsCarryTheirLivesFromLevelToLevel()
    {
        const auto level = shared(rowOfBricks(8, 330));
        const PlaytestOptions options{.games = 60, .skill = Skill::Novice};
        const double alone = summarise(playtest(level, options).games).clearRate;
        const CampaignRuns runs = runCampaigns(std::vector(4, level), options);
        QCOMPARE(runs.levels[0].reached, 60);
        QCOMPARE(runs.levels[0].livesBrought, 180);
        QVERIFY(runs.levels[1].livesBrought < 3 * runs.levels[1].reached);
        QVERIFY(std::ranges::is_sorted(runs.levels, std::greater<>(), &CampaignRuns::Stage::reached));
        QVERIFY(runs.finished <= runs.levels[3].reached);
        // With fresh lives in each level, far more would get through.
        QVERIFY(runs.levels[2].reached < 60 * alone * alone - 5);
        PlaytestOptions threaded = options;
        threaded.jobs = 5;
        QVERIFY(runCampaigns(std::vector(4, level), threaded) == runs);
    }

    void aRunFollowsTheRulesForTimeLimitsAndMovingOn()
    {
        Level stubborn = levelOf(room({{100, 100}, {200, 200}}));
        stubborn.objects.push_back(brick(3, 7));
        stubborn.objects.push_back(place(Kind::Brick, Shape::box({560, 20}), {280, 300}));
        const auto last = shared(rowOfBricks(1));
        const auto run = [&] {
            return runCampaigns(std::vector{shared(stubborn), last},
                                {.games = 3, .skill = Skill::Expert, .timeLimit = 30});
        };
        QCOMPARE(run().levels[0].stuck, 3);
        QCOMPARE(run().levels[1].reached, 0);
        stubborn.settings.moveOnPercent = 40;
        QCOMPARE(run().finished, 3);
        stubborn.settings.timeLimit = 2;
        QCOMPARE(run().levels[0].stuck, 0);
        QCOMPARE(run().levels[0].reached, 3);
        QCOMPARE(run().finished, 0);
    }

    void aRunEndsEvenIfEachTryWinsALife()
    {
        Level level = rowOfBricks(56);
        level.settings.timeLimit = 4;
        level.settings.floor = Floor::Closed;
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Drop, 0).drop = PowerUp::ExtraLife;
        level.settings.paddleWidth = 560;
        level.settings.ownDropSpeed = 2000;
        QCOMPARE(runCampaigns(std::vector{shared(level)}, {.games = 2}).levels[0].stuck, 2);
    }

    void aFitGivesAHurriedLevelAFasterBall()
    {
        Level level = rowOfBricks(12, 125);
        level.settings.timeLimit = 25;
        const Fit fit = fitLevel(shared(level), 7, wide);
        QVERIFY(fit.difficultyBefore > 9);
        QCOMPARE(fit.verdict, Fit::Verdict::Reached);
        QVERIFY(fit.after.ballSpeed > 200);
    }

    void aFitLandsOnItsTargetOnFreshSeeds()
    {
        for (const double target : {0.8, 6.5}) {
            Level level = rowOfBricks(8);
            const Fit fit = fitLevel(shared(level), target, wide);
            QCOMPARE(fit.verdict, Fit::Verdict::Reached);
            QCOMPARE(fit.after.ballSpeed > fit.before.ballSpeed, target > fit.difficultyBefore);
            fit.after.applyTo(level.settings);
            QCOMPARE(difficultyOf(shared(level)), fit.difficulty);
            QVERIFY(std::abs(difficultyOf(shared(level), 77) - target) <= 0.5);
        }
    }

    void aFitKeepsToItsLimitsAndSaysWhatItCannotDo()
    {
        const Fit narrow = fitLevel(shared(rowOfBricks(4)), 9, {{200, 72, 0}, {300, 72, 50}});
        QCOMPARE(narrow.verdict, Fit::Verdict::StaysEasier);
        QVERIFY(narrow.after == (Tuning{300, 72, 0}));

        Level safe = rowOfBricks(2);
        safe.settings.floor = Floor::Closed;
        const Fit closed = fitLevel(shared(safe), 5, wide);
        QCOMPARE(closed.verdict, Fit::Verdict::StaysEasier);
        QVERIFY(closed.after == closed.before);

        safe.objects = room({{100, 100}, {200, 200}});
        safe.objects.push_back(brick(3, 7));
        QCOMPARE(fitLevel(shared(safe), 5, wide).verdict, Fit::Verdict::CannotBeWon);
    }

    void dropsMakeUpForWhatSpeedAndWidthCannot()
    {
        Level level = rowOfBricks(8, 400);
        level.settings.dropTable = {{PowerUp::ExtraLife, 1}};
        const Fit fit = fitLevel(shared(level), 0, {{400, 72, 0}, {400, 72, 100}});
        QCOMPARE(fit.after.dropPercent, 100);
        QVERIFY(fit.difficulty < fit.difficultyBefore - 0.5);
    }

    void anOrderFollowsTheCurve()
    {
        const std::vector rated{5.0, 1.0, 3.0, 7.0};
        QCOMPARE(orderFor(rated, straightCurve(2, 6, 4)), (std::vector<std::size_t>{1, 2, 0, 3}));
        QCOMPARE(orderFor(rated, std::vector{2.0, 9.0, 1.0, 4.0}), (std::vector<std::size_t>{2, 3, 1, 0}));
        QCOMPARE(stretchedCurve(std::vector{1.0, 5.0, 3.0}, 5), (std::vector{1.0, 3.0, 5.0, 4.0, 3.0}));
    }

    void spikesDipsAndDullTailsArePointedOut()
    {
        using enum CurveRemark;
        const std::vector<std::optional<double>> curve{2, 4.5, 2.4, 10, 3, {}, 1.5, 3.5, 8};
        QCOMPARE(remarksOnCurve(curve), (std::vector{None, Spike, None, None, None, None, Dip, None, None}));
        Statistics stats;
        stats.medianSeconds = 90;
        stats.medianTailSeconds = 40;
        QVERIFY(hasDullTail(stats));
        stats.medianSeconds = 200;
        QVERIFY(!hasDullTail(stats));
    }
};

QTEST_APPLESS_MAIN(BalanceTest)
#include "balance_test.moc"
