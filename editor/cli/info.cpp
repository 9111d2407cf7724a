#include "cli/command.h"
#include "level/group_tree.h"
#include "wording/labels.h"

namespace bw::cli {

ExitCode info(Invocation& call)
{
    call.parse(Cli::tr("Lists a pack's levels, with their solid objects, bricks to break and power-ups."),
               {"FILE"});
    QJsonArray levels;
    QStringList lines;
    for (const NumberedLevel& numbered : call.loadLevels()) {
        const LevelSettings& settings = numbered.level->settings;
        const ObjectCounts counts = countObjects(*numbered.level);
        levels.append(QJsonObject{{"number", qint64(numbered.index + 1)},
                                  {"name", toQString(settings.name)},
                                  {"author", toQString(settings.author)},
                                  {"width", settings.size.x},
                                  {"height", settings.size.y},
                                  {"objects", qint64(numbered.level->objects.size())},
                                  {"solids", qint64(counts.solids)},
                                  {"required", qint64(counts.required)},
                                  {"drops", qint64(counts.drops)},
                                  {"groups", qint64(GroupTree(*numbered.level).nodes().size())},
                                  {"triggers", qint64(numbered.level->logic.triggers.size())}});
        const QString author = settings.author.empty() ? QString() : " (" + toQString(settings.author) + u')';
        lines.append(heading(numbered) + author + ": " +
                     Cli::tr("solid %L1, to break %L2, power-ups %L3")
                         .arg(counts.solids)
                         .arg(counts.required)
                         .arg(counts.drops));
    }
    call.report({{"levels", levels}}, lines);
    return ExitCode::Fine;
}

} // namespace bw::cli
