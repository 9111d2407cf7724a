#include "cli/command.h"
#include "cli/writing.h"
#include "webexport/web_page.h"

#include <QFileInfo>

namespace bw::cli {
namespace {

bool wantsWebPage(const Invocation& call)
{
    const QString name = call.has("to") ? call.text("to").trimmed() : QFileInfo(call.file(1)).suffix();
    return QStringList{"html", "htm"}.contains(name, Qt::CaseInsensitive);
}

void writeWebPage(const Invocation& call, Pack pack)
{
    const QString path = call.file(1);
    if (QFileInfo(path) == QFileInfo(call.file(0)))
        throw UsageError(path,
                         Cli::tr("Not written, because a web page cannot be opened for editing again."));
    std::vector<std::shared_ptr<const Level>> levels;
    levels.reserve(pack.levels.size());
    for (Level& level : pack.levels)
        levels.push_back(std::make_shared<const Level>(std::move(level)));
    writeAtomically(path, webPageOf(pack.header, levels));
    const QStringList unwinnable = unwinnableLevels(levels);
    for (const QString& level : unwinnable)
        note(Cli::tr("Warning: this level cannot be won: %1").arg(level));
    call.report({{"files", QJsonArray{path}},
                 {"losses", QJsonArray()},
                 {"leftovers", QJsonArray()},
                 {"unwinnable", QJsonArray::fromStringList(unwinnable)}},
                {path});
}

} // namespace

ExitCode convert(Invocation& call)
{
    call.parse(Cli::tr("Writes a pack in another format. With --to html, or an OUT that ends in .html, it "
                       "writes a playable web page."),
               {"IN", "OUT"}, writingOptions());
    Pack pack = call.loadWhole();
    if (const auto chosen = call.chosenLevel(pack)) {
        if (pack.levels.size() > 1 && QFileInfo(call.file(0)) == QFileInfo(call.file(1)) &&
            !call.has("lossy"))
            throw UsageError(
                call.file(1),
                Cli::tr(
                    "Not written, because its other levels would be lost. Give --lossy to write it anyway."));
        pack.levels = std::vector{pack.levels[*chosen]};
    }
    if (wantsWebPage(call))
        writeWebPage(call, std::move(pack));
    else
        writePack(call, pack, chosenFormat(call));
    return ExitCode::Fine;
}

} // namespace bw::cli
