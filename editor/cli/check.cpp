#include "cli/command.h"
#include "wording/labels.h"
#include "wording/messages.h"

namespace bw::cli {

ExitCode check(Invocation& call)
{
    constexpr std::size_t objectsShown = 12;
    call.parse(Cli::tr("Finds what would spoil a level, and lets a bot try to win it. Exits with 1 if there "
                       "is an error."),
               {"FILE"});
    ExitCode result = ExitCode::Fine;
    QJsonArray levels;
    QStringList lines;
    for (const NumberedLevel& numbered : call.loadLevels()) {
        const std::vector<Problem> found = findProblems(numbered.level);
        lines.append(heading(numbered) + (found.empty() ? ": " + Cli::tr("no problems") : QString()));
        QJsonArray problems;
        for (const Problem& problem : found) {
            QJsonArray objects;
            QStringList shown;
            for (const std::size_t index : problem.objects) {
                objects.append(qint64(index));
                if (shown.size() <= qsizetype(objectsShown))
                    shown.append(shown.size() < qsizetype(objectsShown) ? QString::number(index)
                                                                        : QStringLiteral("…"));
            }
            const QString code = toQString(keyOf(problemCodes, problem.code));
            const QString message = describe(problem, *numbered.level);
            QJsonObject entry{{"code", code},
                              {"severity", toQString(keyOf(severities, problem.severity))},
                              {"message", message},
                              {"objects", objects}};
            if (problem.trigger)
                entry["trigger"] = qint64(*problem.trigger);
            if (problem.group != GroupId::None)
                entry["group"] = static_cast<int>(problem.group);
            problems.append(entry);
            lines.append(QStringLiteral("   %1: %2 [%3%4]")
                             .arg(nameOf(problem.severity), message, code,
                                  shown.isEmpty() ? QString() : ": " + shown.join(", ")));
            if (problem.severity == Severity::Error)
                result = ExitCode::Finding;
        }
        levels.append(QJsonObject{{"number", qint64(numbered.index + 1)},
                                  {"name", toQString(numbered.level->settings.name)},
                                  {"problems", problems}});
    }
    call.report({{"levels", levels}}, lines);
    return result;
}

} // namespace bw::cli
