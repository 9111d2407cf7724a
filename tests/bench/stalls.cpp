#include "analysis/playtest.h"
#include "bench/bench.h"
#include "player/replay_widget.h"
#include "support/editor_fixture.h"
#include "support/files.h"

namespace bw::bench {
namespace {

using test::Editor;

/// Prints how long the work took, and the longest time in which the window handled no event.
void report(const QString& name, const std::function<void()>& work)
{
    QTest::qWait(100);
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(1);
    sinceTick.start();
    const double total = seconds(work, Clock::Wall);
    QTest::qWait(50); // The repaint that follows counts too.
    printRow({name, figure(1000 * total), figure(static_cast<double>(longest))});
}

void waitUntil(const std::function<bool()>& done)
{
    if (!QTest::qWaitFor(done, 600'000))
        qFatal("The work did not end");
}

} // namespace

void stalls()
{
    printHeader({"Long work in the window", "Wall ms in all", "Longest stall, ms"});
    Editor editor;
    const auto start = [&](Pack pack) { editor.window().pack().storage().start({std::move(pack), 0}, {}); };
    const auto exportMaps = [&] {
        editor.dialogs.choose(editor.path("map.tmx"));
        editor.run("exportTmx");
    };
    const QString million =
        test::written(editor.path("million.bricks"), test::bytesOf({{}, {mixedLevel(1'000'000)}}));
    report("Open a million objects", [&] { editor.window().files().open(million); });
    report("Save them", [&] { editor.run("save"); });
    report("Export them to Tiled", exportMaps);
    QFile::remove(editor.path("map.tmx"));
    start({{}, std::vector(10'000, mixedLevel(20))});
    report("Export 10,000 levels to Tiled", exportMaps);

    start({{}, {heapLevel(5000)}});
    report("Separate a heap of 5,000", [&] { editor.run("separate"); });
    start({{}, {mixedLevel(100'000)}});
    report("Check 100,000 objects",
           [&] { waitUntil([&] { return editor.analysis().currentProblems() != nullptr; }); });

    Level huge;
    huge.settings.size = {1'000'000, 1'000'000};
    start({{}, {huge}});
    editor.run("rectangle");
    report("Drag an outline across a field of a million px", [&] {
        editor.drag({100, 100}, {999'000, 999'000}, Qt::ShiftModifier);
    });
    start({{}, {huge}});
    editor.run("fill");
    report("Fill a million cells", [&] { editor.click({500'000, 500'000}); });

    start({{}, {Level()}});
    editor.run("select");
    Level moving = mixedLevel(1000);
    moving.settings.floor = Floor::Closed;
    for (Object& object : moving.objects) {
        object.details.edit().spin = 30;
        object.hits = 99;
    }
    const Replay replay = recordGame(std::make_shared<const Level>(moving), {.timeLimit = 120}, 0);
    editor.window().playOverlay().watch(replay);
    ReplayWidget& viewer = *editor.window().findChild<ReplayWidget*>();
    const auto seek = [&](Step step) {
        viewer.seek(step);
        waitUntil([&] { return !viewer.isSeeking(); });
    };
    report("Seek to the end of 2 minutes with 1,000 movers", [&] { seek(replay.result.steps); });
    report("Step back there", [&] { seek(replay.result.steps - 1); });
}

} // namespace bw::bench
