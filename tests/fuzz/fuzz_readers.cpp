#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "formats/bricks.h"
#include "formats/pack_file.h"
#include "formats/replay_file.h"
#include "formats/report_file.h"
#include "render/pictures.h"
#include "reports/tester_results.h"

using namespace bw;

/// Whatever loads must save and come back equal, and must be safe to check, draw, export and play.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    LoadedPack loaded;
    try {
        if (bytes.contains(reportFormatName.data())) {
            std::array reports{readReport(bytes)};
            if (readReport(QByteArray::fromStdString(writeReport(reports[0]))).attempts !=
                reports[0].attempts)
                std::abort();
            for (Attempt& attempt : reports[0].attempts)
                attempt.result.steps = std::min(attempt.result.steps, 300);
            TesterGames games;
            games.add(reports);
            std::ignore =
                resultsFor(games, reports[0].title, std::array{LevelIdentity{reports[0].drafts[0].key, {}}});
            return 0;
        }
        loaded = parsePack(bytes, QStringLiteral("/nowhere/input"));
        if (loaded.format == Format::Replay) {
            Replay replay = readReplay(bytes);
            replay.result.steps = std::min(replay.result.steps, 300);
            std::ignore = rerun(replay);
        }
    } catch (const FileError&) {
        return 0;
    }
    const std::string saved = writeBricks(loaded.pack);
    if (writeBricks(readBricks(QByteArray::fromStdString(saved)).pack) != saved)
        std::abort();
    const auto level = std::make_shared<const Level>(loaded.pack.levels.front());
    std::ignore = findProblems(level);
    std::ignore = renderLevel(*level, {48, 48});
    std::ignore = prepareExport(loaded.pack, Format::LBreakout, {});
    std::ignore = recordGame(level, {.skill = Skill::Expert, .timeLimit = 2}, 0);
    return 0;
}
