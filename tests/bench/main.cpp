#include "bench/bench.h"
#include "support/dialogs.h"

#include <QTemporaryDir>

#include <malloc.h>

#include <cstdio>
#include <ctime>

namespace bw::bench {

double seconds(const std::function<void()>& work, Clock clock)
{
    const auto now = [clock] {
        timespec time{};
        clock_gettime(clock == Clock::Thread    ? CLOCK_THREAD_CPUTIME_ID
                      : clock == Clock::Process ? CLOCK_PROCESS_CPUTIME_ID
                                                : CLOCK_MONOTONIC,
                      &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
    };
    const double start = now();
    work();
    return now() - start;
}

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

double medianSeconds(int runs, const std::function<void()>& work, Clock clock)
{
    std::vector<double> times(runs);
    std::generate(times.begin(), times.end(), [&] { return seconds(work, clock); });
    return median(times);
}

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

QString figure(double value)
{
    return QLocale(QLocale::English).toString(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

QString ratio(double value, double target)
{
    return figure(value) + QStringLiteral("× (%1×)").arg(target) + (value < target ? " **short**" : "");
}

QString cost(double value, double target)
{
    return figure(value) + QStringLiteral("× (at most %1×)").arg(target) +
           (value > target ? " **short**" : "");
}

void printHeader(const QStringList& cells)
{
    std::puts("");
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

void printRow(const QStringList& cells)
{
    std::printf("| %s |\n", cells.join(" | ").toUtf8().constData());
    std::fflush(stdout);
}

} // namespace bw::bench

int main(int argc, char** argv)
{
    using namespace bw::bench;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.filePath("config")));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(home.filePath("cache")));
    const QApplication application(argc, argv);
    bw::test::useHome(home.path());
    const std::vector<std::pair<QString, void (*)()>> parts{
        {"physics", physics}, {"bots", bots},         {"frames", frames}, {"editor", editor},
        {"files", files},     {"features", features}, {"stalls", stalls}, {"commands", commands},
        {"growth", growth},   {"packs", packs},       {"art", art},       {"balance", balance},
        {"web", web}};
    const QStringList wanted = QApplication::arguments().mid(1);
    std::printf("Brickwright with compiler %s and Qt %s, beside %s, and %s\n", __VERSION__, qVersion(), PEERS,
                outputOf({"tiled", "--version"}).trimmed().split('\n').back().constData());
    int ran = 0;
    for (const auto& [name, run] : parts) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            run();
            ++ran;
        }
    }
    if (ran == 0)
        std::fputs("The parts are physics, bots, frames, editor, files, features, stalls, commands, growth, "
                   "packs, art, balance and web.\n",
                   stderr);
    return ran > 0 ? 0 : 2;
}
