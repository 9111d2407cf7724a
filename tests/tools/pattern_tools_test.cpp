#include "document/group_queries.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QInputDialog>
#include <QListWidget>
#include <QSignalSpy>

using namespace bw;
using namespace bw::test;

class PatternToolsTest : public QObject {
    Q_OBJECT

    static Pattern patternOf(Editor& editor)
    {
        const GroupNode* group = selectedGroup(editor.level());
        return group ? group->pattern : Pattern();
    }

    static void makePrefab(Editor& editor)
    {
        editor.run("selectAll");
        editor.dialogs.expect([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("Tower");
            dialog.accept();
        });
        editor.run("makePrefab");
    }

private slots:
    void aRailIsDrawnAndReopened()
    {
        Editor editor;
        editor.window().toolSettings().setCurrent(Kind::Wall);
        editor.key(Qt::Key_D);
        for (const Vec2 point : {Vec2{100, 200}, Vec2{200, 100}, Vec2{400, 200}})
            editor.click(point);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.objects().size(), 1U);
        QCOMPARE(editor.objects()[0].kind, Kind::Wall);
        QCOMPARE(editor.undoSteps(), 1);

        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_V);
        editor.click({200, 100});
        editor.key(Qt::Key_Return);
        editor.drag({400, 200}, {460, 300});
        QVERIFY(distanceBetween({460, 300}, editor.objects()[0].figure()) < 0);
        editor.click({200, 100}, {}, Qt::RightButton);
        editor.drag({280, 250}, {280, 60});
        QCOMPARE(patternOf(editor).points, (Points{{0, 0}, {180, -140}, {360, 100}}));
        QCOMPARE(editor.undoSteps(), 4);
    }

    void aClosedRunOfBricksIsMirroredBySymmetry()
    {
        Editor editor;
        editor.key(Qt::Key_2);
        editor.key(Qt::Key_D);
        for (const Vec2 point : {Vec2{120, 80}, Vec2{200, 160}, Vec2{120, 240}, Vec2{40, 160}, Vec2{129, 84}})
            editor.click(point);
        QVERIFY(patternOf(editor).closed);
        QCOMPARE(editor.level().selection().size(), 13U);
        QCOMPARE(editor.objects().size(), 26U);
    }

    void wordsShowAsTheyAreTypedAndCanBeChanged()
    {
        Editor editor;
        editor.key(Qt::Key_J);
        editor.click({100, 100});
        editor.key(Qt::Key_L);
        QCOMPARE(editor.objects().size(), 7U);
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.objects().empty());

        editor.click({100, 100});
        editor.key(Qt::Key_H);
        editor.key(Qt::Key_I);
        editor.key(Qt::Key_Return);
        QCOMPARE(boundsOf(editor.objects()), (Rect{{100, 100}, {240, 200}}));
        editor.drag({240, 200}, {310, 150});
        QCOMPARE(editor.objects()[0].shape.size(), (Vec2{30, 10}));
        editor.click({110, 110});
        editor.key(Qt::Key_T);
        editor.key(Qt::Key_Return);
        QCOMPARE(patternOf(editor).text, "t");
        QCOMPARE(editor.objects().size(), 7U);
        QCOMPARE(editor.undoSteps(), 3);
    }

    void anArrayIsSetByItsHandles()
    {
        Editor editor({brick(1, 1)});
        editor.click({60, 30});
        editor.key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        editor.drag({240, 80}, {320, 120});
        QCOMPARE(editor.objects().size(), 35U);
        editor.press({100, 30});
        editor.moveTo({110, 30});
        QCOMPARE(boundsOf(editor.objects()).max.x, 380.0);
        editor.key(Qt::Key_Escape);
        QCOMPARE(boundsOf(editor.objects()).max.x, 320.0);
        editor.release();
        editor.type(editor.find<QWidget>("pattern.rows"), "1+1");
        QCOMPARE(editor.objects().size(), 14U);
    }

    void aRingBecomesAnArcByItsHandles()
    {
        Editor editor;
        editor.key(Qt::Key_R, Qt::ControlModifier);
        editor.drag({280, 70}, {280, 40});
        QCOMPARE(patternOf(editor).radius, 140.0);
        const double apart = 24 * editor.window().canvas().pixel();
        const Vec2 centre{280, 180};
        editor.drag(centre + heading(30) * (140 - apart), centre + heading(45) * 100);
        QCOMPARE(editor.objects().size(), 8U);
        editor.drag(centre + heading(0) * (140 + apart), centre + heading(180) * 150);
        VERIFY_NEAR(editor.objects().back().position, (Vec2{280, 320}), 1e-4);
        QCOMPARE(editor.objects().size(), 5U);
    }

    void aTowerIsPlacedFromThePaletteAndItsRoofChangedOnce()
    {
        Editor editor({brick(2, 5), brick(2, 4)});
        makePrefab(editor);
        auto& offered = editor.find<QListWidget>("prefabs");
        QTRY_VERIFY(offered.isVisible());
        editor.run("addLevel");
        QTest::mouseClick(offered.viewport(), Qt::LeftButton, {},
                          offered.visualItemRect(offered.item(0)).center());
        editor.click({300, 200});
        editor.key(Qt::Key_V);
        editor.click({300, 190});
        editor.key(Qt::Key_Return);
        editor.click({300, 190});
        editor.find<QAbstractButton>("#4cc76b").click();
        QCOMPARE(editor.document().pack().levels[0].objects[1].color(), Color{0x4cc76b});
        QVERIFY(editor.document().pack().levels[0].objects[0].color() != Color{0x4cc76b});
    }

    void theInspectorTurnsOneInstanceAsAWhole()
    {
        Editor editor({brick(2, 5), brick(2, 4)});
        makePrefab(editor);
        const PackHeader before = editor.document().header();
        editor.type(editor.find<QWidget>("pattern.rotation"), "90");
        QCOMPARE(editor.objects()[0].position, (Vec2{90, 100}));
        QVERIFY(editor.document().header() == before);
    }

    void aStrayStrokeLeavesThePrefabAlone()
    {
        Editor editor({brick(2, 5), brick(2, 4)});
        makePrefab(editor);
        editor.run("duplicate");
        const PackHeader before = editor.document().header();
        const QSignalSpy refused(&editor.document(), &Document::refused);
        editor.key(Qt::Key_B);
        editor.click({100, 110});
        VERIFY_CONTAINS(refused.at(0).at(0).toString(), "part of a prefab");
        editor.click({100, 110}, {}, Qt::RightButton);
        QCOMPARE(editor.objects().size(), 2U);
        QVERIFY(editor.document().header() == before);
    }

    void theBrushSaysWhyItCannotPaint()
    {
        Editor editor({wall({100, 100}, {30, 30})});
        const QSignalSpy refused(&editor.document(), &Document::refused);
        editor.key(Qt::Key_B);
        editor.drag({100, 110}, {220, 110});
        QCOMPARE(refused.size(), 0);
        editor.click({100, 110});
        VERIFY_CONTAINS(refused.at(0).at(0).toString(), "in the way");
    }

    void wallsThatOverlapAreNotRed()
    {
        Editor editor({wall({100, 100}, {80, 20}), wall({300, 100}, {80, 20}), brick(7, 10)});
        editor.press({100, 100});
        editor.moveTo({280, 100});
        QVERIFY(!editor.level().isFlagged(ObjectId{0}));
        editor.moveTo({280, 210});
        QVERIFY(editor.level().isFlagged(ObjectId{0}));
    }

    void aPaleBrickShowsThatItIsSelected()
    {
        Object pale = brick(5, 5);
        pale.ownColor = Color{0xffffff};
        Editor editor({pale});
        const auto darkestRed = [&] {
            int darkest = 255;
            for (int tenth = 15; tenth < 40; ++tenth)
                darkest = std::min(darkest, editor.colorAt({210, 100 + tenth / 10.0}).red());
            return darkest;
        };
        const int plain = darkestRed();
        editor.click({220, 110});
        QVERIFY(darkestRed() < plain - 80);
    }
};

QTEST_MAIN(PatternToolsTest)
#include "pattern_tools_test.moc"
