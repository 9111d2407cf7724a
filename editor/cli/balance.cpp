#include "analysis/difficulty.h"
#include "cli/writing.h"
#include "wording/balance_text.h"
#include "wording/labels.h"
#include "wording/messages.h"

namespace bw::cli {
namespace {

/// These end the names of the options that limit the tuningValues.
constexpr std::array limitNames{"speed", "paddle", "drops"};

FitLimits limitsOf(const Invocation& call, const Pack& pack)
{
    std::vector<const LevelSettings*> settings;
    settings.reserve(pack.levels.size());
    for (const Level& level : pack.levels)
        settings.push_back(&level.settings);
    FitLimits limits = FitLimits::usualFor(settings);
    for (std::size_t i = 0; i < tuningValues.size(); ++i) {
        const TuningValue& each = tuningValues[i];
        const QByteArray low = QByteArray("min-") + limitNames[i];
        const QByteArray high = QByteArray("max-") + limitNames[i];
        double& lowest = limits.lowest.*each.value;
        double& highest = limits.highest.*each.value;
        if (call.has(low.data()))
            lowest = call.number(low.data(), each.min, each.max);
        if (call.has(high.data()))
            highest = call.number(high.data(), call.has(low.data()) ? lowest : each.min, each.max);
        else
            highest = std::max(highest, lowest);
        lowest = std::min(lowest, highest);
    }
    return limits;
}

QJsonObject jsonOf(const Fit& fit)
{
    QJsonObject changes;
    for (const TuningValue& each : tuningValues) {
        if (fit.before.*each.value != fit.after.*each.value)
            changes[toQString(propertyOf<LevelSettings>(each.property).path())] =
                QJsonObject{{"from", fit.before.*each.value}, {"to", fit.after.*each.value}};
    }
    return {{"target", fit.target},
            {"difficulty", fit.difficulty},
            {"difficulty_before", fit.difficultyBefore},
            {"reached", fit.verdict == Fit::Verdict::Reached},
            {"changes", changes}};
}

QString lineOf(const Fit& fit)
{
    const QStringList changes = describeChanges(fit);
    const QString result = Cli::tr("Target %1. Difficulty %2 → %3: %4.")
                               .arg(difficultyText(fit.target), difficultyText(fit.difficultyBefore),
                                    difficultyText(fit.difficulty),
                                    changes.isEmpty() ? Cli::tr("no change") : changes.join(", "));
    return "   " + (result + u' ' + describeShortfall(fit)).trimmed();
}

/// Puts the levels in the order that follows the targets best, and changes nothing in them.
ExitCode reorder(const Invocation& call, Pack& pack, Format format, const std::vector<NumberedLevel>& levels,
                 const std::vector<double>& targets)
{
    if (call.has("level"))
        throw UsageError(Cli::tr("--%1 cannot be used with --%2.").arg("level", "order"));
    std::vector<double> rated;
    for (const NumberedLevel& numbered : levels) {
        note(Cli::tr("Playing level %1 of %2…").arg(numbered.index + 1).arg(levels.size()));
        rated.push_back(difficultyOf(numbered.level, call.seed(), call.jobs()));
    }
    const std::vector<std::size_t> order = orderFor(rated, targets);
    QJsonArray json;
    QStringList lines;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const std::size_t from = order[place];
        const NumberedLevel moved{place, levels[from].level};
        pack.levels[place] = *moved.level;
        json.append(labelled({{"target", targets[place]},
                              {"difficulty", rated[from]},
                              {"number_before", qint64(from + 1)},
                              {"changes", QJsonObject()}},
                             moved));
        lines
            << heading(moved)
            << "   " +
                   Cli::tr("Difficulty %1. It was level %2.").arg(difficultyText(rated[from])).arg(from + 1);
    }
    writePack(call, pack, format, {{"levels", json}}, lines);
    return ExitCode::Fine;
}

} // namespace

ExitCode balance(Invocation& call)
{
    call.parse(
        Cli::tr("Changes each level's ball speed, paddle width and drop chance, so that the difficulty runs "
                "evenly from the first level to the last. No object is moved."),
        {"IN", "OUT"},
        {{"from", Cli::tr("The first level's difficulty, from 0 to 10."), "D"},
         {"to", Cli::tr("The last level's difficulty."), "D"},
         {"lossy", Cli::tr("Write even if the format cannot hold everything.")},
         {"order", Cli::tr("Only put the levels in the best order.")},
         {"min-speed", Cli::tr("The slowest ball to choose, in px/s."), "N"},
         {"max-speed", Cli::tr("The fastest ball to choose, in px/s."), "N"},
         {"min-paddle", Cli::tr("The narrowest paddle to choose, in px."), "N"},
         {"max-paddle", Cli::tr("The widest paddle to choose, in px."), "N"},
         {"min-drops", Cli::tr("The lowest drop chance to choose, in percent."), "N"},
         {"max-drops", Cli::tr("The highest drop chance to choose, in percent."), "N"},
         {"seed", Cli::tr("The same seed gives the same result."), "S", "1"},
         {"jobs", Cli::tr("Threads. By default one for each core."), "J"}});
    const double from = call.number("from", 0, impossible);
    const double to = call.number("to", 0, impossible);
    const Format format = formatOfOutput(call.file(1));
    Pack pack = call.loadWhole();
    const auto chosen = call.chosenLevel(pack);
    std::vector<NumberedLevel> levels;
    for (const Level& level : pack.levels)
        levels.push_back({levels.size(), std::make_shared<const Level>(level)});
    const std::vector<double> targets = straightCurve(from, to, levels.size());
    if (call.has("order"))
        return reorder(call, pack, format, levels, targets);

    const FitLimits limits = limitsOf(call, pack);
    ExitCode result = ExitCode::Fine;
    QJsonArray json;
    QStringList lines;
    for (const NumberedLevel& numbered : levels) {
        if (chosen.value_or(numbered.index) != numbered.index)
            continue;
        note(Cli::tr("Playing level %1 of %2…").arg(numbered.index + 1).arg(levels.size()));
        const Fit fit = fitLevel(numbered.level, targets[numbered.index], limits, call.seed(), call.jobs());
        fit.after.applyTo(pack.levels[numbered.index].settings);
        json.append(labelled(jsonOf(fit), numbered));
        lines << heading(numbered) << lineOf(fit);
        if (fit.verdict != Fit::Verdict::Reached)
            result = ExitCode::Finding;
    }
    writePack(call, pack, format, {{"levels", json}}, lines);
    return result;
}

} // namespace bw::cli
