#include "cli/command.h"
#include "formats/replay_file.h"
#include "wording/labels.h"
#include "wording/messages.h"

namespace bw::cli {

ExitCode replay(Invocation& call)
{
    call.parse(Cli::tr("Plays a recorded game again. Exits with 1 if it does not end as recorded."),
               {"FILE"});
    const Replay recorded = loadReplay(call.file(0));
    const bool sameRules = recorded.rulesVersion == currentRulesVersion;
    const GameResult rerunResult = rerun(recorded);
    const bool matches = rerunResult == recorded.result;
    if (!matches && !sameRules)
        note(otherRulesMessage(recorded.rulesVersion));
    const GameResult& shown = sameRules ? rerunResult : recorded.result;
    const auto outcomeOf = [](const GameResult& result) {
        return toQString(keyOf(outcomes, result.outcome));
    };
    const auto summaryOf = [](const GameResult& result) {
        return Cli::tr("%1, score %L2, after %3")
            .arg(nameOf(result.outcome))
            .arg(result.score)
            .arg(clockText(result.steps * stepSeconds));
    };
    call.report({{"matches", matches},
                 {"score", qint64{shown.score}},
                 {"outcome", outcomeOf(shown)},
                 {"seconds", shown.steps * stepSeconds},
                 {"recorded_score", qint64{recorded.result.score}},
                 {"recorded_outcome", outcomeOf(recorded.result)},
                 {"rules", recorded.rulesVersion},
                 {"current_rules", currentRulesVersion},
                 {"level", toQString(recorded.level->settings.name)}},
                {matches ? Cli::tr("Matches: %1").arg(summaryOf(shown))
                         : Cli::tr("Does not match. Recorded: %1. Played again: %2.")
                               .arg(summaryOf(recorded.result), summaryOf(rerunResult))});
    return matches ? ExitCode::Fine : ExitCode::Finding;
}

} // namespace bw::cli
