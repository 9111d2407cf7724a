#include "bench/bench.h"
#include "campaign/playable_pack.h"
#include "gameview/game_screen.h"
#include "round/round.h"
#include "support/browser.h"

#include <QFileInfo>

#include <numeric>

namespace bw::bench {
namespace {

constexpr int timedFrames = 600;
constexpr QSize pageSize(1920, 1080);

/// The paddle sweeps from side to side, and fires all the time. Both hosts get this input.
double pointerAt(int frame)
{
    return 960 + 500 * std::sin(frame / 20.0);
}

double desktopFrameMilliseconds(const std::shared_ptr<const Level>& level)
{
    Round round(Game(level, {.lives = 99}));
    round.setRunning(true);
    GameScreen screen;
    const PixelSize size{pageSize.width(), pageSize.height()};
    screen.paint(round.game(), {}, size, 1);
    const PixelRect field = screen.fieldPlace();
    round.controls().setFire(true);
    std::vector<double> times;
    times.reserve(timedFrames);
    for (int frame = 0; frame < timedFrames; ++frame) {
        times.push_back(seconds([&] {
            round.controls().pointAt((pointerAt(frame) - field.left) / field.width() *
                                     level->settings.size.x);
            round.advance(std::chrono::nanoseconds(16'666'667), screen.renderer(), [](Cue) {});
            screen.paint(round.game(), {"1/9", level->settings.name, {}}, size, round.blend());
        }));
    }
    return 1000 * std::accumulate(times.begin(), times.end(), 0.0) / timedFrames;
}

/// This calls the module as the page's own frames do, so it includes copying the pixels to the canvas.
double pageFrameMilliseconds(test::Browser& browser, int level)
{
    return browser
        .evaluate(QStringLiteral(R"({
        const run = (count) => {
            let sum = 0;
            for (let frame = 0; frame < count; ++frame) {
                if (!module.isPlaying()) {
                    for (let i = 0; i < 3; ++i) module.goBack();
                    (document.getElementById('leave') || {click() {}}).click();
                    document.getElementById('level%1').click();
                }
                const start = performance.now();
                module.point(1, 960 + 500 * Math.sin(frame / 20), 900);
                module.advance(1000 / 60);
                sum += performance.now() - start;
            }
            return sum / count;
        };
        run(%2) })")
                      .arg(level)
                      .arg(timedFrames))
        .toDouble();
}

} // namespace

void web()
{
    const QTemporaryDir folder;
    test::Browser browser;
    browser.setScreen(pageSize);
    browser.inject(R"(const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = (...values) => instantiate(...values).then((made) => { window.module = made.exports; return made; });
        new MutationObserver(() => {
            if (window.titleTime === undefined && document.querySelector('h1')) {
                window.titleTime = null;
                requestAnimationFrame(() => setTimeout(() => { window.titleTime = performance.now(); }));
            }
        }).observe(document, {childList: true, subtree: true});)");
    printHeader({"Exported page at 1920 × 1080", "MB (at most 1.5)", "Export, CPU ms",
                 "Title screen, wall ms (at most 1,000)", "A frame of level 1, ms", "On the desktop",
                 "Cost (target)"});
    for (const char* name : {"first-steps", "arcade", "clockwork"}) {
        const QString source = SOURCE_DIR "/levels/" + QString(name) + ".bricks";
        const QString page = folder.filePath(name + QStringLiteral(".html"));
        const double exporting = cpuSecondsOf({cli, "convert", source, page});
        std::vector<double> titleTimes(5);
        std::ranges::generate(titleTimes, [&] {
            if (!browser.open(page) || !browser.waitFor("window.titleTime"))
                qFatal("The page did not open");
            return browser.evaluate("titleTime").toDouble();
        });
        const PlayablePack pack = PlayablePack::load(source);
        const double onPage = pageFrameMilliseconds(browser, 1);
        const double onDesktop = desktopFrameMilliseconds(pack.levels.front());
        printRow({pack.title, figure(static_cast<double>(QFileInfo(page).size()) / 1e6),
                  figure(1000 * exporting), figure(median(titleTimes)), figure(onPage), figure(onDesktop),
                  cost(onPage / onDesktop, 4)});
    }
    if (!browser.errors.isEmpty())
        qFatal("%s", qPrintable(browser.errors.join(u'\n')));
}

} // namespace bw::bench
