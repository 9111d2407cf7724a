#include "bricks/compact.h"
#include "campaign/playable_pack.h"
#include "gameview/game_screen.h"
#include "level/asset_uses.h"
#include "render/qt_types.h"
#include "support/art.h"
#include "support/browser.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace bw;
using namespace bw::test;

/// Plays exported pages in Chromium.
class WebPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Browser> m_browser;

    Browser& browser() { return *m_browser; }

    /// Returns its output, and then what it said on standard error.
    static std::pair<QByteArray, QString> runCli(const QStringList& arguments)
    {
        QProcess process;
        process.start(BUILD_DIR "/bin/brickwright-cli", arguments);
        process.waitForFinished(120'000);
        return {process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString packPath() const { return m_folder.filePath("pack.bricks"); }

    QString exported(const Pack& pack) const
    {
        QString page = m_folder.filePath("game.html");
        QFile::remove(page);
        runCli({"convert", written(packPath(), bytesOf(pack)), page});
        return page;
    }

    /// The first serve wins its first and last level, and every serve loses the middle one.
    static Pack threeLevels()
    {
        const Level easy = levelOf({place(Kind::Brick, Shape::box({560, 20}), {280, 300})}, Floor::Open);
        Level deadly =
            levelOf({place(Kind::Hazard, Shape::box({560, 20}), {280, 300}), brick(0, 0)}, Floor::Open);
        Pack pack{{}, {easy, deadly, easy}};
        pack.levels[0].settings.lives = 1;
        pack.header.title = "Three";
        pack.header.ending = "The end.";
        return pack;
    }

    bool showsHeading(const QString& heading)
    {
        return browser().waitFor("(document.querySelector('h1') || {}).textContent === '" + heading + '\'');
    }
    bool isPlaying() { return browser().waitFor("document.getElementById('menu').hidden"); }
    QString menuText()
    {
        return browser().evaluate("document.getElementById('menu').textContent").toString();
    }

    /// Returns the middle of the paddle on the screen, as a share of the field's width.
    double paddlePlace(const LevelSettings& settings = {})
    {
        const QImage screen = browser().screenshot();
        const PixelRect field = HudLayout::of(settings, fromQt(screen.size())).field;
        const int y = field.top + qRound(settings.paddleY() / settings.size.y * field.height());
        double sum = 0;
        double count = 0;
        for (int x = field.left + 4; x < field.right - 4; ++x) {
            const bool isBright = qGray(screen.pixel(x, y)) > 130;
            sum += isBright ? x - field.left : 0;
            count += isBright ? 1 : 0;
        }
        return sum / std::max(count, 1.0) / field.width();
    }

private slots:
    void init() { m_browser.emplace(); }

    void cleanup()
    {
        browser().evaluate("0");
        QCOMPARE(browser().errors, QStringList());
        for (const QString& request : std::as_const(browser().requests))
            QVERIFY2(request.startsWith("file:") && request.endsWith(".html"), qPrintable(request));
    }

    void aPackIsPlayedPausedLostWonAndContinued()
    {
        const QString page = exported(threeLevels());
        QVERIFY(browser().open(page));
        QVERIFY(showsHeading("Three"));
        browser().key("Enter");
        QVERIFY(isPlaying());
        browser().key("KeyP");
        QVERIFY(showsHeading("Paused"));
        browser().key("Escape");
        QVERIFY(isPlaying());
        browser().key("Space");
        QVERIFY(showsHeading("Level cleared"));
        VERIFY_CONTAINS(menuText(), "4,350");
        QCOMPARE(browser().evaluate("document.querySelectorAll('.won').length"), 3);

        QVERIFY(browser().open(page));
        VERIFY_CONTAINS(menuText(), "★\u00a03/9");
        VERIFY_CONTAINS(menuText(), "Continue at level 2");
        browser().click("continue");
        QVERIFY(isPlaying());
        browser().mouse("mousePressed", {450, 600});
        browser().mouse("mouseReleased", {450, 600});
        QVERIFY(showsHeading("Game over")); // It came with its one life.
        browser().click("restart");
        browser().click("pause");
        browser().click("skip");
        QVERIFY(isPlaying());
        browser().key("Space");
        browser().click("finish");
        QVERIFY(showsHeading("End of the pack"));
        QVERIFY(!menuText().contains("The end."));
        browser().click("leave");
        QVERIFY(!menuText().contains("Continue"));
    }

    void aSavedGameIsKeptFromALookAtAnotherLevelAndFromAShorterExport()
    {
        Pack pack = threeLevels();
        pack.levels[1] = pack.levels[0];
        QVERIFY(browser().open(exported(pack)));
        browser().click("level2");
        browser().key("Space");
        browser().click("leave");
        browser().click("level2");
        browser().key("KeyP");
        VERIFY_CONTAINS(menuText(), "This run is not saved");
        browser().click("leave");
        VERIFY_CONTAINS(menuText(), "★\u00a03/9"); // Its namesakes earn their own stars.

        QVERIFY(browser().open(exported({pack.header, {pack.levels[0]}})));
        browser().click("play");
        browser().key("Space");
        browser().click("finish");
        VERIFY_CONTAINS(menuText(), "The end.");
        QVERIFY(browser().open(exported(pack)));
        VERIFY_CONTAINS(menuText(), "Continue at level 3");
    }

    void aTypedNoteOnALargeLevelOutlastsThePage()
    {
        Pack pack{{}, {rowOfBricks(1)}};
        pack.levels[0].objects.resize(2000, wall({280, 50}, {4, 4}));
        pack.levels[0].settings.properties = {{"todo", "secret"}};
        const QString page = exported(pack);
        QVERIFY(browser().open(page));
        QCOMPARE(browser().evaluate("unpacked('pack').text().then((text) => text.includes('secret'))"),
                 false);
        browser().click("play");
        browser().click("pause");
        browser().click("feedback");
        browser().call("Input.insertText", {{"text", "Half a thought"}});
        QVERIFY(browser().open(page));
        browser().click("saveReport");
        VERIFY_CONTAINS(menuText(), "1 note");
    }

    void aDownloadedReportMatchesOnTheDesktop()
    {
        Random random(3);
        Pack pack = threeLevels();
        pack.levels[1] = randomLevel(random, 40);
        addRandomLogic(random, pack.levels[1]);
        pack.levels[1].logic.triggers.clear();
        const QString page = exported(pack);
        QVERIFY(browser().open(page));
        browser().click("play");
        browser().key("Space");
        QVERIFY(showsHeading("Level cleared"));
        QVERIFY(browser().open(page)); // Attempts outlast the page.
        browser().click("level2");
        browser().key("Space");
        for (int x = 200; x < 700; x += 25)
            browser().mouse("mouseMoved", {1.0 * x, 500});
        browser().key("Escape");
        browser().click("feedback");
        browser().call("Input.insertText", {{"text", "</script> 한 \"p\""}});
        browser().click("pinNote");
        browser().key("ArrowDown");
        browser().key("ArrowLeft");
        browser().click("saveReport");
        VERIFY_CONTAINS(menuText(), "2 attempts on 2 levels");
        const auto files = [&] {
            return QDir(browser().downloads()).entryInfoList({"Three - *.bricks-report"});
        };
        QTRY_COMPARE_WITH_TIMEOUT(files().size(), 1, 30'000);
        const auto [out, errors] = runCli({"report", packPath(), files().front().filePath(), "--json"});
        QCOMPARE(errors, "");
        const QJsonValue levels = QJsonDocument::fromJson(out)["levels"];
        QCOMPARE(levels[0]["cleared"], 1);
        QCOMPARE(levels[1]["attempts"], 1);
        QCOMPARE(levels[1]["rating"], 5);
        QCOMPARE(levels[1]["notes"][0]["text"], "</script> 한 \"p\"");
    }

    void aPhonePlaysByTouchEitherWayUp()
    {
        const QString page = exported(threeLevels());
        for (const QSize size : {QSize(390, 844), QSize(844, 390)}) {
            browser().setScreen(size, 2, true);
            QVERIFY(browser().open(page));
            const auto tap = [&](const QString& id) {
                const QPointF middle = browser().middleOf(id);
                QVERIFY(QRectF({}, size).contains(middle));
                browser().touch("touchStart", middle);
                browser().touch("touchEnd", {});
            };
            QCOMPARE(browser().evaluate("document.getElementById('menu').scrollWidth <= innerWidth"), true);
            tap("level1");
            QVERIFY(isPlaying());
            tap("pause");
            QVERIFY(showsHeading("Paused"));
            tap("resume");
            QVERIFY(isPlaying());
            const Rect field = HudLayout::of({}, fromQt(size * 2)).field.toRect();
            const auto at = [&](double share) {
                return QPointF(std::lerp(field.min.x, field.max.x, share), field.max.y - 20) / 2;
            };
            browser().touch("touchStart", at(0.5));
            browser().touch("touchMove", at(0.2));
            QTRY_VERIFY(std::abs(paddlePlace() - 0.2) < 0.03);
            browser().touch("touchEnd", {});
            QVERIFY(showsHeading("Level cleared"));
        }
    }

    void aGamepadWorksTheMenusAndThePaddle()
    {
        browser().inject(
            R"(window.pad = {axes: [0, 0, 0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
            navigator.getGamepads = () => [null, pad];
            window.frames3 = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))));
            window.press = async (index) => { for (const down of [true, false]) { pad.buttons[index].pressed = down; await frames3(); } };)");
        QVERIFY(browser().open(exported(threeLevels())));
        browser().evaluate("dispatchEvent(new Event('gamepadconnected')); press(0)");
        QVERIFY(isPlaying());
        browser().evaluate("pad.axes[0] = 1");
        QTRY_VERIFY(paddlePlace() > 0.8);
        browser().evaluate("pad.axes[0] = 0; press(9)");
        QVERIFY(showsHeading("Paused"));
        browser().evaluate("press(13)");
        QCOMPARE(browser().evaluate("document.activeElement.id"), "restart");
        browser().evaluate("press(0).then(() => press(0))");
        QVERIFY(showsHeading("Level cleared"));
    }

    void itPausesWhenHiddenAndPlaysWhereStorageIsBlocked()
    {
        browser().inject("Object.defineProperty(window, 'localStorage', {get() { throw new "
                         "DOMException('No', 'SecurityError'); }})");
        QVERIFY(browser().open(exported(threeLevels())));
        VERIFY_CONTAINS(menuText(), "blocked or full");
        browser().click("play");
        QVERIFY(isPlaying());
        browser().evaluate("Object.defineProperty(document, 'hidden', {value: true}); "
                           "document.dispatchEvent(new Event('visibilitychange'))");
        browser().click("resume");
        browser().key("Space");
        browser().click("leave");
        VERIFY_CONTAINS(menuText(), "Continue at level 2");
    }

    void aPacksTextStaysTextAndThePageCanReachNothing()
    {
        const std::string markup = "</title></script><img src=x onerror=window.isHit=1>{script}<!--&amp;%1";
        Pack pack = threeLevels();
        pack.header.title = pack.header.author = pack.header.description = markup;
        pack.levels[0].settings.name = pack.levels[0].settings.hint = markup;
        QVERIFY(browser().open(exported(pack)));
        QCOMPARE(browser().evaluate("document.title").toString().toStdString(), markup);
        QCOMPARE(menuText().count(QString::fromStdString(markup)), 4);
        browser().click("play");
        QVERIFY(isPlaying());
        QCOMPARE(browser().evaluate("document.images.length + (window.isHit || 0)"), 0);
        QCOMPARE(browser().errors, QStringList());
        QCOMPARE(browser().evaluate("fetch('data:,x').then(() => 'fetched', () => 'refused')"), "refused");
        VERIFY_CONTAINS(std::exchange(browser().errors, {}).join(' '), "Content Security Policy");
    }

    void itSpeaksGermanAndKorean()
    {
        Pack pack = threeLevels();
        pack.header.properties = {{"title:de", "Drei"}};
        browser().call("Network.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", "fr,de-AT"}});
        const QString page = exported(pack);
        QVERIFY(browser().open(page));
        QVERIFY(showsHeading("Drei"));
        browser().click("options");
        browser().evaluate("document.getElementById('language').focus()");
        browser().key("ArrowRight");
        QVERIFY(browser().open(page));
        QCOMPARE(browser().evaluate("document.documentElement.lang"), "ko");
        VERIFY_CONTAINS(menuText(), "레벨 1");
    }

    void itPaintsWhatTheDesktopPaintsAndPlaysItsSounds()
    {
        Level level = *shippedPacks()[2].levels[0];
        std::erase_if(level.objects, [](const Object& object) { return object.isMover(); });
        level.logic = {};
        level.settings.hint.clear();
        level.settings.properties.clear();
        level.settings.background = pictureOf("wall", halves(0xff803020, 0xff205080));
        level.objects.front().setImage(pictureOf("skin", halves(0xffff0000, 0x8000ff00)));
        level.settings.music = tone("tune");
        Pack pack{{}, {level}};
        adoptAssets(pack.header.assets, pack.levels[0]);
        browser().inject(R"(window.sounds = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { ++sounds; start.call(this); };
            const play = Audio.prototype.play;
            Audio.prototype.play = function () { window.music = this; return play.call(this); };)");
        QVERIFY(browser().open(exported(pack)));
        browser().key("Enter");
        QVERIFY(isPlaying());
        const QImage page = browser().screenshot();
        GameScreen screen;
        screen.paint(Game(shared(level), {}), {}, fromQt(page.size()), 1);
        const QImage desktop = toQt(screen.field());
        const QImage field = page.copy(toQt(screen.fieldPlace()));
        int different = 0;
        for (int y = 0; y < field.height(); ++y) {
            for (int x = 0; x < field.width(); ++x)
                different += std::abs(qRed(field.pixel(x, y)) - qRed(desktop.pixel(x, y))) > 8 ? 1 : 0;
        }
        QVERIFY2(different < field.width() * field.height() / 100, qPrintable(QString::number(different)));
        QVERIFY(browser().waitFor("window.music && music.loop && music.currentTime > 0"));
        browser().key("Space");
        QVERIFY(browser().waitFor("sounds > 0"));
        browser().key("KeyP");
        QVERIFY(browser().waitFor("music.paused"));
    }

    void gamesAreTheSameToTheBit()
    {
        constexpr int games = 30;
        const QString script =
            "WebAssembly.instantiate(Uint8Array.from(atob('" +
            contentOf(MODULE_DIR "/fingerprints.wasm").toBase64() +
            R"('), (letter) => letter.charCodeAt(0)), {wasi_snapshot_preview1: new Proxy({}, {get: () => () => 0})})
            .then(({instance: {exports}}) => {
                exports._initialize();
                const start = exports.fingerprints()" +
            QString::number(effort(games, 90)) + R"();
                const bytes = new Uint8Array(exports.memory.buffer, start);
                return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
            }))";
        QCOMPARE(browser().evaluate(script).toString(),
                 QString::fromStdString(fingerprints(effort(games, 90))));
    }

    void theCompactFormHoldsWholeLevels()
    {
        Random random(8);
        for (int round = 0; round < 50; ++round) {
            Level level = randomLevel(random, 30);
            addRandomLogic(random, level);
            const Level* pointer = &level;
            QVERIFY(bricks::readCompact(bricks::writeCompact({}, {&pointer, 1}, {})).levels ==
                    std::vector{level});
        }
    }

    void shippedPacksAreSmallAndAnUnwinnableLevelIsNamed()
    {
        const QString page = m_folder.filePath("shipped");
        for (const char* name : {"first-steps", "arcade", "clockwork"}) {
            QCOMPARE(
                runCli({"convert", SOURCE_DIR "/levels/" + QString(name) + ".bricks", page, "--to", "html"})
                    .second,
                "");
            QVERIFY(QFileInfo(page).size() > 100'000 && QFileInfo(page).size() < 1'500'000);
        }
        VERIFY_CONTAINS(
            runCli({"convert", written(packPath(), bytesOf(threeLevels())), page + ".HTML"}).second,
            "cannot be won: 2. Level 2");
    }
};

QTEST_MAIN(WebPageTest)
#include "web_page_test.moc"
