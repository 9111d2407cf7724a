#include "document/arrange.h"
#include "document/group_queries.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace bw;
using namespace bw::test;

/// Builds levels that change as they are played, with the mouse and the keys.
class LogicToolsTest : public QObject {
    Q_OBJECT

    static QStringList sentencesOf(Editor& editor)
    {
        QCoreApplication::processEvents();
        const auto& list = editor.find<QListWidget>("triggers");
        QStringList sentences;
        for (int row = 0; row < list.count(); ++row)
            sentences.append(list.item(row)->text());
        return sentences;
    }

    /// Without a text, it takes the action that is offered first.
    static void chooseAction(Editor& editor, const QString& text = {})
    {
        auto& menu = editor.find<QMenu>("triggerActions");
        for (QAction* action : menu.actions()) {
            if (action->text() == text)
                menu.setActiveAction(action);
        }
        QTest::keyClick(&menu, Qt::Key_Return);
    }

    static void doubleClick(Editor& editor, Vec2 point)
    {
        Canvas& canvas = editor.window().canvas();
        editor.click(point);
        QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, canvas.fromLevel(point).toPoint());
    }

    static void verifyThatTheBotWins(Editor& editor)
    {
        QTRY_VERIFY_WITH_TIMEOUT(editor.analysis().currentProblems(), 30'000);
        QVERIFY(editor.analysis().currentProblems()->empty());
    }

private slots:
    void aKeyAndADoorComeFromThePalette()
    {
        Editor editor({brick(6, 1), wall({230, 50}, {20, 100}), wall({330, 50}, {20, 100})});
        editor.find<QToolButton>("keyPiece").click();
        editor.click({280, 110});
        QCOMPARE(editor.window().tools().currentId(), ToolId::Select);
        QCOMPARE(sentencesOf(editor), QStringList{"When Key is cleared, Door vanishes."});
        QCOMPARE(editor.undoSteps(), 1);
        verifyThatTheBotWins(editor);
        editor.drag(editor.objects().back().position, {280, 70});
        QTRY_VERIFY(editor.analysis().currentProblems());
        VERIFY_CONTAINS(editor.find<QListWidget>("problems").item(0)->text(),
                        "Key opens Door, but cannot be reached");
    }

    void aDragBetweenTwoRowsMakesTwoWaves()
    {
        Editor editor({brick(3, 2), brick(4, 2), brick(3, 6), brick(4, 6)});
        const QColor solid = editor.colorAt({130, 50});
        editor.key(Qt::Key_A);
        editor.drag({130, 130}, {130, 50});
        chooseAction(editor);
        QCOMPARE(sentencesOf(editor), QStringList{"When Wave is cleared, Wave 2 appears after 1 s."});
        QCOMPARE(editor.level().groups().at(editor.objects()[0].group()).members.size(), 2U);
        QVERIFY(editor.colorAt({130, 50}).red() < solid.red() - 60);
        verifyThatTheBotWins(editor);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.level().logic().isEmpty());
        QCOMPARE(editor.objects()[0].group(), GroupId::None);
    }

    void aBossTravelsAndItsBodyFallsWithBothEyes()
    {
        std::vector<Object> boss{brick(2, 4), brick(4, 4)};
        for (int column = 2; column <= 4; ++column)
            boss.push_back(brick(column, 3, BrickType::Metal));
        Editor editor(boss);
        editor.run("selectAll");
        editor.key(Qt::Key_M);
        editor.click({400, 80});
        QCOMPARE(editor.level().logic().groups.at(0).path, (Points{{260, 0}}));
        QVERIFY(std::ranges::none_of(editor.objects(), &Object::isMover));

        editor.key(Qt::Key_V);
        doubleClick(editor, {100, 90});
        VERIFY_CONTAINS(editor.find<QLabel>("groupPath").text(), "Group 1");
        editor.click({180, 90}, Qt::ShiftModifier);
        editor.key(Qt::Key_A);
        editor.drag({100, 90}, {140, 70});
        chooseAction(editor);
        QCOMPARE(sentencesOf(editor), QStringList{"When Weak spot is cleared, Body breaks."});
        for (const Object& part : editor.objects()) {
            const GroupNode& group = editor.level().groups().at(part.group());
            QCOMPARE(group.members.size(), part.isRequired() ? 2U : 3U);
            QCOMPARE(group.parent, GroupId{1});
        }
        verifyThatTheBotWins(editor);
    }

    void aDoorThatIsToStartGetsItsPathNext()
    {
        Editor editor({wall({100, 200}, {30, 30}), wall({300, 100}, {80, 10}), brick(0, 0)});
        editor.key(Qt::Key_A);
        editor.click({100, 200});
        editor.click({300, 100});
        chooseAction(editor, "Start moving");
        editor.click({400, 100});
        QCOMPARE(sentencesOf(editor), QStringList{"When Switch is hit, Door starts moving."});
        const GroupNode& door = editor.level().groups().at(editor.objects()[1].group());
        QCOMPARE(door.path, (Points{{100, 0}}));
        QCOMPARE(door.pathMode, PathMode::Once);
        QVERIFY(!door.moving);
        editor.click({400, 100}, Qt::ShiftModifier);
        QCOMPARE(editor.level().logic().groups.back().pathWaits, (Numbers{0, 0.5}));
        editor.click({400, 100}, {}, Qt::RightButton);
        QVERIFY(editor.level().logic().groups.back().pathWaits.empty());
    }

    void withSymmetryADragMakesTheMirroredTriggerToo()
    {
        Editor editor({brick(1, 9), brick(12, 9), wall({60, 60}, {80, 10}), wall({500, 60}, {80, 10})});
        editor.key(Qt::Key_2);
        editor.key(Qt::Key_A);
        editor.drag({60, 190}, {60, 60});
        chooseAction(editor);
        QCOMPARE(sentencesOf(editor), QStringList({"When Key is cleared, Door vanishes.",
                                                   "When Key 2 is cleared, Door 2 vanishes."}));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aClickTakesTheGroupAndWhatIsDrawnInsideJoinsIt()
    {
        Editor editor({inGroup(brick(1, 1), 4), inGroup(brick(2, 1), 4), brick(8, 8)});
        editor.click({60, 30});
        QCOMPARE(editor.level().selection().size(), 2U);
        doubleClick(editor, {60, 30});
        QCOMPARE(editor.level().selection().size(), 1U);
        editor.key(Qt::Key_B);
        editor.click({140, 30});
        editor.click({340, 170}, {}, Qt::RightButton); // The eraser stays inside the group.
        QCOMPARE(editor.objects().size(), 4U);
        QCOMPARE(editor.objects().back().group(), GroupId{4});
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.level().enteredGroup(), GroupId::None);
        QCOMPARE(editor.level().selection().size(), 3U);
    }

    void theInspectorsPlaceAndSizeMeanTheWholeGroup()
    {
        Editor editor({inGroup(brick(1, 1), 1), inGroup(brick(2, 1), 1)});
        editor.click({60, 30});
        auto& width = editor.find<QAbstractSpinBox>("group.bounds.width");
        QTRY_COMPARE(width.text(), "80");
        QVERIFY(!editor.find<QAbstractSpinBox>("width", "objectPage").isVisible());
        editor.type(width, "120");
        editor.type(editor.find<QAbstractSpinBox>("group.bounds.x"), "300");
        editor.type(editor.find<QLineEdit>("group.name"), "Ship");
        QCOMPARE(editor.level().selectionBounds(), (Rect{{240, 20}, {360, 40}}));
        QCOMPARE(selectedGroup(editor.level())->name, "Ship");
    }

    void theTimeSliderShowsMotionAndChangesNothing()
    {
        Level level = levelOf({inGroup(brick(1, 5), 1)});
        groupOf(level, 1).path = {{240, 0}};
        Editor editor;
        auto& slider = editor.find<QSlider>("previewTime");
        QVERIFY(!slider.isEnabled());
        editor.document().reset({{}, {level}});
        const QColor color = editor.colorAt({50, 105});
        QCOMPARE(slider.maximum(), 800);
        slider.setValue(200);
        QVERIFY(editor.colorAt({50, 105}) != color);
        VERIFY_NEAR(editor.colorAt({170, 105}).red(), color.red(), 8);
        editor.click({400, 300});
        QCOMPARE(slider.value(), 0);
        editor.key(Qt::Key_P);
        QTRY_VERIFY(slider.value() > 5);
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.colorAt({50, 105}), color);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void thePanelAddsChangesAndDeletesTriggers()
    {
        Editor editor({inGroup(wall({100, 100}, {80, 10}), 1), brick(0, 0)});
        editor.find<QPushButton>("addTrigger").click();
        QCOMPARE(sentencesOf(editor), QStringList{"At the start, the game says “Good luck!”."});
        auto& action = editor.find<QComboBox>("trigger.do");
        QVERIFY(action.isVisible());
        emit action.activated(action.findText("Toggle"));
        editor.type(editor.find<QAbstractSpinBox>("trigger.delay"), "1,5");
        editor.find<QAbstractButton>("trigger.repeat").click();
        QCOMPARE(sentencesOf(editor), QStringList{"Every 1.5 s, Group 1 vanishes or appears."});
        editor.run("selectAll");
        editor.find<QListWidget>("triggers").setFocus();
        editor.key(Qt::Key_Delete);
        QCOMPARE(sentencesOf(editor), QStringList());
        QCOMPARE(editor.objects().size(), 2U);
    }

    void anArrayOfKeysAndDoorsKeepsTheFirstNamesAndEveryTrigger()
    {
        Editor editor;
        editor.run("keyAndDoor");
        editor.click({100, 60});
        editor.run("selectAll");
        editor.run("array");
        QCOMPARE(sentencesOf(editor), QStringList({"When Key is cleared, Door vanishes.",
                                                   "When Key 2 is cleared, Door 2 vanishes."}));
    }

    void oneClickMakesAGroupWaitForItsTrigger()
    {
        Level level = levelOf({inGroup(brick(2, 5), 1), inGroup(brick(6, 2), 2)}, Floor::Open);
        addTrigger(level, TriggerCause::Cleared, 1, TriggerAction::Appear, 2);
        Editor editor;
        editor.document().reset({{}, {level}});
        QTRY_VERIFY(editor.analysis().currentProblems());
        editor.find<QListWidget>("problems").setCurrentRow(0);
        editor.find<QPushButton>("fix").click();
        QVERIFY(!editor.level().groups().at(GroupId{2}).present);
        verifyThatTheBotWins(editor);
    }

    void editsToGroupsLeaveNothingOutdatedOnTheCanvas()
    {
        Random random(3);
        Editor editor;
        const auto picture = [&] { return editor.window().canvas().viewport()->grab().toImage(); };
        const std::array commands{"group", "ungroup", "duplicate", "delete", "undo"};
        for (int round = 0; round < 6; ++round) {
            Level level = randomLevel(random, 16);
            addRandomLogic(random, level);
            editor.document().reset({{}, {level}});
            for (int step = 0; step < 10 && editor.level().count() > 1; ++step) {
                const ObjectIds& ids = editor.level().ids();
                editor.document().select(
                    withGroups(editor.level(), {ids[random.below(ids.size())], ids.front()}));
                picture();
                if (random.chance(0.7))
                    editor.run(commands[random.below(commands.size())]);
                else
                    arrange::nudge(editor.document(), {7, 0});
                const QImage patched = picture();
                emit editor.document().changed({{}, {.areas = {}, .everything = true}});
                QVERIFY2(patched == picture(), qPrintable(QString("round %1, step %2").arg(round).arg(step)));
            }
        }
    }
};

QTEST_MAIN(LogicToolsTest)
#include "logic_tools_test.moc"
