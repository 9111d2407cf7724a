#include "support/art.h"

#include "bench/window.h"
#include "document/arrange.h"
#include "document/assets.h"
#include "gameview/game_screen.h"

namespace bw::bench {
namespace {

/// Returns the times of an edit, its undo, a snapshot and a recovery copy.
std::vector<double> editTimes(const Pack& pack)
{
    test::Editor editor;
    enlarge(editor);
    Document& document = editor.document();
    document.reset(pack);
    QTest::qWait(2000); // Lets the check and the thumbnails finish.
    document.select({editor.level().ids().front()});
    const auto nudge = [&] { arrange::nudge(document, {0.5, 0}, Edit::Merge::Never); };
    Recovery& recovery = editor.window().pack().recovery();
    nudge();
    recovery.writeNow();
    const double heap = heapMegabytes();
    std::vector<double> figures{milliseconds(nudge), milliseconds([&] { document.undoStack().undo(); }, 9),
                                milliseconds([&] { std::ignore = document.committedSnapshots(); }, 9, nudge),
                                milliseconds([&] { recovery.writeNow(); }, 9, nudge, Clock::Process)};
    for (int i = 0; i < 200; ++i) {
        PackHeader header = document.header();
        header.title = std::to_string(i);
        document.setHeader(header);
    }
    figures.push_back(heapMegabytes() - heap);
    const QString path = editor.path("art.bricks");
    const auto save = [&] {
        if (!editor.window().pack().storage().save(path))
            qFatal("The pack was not saved.");
    };
    figures.push_back(milliseconds(save, 3, {}, Clock::Wall));
    figures.push_back(milliseconds([&] { std::ignore = OpenedFile::read(path, 0, {}, TaskControl::none()); },
                                   3, {}, Clock::Wall));
    return figures;
}

} // namespace

void art()
{
    const Pack plain{{}, {mixedLevel(1000)}};
    Pack adorned = plain;
    for (int i = 0; i < 16; ++i) // Each has 6.3 MB.
        adorned.header.assets.insert(test::pictureOf("noise " + std::to_string(i), test::noise(1450, i)));
    Level& level = adorned.levels[0];
    level.settings.background = adorned.header.assets.all().front();
    for (std::size_t i = 0; i < level.objects.size(); ++i)
        level.objects[i].setImage(adorned.header.assets.all()[i % 16]);
    const std::vector<double> without = editTimes(plain);
    const std::vector<double> with = editTimes(adorned);
    const QStringList names{"Move a brick, CPU ms",
                            "Undo that, CPU ms",
                            "Snapshot, CPU ms",
                            "Recovery copy, CPU ms in all threads",
                            "Heap for 230 undo steps, MB",
                            "Save, wall ms",
                            "Open, wall ms"};
    printHeader({"1,000 objects", "No assets", "100 MB of pictures, all in use"});
    for (qsizetype row = 0; row < names.size(); ++row)
        printRow({names[row], figure(without[row]), figure(with[row])});

    printHeader({"A level's first frame at 1920 × 1080", "CPU ms"});
    const auto& themes = propertyOf<LevelSettings>(PropertyId::Theme).choices;
    for (std::size_t theme = 0; theme < themes.size(); ++theme) {
        Level themed = test::levelOf({test::brick(1, 1)});
        themed.settings.theme = static_cast<Theme>(theme);
        const Game game(test::shared(themed), {});
        printRow({QString::fromUtf8(themes[theme].data()),
                  figure(1000 * medianSeconds(9, [&] {
                             GameScreen().paint(game, {}, {1920, 1080}, 1);
                         }))});
    }
}

} // namespace bw::bench
