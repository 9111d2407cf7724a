#include "cli/command.h"
#include "cli/writing.h"

#include <QFileInfo>

namespace bw::cli {

ExitCode convert(Invocation& call)
{
    call.parse(Cli::tr("Writes a pack in another format."), {"IN", "OUT"}, writingOptions());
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
    writePack(call, pack, chosenFormat(call));
    return ExitCode::Fine;
}

} // namespace bw::cli
