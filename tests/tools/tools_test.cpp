#include "player/play_widget.h"
#include "support/editor_fixture.h"

#include <QSignalSpy>

using namespace bw;
using namespace bw::test;

class ToolsTest : public QObject {
    Q_OBJECT

    /// Handles stand this far outside the selection.
    static double grip(Editor& editor) { return 6 * editor.window().canvas().pixel(); }

private slots:
    void aFastDragPaintsEveryCellAsOneStep()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.moveTo({25, 50});
        QCOMPARE(editor.window().canvas().ghost().objects(), std::vector{brick(0, 2)});
        editor.drag({25, 50}, {700, 50});
        QCOMPARE(editor.objects().size(), 14U);
        QCOMPARE(editor.undoSteps(), 1);
        editor.drag({25, 50}, {100, 50});
        QCOMPARE(editor.undoSteps(), 1);
        editor.drag({25, 50}, {190, 50}, {}, Qt::RightButton);
        QCOMPARE(editor.objects().size(), 9U);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.objects().size(), 14U);
    }

    void linesRectanglesEllipsesAndFills()
    {
        Editor editor;
        const auto countAfter = [&](Qt::Key tool, Qt::KeyboardModifiers modifiers = {}) {
            editor.document().undoStack().setIndex(0);
            editor.key(tool);
            editor.press({60, 30}, modifiers);
            editor.moveTo({500, 300}, modifiers);
            editor.moveTo({220, 110}, modifiers);
            editor.release();
            return editor.objects().size();
        };
        QCOMPARE(countAfter(Qt::Key_L), 5U);
        QCOMPARE(countAfter(Qt::Key_O), 21U);
        QCOMPARE(countAfter(Qt::Key_R), 25U);
        QCOMPARE(countAfter(Qt::Key_R, Qt::ShiftModifier), 16U);
        editor.key(Qt::Key_F);
        editor.click({140, 70});
        QCOMPARE(editor.objects().size(), 25U);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void escapeOrUndoCancelsADrag()
    {
        Editor editor({brick(1, 1)});
        for (const Qt::Key tool : {Qt::Key_V, Qt::Key_B, Qt::Key_W, Qt::Key_C, Qt::Key_E}) {
            editor.key(tool);
            editor.press({60, 30});
            editor.moveTo({300, 200});
            QVERIFY(editor.objects() != std::vector{brick(1, 1)});
            editor.key(Qt::Key_Escape);
            editor.moveTo({320, 240});
            editor.release();
            QVERIFY(editor.objects() == std::vector{brick(1, 1)});
            QVERIFY(editor.undoSteps() == 0);
        }
        editor.key(Qt::Key_B);
        editor.click({300, 300});
        editor.press({100, 100});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.moveTo({200, 100});
        editor.release();
        QVERIFY(editor.objects() == std::vector{brick(1, 1)});
    }

    void wallsByDraggingAndAsAChain()
    {
        Editor editor;
        editor.key(Qt::Key_W);
        editor.drag({101, 99}, {159, 181});
        QVERIFY(editor.objects().at(0).shape == Shape::capsule({108, 8}));
        VERIFY_NEAR(editor.objects()[0].rotation, 53.1301, 1e-4);
        for (const Vec2 corner : {Vec2{300, 100}, Vec2{400, 100}, Vec2{400, 200}})
            editor.click(corner);
        editor.key(Qt::Key_Escape);
        editor.click({500, 300});
        QCOMPARE(editor.objects().size(), 3U);
        QCOMPARE(editor.objects()[2].position, (Vec2{400, 150}));
        editor.key(Qt::Key_V);
        editor.click({350, 100});
        editor.drag({296 - grip(editor), 100}, {316 - grip(editor), 40});
        QVERIFY(editor.objects()[1].shape == Shape::capsule({108, 8}));
        QCOMPARE(editor.objects()[1].position, (Vec2{360, 70}));
    }

    void symmetryAppliesToEveryDrawingTool()
    {
        Editor editor;
        editor.key(Qt::Key_2);
        editor.key(Qt::Key_B);
        editor.drag({220, 30}, {300, 30});
        QCOMPARE(editor.objects().size(), 4U);
        editor.key(Qt::Key_C);
        editor.click({280, 200});
        editor.click({100, 200});
        QCOMPARE(editor.objects().size(), 7U);
        QCOMPARE(editor.objects().back().position, (Vec2{460, 200}));
        editor.key(Qt::Key_E);
        editor.click({460, 200});
        QCOMPARE(editor.objects().size(), 5U);
        editor.key(Qt::Key_5);
        editor.key(Qt::Key_W);
        editor.drag({280, 60}, {280, 120});
        QCOMPARE(editor.objects().size(), 11U);
    }

    void aPolygonRefusesToCrossItselfAndItsCornersCanBeEdited()
    {
        Editor editor;
        const QSignalSpy refused(&editor.document(), &Document::refused);
        editor.key(Qt::Key_G);
        for (const Vec2 corner :
             {Vec2{100, 100}, Vec2{200, 100}, Vec2{200, 200}, Vec2{140, 40}, Vec2{100, 200}, Vec2{100, 100}})
            editor.click(corner);
        QCOMPARE(refused.size(), 1);
        const auto corners = [&] { return editor.objects().at(0).shape.asPolygon()->points(); };
        QCOMPARE(corners().size(), 4U);
        editor.key(Qt::Key_N);
        editor.click({150, 150});
        editor.drag({150, 100}, {160, 140});
        QCOMPARE(corners().at(1), (Vec2{10, -10}));
        editor.drag({160, 140}, {160, 260});
        QCOMPARE(corners().at(1), (Vec2{10, -10}));
        editor.click({200, 200}, {}, Qt::RightButton);
        QVERIFY(refused.size() > 1);
    }

    void undoTakesBackACornerAndPanningKeepsAStroke()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.press({20, 10});
        QWidget* viewport = editor.window().canvas().viewport();
        QTest::mousePress(viewport, Qt::MiddleButton);
        editor.release();
        QTest::mouseRelease(viewport, Qt::MiddleButton);
        QCOMPARE(editor.undoSteps(), 1);
        editor.key(Qt::Key_G);
        for (const Vec2 corner : {Vec2{100, 100}, Vec2{200, 100}, Vec2{200, 200}, Vec2{100, 200}})
            editor.click(corner);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.objects().at(1).shape.asPolygon()->points().size(), 3U);
    }

    void selectingByClickBandAndStack()
    {
        Editor editor({brick(1, 1), brick(1, 1), brick(5, 5, BrickType::Metal), brick(8, 8)});
        const auto selection = [&] { return editor.level().selection(); };
        editor.click({60, 30});
        QCOMPARE(selection(), ObjectIds{ObjectId{1}});
        editor.click({60, 30}, Qt::AltModifier);
        QCOMPARE(selection(), ObjectIds{ObjectId{0}});
        editor.click({220, 110}, Qt::ShiftModifier);
        QCOMPARE(selection().size(), 2U);
        editor.click({60, 30}, Qt::ShiftModifier);
        QCOMPARE(selection(), ObjectIds{ObjectId{2}});
        editor.drag({500, 300}, {230, 115});
        QCOMPARE(selection().size(), 2U);
        editor.key(Qt::Key_G, Qt::ControlModifier);
        editor.click({500, 300});
        editor.click({340, 170});
        QCOMPARE(selection().size(), 2U);
        editor.key(Qt::Key_L, Qt::ControlModifier);
        editor.click({60, 30});
        editor.key(Qt::Key_E, Qt::ControlModifier);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.objects().size(), 2U);
    }

    void overlapsShowWhileDraggingButTouchingDoesNot()
    {
        Object blue = brick(5, 5);
        blue.ownColor = Color{0x2040ff};
        Editor editor({brick(1, 5), blue});
        editor.press({60, 110});
        editor.moveTo({183, 112});
        QCOMPARE(editor.objects()[0].position, (Vec2{180, 110}));
        QVERIFY(editor.colorAt({230, 110}).blue() > 200);
        editor.moveTo({190, 110}, Qt::ControlModifier);
        QVERIFY(editor.colorAt({230, 110}).red() > 180);
        editor.release();
        QVERIFY(editor.colorAt({230, 110}).blue() > 200);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aDragSnapsToANeighboursEdge()
    {
        Editor editor({brick(1, 5), wall({333, 203}, {50, 50})});
        editor.drag({60, 110}, {286, 190});
        QCOMPARE(editor.objects()[0].position, (Vec2{288, 188}));
    }

    void handlesResizeAndRotate()
    {
        Editor editor({brick(3, 5), brick(4, 5)});
        editor.key(Qt::Key_A, Qt::ControlModifier);
        const Vec2 corner = Vec2{200, 120} + Vec2{1, 1} * grip(editor);
        editor.drag(corner, corner + Vec2{81, 19});
        QVERIFY((editor.objects()[1].bounds() == Rect{{200, 100}, {280, 140}}));
        editor.drag({200, 100 - 4.5 * grip(editor)}, Vec2{200, 120} + heading(47) * 80);
        QCOMPARE(editor.objects()[1].rotation, 45.0);
        VERIFY_NEAR(editor.objects()[1].position, (Vec2{200, 120} + heading(135) * 40), 1e-5);
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Right);
        QCOMPARE(editor.undoSteps(), 3);
    }

    void aSelectionBecomesAStampThatFlips()
    {
        Editor editor({brick(0, 0), brick(1, 0, BrickType::Metal)});
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_X);
        editor.drag({200, 110}, {290, 110});
        QCOMPARE(editor.objects().size(), 6U);
        QVERIFY(editor.objects()[3] == brick(4, 5, BrickType::Metal));
    }

    void theEyedropperAndPainting()
    {
        Object model = brick(0, 0, BrickType::Explosive, 3, PowerUp::Gun);
        model.ownColor = Color{0x123456};
        Editor editor({model, brick(3, 3), brick(4, 3)});
        editor.key(Qt::Key_I);
        editor.click({20, 10});
        editor.click({300, 210});
        model.position = {300, 210};
        QVERIFY(editor.objects().at(3) == model);
        editor.key(Qt::Key_T);
        editor.drag({140, 70}, {180, 70});
        editor.key(Qt::Key_U);
        editor.click({180, 70});
        QVERIFY(editor.objects()[1].color() == model.color());
        QCOMPARE(editor.objects()[1].drop, PowerUp::None);
        QCOMPARE(editor.objects()[2].drop, PowerUp::Gun);
        QVERIFY(editor.objects()[2].hits == 1);
    }

    void pathsAndPortalPairsAreDrawnOnTheCanvas()
    {
        Editor editor({brick(1, 1), place(Kind::Portal, Shape::circle(15), {100, 300})});
        editor.key(Qt::Key_M);
        for (const Vec2 point : {Vec2{60, 30}, Vec2{200, 30}, Vec2{200, 100}})
            editor.click(point);
        editor.drag({200, 30}, {300, 30});
        QCOMPARE(editor.objects()[0].details->path, (Points{{240, 0}, {140, 70}}));
        editor.key(Qt::Key_K);
        editor.drag({100, 300}, {400, 300});
        QCOMPARE(editor.objects().at(2).details->link, editor.objects()[1].details->link);
    }

    void theProbeShowsRealBouncesAndPlaysFromThere()
    {
        Editor editor({wall({300, 100}, {200, 20}), brick(0, 0)});
        editor.key(Qt::Key_Q);
        editor.click({300, 250});
        editor.click({300, 200}, {}, Qt::RightButton);
        VERIFY_NEAR(editor.window().tools().probe().path().value_or(Trace{}).bounces.at(0).position,
                    (Vec2{300, 116}), 1e-6);
        editor.key(Qt::Key_F6);
        auto* player = editor.window().findChild<PlayWidget*>();
        QTRY_VERIFY(player->game() && player->game()->state().step > 0);
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.window().playOverlay().lastRun());
        VERIFY_NEAR(editor.window().playOverlay().lastRun().value_or(Replay{}).start.balls.at(0).position,
                    (Vec2{300, 250}), 1e-6);
    }

    void aLevelCanBeBuiltWithTheKeyboardAlone()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_Up);
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Up);
        QTest::keyPress(&editor.window().canvas(), Qt::Key_Shift);
        for (int i = 0; i < 3; ++i) {
            QKeyEvent left(QEvent::KeyPress, Qt::Key_Left, Qt::ShiftModifier);
            QApplication::sendEvent(&editor.window().canvas(), &left);
        }
        QTest::keyRelease(&editor.window().canvas(), Qt::Key_Shift);
        QCOMPARE(editor.objects().size(), 5U);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void whatTheCanvasRepairsEqualsAFreshPicture()
    {
        Random random(1);
        Editor editor(randomLevel(random, 300).objects);
        Canvas& canvas = editor.window().canvas();
        canvas.setZoom(2.3);
        editor.drag({280, 200}, {330, 230}, {}, Qt::MiddleButton);
        editor.key(Qt::Key_E);
        editor.drag({200, 150}, {330, 260});
        editor.key(Qt::Key_V);
        editor.drag({250, 280}, {300, 140});
        const QImage repaired = canvas.viewport()->grab().toImage();
        canvas.levelItem().invalidate({{}, true});
        const QImage fresh = canvas.viewport()->grab().toImage();
        int different = 0;
        for (int i = 0; i < fresh.width() * fresh.height(); ++i) {
            const QPoint pixel(i % fresh.width(), i / fresh.width());
            different += std::abs(qGray(repaired.pixel(pixel)) - qGray(fresh.pixel(pixel))) > 24 ? 1 : 0;
        }
        QVERIFY2(different < 10, qPrintable(QString::number(different)));
    }

    void aDragHeldPastTheEdgeScrollsAsFarAsTheFieldGoes()
    {
        Editor editor({brick(6, 10)});
        Canvas& canvas = editor.window().canvas();
        canvas.setZoom(3);
        editor.press({260, 210});
        editor.moveTo(canvas.toLevel({canvas.width() + 40.0, canvas.height() / 2.0}));
        QTRY_VERIFY(editor.objects()[0].position.x >= 560);
        QTRY_VERIFY(canvas.fromLevel({560, 0}).x() < canvas.width() - 15);
        QTest::qWait(100);
        QVERIFY(canvas.fromLevel({560, 0}).x() > canvas.width() - 25);
        editor.release();
    }

    void aSelectionSpinsAsOneAndStartsWhereItWas()
    {
        const std::vector before{brick(3, 5), place(Kind::Brick, Shape::capsule({40, 10}), {400, 150}, 30)};
        Editor editor(before);
        editor.run("selectAll");
        editor.run("spinAsOne");
        QVERIFY(editor.objects() == (std::vector{inGroup(before[0], 1), inGroup(before[1], 1)}));
        QCOMPARE(editor.level().groups().at(GroupId{1}).spin, 30.0);
    }

    void aStampWithAWallKeepsItsBricksOnTheGrid()
    {
        Editor editor({brick(2, 2), wall({57, 33}, {41, 8}, 20)});
        editor.run("selectAll");
        editor.key(Qt::Key_S);
        editor.drag({200, 200}, {400, 200});
        QVERIFY(editor.objects().size() > 4);
        for (const Object& object : editor.objects()) {
            if (object.kind == Kind::Brick)
                VERIFY_NEAR(std::remainder(object.position.x - 20, 40), 0.0, 1e-5);
        }
    }

    void theKeyboardAddsToASelection()
    {
        Editor editor({brick(7, 8), brick(8, 8)});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return})
            editor.key(key);
        editor.key(Qt::Key_Right, Qt::AltModifier);
        editor.key(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(editor.level().selection().size(), 2U);
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
