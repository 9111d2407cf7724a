#include "support/editor_fixture.h"
#include "support/files.h"
#include "webexport/web_page.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QMenuBar>

using namespace bw;
using namespace bw::test;

/// Tests what commands do to gestures, and how their keys and their language are changed.
class CommandsTest : public QObject {
    Q_OBJECT

    static void giveKey(Editor& editor, const QString& command, Qt::Key key)
    {
        editor.dialogs.expect([=](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("filter")->setText(command);
            QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), key);
        });
        editor.run("shortcuts");
    }

private slots:
    void aWebPageIsExportedAfterAWarningAboutALevelThatCannotBeWon()
    {
        if (!whyNoWebPages().isEmpty())
            QSKIP("This build has no module for the web page.");
        std::vector<Object> sealed = room({{100, 100}, {200, 200}});
        sealed.push_back(brick(3, 7));
        Editor editor(sealed);
        editor.dialogs.click("Cancel");
        editor.run("exportWebPage");
        VERIFY_CONTAINS(editor.dialogs.lastText, "1. Level 1");
        editor.dialogs.click("Yes");
        editor.dialogs.choose(editor.path("game"));
        editor.run("exportWebPage");
        QVERIFY(contentOf(editor.path("game.html")).startsWith("<!DOCTYPE html>"));
    }

    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void aRubberBandEndsWithItsLevel()
    {
        Editor editor;
        const Level level = levelOf({brick(1, 1), brick(2, 2)});
        editor.document().reset({{}, {level, level}});
        editor.press({10, 5});
        editor.moveTo({200, 200});
        editor.key(Qt::Key_PageDown, Qt::ControlModifier);
        editor.moveTo({210, 200});
        editor.release();
        QCOMPARE(editor.document().currentIndex(), 1U);
        for (const auto& each : editor.document().levels())
            QVERIFY(each->selection().empty());
    }

    void aDragEndsWithItsTabButNotWithAZoom()
    {
        Editor editor({brick(1, 1)});
        editor.press({60, 30});
        editor.moveTo({220, 110});
        editor.run("zoomIn");
        QVERIFY(editor.objects() == std::vector{brick(5, 5)});
        editor.run("new");
        editor.moveTo({300, 110});
        editor.release();
        editor.run("previousTab");
        QVERIFY(editor.objects() == std::vector{brick(1, 1)});
        QVERIFY(editor.undoSteps() == 0);
    }

    void aTestRunEndsARunOfNudges()
    {
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_F5, Qt::Key_F5, Qt::Key_Right})
            editor.key(key);
        QCOMPARE(editor.undoSteps(), 2);
        editor.run("undo");
        QCOMPARE(editor.objects()[0].position.x, 62.0);
    }

    void scalingASelectionScalesItsPaths()
    {
        Object mover = brick(1, 1);
        mover.details.edit().path = {{40, 10}};
        Editor editor({mover, brick(2, 1)});
        editor.run("selectAll");
        const Vec2 handle{120 + 6 * editor.window().canvas().pixel(),
                          40 + 6 * editor.window().canvas().pixel()};
        editor.drag(handle, handle + Vec2{80, 40});
        QCOMPARE(editor.objects()[0].details->path.at(0), (Vec2{80, 30}));
    }

    void aKeyMovesToAnotherCommandAndIsRemembered()
    {
        Editor editor;
        giveKey(editor, "Eyedropper", Qt::Key_B);
        giveKey(editor, "Eyedropper", Qt::Key_Left);
        editor.key(Qt::Key_B);
        QCOMPARE(editor.window().tools().currentId(), ToolId::Pick);
        MainWindow other;
        QCOMPARE(other.commands().action("pick")->toolTip(), "Eyedropper (B)");
        QVERIFY(other.commands().action("brush")->shortcuts().isEmpty());
        other.commands().resetAllKeys();
        editor.key(Qt::Key_B);
        QCOMPARE(editor.window().tools().currentId(), ToolId::Brush);
    }

    void theLanguageChangesAtOnceAndTheWorkStays()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_2);
        editor.click({60, 30});
        editor.window().canvas().setZoom(2);
        const auto actions = editor.window().findChildren<QAction*>().size();
        const int width = editor.window().canvas().width();
        editor.run("language_de");
        QTRY_COMPARE(editor.window().menuBar()->actions().at(0)->text(), "&Datei");
        VERIFY_CONTAINS(editor.find<QLabel>("counts").text(), "Objekte: 2");
        QVERIFY(editor.find<QAction>("brush").isChecked());
        QVERIFY(editor.find<QAction>("symmetry").isChecked());
        QCOMPARE(editor.window().canvas().zoom(), 2.0);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.objects().empty());
        VERIFY_NEAR(editor.window().canvas().width(), width, 100);
        editor.run("language_en");
        QTRY_COMPARE(editor.window().menuBar()->actions().at(0)->text(), "&File");
        QVERIFY(editor.window().findChildren<QAction*>().size() <= actions); // The old ones have gone.
    }

    void aCommandEntersWhatIsTypedInAFloatingDock()
    {
        Editor editor;
        auto& dock = editor.find<QDockWidget>("inspectorDock");
        auto& name = editor.find<QLineEdit>("name");
        dock.setFloating(true);
        dock.activateWindow();
        name.setFocus();
        QTRY_VERIFY(name.hasFocus());
        QTest::keyClicks(&name, "First");
        editor.run("addLevel");
        QCOMPARE(editor.document().levels()[0]->settings().name, "First");
        QVERIFY(editor.level().settings().name.empty());
    }

    void enterEndsAKeyboardStrokeAndKeepsIt()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            QKeyEvent press(QEvent::KeyPress, key, Qt::ShiftModifier);
            QApplication::sendEvent(&editor.window().canvas(), &press);
        }
        QCOMPARE(editor.objects().size(), 3U);
    }
};

QTEST_MAIN(CommandsTest)
#include "commands_test.moc"
