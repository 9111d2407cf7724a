#include "bench/bench.h"
#include "formats/pack_file.h"

#include <QElapsedTimer>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <unistd.h>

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

struct Launch {
    double untilShown; ///< Wall seconds until its window is on the screen.
    double untilIdle;  ///< CPU seconds, in all its threads, until it has nothing more to do.
    double megabytes;  ///< Resident.
};

Launch launch(const QStringList& command)
{
    QProcess process;
    QElapsedTimer clock;
    clock.start();
    process.start(command.front(), command.mid(1));
    const QString id = QString::number(process.processId());
    const auto statistic = [&](int index) {
        QFile file("/proc/" + id + "/stat");
        return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(index).toDouble() : 0;
    };
    for (QProcess search; clock.elapsed() < 120'000;) {
        search.start("xdotool", {"search", "--onlyvisible", "--pid", id});
        if (search.waitForFinished() && search.exitCode() == 0)
            break;
    }
    Launch result{static_cast<double>(clock.nsecsElapsed()) * 1e-9, -1, 0};
    const auto cpu = [&] {
        return (statistic(13) + statistic(14)) / static_cast<double>(sysconf(_SC_CLK_TCK));
    };
    while (cpu() > result.untilIdle + 0.015) {
        result.untilIdle = cpu();
        QThread::msleep(1000);
    }
    result.megabytes = statistic(23) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
    process.kill();
    process.waitForFinished();
    return result;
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
    const double ours = launch({window, path("a.bricks")}).untilIdle;
    const double theirs = launch({"tiled", "--new-instance", path("a.tmx")}).untilIdle;
    printRow({"Open in the editor until idle, CPU ms", figure(1000 * ours), figure(1000 * theirs),
              ratio(theirs / ours, 5)});
    printRow({"Start with no file, ms to the window", figure(1000 * median(starts[0])),
              figure(1000 * median(starts[1])), ratio(median(starts[1]) / median(starts[0]), 1)});
    printRow({"Start with no file, resident MB", figure(median(starts[2])), figure(median(starts[3])),
              ratio(median(starts[3]) / median(starts[2]), 1)});
}

} // namespace bw::bench
