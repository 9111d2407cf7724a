#include "support/editor_fixture.h"
#include "support/files.h"
#include "support/large_levels.h"

#include <QPushButton>
#include <QThread>

using namespace bw;
using namespace bw::test;

/// Long work leaves the window alive, and can be stopped without a trace.
class LongTasksTest : public QObject {
    Q_OBJECT

    /// Does this once, as soon as a task shows its progress.
    static void duringTask(Editor& editor, const std::function<void()>& act)
    {
        connect(&editor.window().workspace().tasks(), &TaskRunner::progressed, &editor.dialogs, act,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    }

    static void pressEscape(Editor& editor)
    {
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_Escape);
    }

    static void workUntilCancelled(TaskControl& control)
    {
        for (int i = 0; i < 20'000; ++i) {
            control.report(0.5);
            QThread::msleep(1);
        }
    }

    static Level hugeField()
    {
        Level level;
        level.settings.size = {1'000'000, 1'000'000};
        return level;
    }

    static Level heapOfStars()
    {
        std::vector<Vec2> star(40);
        for (std::size_t i = 0; i < star.size(); ++i)
            star[i] = heading(9 * static_cast<double>(i)) * (i % 2 == 0 ? 30 : 12);
        Level level;
        for (int i = 0; i < 1500; ++i)
            level.objects.push_back(place(Kind::Brick, Shape::polygon(star), {250 + i * 0.01, 200}, i));
        return level;
    }

private slots:
    void aTaskShowsProgressHoldsInputBackAndStopsOnEsc()
    {
        Editor editor({brick(1, 1)});
        editor.run("selectAll");
        duringTask(editor, [&] {
            QVERIFY(editor.find<QWidget>("taskProgress").isVisible());
            QTest::keyClick(editor.window().windowHandle(), Qt::Key_Delete);
            editor.click({300, 300});
            pressEscape(editor);
        });
        QVERIFY(!editor.window().workspace().tasks().run("Working", workUntilCancelled));
        QCOMPARE(editor.level().selection().size(), 1U);
        QVERIFY(!editor.find<QWidget>("taskProgress").isVisible());
    }

    void closingStopsTheTaskAndThenCloses()
    {
        Editor editor;
        duringTask(editor, [&] { QVERIFY(!editor.window().close()); });
        QVERIFY(!editor.window().workspace().tasks().run("Working", workUntilCancelled));
        QTRY_VERIFY(!editor.window().isVisible());
    }

    void aStoppedSeparateOrFillChangesNothing()
    {
        Editor editor(heapOfStars().objects);
        duringTask(editor, [&] { pressEscape(editor); });
        editor.run("separate");
        QVERIFY(editor.objects() == heapOfStars().objects);

        editor.document().reset({{}, {hugeField()}});
        editor.run("fill");
        duringTask(editor, [&] { pressEscape(editor); });
        editor.click({500'000, 500'000});
        QVERIFY(editor.objects().empty());
        QVERIFY(editor.undoSteps() == 0);
    }

    void anOutlineTooLargeToFollowThePointerIsLaidOnRelease()
    {
        Editor editor;
        editor.document().reset({{}, {hugeField()}});
        editor.run("rectangle");
        editor.press({100'020, 100'010}, Qt::ShiftModifier);
        editor.moveTo({220'020, 160'010}, Qt::ShiftModifier);
        QCOMPARE(editor.level().count(), 0U);
        editor.release();
        QCOMPARE(editor.level().count(), 12'000U);
    }

    void aStoppedExportWritesNothing()
    {
        Editor editor;
        editor.document().reset({{}, std::vector(10'000, levelOf({brick(1, 1)}))});
        QVERIFY(QDir().mkpath(editor.path("maps")));
        editor.dialogs.choose(editor.path("maps/m.tmx"));
        duringTask(editor, [&] { pressEscape(editor); });
        editor.run("exportTmx");
        QCOMPARE(QDir(editor.path("maps")).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void aSlowCheckStopsOnEscAndCanBeRunAgain()
    {
        Level gears = spinningGear(10'000);
        gears.settings.size = {40'000, 1000};
        Object gear = gears.objects.front();
        gear.details = {};
        for (int i = 0; i < 100; ++i) {
            gear.position.x += 350;
            gears.objects.push_back(gear);
        }
        Editor editor;
        editor.document().reset({{}, {gears}});
        QTRY_VERIFY_WITH_TIMEOUT(editor.analysis().isCheckSlow(), 30'000);
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.analysis().isCheckStopped());
        editor.find<QPushButton>("checkAgain").click();
        QVERIFY(!editor.analysis().isCheckStopped());
    }

    void closingWaitsForTheDialogThatFollowsTheTask()
    {
        Editor editor;
        duringTask(editor, [&] { QVERIFY(!editor.window().close()); });
        QVERIFY(!editor.window().workspace().tasks().run("Working", workUntilCancelled));
        editor.dialogs.expect([&](QDialog&) {
            QTest::qWait(200);
            QVERIFY(editor.window().isVisible());
        });
        QDialog(&editor.window()).exec();
        QTRY_VERIFY(!editor.window().isVisible());
    }

    void closingAnotherWindowWaitsAndLeavesTheTaskAlone()
    {
        Editor editor;
        MainWindow other;
        other.show();
        std::atomic<bool> wasAsked = false;
        duringTask(editor, [&] {
            const bool closed = other.close();
            wasAsked = true;
            QVERIFY(!closed);
        });
        QVERIFY(editor.window().workspace().tasks().run("Working", [&](TaskControl& control) {
            while (!wasAsked)
                QThread::msleep(1);
            control.check();
        }));
        QTRY_VERIFY(!other.isVisible());
        QVERIFY(editor.window().isVisible());
    }
};

QTEST_MAIN(LongTasksTest)
#include "long_tasks_test.moc"
