#include "cli/command.h"
#include "formats/bricks.h"
#include "formats/report_file.h"
#include "reports/tester_results.h"
#include "wording/balance_text.h"
#include "wording/labels.h"

namespace bw::cli {
namespace {

QJsonObject jsonOf(const TesterResult& result)
{
    QJsonArray notes;
    for (const TesterResult::PinnedNote& pinned : result.notes) {
        notes.append(QJsonObject{{"text", toQString(pinned.note.text)},
                                 {"seconds", pinned.note.step * stepSeconds},
                                 {"tester", toQString(pinned.attempt->tester)},
                                 {"older_draft", pinned.isOnOlderDraft}});
    }
    return {{"attempts", result.attempts},
            {"cleared", result.count(AttemptEnd::Won)},
            {"lost", result.count(AttemptEnd::Lost)},
            {"skipped", result.count(AttemptEnd::Skipped)},
            {"restarted", result.count(AttemptEnd::Restarted)},
            {"left", result.count(AttemptEnd::Left)},
            {"moved_on", result.count(AttemptEnd::MovedOn)},
            {"paused", result.count(AttemptEnd::Paused)},
            {"on_easy", result.attemptsOn[static_cast<std::size_t>(Difficulty::Easy)]},
            {"on_hard", result.attemptsOn[static_cast<std::size_t>(Difficulty::Hard)]},
            {"testers", result.testers},
            {"older_draft_attempts", result.olderAttempts},
            {"median_seconds", orNull(result.medianSeconds)},
            {"mean_lives_lost", result.meanLivesLost},
            {"rating", orNull(result.rating)},
            {"notes", notes}};
}

QStringList linesOf(const TesterResult& result)
{
    QStringList lines;
    for (const auto& [name, value] : describe(result))
        lines.append("   " + name + ": " + value);
    for (const TesterResult::PinnedNote& pinned : result.notes)
        lines.append("   " + captionOf(pinned) + ": " + toQString(pinned.note.text).simplified());
    return lines;
}

} // namespace

ExitCode report(Invocation& call)
{
    call.parse(Cli::tr("Plays testers' attempts again, and tells how they fared on each level."),
               {"PACK", "REPORT..."});
    const Pack pack = call.loadWhole();
    const auto chosen = call.chosenLevel(pack);
    TesterGames games;
    const ReportsLoaded loaded = addReports(games, call.filesFrom(1));
    for (const QString& trouble : loaded.troubles)
        note(trouble);
    if (loaded.paths.isEmpty())
        return ExitCode::BadInput;

    std::vector<LevelIdentity> identities;
    identities.reserve(pack.levels.size());
    for (const Level& level : pack.levels)
        identities.push_back({hashOfPlay(level).toStdString(), level.settings.name});
    const TesterResults results = resultsFor(games, pack.header.title, identities);
    QJsonArray levels;
    QStringList lines;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        if (chosen.value_or(index) != index)
            continue;
        const NumberedLevel numbered{index,
                                     std::make_shared<const Level>(Level{pack.levels[index].settings, {}})};
        levels.append(labelled(jsonOf(results.levels[index]), numbered));
        lines << heading(numbered) << linesOf(results.levels[index]);
    }
    lines << describe(loaded.intake, results.strayAttempts);
    call.report({{"levels", levels},
                 {"reports", loaded.paths.size()},
                 {"refused", call.filesFrom(1).size() - loaded.paths.size()},
                 {"duplicates", loaded.intake.duplicates},
                 {"mismatched", loaded.intake.mismatched},
                 {"other_levels", results.strayAttempts}},
                lines);
    return loaded.troubles.isEmpty() ? ExitCode::Fine : ExitCode::Finding;
}

} // namespace bw::cli
