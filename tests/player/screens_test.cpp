#include "formats/bricks.h"
#include "player/frame_timer.h"
#include "support/art.h"
#include "support/checks.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/player_fixture.h"
#include "wording/language.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSignalSpy>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;

/// The game's screens, worked by keyboard and mouse.
class ScreensTest : public QObject {
    Q_OBJECT

    using State = PlayStateMachine::State;

    std::optional<QTemporaryDir> m_home;

    static QString visibleText(const Player& player)
    {
        QStringList texts;
        for (const QLabel* label : player.widget.findChildren<QLabel*>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
        return texts.join(u'\n');
    }

    /// Walks there with the down key alone.
    static void walkTo(Player& player, const char* name)
    {
        for (int step = 0; step < 40 && QApplication::focusWidget()->objectName() != QLatin1String(name);
             ++step)
            player.key(Qt::Key_Down);
        QCOMPARE(QApplication::focusWidget()->objectName(), name);
    }

    static void press(Player& player, const char* name)
    {
        walkTo(player, name);
        player.key(Qt::Key_Return);
    }

    static void dropOn(Player& player, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&player.widget, &enter);
        QApplication::sendEvent(&player.widget, &drop);
    }

    static double paddleX(const Player& player) { return player.widget.game()->state().paddle.centre.x; }

private slots:
    void init() { useHome(m_home.emplace().path()); }
    void cleanup()
    {
        QLocale::setDefault(QLocale::c());
        useLanguage(QLocale(QLocale::English));
    }

    void aPackOpensOnItsTitleAndEndsOnItsEnding()
    {
        Player player({easyLevel()});
        PlayablePack pack{"key", "The <b>Vault", {shared(easyLevel())}};
        pack.header.author = "A designer";
        pack.header.description = "Deep down.";
        pack.header.ending = "The door swings open.";
        pack.header.cover = pictureOf("cover", halves(0xff336699, 0xff336699, {90, 70}));
        player.widget.setPacks({pack});
        QTRY_VERIFY(visibleText(player).contains("The <b>Vault"));
        QCOMPARE(player.state(), State::Title);
        VERIFY_CONTAINS(visibleText(player), "by A designer");
        VERIFY_CONTAINS(visibleText(player), "Deep down.");
        QCOMPARE(player.widget.grab().toImage().pixel(880, 10), 0xff336699);

        player.key(Qt::Key_Return);
        player.playOut();
        player.waitForCard();
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), State::Ending);
        VERIFY_CONTAINS(visibleText(player), "The door swings open.");
        VERIFY_CONTAINS(visibleText(player), "by A designer");
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Title);
        VERIFY_CONTAINS(visibleText(player), "★ 3/3");
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Menu);
    }

    void aWinCountsItsBonusUpAndShowsWhatComesNext()
    {
        Level next = easyLevel();
        next.settings.name = "Cellar";
        for (const bool reduced : {false, true}) {
            Preferences{.reducedMotion = reduced}.save();
            Player player({easyLevel(), next});
            player.playLevel(0);
            player.playOut();
            const auto* total = player.widget.findChild<QLabel*>("total");
            QCOMPARE(total->text(), "100");
            player.waitForCard();
            QCOMPARE(total->text() == QString::number(easyScore), reduced);
            QTRY_COMPARE(total->text(), QString::number(easyScore));
            VERIFY_CONTAINS(visibleText(player), "2  Cellar");
            QCOMPARE(player.widget.findChild<QWidget*>("stars")->accessibleName(), "3 of 3 stars");
        }
    }

    void aLostLifeHoldsTheGameForAMoment()
    {
        Player player({deadlyLevel()});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::keyClick(&view, Qt::Key_Space);
        while (player.scores().lives() == 3)
            view.advance(20ms);
        const Step lost = view.game()->state().step;
        QTest::keyClick(&view, Qt::Key_Space); // A late press must not serve the next ball.
        for (int tenth = 0; tenth < 5; ++tenth)
            view.advance(100ms);
        QCOMPARE(view.game()->state().step, lost);
        for (int tenth = 0; tenth < 4; ++tenth)
            view.advance(100ms);
        QVERIFY(view.game()->state().step > lost);
        QCOMPARE(view.game()->state().held.size(), 1U);
    }

    void theServeIsAimedByKeysWheelOrRightButton()
    {
        Player player({levelOf({brick(0, 0)})});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::keyPress(&view, Qt::Key_Down);
        QTest::keyPress(&view, Qt::Key_Left);
        view.advance(100ms);
        QCOMPARE(view.game()->input().aim, -7);
        QCOMPARE(paddleX(player), 280.0);
        QTest::keyRelease(&view, Qt::Key_Left);

        QWheelEvent wheel({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        view.advance(20ms);
        QCOMPARE(view.game()->input().aim, -2);

        QTest::mouseClick(&view, Qt::RightButton, {}, view.fromLevel({180, 317}).toPoint());
        view.advance(20ms);
        QTest::keyClick(&view, Qt::Key_Space);
        view.advance(20ms);
        VERIFY_NEAR(wrappedDegrees(headingOf(view.game()->state().balls.at(0).flight.direction())), -45.0, 1);
    }

    void theOptionsWorkFromThePauseByKeyboardAlone()
    {
        Player player({levelOf({brick(0, 0)})});
        player.key(Qt::Key_Return);
        player.key(Qt::Key_P);
        const Game* game = player.widget.game();
        press(player, "options");
        QCOMPARE(player.state(), State::Options);
        walkTo(player, "musicVolume");
        player.key(Qt::Key_Left);
        walkTo(player, "keySpeed");
        for (int i = 0; i < 5; ++i)
            player.key(Qt::Key_Left);
        press(player, "rightKey1");
        player.key(Qt::Key_L);
        press(player, "pauseKey1");
        player.key(Qt::Key_Space); // The launch has this one, and gets P for it.
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Paused);
        player.key(Qt::Key_Escape);
        QCOMPARE(player.widget.game(), game);

        const Preferences stored = Preferences::load();
        QCOMPARE(stored.musicVolume, 75);
        QCOMPARE(stored.keys.key(PlayerAction::Launch, 0), Qt::Key_P);
        RoundView& view = player.widget.roundView();
        QTest::keyPress(&view, Qt::Key_Right);
        view.advance(100ms);
        QCOMPARE(paddleX(player), 280.0);
        QTest::keyPress(&view, Qt::Key_L);
        for (int tenth = 0; tenth < 5; ++tenth)
            view.advance(100ms);
        VERIFY_NEAR(paddleX(player), 280.0 + 155, 10); // At the usual speed it would be at the side.
        player.key(Qt::Key_Space);
        QCOMPARE(player.state(), State::Paused);
    }

    void aMoreSensitiveMouseMovesThePaddleFurther()
    {
        Preferences{.mouseSensitivity = 200}.save();
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::mouseMove(player.widget.windowHandle(), view.fromLevel({330, 400}).toPoint());
        view.advance(20ms);
        VERIFY_NEAR(paddleX(player), 380.0, 3);
    }

    void theLanguageChangesInTheMiddleOfARound()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        player.key(Qt::Key_P);
        press(player, "options");
        walkTo(player, "language");
        for (int i = 0; i < 2; ++i) {
            player.key(Qt::Key_Right);
            QTest::qWait(20);
        }
        QTRY_VERIFY(visibleText(player).contains("Optionen"));
        QCOMPARE(chosenLanguage(), "de");
        QCOMPARE(QApplication::focusWidget()->objectName(), "language");
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Paused);
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), "Weiter");
    }

    void packsAreDroppedOnTheWindowAndRemovedFromTheList()
    {
        Player player({easyLevel()});
        const QSignalSpy removed(&player.widget, &PlayWidget::packRemoved);
        dropOn(player, written(m_home->filePath("bad.bricks"), "{"));
        QTRY_VERIFY(visibleText(player).contains("bad.bricks"));
        const QString path = written(m_home->filePath("Mine.bricks"), bytesOf({{}, {deadlyLevel()}}));
        dropOn(player, path);
        QTRY_VERIFY(visibleText(player).contains("Mine"));
        QCOMPARE(player.state(), State::Title);

        press(player, "remove");
        QCOMPARE(player.state(), State::Menu);
        player.key(Qt::Key_Delete); // The pack that is left did not come from a file.
        QCOMPARE(player.widget.findChild<QListView*>("packChoices")->model()->rowCount(), 1);
        QCOMPARE(removed.size(), 1);
        QVERIFY(QFile::exists(path));
    }

    void theTitleScreenShowsAllOfALongError()
    {
        Player player({easyLevel()});
        dropOn(player, written(m_home->filePath("a note that is no pack.txt"), "Buy milk"));
        const auto* label = player.widget.currentWidget()->findChild<QLabel*>("trouble");
        QTRY_VERIFY(label->isVisible());
        for (int width = 1000; width <= 2000; width += 100) {
            player.widget.resize(width, 720);
            QTest::qWait(5);
            QVERIFY(label->height() >= label->heightForWidth(label->width()));
        }
    }

    void aGameThatStartsWhileADroppedPackIsReadGoesOn()
    {
        Player player({easyLevel()});
        const QSignalSpy started(&player.widget, &PlayWidget::packStarted);
        dropOn(player, written(m_home->filePath("Mine.bricks"), bytesOf({{}, {deadlyLevel()}})));
        player.widget.findChild<QPushButton*>("play")->click();
        QTRY_COMPARE(started.size(), 2);
        QTRY_COMPARE(player.state(), State::Playing);
        player.playOut();
        QCOMPARE(player.state(), State::Cleared);
        player.choose("finish");
        VERIFY_CONTAINS(player.widget.findChild<QPushButton*>("nextPack")->text(), "Mine");
    }

    void screensGrowWithTheWindowAndFitIntoASmallOne()
    {
        Player player(std::vector(12, easyLevel()));
        const auto heightOfPlayAt = [&](QSize size) {
            player.widget.resize(size);
            QTest::qWait(20);
            return player.widget.findChild<QPushButton*>("play")->height();
        };
        QVERIFY(heightOfPlayAt({2560, 1440}) > 1.8 * heightOfPlayAt({1280, 720}));
        heightOfPlayAt({640, 480});
        QCOMPARE(player.widget.size(), QSize(640, 480));
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Return, Qt::Key_P}) {
            player.key(key);
            QTest::qWait(10);
            for (const QPushButton* button : player.widget.findChildren<QPushButton*>())
                QVERIFY2(!button->isVisible() || button->visibleRegion() == button->rect(),
                         qPrintable(button->text()));
        }
    }

    void framesFollowTheScreensRate()
    {
        for (const double hertz : {59.94, 60.0, 75.0, 144.0, 240.0}) {
            FrameSchedule schedule(hertz);
            std::chrono::nanoseconds now{};
            int frames = 0;
            for (; now < 100s; ++frames)
                now += schedule.nextWait(now) + 300us; // A timer always comes a little late.
            VERIFY_NEAR(frames, 100 * hertz, 1);
        }
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"
