#include "wording/messages.h"

#include "geometry/tolerances.h"
#include "wording/labels.h"
#include "wording/logic_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <stdexcept>

namespace bw {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
};

QString namesOf(const std::vector<PowerUp>& keys)
{
    QStringList names;
    for (const PowerUp key : keys)
        names.append(label(key).name);
    return names.join(QLatin1String(", "));
}

QString describeBestGame(const Problem& problem, const LevelSettings& settings)
{
    if (settings.goal == Goal::Score)
        return Messages::tr("Its best game scored %L1 of %L2 points.")
            .arg(problem.have, 0, 'f', 0)
            .arg(problem.need, 0, 'f', 0);
    return Messages::tr("Its best game left %Ln brick(s) standing.", nullptr, static_cast<int>(problem.have));
}

QString whyItNeverFires(const Trigger& trigger, const Problem& problem)
{
    switch (trigger.cause) {
    case TriggerCause::Hit:
        return Messages::tr("No ball can touch its source.");
    case TriggerCause::Cleared:
        return problem.need == 0 ? Messages::tr("Its source has no breakable brick and no pickup.")
                                 : Messages::tr("Some of its source is out of reach.");
    case TriggerCause::Score:
        return Messages::tr("The level cannot give that score.");
    default:
        return Messages::tr("No life can be lost here.");
    }
}

QString whyItDoesNothing(TriggerAction action)
{
    switch (action) {
    case TriggerAction::Vanish:
        return Messages::tr("Its target is never there.");
    case TriggerAction::Start:
        return Messages::tr("Its target has no path or spin.");
    case TriggerAction::Stop:
        return Messages::tr("Its target never moves.");
    case TriggerAction::Break:
        return Messages::tr("Its target has no bricks.");
    default:
        return Messages::tr("It has nothing to say or to drop.");
    }
}

QString describeLogicProblem(const Problem& problem, const Logic& logic)
{
    const GroupTree groups(logic);
    if (!problem.trigger)
        return Messages::tr("%1 never appears, since no trigger that can fire brings it.")
            .arg(groupTitle(groups.at(problem.group)));
    const Trigger& trigger = logic.triggers.at(*problem.trigger);
    const QString sentence = describe(trigger, groups);
    switch (problem.code) {
    case ProblemCode::KeyBehindDoor:
        return Messages::tr("%1 opens %2, but cannot be reached until %2 is open.")
            .arg(groupTitle(groups.at(trigger.source)), groupTitle(groups.at(trigger.target)));
    case ProblemCode::TargetNotWaiting:
        return (trigger.action == TriggerAction::Appear
                    ? Messages::tr("%1 is there from the start, so it has no need to appear.")
                    : Messages::tr("%1 moves from the start, and does not wait for its trigger."))
            .arg(groupTitle(groups.at(trigger.target)));
    case ProblemCode::WonAtOnce:
        return Messages::tr("A trigger wins the level as soon as it starts.");
    case ProblemCode::NeverFires:
        return Messages::tr("This trigger can never fire: %1 %2")
            .arg(sentence, whyItNeverFires(trigger, problem));
    case ProblemCode::NoEffect:
        return Messages::tr("This trigger changes nothing: %1 %2")
            .arg(sentence, whyItDoesNothing(trigger.action));
    default:
        return Messages::tr("This trigger can put %Ln brick(s) out of reach for good: %1", nullptr,
                            static_cast<int>(problem.objects.size()))
            .arg(sentence);
    }
}

} // namespace

QString describe(const bricks::Cause& cause)
{
    std::vector<std::string> arguments;
    for (const bricks::Argument& argument : cause.arguments) {
        const auto* count = std::get_if<bricks::Count>(&argument);
        arguments.push_back(count ? QLocale().toString(qulonglong{count->value}).toStdString()
                                  : std::get<std::string>(argument));
    }
    const QString sentence = QCoreApplication::translate("Bricks", bricks::sentenceOf(cause.code));
    const QString text = toQString(bricks::filledIn(sentence.toStdString(), arguments));
    return cause.suggestion.empty() ? text : text + u' ' + didYouMean(cause.suggestion);
}

QString describe(const bricks::Place& place)
{
    QString text = Messages::tr("line %1, column %2").arg(place.line).arg(place.column);
    if (place.level && place.object)
        text += u' ' + Messages::tr("(level %1, object %2)").arg(*place.level + 1).arg(*place.object);
    else if (place.level)
        text += u' ' + Messages::tr("(level %1)").arg(*place.level + 1);
    return text;
}

QString describe(const bricks::Error& error)
{
    return error.place().line == 0 ? describe(error.cause())
                                   : describe(error.place()) + ": " + describe(error.cause());
}

QString didYouMean(std::string_view name)
{
    return Messages::tr("Did you mean %1?").arg(toQString(bricks::quoted(name)));
}

QString describe(PolygonFault fault)
{
    return describe(bricks::Cause{bricks::codeOf(fault)});
}

QString describe(SettingsFault fault)
{
    return describe(bricks::Cause{bricks::codeOf(fault)});
}

QString describe(const Problem& problem, const Level& level)
{
    const LevelSettings& settings = level.settings;
    const int count = static_cast<int>(problem.objects.size());
    switch (problem.code) {
    case ProblemCode::KeyBehindDoor:
    case ProblemCode::NeverAppears:
    case ProblemCode::NeverFires:
    case ProblemCode::NoEffect:
    case ProblemCode::TargetNotWaiting:
    case ProblemCode::WonAtOnce:
    case ProblemCode::ShutsOut:
        return describeLogicProblem(problem, level.logic);
    case ProblemCode::Unreachable:
        return Messages::tr("The ball cannot reach %Ln brick(s).", nullptr, count);
    case ProblemCode::GoalImpossible:
        return (settings.goal == Goal::Score
                    ? Messages::tr("The goal is %L1 points, but the level cannot give more than %L2.")
                    : Messages::tr("The goal is %L1% of the bricks, but only %L2% can be reached."))
            .arg(problem.need, 0, 'f', 0)
            .arg(problem.have, 0, 'f', 0);
    case ProblemCode::NotCleared:
        return Messages::tr("The expert bot could not clear the level.") + u' ' +
               describeBestGame(problem, settings);
    case ProblemCode::TimeLimit:
        return Messages::tr("The expert bot could not clear the level within its time limit of %1.")
                   .arg(clockText(settings.timeLimit)) +
               u' ' + describeBestGame(problem, settings);
    case ProblemCode::TooLargeToTry:
        return Messages::tr(
            "The level is too large or too long for a bot to try in a moment, so it is not known whether "
            "it can be won. A playtest will tell.");
    case ProblemCode::GoalNeedsLuck:
        return Messages::tr(
                   "The goal is %L1 points, but without combos and lucky drops the level gives only %L2.")
            .arg(problem.need, 0, 'f', 0)
            .arg(problem.have, 0, 'f', 0);
    case ProblemCode::AgainstGate:
        return Messages::tr(
            "A gate points away from %Ln brick(s). Only a ball that grazes the gate could get past it.",
            nullptr, count);
    case ProblemCode::PortalCovered:
        return Messages::tr("%Ln portal(s) lie on a brick or inside something solid.", nullptr, count);
    case ProblemCode::TooThin:
        return Messages::tr("%Ln object(s) are too thin to see.", nullptr, count);
    case ProblemCode::NothingToBreak:
        return Messages::tr("There is nothing to break, so the level is cleared as soon as it starts.");
    case ProblemCode::MaybeUnreachable:
        return Messages::tr(
            "The ball reaches %Ln brick(s) only if a mover, a crate or a growing brick makes way for it.",
            nullptr, count);
    case ProblemCode::NeedsPowerUp:
        return Messages::tr("A player who misses a power-up (%1) cannot reach %Ln brick(s).", nullptr, count)
            .arg(namesOf(problem.powerUps));
    case ProblemCode::LaunchBlocked:
        return Messages::tr("Something lies where the ball is served.");
    case ProblemCode::LaneBlocked:
        return Messages::tr("The paddle's lane is blocked by %Ln object(s).", nullptr, count);
    case ProblemCode::BelowPaddle:
        return Messages::tr("Only a ball that the paddle has missed can reach %Ln brick(s).", nullptr, count);
    case ProblemCode::Overlap:
        return Messages::tr("%Ln object(s) overlap.", nullptr, count);
    case ProblemCode::OutsideField:
        return Messages::tr("%Ln object(s) reach outside the field, standing, travelling or spinning.",
                            nullptr, count);
    case ProblemCode::PortalUnpaired:
        return Messages::tr("%Ln portal(s) without a partner.", nullptr, count);
    case ProblemCode::NarrowGap:
        return Messages::tr("A gap of %L1 px looks open, but the ball is %L2 px wide.")
            .arg(std::floor(problem.have * 100 + tolerance::touch) / 100)
            .arg(problem.need);
    case ProblemCode::EmptyDropTable:
        return Messages::tr("There is a drop chance, but the drop table is empty.");
    case ProblemCode::DropNeverFalls:
        return Messages::tr("%Ln power-up(s) can never fall.", nullptr, count);
    }
    return {};
}

QString percentText(double share)
{
    // 199 of 200 is not 100%.
    return Messages::tr("%1%").arg(std::clamp(qRound(100 * share), share > 0 ? 1 : 0, share < 1 ? 99 : 100));
}

QString difficultyText(double difficulty)
{
    return QLocale().toString(difficulty, 'f', 1);
}

std::vector<std::pair<QString, QString>> describe(const Statistics& stats, std::optional<double> difficulty)
{
    const auto clock = [](std::optional<double> seconds) {
        return seconds ? clockText(*seconds) : QStringLiteral("–");
    };
    return {
        {Messages::tr("Difficulty"),
         difficulty ? Messages::tr("%1 of 10").arg(difficultyText(*difficulty)) : QStringLiteral("–")},
        {Messages::tr("Games cleared"), Messages::tr("%L1 of %L2").arg(stats.cleared).arg(stats.games)},
        {Messages::tr("Clear rate"), percentText(stats.clearRate)},
        {Messages::tr("Likely between (95%)"),
         percentText(stats.clearRateLow) + "–" + percentText(stats.clearRateHigh)},
        {Messages::tr("Out of time"), QLocale().toString(stats.timedOut)},
        {Messages::tr("Median time"), clock(stats.medianSeconds)},
        {Messages::tr("On the last %1 bricks").arg(tailBricks), clock(stats.medianTailSeconds)},
        {Messages::tr("Lives lost"), QLocale().toString(stats.meanLivesLost, 'f', 1)},
        {Messages::tr("Mean score"), QLocale().toString(stats.meanScore, 'f', 0)},
    };
}

QString otherRulesMessage(int rulesVersion)
{
    return Messages::tr("This game was recorded under version %1 of the rules, and plays differently under "
                        "version %2. Its level and recorded result still stand.")
        .arg(rulesVersion)
        .arg(currentRulesVersion);
}

QString nameOf(Severity severity)
{
    return severity == Severity::Error     ? Messages::tr("Error")
           : severity == Severity::Warning ? Messages::tr("Warning")
                                           : Messages::tr("Note");
}

QString describe(const std::exception& error)
{
    const bool isMemory =
        dynamic_cast<const std::bad_alloc*>(&error) || dynamic_cast<const std::length_error*>(&error);
    return isMemory ? Messages::tr("There is not enough memory.") : QString::fromUtf8(error.what());
}

QString noRoomMessage(std::size_t objects)
{
    return Messages::tr("There is no room for %Ln object(s). They still overlap.", nullptr,
                        static_cast<int>(objects));
}

} // namespace bw
