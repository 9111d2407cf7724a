#include "bench/bench.h"
#include "formats/pack_file.h"
#include "support/large_levels.h"

#include <QTemporaryDir>

namespace bw::bench {

void growth()
{
    struct Row {
        QString name;
        Level (*make)(int);
        int count;
        QStringList command;
    };
    const QTemporaryDir folder;
    const QString file = folder.filePath("level.bricks");
    const QStringList check{"check", file};
    const QStringList oneGame{"playtest", file, "--games", "1", "--time-limit", "60", "--no-difficulty"};
    const QStringList trace{"trace", file, "--from", "30,400", "--angle", "20", "--seconds", "60"};
    const std::vector<Row> rows{
        {"long slanted bricks", test::slantedBricks, 400, check},
        {"portals, chained through closed rooms", test::portalChain, 1000, check},
        {"zones on one spot", test::stackedZones, 100, trace},
        {"zones on one spot", test::stackedZones, 100, oneGame},
        {"explosives on one spot", test::stackedExplosives, 400, oneGame},
        {"stars on one spot", test::heapOfStars, 20, {"separate", file, folder.filePath("out.bricks")}},
        {"points on two crates", test::gearCrates, 100, oneGame},
        {"points on a gear that spins at 1,440° a second", test::spinningGear, 1000, oneGame},
        {"movers and crates", test::moversAndCrates, 1000, oneGame},
    };
    printHeader({"Input", "Command", "CPU ms", "For ten times that", "Growth (target)"});
    for (const Row& row : rows) {
        const auto secondsFor = [&](int count) {
            writeAtomically(prepareExport({{}, {row.make(count)}}, Format::Bricks, file).files);
            std::vector<double> times(5);
            std::ranges::generate(times, [&] { return cpuSecondsOf(QStringList{cli} + row.command); });
            return median(times);
        };
        const double small = secondsFor(row.count);
        const double large = secondsFor(10 * row.count);
        printRow({QLocale(QLocale::English).toString(row.count) + ' ' + row.name,
                  '`' + row.command.front() + '`', figure(1000 * small), figure(1000 * large),
                  cost(large / small, 15)});
    }
}

} // namespace bw::bench
