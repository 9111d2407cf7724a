#include "app/dock_tabs.h"
#include "app/settings.h"
#include "panels/arithmetic.h"
#include "panels/number_box.h"
#include "panels/object_model.h"
#include "panels/power_up_families.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTabBar>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace bw;
using namespace bw::test;

/// These are the panels that reach over a whole pack, and help to find things in it.
class PackPanelsTest : public QObject {
    Q_OBJECT

    /// The levels are named A to D, and each has a plain brick and a tough one.
    static void startPack(Editor& editor)
    {
        Pack pack;
        for (const char* name : {"A", "B", "C", "D"}) {
            pack.levels.push_back(levelOf({brick(1, 1), brick(2, 1, BrickType::Normal, 3)}));
            pack.levels.back().settings.name = name;
        }
        pack.levels[2].settings.lives = 5;
        editor.document().reset(pack);
    }

    static std::string namesOf(Editor& editor)
    {
        std::string names;
        for (const auto& level : editor.document().levels())
            names += level->settings().name;
        return names;
    }

    static void clickRow(QAbstractItemView& view, int row, int column = 0,
                         Qt::KeyboardModifiers modifiers = {})
    {
        const QModelIndex item = view.model()->index(row, column);
        view.scrollTo(item);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(item).center());
        QTest::qWait(1);
    }

    static QTableView& showObjects(Editor& editor)
    {
        auto& view = editor.find<QTableView>("objects");
        MainWindow::reveal(view);
        QTest::qWait(20);
        return view;
    }

    static QStringList search(Editor& editor, const QString& text)
    {
        editor.key(Qt::Key_K, Qt::ControlModifier);
        auto& line = editor.find<QLineEdit>("searchLine");
        QTest::keyClicks(&line, text);
        const auto* results = line.parent()->findChild<QTreeWidget*>();
        QStringList names;
        for (int row = 0; row < results->topLevelItemCount(); ++row)
            names.append(results->topLevelItem(row)->text(0));
        return names;
    }

private slots:
    void aRuleIsChangedInAllSelectedLevelsAsOneStep()
    {
        Editor editor;
        startPack(editor);
        auto& levels = editor.find<QListView>("levels");
        clickRow(levels, 0);
        clickRow(levels, 2, 0, Qt::ShiftModifier);
        auto& lives = editor.find<NumberBox>("lives");
        QTRY_VERIFY(!lives.value());
        editor.type(lives, "7");
        const auto livesOf = [&](std::size_t level) {
            return editor.document().levels()[level]->settings().lives;
        };
        QCOMPARE((std::array{livesOf(0), livesOf(1), livesOf(2), livesOf(3)}), (std::array{7, 7, 7, 3}));
        editor.run("undo");
        QCOMPARE((std::array{livesOf(0), livesOf(2)}), (std::array{3, 5}));
    }

    void aRuleThatOneLevelCannotTakeIsChangedInNone()
    {
        Editor editor;
        Level narrow;
        narrow.settings.size.x = 200;
        narrow.settings.name = "Shaft";
        editor.document().reset({{}, {{}, narrow}});
        const QSignalSpy refused(&editor.document(), &Document::refused);
        editor.run("selectAllLevels");
        editor.type(editor.find<NumberBox>("paddle.width"), "300");
        VERIFY_CONTAINS(refused.at(0).at(0).toString(), "Shaft");
        QCOMPARE(editor.level().settings().paddleWidth, 72.0);
    }

    void selectedLevelsAreMovedDuplicatedAndDeletedTogether()
    {
        Editor editor;
        startPack(editor);
        auto& levels = editor.find<QListView>("levels");
        clickRow(levels, 0);
        clickRow(levels, 2, 0, Qt::ControlModifier);
        editor.run("lowerLevel");
        QCOMPARE(namesOf(editor), "BDAC");
        editor.run("raiseLevel");
        QCOMPARE(namesOf(editor), "BACD");
        editor.run("duplicateLevel");
        QCOMPARE(namesOf(editor), "BACACD");
        clickRow(levels, 1);
        clickRow(levels, 4, 0, Qt::ShiftModifier);
        editor.run("deleteLevel");
        QCOMPARE(namesOf(editor), "BD");
        QCOMPARE(editor.undoSteps(), 4);
    }

    void objectsAreFoundAndChangedInTheWholePack()
    {
        Editor editor;
        startPack(editor);
        const std::string before = editor.document().bytes();
        editor.click({100, 30});
        editor.key(Qt::Key_F, Qt::ControlModifier);
        editor.find<QComboBox>("scope").setCurrentIndex(1);
        QTRY_COMPARE(editor.find<QLabel>("total").text(), "Found 4 objects.");
        QTest::keyClick(&editor.find<QComboBox>("matches"), Qt::Key_Down);
        QCOMPARE(editor.document().currentIndex(), 1U);
        QCOMPARE(editor.level().selection(), ObjectIds{ObjectId{1}});
        editor.type(editor.find<NumberBox>("replace.hits"), "2");
        QTest::mouseClick(&editor.find<QPushButton>("changeMatches"), Qt::LeftButton);
        for (const Level& level : editor.document().pack().levels)
            QCOMPARE((std::array<int, 2>{level.objects[0].hits, level.objects[1].hits}), (std::array{1, 2}));
        QTRY_VERIFY(!editor.find<QPushButton>("changeMatches").isEnabled());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document().bytes(), before);
    }

    void selectSimilarMindsHitsAndPowerUpsAndSaysSo()
    {
        Editor editor({brick(1, 1, BrickType::Normal, 2, PowerUp::Wide), brick(2, 1, BrickType::Normal, 2),
                       brick(3, 1), brick(4, 1, BrickType::Normal, 2, PowerUp::Wide)});
        const QSignalSpy messages(&editor.document(), &Document::statusMessage);
        editor.click({60, 30});
        editor.run("selectSimilar");
        QCOMPARE(editor.level().selection(), (ObjectIds{ObjectId{0}, ObjectId{3}}));
        VERIFY_CONTAINS(messages.at(0).at(0).toString(), "2 hits, Wider paddle");
    }

    void theObjectListSelectsHidesLocksAndNames()
    {
        Level level = levelOf({inGroup(brick(1, 1), 1), inGroup(brick(2, 1), 1), wall({300, 200}, {50, 10})});
        groupOf(level, 1).name = "Gate house";
        Editor editor;
        editor.document().reset({{}, {level}});
        QTableView& view = showObjects(editor);
        QAbstractItemModel& model = *view.model();
        QCOMPARE(model.rowCount(), 2);
        VERIFY_CONTAINS(model.index(0, 0).data().toString(), "Gate house");
        clickRow(view, 0);
        QCOMPARE(editor.level().selection().size(), 2U);
        editor.key(Qt::Key_Right);
        QCOMPARE(model.rowCount(), 4);
        clickRow(view, 1, ObjectModel::EyeColumn);
        QVERIFY(editor.objects()[1].details->hidden);
        clickRow(view, 0, ObjectModel::LockColumn);
        QVERIFY(editor.objects()[0].details->locked);
        QVERIFY(editor.level().selection().empty());
        clickRow(view, 0, ObjectModel::LockColumn);
        QVERIFY(!editor.objects()[0].details->locked);

        model.setData(model.index(3, 0), "Ledge");
        editor.find<QLineEdit>("objectFilter").setText("ledg");
        QCOMPARE(model.rowCount(), 1);
        clickRow(view, 0);
        QCOMPARE(editor.level().selection(), ObjectIds{ObjectId{2}});
        editor.run("delete");
        QTRY_COMPARE(model.rowCount(), 0);
    }

    void aRecentColourJoinsThePacksOwn()
    {
        Object odd = brick(1, 1);
        odd.ownColor = Color{0x123456};
        Editor editor({odd});
        editor.key(Qt::Key_I);
        editor.click({60, 30});
        auto& swatch = editor.find<QToolButton>("#123456");
        QContextMenuEvent request(QContextMenuEvent::Mouse, {2, 2}, {});
        QApplication::sendEvent(&swatch, &request);
        auto* menu = swatch.parent()->findChild<QMenu*>();
        menu->actions().at(0)->trigger();
        menu->close();
        QCOMPARE(editor.document().header().colors.size(), 11U);
        QVERIFY(QByteArray::fromStdString(editor.document().bytes()).contains(R"("#606268", "#123456"])"));
    }

    void aRecentColourIsThereAtTheNextStart()
    {
        Object odd = brick(1, 1);
        odd.ownColor = Color{0x123456};
        Editor editor({odd});
        QVERIFY(!editor.window().findChild<QToolButton*>("#123456"));
        editor.key(Qt::Key_I);
        editor.click({60, 30});
        const MainWindow next;
        QVERIFY(next.findChild<QToolButton*>("#123456"));
    }

    void aTextGridOpensAfterOneDialog()
    {
        Editor editor;
        QFile file(editor.path("maze.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("1,0,2\n0,2,2\n") > 0);
        file.close();
        editor.dialogs.expect([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(editor.window().files().open(file.fileName()));
        QVERIFY(editor.dialogs.allAnswered());
        QCOMPARE(editor.level().count(), 4U);
        QCOMPARE(editor.window().statusBar()->currentMessage(), "A grid of 3 × 2 cells");
    }

    void theSearchFindsCommandsLevelsGroupsAndTheManualsWords()
    {
        Level second = levelOf({inGroup(brick(1, 1), 1), brick(5, 5)});
        second.settings.name = "Cellar";
        groupOf(second, 1).name = "Trapdoor";
        Editor editor;
        editor.document().reset({{}, {{}, second}});
        const QStringList found = search(editor, "replay");
        QVERIFY(found.contains("Watch the last run"));
        QVERIFY(!found.filter("Replays").isEmpty());
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.window().canvas().hasFocus());
        QCOMPARE(search(editor, "cell").value(0), "Cellar");
        editor.key(Qt::Key_Escape);
        search(editor, "trapd");
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.document().currentIndex(), 1U);
        QCOMPARE(editor.level().selection(), ObjectIds{ObjectId{0}});
    }

    void numberFieldsTakeSumsAndShowFewDigits()
    {
        QCOMPARE(calculate(u"100+40"), 140.0);
        QCOMPARE(calculate(u" -(1,5 + 2) * 4 - 6/3"), -16.0);
        for (const char16_t* text : {u"", u"1+", u"(2", u"1/0", u"2 3", u"x"})
            QCOMPARE(calculate(text), std::nullopt);
        NumberBox box(0, 1000);
        box.setValue(176.5357);
        QCOMPARE(box.text(), "176.54");
        QCOMPARE(box.value(), 176.5357);
    }

    void everyPowerUpIsInOneFamily()
    {
        std::multiset<PowerUp> listed;
        for (const PowerUpFamily& family : powerUpFamilies())
            listed.insert(family.members.begin(), family.members.end());
        for (const PowerUpInfo& each : realPowerUps)
            QCOMPARE(listed.count(each.id), 1U);
    }

    void aClickOnABrickLeavesThePlaytestInFront()
    {
        Editor editor({brick(1, 1)});
        editor.run("playtest");
        QTest::qWait(20);
        editor.click({60, 30});
        QTest::qWait(20);
        QVERIFY(!editor.find<QDockWidget>("playtestDock").visibleRegion().isEmpty());
    }

    void atHalfAScreenTheCanvasKeepsItsRoom()
    {
        Editor editor;
        MainWindow& window = editor.window();
        QTest::qWait(20);
        const int wideCanvas = window.canvas().width();
        window.resize(700, 720);
        QTRY_COMPARE(window.width(), 700);
        QTRY_VERIFY2(window.canvas().width() > 360, qPrintable(QString::number(window.canvas().width())));
        QCOMPARE(window.width(), 700);
        window.resize(1280, 720);
        QTRY_COMPARE(window.dockWidgetArea(&editor.find<QDockWidget>("paletteDock")), Qt::LeftDockWidgetArea);
        QTRY_COMPARE(window.canvas().width(), wideCanvas);
    }

    void atHalfAScreenEveryToolAndPanelStillShows()
    {
        settings::applyAppearance();
        Editor editor;
        MainWindow& window = editor.window();
        auto& tools = editor.find<QToolBar>("mainBar");
        const auto* play = static_cast<QToolButton*>(tools.widgetForAction(tools.actions().front()));
        window.resize(700, 720);
        QTRY_COMPARE(window.dockWidgetArea(&editor.find<QDockWidget>("paletteDock")),
                     Qt::RightDockWidgetArea);
        QTRY_COMPARE(play->toolButtonStyle(), Qt::ToolButtonIconOnly);
        QTRY_VERIFY(tools.widgetForAction(tools.actions().back())->isVisible());
        QImage blank(18, 18, QImage::Format_ARGB32_Premultiplied);
        blank.fill(0);
        int panels = 0;
        for (const QTabBar* bar : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab, ++panels) {
                QVERIFY(showsDockIcons(bar) && bar->rect().contains(bar->tabRect(tab)));
                const QImage icon = dockIconOf(*bar, tab).pixmap(18).toImage();
                QVERIFY2(!icon.isNull() && icon != blank, qPrintable(bar->tabText(tab)));
            }
        }
        QCOMPARE(panels, window.findChildren<QDockWidget*>().size());
        window.resize(1280, 720);
        QTRY_COMPARE(play->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }
};

QTEST_MAIN(PackPanelsTest)
#include "pack_panels_test.moc"
