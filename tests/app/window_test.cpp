#include "app/settings.h"
#include "formats/bricks.h"
#include "panels/number_box.h"
#include "player/play_widget.h"
#include "player/round_view.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QTextBrowser>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;

class WindowTest : public QObject {
    Q_OBJECT

    static PlayWidget& player(Editor& editor) { return *editor.window().findChild<PlayWidget*>(); }

    /// With the paddle under the ball, or far from it.
    static void playOut(Editor& editor, bool well)
    {
        RoundView& view = player(editor).roundView();
        QTest::keyPress(&view, Qt::Key_Space);
        Random random(1);
        for (int frame = 0; frame < 200'000 && view.game()->outcome() == Outcome::Playing; ++frame) {
            const auto& balls = view.game()->state().balls;
            const double x = balls.empty() ? 280 : balls[0].flight.position().x;
            const QPointF place = view.fromLevel({well      ? x + random.between(-25, 25)
                                                  : x < 280 ? 560
                                                            : 0,
                                                  400});
            QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, {}, {});
            QApplication::sendEvent(&view, &move);
            view.advance(20ms);
        }
        QTest::qWait(5);
    }

    static void saveAs(Editor& editor, const QString& name)
    {
        editor.dialogs.choose(editor.path(name));
        editor.key(Qt::Key_S, Qt::ControlModifier);
    }

private slots:
    void drawPlayComeBackSaveAndReopen()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.drag({140, 70}, {420, 70});
        editor.key(Qt::Key_W);
        editor.drag({40, 200}, {120, 260});
        editor.key(Qt::Key_C);
        editor.drag({400, 200}, {420, 200});
        editor.key(Qt::Key_V);
        editor.click({400, 200});
        editor.window().canvas().setZoom(2);
        const std::string drawn = editor.document().bytes();
        QCOMPARE(editor.objects().size(), 10U);

        editor.key(Qt::Key_F5);
        QTRY_COMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Playing);
        editor.key(Qt::Key_Delete); // The editor's keys rest meanwhile.
        playOut(editor, true);
        QCOMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Cleared);
        editor.key(Qt::Key_F5);
        QVERIFY(!editor.window().playOverlay().isVisible());
        QVERIFY(editor.window().canvas().hasFocus());
        QVERIFY(editor.document().bytes() == drawn);
        QVERIFY(editor.undoSteps() == 3);
        QCOMPARE(editor.level().selection().size(), 1);
        QCOMPARE(editor.window().canvas().zoom(), 2.0);
        QTRY_VERIFY(editor.findings().testRun && !editor.findings().testRun->trails.ways.empty());
        QCOMPARE(editor.findings().clearedRevision, editor.level().revision());

        saveAs(editor, "내 레벨");
        QVERIFY(!editor.window().isWindowModified());
        editor.key(Qt::Key_N, Qt::ControlModifier);
        editor.run("previousTab");
        editor.run("closeTab");
        QVERIFY(editor.objects().empty());
        editor.dialogs.choose(editor.path("내 레벨.bricks"));
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(editor.document().bytes() == drawn);
        QCOMPARE(settings::recentFiles(), QStringList{editor.path("내 레벨.bricks")});
    }

    void playingThePackGoesThroughItsMenuAndStoresNothing()
    {
        Editor editor(
            {brick(0, 0, BrickType::Normal, 99), place(Kind::Pickup, Shape::box({560, 4}), {280, 300})});
        editor.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Title);
        editor.key(Qt::Key_Return);
        QTRY_COMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Playing);
        editor.key(Qt::Key_Escape);
        QTRY_COMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Paused);
        editor.key(Qt::Key_P);
        QTRY_COMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Playing);
        playOut(editor, false);
        QCOMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::GameOver);
        editor.key(Qt::Key_Escape);
        QTRY_COMPARE(player(editor).stateMachine().state(), PlayStateMachine::State::Title);
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.window().playOverlay().isVisible());
        QVERIFY(!QFile::exists(Records::usualPath()));
        QTest::qWait(20);
        QVERIFY(editor.window().canvas().hasFocus());
    }

    void anImportedSetIsNeverWrittenBack()
    {
        Editor editor;
        const QByteArray original = contentOf(realSets + "LBreakoutHD");
        QVERIFY(editor.window().files().open(written(editor.path("P.I.T.A."), original), 2));
        QCOMPARE(editor.document().currentIndex(), 2U);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_Delete);
        saveAs(editor, "mine.bricks");
        QVERIFY(editor.dialogs.allAnswered());
        QVERIFY(QFile::exists(editor.path("mine.bricks")));
        QCOMPARE(contentOf(editor.path("P.I.T.A.")), original);
    }

    void badInputLeavesTheDocumentAsItWas()
    {
        Editor editor({brick(1, 1)});
        editor.dialogs.click("OK");
        QVERIFY(!editor.window().files().open(written(editor.path("<i>cut.bricks"), "{\"format\":\n")));
        VERIFY_CONTAINS(editor.dialogs.lastText, "<i>cut.bricks: line 2");
        QCOMPARE(editor.objects().size(), 1U);
    }

    void closingAsksAndAFailedSaveKeepsTheWork()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.click({60, 30});
        QDir().mkpath(editor.path("gone"));
        saveAs(editor, "gone/a.bricks");
        editor.click({100, 30});
        editor.dialogs.click("Cancel");
        QVERIFY(!editor.window().close());
        QDir(editor.path("gone")).removeRecursively();
        editor.dialogs.click("Save");
        editor.dialogs.click("OK");
        QVERIFY(!editor.window().close());
        VERIFY_CONTAINS(editor.dialogs.lastText, "still unsaved");
        QVERIFY(editor.document().isModified());
        editor.dialogs.click("Discard");
        QVERIFY(editor.window().close());
    }

    void whatIsStillBeingTypedIsSavedToo()
    {
        Editor editor;
        auto& name = editor.find<QLineEdit>("name");
        name.setFocus();
        QTest::keyClicks(&name, "Best level");
        saveAs(editor, "a.bricks");
        VERIFY_CONTAINS(contentOf(editor.path("a.bricks")), "Best level");
    }

    void aChangeOnDiskIsOfferedAndNeverOverwrittenSilently()
    {
        Editor editor({brick(1, 1)});
        saveAs(editor, "a.bricks");
        const auto changeTo = [&](int bricks) {
            return contentOf(
                written(editor.path("a.bricks"), bytesOf({{}, {levelOf(std::vector(bricks, brick(0, 0)))}})));
        };
        editor.dialogs.click("Yes");
        changeTo(2);
        QTRY_COMPARE(editor.objects().size(), 2U);
        editor.dialogs.click("No");
        const QByteArray theirs = changeTo(3);
        QTRY_VERIFY(editor.dialogs.allAnswered());
        editor.dialogs.click("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(editor.path("a.bricks")), theirs);
        editor.dialogs.click("Overwrite");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(editor.path("a.bricks")).toStdString(), editor.document().bytes());
    }

    void workWhoseFileIsDamagedOrGoneCountsAsUnsaved()
    {
        Editor editor({brick(1, 1)});
        saveAs(editor, "a.bricks");
        editor.dialogs.click("Yes");
        editor.dialogs.click("OK");
        written(editor.path("a.bricks"), "{");
        QTRY_VERIFY(editor.document().isModified());
        editor.dialogs.choose(editor.path("b.bricks"));
        editor.run("saveAs");
        QVERIFY(!editor.document().isModified());
        QVERIFY(QFile::remove(editor.path("b.bricks")));
        QTRY_VERIFY(editor.document().isModified());
    }

    void aLossyExportAsks()
    {
        Editor editor({place(Kind::Bumper, Shape::circle(9), {99, 99})});
        for (const char* answer : {"Cancel", "Yes"}) {
            QVERIFY(!QFile::exists(editor.path("set")));
            editor.dialogs.choose(editor.path("set"));
            editor.dialogs.click(answer);
            editor.run("exportLBreakout");
            VERIFY_CONTAINS(editor.dialogs.lastText, "left out");
        }
        QVERIFY(QFile::exists(editor.path("set")));
    }

    void aDroppedTiledMapIsMappedInADialog()
    {
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            written(editor.path("m.tmx"),
                    R"(<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16">
            <objectgroup name="things"><object x="8" y="8" width="9" height="9"/></objectgroup></map>)"))});
        editor.dialogs.expect([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>(), "Haz");
            dialog.accept();
        });
        editor.dialogs.click("OK");
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.objects().size(), 1U);
        QCOMPARE(editor.objects()[0].kind, Kind::Hazard);
        VERIFY_CONTAINS(editor.dialogs.lastText, "1 × Hazard");
    }

    void theLayoutIsRememberedAndDamagedSettingsAreSetAside()
    {
        Editor editor;
        editor.find<QDockWidget>("paletteDock").close();
        QVERIFY(editor.window().close());
        QVERIFY(MainWindow().findChild<QDockWidget*>("paletteDock")->isHidden());
        const QString path = QSettings().fileName();
        QCOMPARE(settings::setAsideIfDamaged(), "");
        written(path, "[broken\n\x01\x02");
        QCOMPARE(contentOf(settings::setAsideIfDamaged()), "[broken\n\x01\x02");
    }

    void everyControlHasANameAndNoKeyHasTwoCommands()
    {
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        editor.key(Qt::Key_F5, Qt::ShiftModifier);
        for (QWidget* widget : editor.window().findChildren<QWidget*>()) {
            const bool innerPart = widget->focusProxy() || widget->window() != &editor.window() ||
                                   widget->inherits("QTabBar") || widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !innerPart && !widget->isHidden())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
        QList<QKeySequence> keys;
        for (const QAction* action : editor.window().findChildren<QAction*>())
            keys += action->shortcuts();
        for (const QKeySequence& key : std::as_const(keys))
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
    }

    void levelsAreImportedIntoThePackAsOneStep()
    {
        Editor editor({brick(1, 1)});
        editor.dialogs.choose(SOURCE_DIR "/levels/arcade.bricks");
        editor.dialogs.expect([](QDialog& dialog) { dialog.accept(); });
        editor.run("importLevels");
        QCOMPARE(editor.document().levels().size(), 10);
        QCOMPARE(editor.level().settings().name, "Sunset Strip");
        editor.run("undo");
        QCOMPARE(editor.document().levels().size(), 1U);

        editor.dialogs.choose(SOURCE_DIR "/levels/arcade.bricks");
        editor.dialogs.expect([](QDialog& dialog) {
            auto* offered = dialog.findChild<QListView*>();
            offered->setCurrentIndex(offered->model()->index(6, 0));
            dialog.accept();
        });
        editor.run("importLevels");
        QCOMPARE(editor.document().levels().size(), 2U);
        QCOMPARE(editor.level().settings().name, "Night Owl");
        editor.run("undo");
        QCOMPARE(editor.document().levels().size(), 1U);

        editor.dialogs.choose(SOURCE_DIR "/docs/images/menu.png");
        editor.dialogs.click("OK");
        editor.run("importLevels");
        VERIFY_CONTAINS(editor.dialogs.lastText, "not a Brickwright pack");
    }

    void theSymmetryButtonShowsAndSwitchesTheMode()
    {
        Editor editor;
        const auto mode = [&] { return editor.window().toolSettings().options().symmetry.mode; };
        editor.key(Qt::Key_3);
        QVERIFY(editor.find<QAction>("symmetry").isChecked());
        editor.run("symmetry");
        QCOMPARE(mode(), SymmetryMode::None);
        editor.run("symmetry");
        QCOMPARE(mode(), SymmetryMode::UpDown);
        editor.key(Qt::Key_1);
        QVERIFY(!editor.find<QAction>("symmetry").isChecked());
    }

    void theKeyboardReachesTheAxisAndThePalette()
    {
        Editor editor;
        editor.key(Qt::Key_K, Qt::ControlModifier);
        editor.type(editor.find<QLineEdit>("searchLine"), "crate");
        editor.key(Qt::Key_Left, Qt::ControlModifier);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.objects().at(0).kind, Kind::Crate);
        QVERIFY(editor.objects()[0].position.x == 280);
    }

    void aSelectionIsCentredInTheFieldAsOne()
    {
        Editor editor({brick(1, 1), brick(2, 3)});
        editor.run("selectAll");
        editor.run("centreInField");
        QVERIFY(editor.objects() == (std::vector{brick(6, 1), brick(7, 3)}));
    }

    void theManualOpensAndItsLinksLeadOn()
    {
        Editor editor;
        editor.run("manual");
        auto* browser = editor.find<QDialog>("manualWindow").findChild<QTextBrowser*>();
        VERIFY_CONTAINS(browser->toPlainText(), "A first level");
        // Backwards from the top, the first link is the page's last.
        QTest::keyClick(browser, Qt::Key_Backtab);
        QTest::keyClick(browser, Qt::Key_Return);
        VERIFY_CONTAINS(browser->toPlainText(), "Without a mouse");
        browser->setSource(QUrl("catalogue.md"));
        VERIFY_CONTAINS(browser->toHtml(), "images/drop-gun.png");
    }

    void aReloadAfterUnsavedWorkWithNoHistoryIsClean()
    {
        Editor editor;
        editor.document().undoStack().resetClean(); // As restored work is.
        editor.document().reset(Pack{{}, {Level()}});
        QVERIFY(!editor.window().isWindowModified());
    }

    void aFloatingDockMakesWayForTheGame()
    {
        Editor editor;
        auto& dock = editor.find<QDockWidget>("paletteDock");
        dock.setFloating(true);
        for (const bool shown : {false, true}) {
            editor.run("play");
            QCOMPARE(dock.isVisible(), shown);
        }
    }

    void theDigitKeysWorkOnAFrenchKeyboard()
    {
        Editor editor;
        QKeyEvent two(QEvent::KeyPress, Qt::Key_Eacute, Qt::NoModifier, 11, 0, 0, "é");
        QApplication::sendEvent(&editor.window().canvas(), &two);
        QVERIFY(editor.find<QAction>("symmetryLeftRight").isChecked());
    }

    void aWheelZoomsEvenWhereQtCallsTheMouseATouchpad()
    {
        Editor editor;
        Canvas& canvas = editor.window().canvas();
        const QPointingDevice device("pointer", 1, QInputDevice::DeviceType::TouchPad,
                                     QPointingDevice::PointerType::Generic,
                                     QInputDevice::Capability::Position, 1, 3);
        const auto scroll = [&](QPoint pixels, Qt::ScrollPhase phase) {
            QWheelEvent event({100, 100}, {100, 100}, pixels, {0, 120}, Qt::NoButton, Qt::NoModifier, phase,
                              false, Qt::MouseEventNotSynthesized, &device);
            QApplication::sendEvent(canvas.viewport(), &event);
        };
        const double before = canvas.zoom();
        scroll({0, 10}, Qt::ScrollUpdate);
        QCOMPARE(canvas.zoom(), before);
        scroll({}, Qt::NoScrollPhase);
        QCOMPARE(canvas.zoom(), before * 1.2);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
