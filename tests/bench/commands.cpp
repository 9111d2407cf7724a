#include "bench/bench.h"
#include "formats/pack_file.h"
#include "support/files.h"

#include <QTemporaryDir>

namespace bw::bench {

void commands()
{
    const QTemporaryDir folder;
    const auto path = [&](const char* name) { return folder.filePath(name); };
    const auto stored = [&](const char* name, Level level) {
        writeAtomically(prepareExport({{}, {std::move(level)}}, Format::Bricks, path(name)).files);
        return path(name);
    };
    const QStringList inputs{SOURCE_DIR "/levels/clockwork.bricks", test::realSets + "AllNighter",
                             stored("polygon.bricks", polygonLevel()),
                             stored("large.bricks", mixedLevel(100'000))};
    const auto timeOf = [](const QStringList& arguments) {
        std::vector<double> times(3);
        std::generate(times.begin(), times.end(), [&] { return cpuSecondsOf(QStringList{cli} + arguments); });
        return figure(1000 * median(times));
    };
    const auto report = [&](const QString& name, const QString& command, const QStringList& options = {}) {
        QStringList row{name};
        for (const QString& input : inputs)
            row.append(timeOf(QStringList{command, input} + options));
        printRow(row);
    };

    printHeader({"`brickwright-cli`, CPU ms", "Clockwork, 9 levels", "Real set, 278 levels",
                 "Polygon of 10,000 points", "100,000 objects"});
    report("`info`", "info");
    report("`convert` to `.bricks`", "convert", {path("out.bricks")});
    report("`convert` to `.tmx`", "convert", {path("out.tmx")});
    report("`convert` to LBreakout", "convert", {path("out"), "--to", "lbreakout", "--lossy"});
    report("`render` one level, 1,120 px wide", "render", {"-o", path("out.png"), "--width", "1120"});
    report("`trace` one ball for up to 60 s", "trace", {"--from", "30,400", "--seconds", "60"});
    report("`separate`", "separate", {path("out.bricks")});
    report("`check`", "check");
    report("`playtest`, 20 games a level", "playtest", {"--games", "20", "--no-difficulty"});
    report("The same, with the difficulty of one level", "playtest", {"--games", "20", "--level", "1"});

    QStringList replays{"`replay` of one such game"};
    for (const QString& input : inputs) {
        cpuSecondsOf({cli, "playtest", input, "--level", "1", "--games", "1", "--no-difficulty", "--record",
                      path("out.replay")});
        replays.append(timeOf({"replay", path("out.replay")}));
    }
    printRow(replays);

    printHeader({"`separate` a heap of", "CPU ms"});
    for (const int count : {200, 2000})
        printRow({QString::number(count),
                  timeOf({"separate", stored("heap.bricks", heapLevel(count)), path("out.bricks")})});
}

} // namespace bw::bench
