#include "panels/number_box.h"
#include "panels/palette.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

using namespace bw;
using namespace bw::test;

class PanelsTest : public QObject {
    Q_OBJECT

    static void clickRow(QListView& list, int row)
    {
        list.scrollTo(list.model()->index(row, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 0)).center());
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void thePaletteChoosesWhatIsDrawn()
    {
        Editor editor;
        auto& list = editor.find<QListWidget>("kinds");
        clickRow(list, static_cast<int>(BrickType::Explosive));
        editor.type(editor.find<NumberBox>("hits", "paletteDock"), "2");
        editor.click({60, 30});
        clickRow(list, list.row(list.findItems("Crate", Qt::MatchExactly).at(0)));
        editor.drag({100, 100}, {160, 140});
        QVERIFY(editor.objects() == (std::vector{brick(1, 1, BrickType::Explosive, 2),
                                                 place(Kind::Crate, Shape::box({60, 40}), {130, 120})}));
    }

    void theInspectorShowsMixedValuesAndEditsMany()
    {
        Editor editor({brick(1, 1), brick(2, 1, BrickType::Normal, 3), wall({300, 30}, {10, 10})});
        editor.key(Qt::Key_A, Qt::ControlModifier);
        auto& hits = editor.find<NumberBox>("hits", "inspectorDock");
        QTRY_VERIFY(hits.isVisible());
        QVERIFY(!hits.value());
        QCOMPARE(editor.find<NumberBox>("y", "inspectorDock").value(), 30.0);
        hits.setFocus();
        editor.window().canvas().setFocus();
        QCOMPARE(editor.undoSteps(), 0);
        editor.type(hits, "1");
        QVERIFY(editor.objects()[1].hits == 1);
        QVERIFY(editor.undoSteps() == 1);
    }

    void numbersTakeACommaOrAPointInGerman()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        editor.type(editor.find<NumberBox>("x", "inspectorDock"), "80,5");
        editor.type(editor.find<NumberBox>("y", "inspectorDock"), "80.5");
        QCOMPARE(editor.objects()[0].position, (Vec2{80.5, 80.5}));
        QVERIFY(editor.document().bytes().find("\"x\": 80.5, \"y\": 80.5") != std::string::npos);
    }

    void rulesThatCannotBePlayedAreRefusedAndShownAsTheyWere()
    {
        Editor editor;
        auto& width = editor.find<NumberBox>("paddle.width");
        editor.type(width, "900");
        QTRY_COMPARE(width.value(), 72.0);
        editor.type(width, "90");
        QCOMPARE(editor.level().settings().paddleWidth, 90.0);
    }

    void customPropertiesAreEditedWithoutLosingUnsharedOnes()
    {
        Object tagged = brick(1, 1);
        tagged.details.edit().properties = {{"own", "kept"}};
        Editor editor({tagged, brick(2, 1)});
        editor.key(Qt::Key_A, Qt::ControlModifier);
        QTest::qWait(1);
        auto& properties = editor.find<QWidget>("properties", "objectPage");
        properties.findChild<QPushButton*>("addRow")->click();
        properties.findChild<QTableWidget*>()->item(0, 1)->setText("[1, 2]");
        QVERIFY((editor.objects()[0].details->properties ==
                 CustomProperties{{"name", "[1,2]", CustomProperty::Form::Json}, {"own", "kept"}}));
        QCOMPARE(editor.objects()[1].details->properties.size(), 1U);
    }

    void theLevelListAddsRenamesReordersAndDeletes()
    {
        Editor editor({brick(1, 1)});
        auto& list = editor.find<QListView>("levels");
        editor.run("addLevel");
        editor.key(Qt::Key_F2);
        editor.type(*QApplication::focusWidget(), "<b>Two");
        editor.run("raiseLevel");
        QCOMPARE(list.model()->index(0, 0).data().toString(), "1  <b>Two");
        QCOMPARE(list.currentIndex().row(), 0);
        clickRow(list, 1);
        QCOMPARE(editor.objects().size(), 1U);
        editor.run("duplicateLevel");
        list.setFocus();
        editor.key(Qt::Key_Delete);
        QCOMPARE(list.model()->rowCount(), 2);
        QCOMPARE(editor.undoSteps(), 5);
    }

    void aSealedBrickIsReportedWhileTheWallIsStillBeingDrawn()
    {
        Editor editor({brick(1, 1), brick(5, 12)});
        auto& list = editor.find<QListWidget>("problems");
        editor.key(Qt::Key_W);
        editor.press({0, 100});
        editor.moveTo({560, 100});
        QTRY_VERIFY(list.count() == 1 && list.item(0)->text().contains("cannot reach 1 brick"));
        editor.release();
        QTRY_VERIFY(editor.analysis().currentProblems());
        clickRow(list, 0);
        QCOMPARE(editor.level().selection(), ObjectIds{ObjectId{0}});
    }

    void eachFixRemovesItsProblem_data()
    {
        QTest::addColumn<Object>("trouble");
        Object marker = brick(9, 9, BrickType::Normal, 1, PowerUp::Gun);
        marker.kind = Kind::Marker;
        QTest::newRow("overlap") << brick(5, 5);
        QTest::newRow("outside") << brick(14, 2, BrickType::Metal);
        QTest::newRow("lane") << wall({100, 430}, {30, 30});
        QTest::newRow("below") << brick(3, 22);
        QTest::newRow("portal") << place(Kind::Portal, Shape::circle(10), {100, 300});
        QTest::newRow("drop") << marker;
    }

    void eachFixRemovesItsProblem()
    {
        QFETCH(Object, trouble);
        Editor editor({brick(5, 5), trouble});
        const auto problems = [&] { return editor.analysis().currentProblems(); };
        QTRY_VERIFY(problems());
        // The bot's verdict, where there is one, comes first and has no fix of its own.
        const int row = problems()->at(0).code == ProblemCode::NotCleared ? 1 : 0;
        QCOMPARE(problems()->size(), row + 1U);
        clickRow(editor.find<QListWidget>("problems"), row);
        editor.find<QPushButton>("fix").click();
        QTRY_VERIFY(problems() && problems()->empty());
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aPlaytestReportsAndGoesStaleOnAnEdit()
    {
        Editor editor({brick(5, 5), brick(8, 2)});
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.findings().botRun, 20'000);
        const auto entry = [&] {
            return editor.find<QListView>("levels").model()->index(0, 0).data().toString();
        };
        VERIFY_CONTAINS(entry(), "winnable");
        VERIFY_CONTAINS(entry(), "difficulty");
        const QColor plain = editor.colorAt({280, 400});
        editor.find<QComboBox>("heat").setCurrentIndex(1);
        QVERIFY(editor.colorAt({280, 400}) != plain);
        editor.drag({220, 110}, {100, 110});
        QTRY_VERIFY(editor.find<QLabel>("playtestState").text().contains("Out of date"));
        QVERIFY(!entry().contains("winnable"));
        editor.run("undo");
        VERIFY_CONTAINS(entry(), "winnable · difficulty");
        editor.run("redo");
        QVERIFY(!entry().contains("winnable"));
        editor.find<QPushButton>("watch").click();
        QTRY_VERIFY(editor.window().playOverlay().isVisible());
    }

    void aLongPlaytestCanBeCancelled()
    {
        Random random(1);
        Editor editor(randomLevel(random, 100).objects);
        editor.find<NumberBox>("games").setValue(100'000);
        editor.key(Qt::Key_F7);
        QVERIFY(editor.analysis().isPlaytesting());
        editor.find<QPushButton>("cancelTest").click();
        QTest::qWait(50);
        QVERIFY(!editor.analysis().isPlaytesting());
        QVERIFY(!editor.findings().botRun);
    }

    void aFieldGivesUndoToolKeysAndEscBackToTheWindow()
    {
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        auto& x = editor.find<NumberBox>("x", "inspectorDock");
        editor.type(x, "300");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.objects()[0].position.x, 60.0);
        editor.type(x, "90 px");
        QCOMPARE(editor.objects()[0].position.x, 90.0);
        x.selectAll();
        for (const Qt::Key key : {Qt::Key_7, Qt::Key_0, Qt::Key_R})
            editor.key(key);
        QCOMPARE(editor.objects()[0].position.x, 70.0);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.window().tools().currentId(), ToolId::Rectangle);

        editor.key(Qt::Key_Escape);
        auto& name = editor.find<QLineEdit>("name");
        editor.type(name, "Mine");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.undoSteps(), 0);
        for (QWidget* field : std::initializer_list<QWidget*>{&name, &editor.find<NumberBox>("lives")}) {
            field->setFocus();
            editor.key(Qt::Key_7);
            editor.key(Qt::Key_Escape);
            QVERIFY(editor.window().canvas().hasFocus());
            QCOMPARE(editor.undoSteps(), 0);
        }
    }

    void aSwatchColoursTheSelection()
    {
        Editor editor({brick(1, 1), brick(2, 1)});
        editor.click({60, 30});
        editor.window().findChild<Palette*>()->findChildren<QToolButton*>().at(5)->click();
        QVERIFY(editor.objects()[0].color() == Color{0x4a8df0});
        QVERIFY(!editor.objects()[1].ownColor);
        QCOMPARE(editor.window().tools().currentId(), ToolId::Select);
    }

    void theUsualSizeComesBackAfterAnotherShapeOrTheEyedropper()
    {
        Editor editor({place(Kind::Brick, Shape::box({70, 20}), {300, 200}, 30)});
        editor.key(Qt::Key_I);
        editor.click({300, 200});
        QVERIFY(editor.find<QPushButton>("usualSize").isVisible());
        editor.find<QPushButton>("usualSize").click();
        editor.click({60, 30});
        QVERIFY(editor.objects().back() == brick(1, 1));

        for (const KindInfo& kind : kinds) {
            ToolSettings toolSettings;
            toolSettings.setCurrent(kind.id);
            const Shape usual = toolSettings.current().shape;
            for (const ShapeType type :
                 {ShapeType::Circle, ShapeType::Polygon, ShapeType::Capsule, usual.type()})
                toolSettings.setShape(type);
            QVERIFY(toolSettings.current().shape == usual);
        }
    }

    void deleteInTheLevelListTakesASelectionFirst()
    {
        Editor editor({brick(1, 1), brick(2, 1)});
        editor.click({60, 30});
        editor.find<QListView>("levels").setFocus();
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.objects() == std::vector{brick(2, 1)});
    }

    void theListMarksALevelThatCannotBeWonWithoutAVisit()
    {
        Editor editor;
        editor.document().reset(
            {{}, {levelOf({brick(1, 1)}), levelOf({brick(1, 1), wall({280, 200}, {560, 10})})}});
        const QAbstractItemModel* levels = editor.find<QListView>("levels").model();
        QTRY_VERIFY(levels->index(1, 0).data().toString().contains("cannot be won"));
        QCOMPARE(levels->index(0, 0).data().toString(), "1  Level 1");
    }

    void showingAProblemPansNoMoreThanItMust()
    {
        Editor editor({brick(5, 5), place(Kind::Brick, Shape::box({40, 400}), {500, -130})});
        QTRY_VERIFY(editor.analysis().currentProblems());
        const double left = editor.window().canvas().fromLevel({}).x();
        clickRow(editor.find<QListWidget>("problems"), 0);
        VERIFY_NEAR(editor.window().canvas().fromLevel({}).x(), left, 1.0);
        QVERIFY(editor.window().canvas().fromLevel({0, -330}).y() >= 0);
    }

    void severalObjectsArePlacedAsOne()
    {
        Editor editor({brick(1, 1), brick(2, 3)});
        editor.run("selectAll");
        auto& x = editor.find<NumberBox>("x", "inspectorDock");
        QTRY_COMPARE(x.value(), 80.0);
        editor.type(x, "280");
        QVERIFY(editor.objects() == (std::vector{brick(6, 1), brick(7, 3)}));
    }

    void theInspectorLeadsToAPathAndAColourKeepsTheFindings()
    {
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        const std::uint64_t revision = editor.level().revision();
        editor.window().tools().followColor({0x123456});
        QCOMPARE(editor.level().revision(), revision);
        editor.find<QPushButton>("path").click();
        editor.click({200, 30});
        QVERIFY(editor.objects()[0].isMover());
        QVERIFY(editor.level().revision() != revision);
    }

    void aNewLevelTakesTheRulesOfTheOneBefore()
    {
        Editor editor;
        editor.type(editor.find<NumberBox>("lives"), "7");
        editor.type(editor.find<QLineEdit>("name"), "First");
        editor.run("addLevel");
        QVERIFY(editor.level().settings().lives == 7);
        QVERIFY(editor.level().settings().name.empty());
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
