#include "panels/level_model.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QListView>
#include <QTabBar>

using namespace bw;
using namespace bw::test;

class TabsTest : public QObject {
    Q_OBJECT

    static QString packFile(const Editor& editor, const QString& name, int bricks)
    {
        return written(editor.path(name),
                       bytesOf({{}, {levelOf(std::vector(bricks, brick(1, 1))), Level()}}));
    }

    static QString titles(const MainWindow& window)
    {
        const auto* tabs = window.findChild<QTabBar*>("packs");
        QStringList all;
        for (int i = 0; i < tabs->count(); ++i)
            all.append(i == tabs->currentIndex() ? u'[' + tabs->tabText(i) + u']' : tabs->tabText(i));
        return all.join(u' ');
    }

private slots:
    void eachTabHasItsOwnHistoryAndView()
    {
        Editor editor;
        const QString first = packFile(editor, "a", 1);
        QVERIFY(editor.window().files().open(first));
        editor.key(Qt::Key_B);
        editor.click({220, 110});
        editor.window().canvas().setZoom(3);
        QVERIFY(editor.window().files().open(packFile(editor, "b", 3)));
        QCOMPARE(titles(editor.window()), "a* [b]");
        QVERIFY(editor.window().canvas().zoom() < 2);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.click({220, 110});
        QCOMPARE(editor.objects().size(), 4U);

        editor.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(editor.window().canvas().zoom(), 3.0);
        QCOMPARE(editor.objects().size(), 2U);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titles(editor.window()), "[a] b*");

        editor.find<QTabBar>("packs").moveTab(0, 1);
        editor.run("nextTab");
        QVERIFY(editor.window().files().open(first));
        QCOMPARE(titles(editor.window()), "b* [a]");
    }

    void closingAsksAboutEveryUnsavedTab()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        for (const char* name : {"a", "b", "c"}) {
            QVERIFY(editor.window().files().open(packFile(editor, name, 1)));
            editor.click({220, 110});
        }
        editor.dialogs.click("Discard");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(titles(editor.window()), "a* [b*]");
        editor.dialogs.click("Save");
        editor.dialogs.click("Cancel");
        QVERIFY(!editor.window().close());
        QCOMPARE(titles(editor.window()), "a [b*]");
        QCOMPARE(loadPack(editor.path("a")).pack.levels[0].objects.size(), 2U);
    }

    void whatIsBeingTypedStaysInItsOwnTab()
    {
        Editor editor;
        editor.run("new");
        auto& name = editor.find<QLineEdit>("name");
        name.setFocus();
        QTest::keyClicks(&name, "Second");
        editor.find<QTabBar>("packs").setCurrentIndex(0);
        QCOMPARE(titles(editor.window()), "[Untitled] Untitled*");
    }

    void levelsAreDraggedAndCopiedBetweenTabs()
    {
        Editor editor({brick(1, 1), brick(2, 1)});
        editor.run("new");
        editor.run("previousTab");
        QAbstractItemModel& model = *editor.find<QListView>("levels").model();
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0, 0)}));
        auto& tabs = editor.find<QTabBar>("packs");
        const QPoint place = tabs.tabRect(1).center();
        QDragEnterEvent enter(place, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&tabs, &enter);
        QApplication::sendEvent(&tabs, &drop);
        QTRY_COMPARE(titles(editor.window()), "Untitled [Untitled*]");
        QVERIFY(editor.document().currentIndex() == 1);
        QCOMPARE(editor.objects().size(), 2);

        const std::unique_ptr<QMimeData> own(model.mimeData({model.index(1, 0)}));
        QVERIFY(model.dropMimeData(own.get(), Qt::MoveAction, 0, 0, {}));
        QTRY_COMPARE(editor.document().currentIndex(), 0U);
        QCOMPARE(editor.document().levels().size(), 2U);

        editor.run("copyLevel");
        editor.run("previousTab");
        editor.run("pasteLevel");
        QVERIFY(editor.document().currentIndex() == 1);
        QCOMPARE(editor.objects().size(), 2);
    }

    void theFirstStartShowsTheSamplesAndLaterOnesTheLastFiles()
    {
        Editor editor;
        editor.window().start({}, {});
        QCOMPARE(titles(editor.window()), "[First Steps] Arcade Clockwork");
        editor.run("closeTab");
        QVERIFY(editor.window().files().open(packFile(editor, "gone", 1)));
        QVERIFY(editor.window().files().open(packFile(editor, "a", 1), 1));
        QVERIFY(editor.window().close());
        QVERIFY(QFile::remove(editor.path("gone")));

        MainWindow next;
        next.start({}, {});
        QCOMPARE(titles(next), "Arcade Clockwork [a]");
        QCOMPARE(next.document().currentIndex(), 1U);
    }

    void aChangeOnDiskWaitsUntilItsTabIsShown()
    {
        Editor editor;
        QVERIFY(editor.window().files().open(packFile(editor, "a", 1)));
        editor.run("new");
        for (const int bricks : {4, 5}) {
            packFile(editor, "a", bricks);
            QTest::qWait(600);
        }
        editor.dialogs.click("Yes");
        editor.run("previousTab");
        QTRY_COMPARE(editor.objects().size(), 5U);
        QTest::qWait(400); // A second question would fail the test.
    }
};

QTEST_MAIN(TabsTest)
#include "tabs_test.moc"
