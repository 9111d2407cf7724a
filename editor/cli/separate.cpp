#include "cli/command.h"
#include "cli/writing.h"
#include "game/separate_objects.h"
#include "wording/messages.h"

namespace bw::cli {

ExitCode separate(Invocation& call)
{
    call.parse(Cli::tr("Pushes overlapping objects apart. Walls stay put. With --level, the other levels are "
                       "copied as they are."),
               {"IN", "OUT"}, writingOptions());
    Pack pack = call.loadWhole();
    const auto chosen = call.chosenLevel(pack);
    ExitCode result = ExitCode::Fine;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        if (chosen.value_or(index) != index)
            continue;
        Level& level = pack.levels[index];
        const Separation separation = separateObjects(level, [](std::size_t) { return true; });
        for (std::size_t i = 0; i < level.objects.size(); ++i)
            level.objects[i].position += separation.moves[i];
        if (!separation.stuck.empty()) {
            note(Cli::tr("Level %1: %2").arg(index + 1).arg(noRoomMessage(separation.stuck.size())));
            result = ExitCode::Finding;
        }
    }
    writePack(call, pack, chosenFormat(call));
    return result;
}

} // namespace bw::cli
