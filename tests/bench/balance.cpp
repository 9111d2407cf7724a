#include "analysis/campaign_runs.h"
#include "analysis/difficulty.h"
#include "analysis/fit.h"
#include "bench/bench.h"
#include "campaign/playable_pack.h"
#include "formats/report_file.h"
#include "support/reports.h"

#include <QTemporaryDir>

namespace bw::bench {
namespace {

double wallSeconds(const std::function<void()>& work)
{
    return seconds(work, Clock::Wall);
}

void timePack(const PlayablePack& pack)
{
    const auto& levels = pack.levels;
    std::vector<double> first;
    const double rating = wallSeconds([&] {
        for (const auto& level : levels)
            first.push_back(difficultyOf(level));
    });
    double betweenSeeds = 0;
    std::vector<const LevelSettings*> settings;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        betweenSeeds = std::max(betweenSeeds, std::abs(difficultyOf(levels[i], 2) - first[i]));
        settings.push_back(&levels[i]->settings);
    }
    const double campaign = wallSeconds([&] { std::ignore = runCampaigns(levels, {}); });
    const std::vector<double> targets = straightCurve(2, 7, levels.size());
    std::vector<Fit> fits;
    const double fitting = wallSeconds([&] {
        for (const auto& level : levels)
            fits.push_back(fitLevel(level, targets[fits.size()], FitLimits::usualFor(settings)));
    });
    double worstMiss = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        auto fitted = std::make_shared<Level>(*levels[i]);
        fits[i].after.applyTo(fitted->settings);
        worstMiss = std::max(worstMiss, std::abs(difficultyOf(fitted, 3) - targets[i]));
    }
    printRow({pack.title, figure(rating), figure(betweenSeeds), figure(campaign), figure(fitting),
              figure(worstMiss)});
}

void timeReports(const PlayablePack& pack)
{
    constexpr int attempts = 1000;
    printHeader(
        {"1,000 attempts at " + pack.title, "MB", "Hours of play", "Load and verify, wall s (at most 2)"});
    for (const int files : {1, 50}) {
        const QTemporaryDir folder;
        QStringList paths;
        double bytes = 0;
        double steps = 0;
        for (int file = 0; file < files; ++file) {
            Report report{"Pack", {}, std::to_string(file)};
            for (const auto& level : pack.levels)
                report.drafts.push_back(draftOf(*level, report.drafts.size()));
            for (int i = file; i < attempts; i += files) {
                const std::size_t draft = i % pack.levels.size();
                report.attempts.push_back(test::botAttempt(pack.levels[draft], i, Skill::Novice));
                report.attempts.back().draft = draft;
                steps += report.attempts.back().result.steps;
            }
            paths.append(folder.filePath(QString::number(file)));
            saveReport(paths.back(), report);
            bytes += static_cast<double>(QFileInfo(paths.back()).size());
        }
        const auto load = [&] {
            TesterGames games;
            if (addReports(games, paths).intake.added != attempts)
                qFatal("An attempt was not verified");
        };
        printRow({files == 1 ? "In one report" : "In 50 reports", figure(bytes / 1e6),
                  figure(steps * stepSeconds / 3600), figure(medianSeconds(3, load, Clock::Wall))});
    }
}

} // namespace

void balance()
{
    const std::vector<PlayablePack> packs = shippedPacks();
    printHeader({"Nine levels, wall s", "Difficulty", "Largest gap between two seeds (at most 0.3)",
                 "200 runs through the pack", "Fit from 2 to 7 (at most 20)",
                 "Largest miss on a fresh seed (at most 0.5)"});
    for (const PlayablePack& pack : packs)
        timePack(pack);
    timeReports(packs[1]);
    timeReports(packs[2]);
}

} // namespace bw::bench
