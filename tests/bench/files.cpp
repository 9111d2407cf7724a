#include "bench/bench.h"
#include "bench/launch.h"
#include "formats/pack_file.h"

#include <QImageReader>
#include <QTemporaryDir>

namespace bw::bench {
namespace {

const QString window = QStringLiteral(BUILD_DIR "/bin/brickwright");

void compare(const QString& name, const QStringList& ours, const QStringList& theirs, double target)
{
    std::vector<double> own;
    std::vector<double> other;
    for (int round = 0; round < 3; ++round) {
        own.push_back(cpuSecondsOf(ours));
        other.push_back(cpuSecondsOf(theirs));
    }
    printRow({name, figure(1000 * median(own)), figure(1000 * median(other)),
              ratio(median(other) / median(own), target)});
}

void compareOpening(const QStringList& ours, const QStringList& theirs)
{
    const Launch own = launch(ours);
    const Launch other = launch(theirs);
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 5; ++round) {
        times[0].push_back(secondsUntilDrawn(ours, own.window));
        times[1].push_back(secondsUntilDrawn(theirs, other.window));
    }
    printRow({"Open until the level is on screen, wall ms", figure(1000 * median(times[0])),
              figure(1000 * median(times[1])), ratio(median(times[1]) / median(times[0]), 5)});
    printRow({"Open until idle, CPU ms", figure(1000 * own.untilIdle), figure(1000 * other.untilIdle),
              ratio(other.untilIdle / own.untilIdle, 5)});
}

} // namespace

void files()
{
    const QTemporaryDir folder;
    const auto path = [&](const char* name) { return folder.filePath(name); };
    const Pack pack{{}, {mixedLevel(100'000)}};
    writeAtomically(prepareExport(pack, Format::Bricks, path("a.bricks")).files);
    writeAtomically(prepareExport(pack, Format::Tmx, path("a.tmx")).files);
    const QStringList tiledRoundTrip{"tiled", "--export-map", "tmx", path("a.tmx"), path("b.tmx")};
    const QStringList rasterize{"tmxrasterizer", "--scale", "0.25", path("a.tmx"), path("a.png")};
    cpuSecondsOf(rasterize);

    printHeader({"Whole process, 100,000 objects", "Ours", "Tiled", "Lead (target)"});
    compare("Load and save, CPU ms", {cli, "convert", path("a.bricks"), path("b.bricks")}, tiledRoundTrip, 4);
    compare("Import TMX and save, CPU ms", {cli, "convert", path("a.tmx"), path("b.bricks")}, tiledRoundTrip,
            1);
    const QString width = QString::number(QImageReader(path("a.png")).size().width());
    compare("Render " + width + " px wide, CPU ms",
            {cli, "render", path("a.bricks"), "-o", path("b.png"), "--width", width}, rasterize, 5);

    std::array<std::vector<double>, 4> starts;
    for (int round = 0; round < 5; ++round) {
        const Launch ours = launch({window});
        const Launch theirs = launch({"tiled", "--new-instance"});
        const std::array values{ours.untilShown, theirs.untilShown, ours.megabytes, theirs.megabytes};
        for (std::size_t i = 0; i < values.size(); ++i)
            starts[i].push_back(values[i]);
    }
    compareOpening({window, path("a.bricks")}, {"tiled", "--new-instance", path("a.tmx")});
    printRow({"Start with no file, ms to the window", figure(1000 * median(starts[0])),
              figure(1000 * median(starts[1])), ratio(median(starts[1]) / median(starts[0]), 1)});
    printRow({"Start with no file, resident MB", figure(median(starts[2])), figure(median(starts[3])),
              ratio(median(starts[3]) / median(starts[2]), 1)});
}

} // namespace bw::bench
