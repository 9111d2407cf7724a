#include "analysis/problems.h"
#include "bench/baseline.h"
#include "bench/window.h"
#include "document/arrange.h"
#include "document/clipboard.h"
#include "document/from_picture.h"
#include "document/mosaic.h"
#include "formats/bricks.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QScrollBar>

namespace bw::bench {
namespace {

using test::Editor;
using Column = std::vector<std::pair<QString, double>>;

constexpr int runs = 21;

QString stored(Editor& editor, const Pack& pack)
{
    return test::written(editor.path("pack.bricks"), test::bytesOf(pack));
}

/// Opening happens on another thread, so it is timed by the wall clock. The file takes the one tab's place.
double millisecondsToOpen(Editor& editor, const QString& path)
{
    std::vector<double> results(9);
    for (double& result : results) {
        editor.window().pack().storage().start({Pack{{}, {Level()}}, 0}, {});
        result = milliseconds([&] { editor.window().files().open(path); }, 1, {}, Clock::Wall);
    }
    return median(results);
}

Column measureOurs(int objects, QSize& canvasSize)
{
    Editor editor;
    enlarge(editor);
    Canvas& canvas = editor.window().canvas();
    Document& document = editor.document();
    canvasSize = canvas.viewport()->size();
    const QString path = stored(editor, {{}, {mixedLevel(objects)}});
    const auto undo = [&] { document.undoStack().undo(); };
    const double heapBefore = heapMegabytes();
    Column column{{"Open", millisecondsToOpen(editor, path)}};
    const Vec2 middle = editor.objects()[objects / 2 + 7].position;
    column.emplace_back("Paint all", milliseconds([&] { canvas.levelItem().invalidate({{}, true}); }));
    column.emplace_back("Select all",
                        milliseconds([&] { editor.run("selectAll"); }, runs, [&] { document.select({}); }));
    editor.run("selectAll");
    editor.window().canvas().levelItem().invalidate({{}, true});
    std::ignore = editor.level().idsNear({});
    QTest::qWait(1500); // Lets the check and the thumbnail finish.
    const double heap = heapMegabytes() - heapBefore;

    editor.press(middle);
    int moves = 0;
    column.emplace_back(
        "Drag all, one move", milliseconds([&] {
            editor.moveTo(middle + Vec2{30, 20} * (++moves * canvas.pixel()), Qt::ControlModifier);
        }));
    column.emplace_back("Drop them", milliseconds([&] { editor.release(); }, 1));
    undo();
    column.emplace_back(
        "Change a property on all",
        milliseconds([&] { arrange::setProperty(document, PropertyId::Hits, 3); }, runs, undo));
    column.emplace_back("Delete all", milliseconds([&] { editor.run("delete"); }, runs, undo));
    editor.run("delete");
    column.emplace_back("Undo that", milliseconds(undo, runs, [&] { document.undoStack().redo(); }));
    undo();
    document.select({});

    const Vec2 below{100, editor.level().settings().size.y - 70};
    canvas.setZoom(1);
    canvas.centerOn(toQt(below));
    column.emplace_back("Pan 40 px at 100%", milliseconds([&] {
                            canvas.horizontalScrollBar()->setValue(canvas.horizontalScrollBar()->value() +
                                                                   40);
                        }));
    editor.run("brush");
    column.emplace_back("Paint a stroke of 10", milliseconds(
                                                    [&] {
                                                        editor.drag(below, below + Vec2{360, 0});
                                                    },
                                                    runs, undo));
    canvas.centerOn(toQt(middle));
    column.emplace_back("Zoom, worst from 100% to all", 0);
    for (double zoom = 1; zoom > 0.05; zoom /= 1.5)
        column.back().second = std::max(
            column.back().second, milliseconds([&] { canvas.setZoom(zoom); }, 3, [&] { canvas.setZoom(2); }));
    column.emplace_back("F5", milliseconds([&] { editor.run("play"); }, 9, [&] { editor.run("play"); }));
    column.emplace_back("Heap MB, all selected", heap);
    return column;
}

std::map<QString, double> measureBaseline(int objects, QSize size)
{
    const Level level = mixedLevel(objects);
    const double heapBefore = heapMegabytes();
    Baseline usual(level, size);
    QTest::qWait(2500); // Lets it build its index.
    std::map<QString, double> results{
        {"Paint all", milliseconds([&] { usual.view.viewport()->update(); }, 3)}};
    QPainterPath everything;
    everything.addRect(usual.scene.sceneRect());
    const auto selectAll = [&] {
        usual.scene.setSelectionArea(everything, Qt::ReplaceSelection, Qt::IntersectsItemBoundingRect);
    };
    results["Select all"] = milliseconds(selectAll, 3, [&] { usual.scene.clearSelection(); });
    milliseconds(selectAll, 1);
    results["Heap MB, all selected"] = heapMegabytes() - heapBefore;
    // Without an index, nothing is filed anew as it moves.
    usual.scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    results["Drag all, one move"] = milliseconds(
        [&] {
            for (QGraphicsItem* item : usual.items)
                item->moveBy(30, 20);
        },
        3);
    return results;
}

} // namespace

void editor()
{
    QSize size;
    const std::array columns{measureOurs(1000, size), measureOurs(10'000, size), measureOurs(100'000, size)};
    const std::map<QString, double> usual = measureBaseline(100'000, size);
    printHeader({"CPU ms in the window's thread", "1,000 objects", "10,000", "100,000", "One item each",
                 "Lead (target)"});
    for (std::size_t row = 0; row < columns[0].size(); ++row) {
        const auto& [name, largest] = columns[2][row];
        const auto theirs = usual.find(name);
        printRow({name, figure(columns[0][row].second), figure(columns[1][row].second), figure(largest),
                  theirs == usual.end() ? QString() : figure(theirs->second),
                  theirs == usual.end() ? QString()
                                        : ratio(theirs->second / largest, name.startsWith("Heap") ? 5 : 20)});
    }
}

void features()
{
    printHeader({"Through the window", "Wall ms"});
    Editor editor;
    enlarge(editor);
    Document& document = editor.document();
    const auto report = [&](const QString& name, const std::function<void()>& work) {
        printRow({name, figure(milliseconds(
                            work, 3, [&] { document.undoStack().setIndex(0); }, Clock::Wall))});
    };
    const auto start = [&](Level level) { document.reset({{}, {std::move(level)}}); };
    printRow(
        {"Open the 278-level real set", figure(millisecondsToOpen(editor, test::realSets + "AllNighter"))});

    const QString polygon = stored(editor, {{}, {polygonLevel()}});
    printRow({"Open a polygon of 10,000 points", figure(millisecondsToOpen(editor, polygon))});
    report("Drag it", [&] { editor.drag({280, 200}, {300, 220}); });
    report("Check its level", [&] { std::ignore = findProblems(editor.level().snapshot()); });

    Level wide;
    wide.settings.size = {16'000, 5100};
    start(wide);
    editor.run("fill");
    report("Fill 100,000 cells", [&] { editor.click({500, 500}); });
    editor.run("select");
    QImage picture(3000, 2000, QImage::Format_ARGB32);
    for (int i = 0; i < 3000 * 2000; ++i)
        picture.setPixel(
            i % 3000, i / 3000,
            qRgba(i, i / 3000, 90, length({i % 3000 - 1500.0, i / 3000.0 - 1000}) < 900 ? 255 : 0));
    report("Mosaic of 400 columns from 6 megapixels",
           [&] { std::ignore = mosaic(picture, wide.settings.field(), {.columns = 400}, {}); });
    report("Outline from 6 megapixels", [&] { std::ignore = traceOutlines(picture, 400, 1, {}); });

    for (const int count : {200, 2000}) {
        start(heapLevel(count));
        report(QStringLiteral("Separate a heap of %1").arg(figure(count)), [&] { editor.run("separate"); });
    }
    start(mixedLevel(100'000));
    report("Check 100,000 (on another thread in use)",
           [&] { std::ignore = findProblems(editor.level().snapshot()); });
    report("Snapshot of 100,000 for recovery and checks", [&] {
        document.select({ObjectId{0}});
        arrange::nudge(document, {1, 0});
        std::ignore = document.snapshots();
    });
    editor.run("selectAll");
    report("Copy 100,000", [&] { editor.run("copy"); });
    report("Paste 100,000", [&] { editor.run("paste"); });
}

} // namespace bw::bench
