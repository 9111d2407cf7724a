#include "analysis/campaign_runs.h"
#include "analysis/difficulty.h"
#include "analysis/statistics.h"
#include "cli/command.h"
#include "cli/writing.h"
#include "formats/replay_file.h"
#include "render/heat.h"
#include "render/pictures.h"
#include "render/qt_types.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace bw::cli {
namespace {

QJsonObject jsonOf(const Statistics& stats)
{
    QJsonArray histogram;
    for (const int count : stats.clearTimes)
        histogram.append(count);
    return {{"games", stats.games},
            {"cleared", stats.cleared},
            {"timed_out", stats.timedOut},
            {"clear_rate", stats.clearRate},
            {"clear_rate_interval", QJsonArray{stats.clearRateLow, stats.clearRateHigh}},
            {"median_seconds", orNull(stats.medianSeconds)},
            {"median_tail_seconds", orNull(stats.medianTailSeconds)},
            {"mean_lives_lost", stats.meanLivesLost},
            {"mean_score", stats.meanScore},
            {"simulated_seconds", stats.simulatedSeconds},
            {"histogram_bin_seconds", stats.binSeconds},
            {"histogram", histogram}};
}

QImage heatMapOf(const Level& level, const HeatMap& traffic)
{
    const QSize size = QSizeF(level.settings.size.x, level.settings.size.y)
                           .scaled(1120, 1120, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({1, 1});
    QImage image = renderLevel(level, size);
    QPainter painter(&image);
    painter.setTransform(toQt(viewFitting(level.settings.field(), image)));
    paintHeat(painter, heatPicture(traffic.counts, traffic.columns), traffic.cellSize,
              level.settings.field());
    painter.end();
    return image;
}

ExitCode playThrough(const Invocation& call, const std::vector<NumberedLevel>& chosen,
                     const PlaytestOptions& options)
{
    for (const char* option : {"heatmap", "record"}) {
        if (call.has(option))
            throw UsageError(Cli::tr("--%1 cannot be used with --%2.").arg(option, "campaign"));
    }
    const CampaignRuns runs = runCampaigns(levelsOf(chosen), options);
    QJsonArray levels;
    QStringList lines;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const CampaignRuns::Stage& stage = runs.levels[i];
        const auto lives =
            stage.reached > 0 ? std::optional(1.0 * stage.livesBrought / stage.reached) : std::nullopt;
        levels.append(labelled(
            {{"reached", stage.reached}, {"mean_lives", orNull(lives)}, {"stuck", stage.stuck}}, chosen[i]));
        lines.append(heading(chosen[i]));
        lines.append("   " + (lives ? Cli::tr("Reached by %L1 of %L2 runs, with %L3 lives on average.")
                                          .arg(stage.reached)
                                          .arg(runs.games)
                                          .arg(*lives, 0, 'f', 1)
                                    : Cli::tr("No run got this far.")));
    }
    lines.append(Cli::tr("%L1 of %L2 runs finished the pack.").arg(runs.finished).arg(runs.games));
    call.report({{"games", runs.games}, {"finished", runs.finished}, {"levels", levels}}, lines);
    return ExitCode::Fine;
}

} // namespace

ExitCode playtest(Invocation& call)
{
    const PlaytestOptions usual;
    call.parse(
        Cli::tr("Lets a bot play each level. These are a bot's figures, not people's."), {"FILE"},
        {{"games", Cli::tr("Games for each level."), "N", QString::number(usual.games)},
         {"seed", Cli::tr("The same seed gives the same result."), "S", "1"},
         {"skill", Cli::tr("novice, average or expert."), "SKILL", "average"},
         {"jobs", Cli::tr("Threads. By default one for each core."), "J"},
         {"time-limit", Cli::tr("Simulated seconds after which a game is given up."), "S",
          QString::number(usual.timeLimit)},
         {"campaign", Cli::tr("Play the pack through, with the lives carried from level to level.")},
         {"no-difficulty", Cli::tr("Leave out the difficulty, which takes games of its own.")},
         {"heatmap", Cli::tr("Draw the ball's traffic. Several levels get numbered files."), "OUT.png"},
         {"record", Cli::tr("Save a typical game as a replay. Several levels get numbered files."), "OUT"}});
    const PlaytestOptions options{call.integer("games", 1, 1'000'000),
                                  call.seed(),
                                  skills[call.choice("skill", keysOf(skills))].id,
                                  call.jobs(),
                                  call.integer("time-limit", 1, 86'400),
                                  call.has("heatmap")};
    const std::vector<NumberedLevel> chosen = call.loadLevels();
    if (call.has("campaign"))
        return playThrough(call, chosen, options);
    QJsonArray levels;
    QStringList lines;
    for (const NumberedLevel& numbered : chosen) {
        if (chosen.size() > 1)
            note(Cli::tr("Playing level %1 of %2…").arg(numbered.index + 1).arg(chosen.size()));
        const Playtest result = bw::playtest(numbered.level, options);
        const Statistics stats = summarise(result.games);
        const auto pathFor = [&](const char* option) {
            return numberedPath(call.outputPath(option), numbered.index, chosen.size());
        };
        if (options.heatMaps)
            writePng(heatMapOf(*numbered.level, result.maps.traffic), pathFor("heatmap"));
        if (call.has("record"))
            saveReplay(pathFor("record"), recordGame(numbered.level, options, stats.typicalGame));
        const auto difficulty = call.has("no-difficulty")
                                    ? std::nullopt
                                    : std::optional(difficultyOf(numbered.level, options.seed, options.jobs));
        QJsonObject json = jsonOf(stats);
        json[u"difficulty"] = orNull(difficulty);
        levels.append(labelled(json, numbered));
        lines.append(heading(numbered));
        for (const auto& [name, value] : describe(stats, difficulty))
            lines.append("   " + name + ": " + value);
    }
    call.report({{"levels", levels}}, lines);
    return ExitCode::Fine;
}

} // namespace bw::cli
