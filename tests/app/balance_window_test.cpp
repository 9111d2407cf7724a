#include "app/balance_window.h"
#include "balance/balance_chart.h"
#include "balance/balance_model.h"
#include "panels/number_box.h"
#include "player/replay_widget.h"
#include "support/editor_fixture.h"
#include "support/files.h"
#include "support/reports.h"

#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTreeView>

using namespace bw;
using namespace bw::test;

class BalanceWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

    static Pack threeLevels()
    {
        Pack pack{{}, {rowOfBricks(3, 200), rowOfBricks(3, 700), rowOfBricks(3, 260)}};
        pack.header.title = "Pack";
        pack.levels[1].settings.name = "<i>Fast</i>";
        return pack;
    }

    static void openBalance(Editor& editor)
    {
        editor.find<NumberBox>("games").setValue(12);
        editor.run("balance");
        waitForBots(editor);
    }

    static void waitForBots(Editor& editor)
    {
        QTRY_VERIFY_WITH_TIMEOUT(editor.window().pack().balance().campaignRuns(), patience);
        QTRY_VERIFY(!cell(editor, 0, BalanceModel::Reached).isEmpty());
    }

    static QString cell(Editor& editor, int row, BalanceModel::Column column)
    {
        return editor.find<QTreeView>("balanceTable").model()->index(row, column).data().toString();
    }

    static void open(Editor& editor, const Pack& pack)
    {
        QVERIFY(editor.window().files().open(written(editor.path("pack.bricks"), bytesOf(pack))));
    }

    static void setSpeed(Editor& editor, double speed)
    {
        Edit edit(editor.document(), "Speed");
        LevelSettings settings = edit.level().settings();
        settings.ballSpeed = speed;
        edit.setSettings(settings);
        edit.commit();
    }

private slots:
    void theTablePointsOutASpikeSortsAndShowsWhatAnEditChanged()
    {
        Editor editor;
        open(editor, threeLevels());
        openBalance(editor);
        VERIFY_CONTAINS(cell(editor, 1, BalanceModel::Remarks), "Spike");
        QCOMPARE(cell(editor, 0, BalanceModel::Reached), "100%");
        const QString before = cell(editor, 1, BalanceModel::Rated);
        auto& table = editor.find<QTreeView>("balanceTable");
        table.sortByColumn(BalanceModel::Rated, Qt::DescendingOrder);
        QCOMPARE(cell(editor, 0, BalanceModel::Title), "<i>Fast</i>");
        table.setCurrentIndex(table.model()->index(0, 0));
        QCOMPARE(editor.document().currentIndex(), 1U);
        table.sortByColumn(BalanceModel::Number, Qt::AscendingOrder);

        setSpeed(editor, 230);
        QTRY_VERIFY_WITH_TIMEOUT(cell(editor, 1, BalanceModel::Rated).startsWith(before + " → "), patience);
        QVERIFY(!cell(editor, 1, BalanceModel::Remarks).contains("Spike"));
        QVERIFY(!cell(editor, 0, BalanceModel::Rated).contains("→"));
    }

    void resultsAndProofsSurviveReopeningAndOnlyChangedLevelsArePlayed()
    {
        Editor editor;
        Pack pack = threeLevels();
        open(editor, pack);
        openBalance(editor);
        const Findings::BotRun first = *editor.findings().botRun;
        QVERIFY(!editor.document().isModified());
        editor.window().balance().close();

        // Looks, decorations and order are no part of a level's content.
        std::swap(pack.levels[0], pack.levels[2]);
        pack.levels[2].settings.name = "Renamed";
        pack.levels[2].objects.insert(pack.levels[2].objects.begin(),
                                      place(Kind::Decoration, Shape::circle(5), {9, 9}));
        pack.levels[1].settings.lives = 1;
        QVERIFY(editor.window().files().open(written(editor.path("copy.bricks"), bytesOf(pack))));
        QTRY_VERIFY(editor.analysis().keys());
        const EditableLevels& levels = editor.document().levels();
        QVERIFY(editor.analysis().freshRun(levels[0]));
        QVERIFY(!editor.analysis().freshRun(levels[1]));
        const Findings& recalled = editor.analysis().findings(levels[2]);
        QCOMPARE(recalled.clearedRevision, levels[2]->revision());
        QVERIFY(recalled.botRun);
        QCOMPARE(recalled.botRun->difficulty, first.difficulty);
        QCOMPARE(recalled.botRun->statistics.medianSeconds, first.statistics.medianSeconds);
        QCOMPARE(recalled.botRun->playtest.maps.traffic.counts, first.playtest.maps.traffic.counts);
        QCOMPARE(recalled.botRun->playtest.lastStanding.at(1), first.playtest.lastStanding.at(0));
    }

    void aDamagedCacheIsOnlyPlayedAgain()
    {
        Editor editor;
        open(editor, {{}, {rowOfBricks(2)}});
        openBalance(editor);
        const double difficulty = editor.findings().botRun->difficulty;
        const QFileInfoList entries =
            QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/analysis")
                .entryInfoList(QDir::Files);
        QCOMPARE(entries.size(), 3);
        for (const QFileInfo& entry : entries)
            written(entry.filePath(), contentOf(entry.filePath()).chopped(3));
        QVERIFY(editor.window().files().open(
            written(editor.path("copy.bricks"), bytesOf({{}, {rowOfBricks(2)}}))));
        waitForBots(editor);
        QCOMPARE(editor.findings().botRun->difficulty, difficulty);
    }

    void aDraggedCurveIsFittedPreviewedAndAppliedAsOneStep()
    {
        Editor editor;
        const Pack pack = threeLevels();
        open(editor, pack);
        openBalance(editor);
        BalanceService& balance = editor.window().pack().balance();
        auto& chart = editor.find<BalanceChart>("balanceChart");
        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.pointOf(1, 4).toPoint());
        QTest::mouseMove(&chart, chart.pointOf(1, 1.5).toPoint());
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.pointOf(1, 1.5).toPoint());
        QCOMPARE(balance.targets(), (std::vector{2.0, 1.5, 6.0}));
        editor.type(editor.find<NumberBox>("speedTo"), "300");
        editor.type(editor.find<NumberBox>("paddleFrom"), "60");

        editor.find<QPushButton>("proposeFit").click();
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QPushButton>("applyProposal").isEnabled(), patience);
        VERIFY_CONTAINS(editor.find<QLabel>("fitSummary").text(), "cannot get to their targets: 3. Level 3.");
        QTRY_VERIFY(cell(editor, 2, BalanceModel::Proposal).contains("cannot get harder"));
        VERIFY_CONTAINS(cell(editor, 1, BalanceModel::Proposal), "ball speed 700 → ");
        QVERIFY(editor.document().pack() == pack);

        const std::vector<Fit> fits = balance.proposedFits();
        editor.find<QPushButton>("applyProposal").click();
        QCOMPARE(editor.undoSteps(), 1);
        Pack wanted = pack;
        for (std::size_t i = 0; i < fits.size(); ++i)
            fits[i].after.applyTo(wanted.levels[i].settings);
        QVERIFY(editor.document().pack() == wanted);
        QVERIFY(balance.proposedFits().empty());
        editor.run("undo");
        QVERIFY(editor.document().pack() == pack);
    }

    void anOrderIsProposedAndAppliedAsOneStep()
    {
        Editor editor;
        const Pack pack = threeLevels();
        open(editor, pack);
        openBalance(editor);
        editor.find<QPushButton>("proposeOrder").click();
        QTRY_COMPARE(cell(editor, 1, BalanceModel::Proposal), "Becomes level 3");
        editor.find<QPushButton>("applyProposal").click();
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.document().pack().levels ==
                (std::vector{pack.levels[0], pack.levels[2], pack.levels[1]}));
        waitForBots(editor);
    }

    void droppedReportsStandBesideTheBotsAndANoteOpensItsMoment()
    {
        Editor editor;
        const Pack pack = threeLevels();
        open(editor, pack);
        const Level& level = pack.levels[1];
        const Feedback feedback{{{130, "<img src=x> too fast"}}, 2};
        const QString good = editor.path("a.bricks-report");
        saveReport(good, reportOn(level, 1,
                                  {botAttempt(shared(level), 1),
                                   botAttempt(shared(level), 2, Skill::Novice, 200, feedback)}));
        QMimeData files;
        for (const QString& path : {written(editor.path("broken.bricks-report"), "{"), good, good})
            files.setUrls(files.urls() << QUrl::fromLocalFile(path));
        editor.find<NumberBox>("games").setValue(2);
        editor.dialogs.click("OK");
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(editor.dialogs.allAnswered(), patience);
        VERIFY_CONTAINS(editor.dialogs.lastText, "broken.bricks-report");
        QTRY_COMPARE(cell(editor, 1, BalanceModel::Attempts), "2");
        QCOMPARE(cell(editor, 1, BalanceModel::PeopleCleared), "50%");
        QCOMPARE(cell(editor, 1, BalanceModel::GiveUps), "1");

        auto& notes = editor.find<QListWidget>("notes");
        QCOMPARE(notes.count(), 1);
        VERIFY_CONTAINS(notes.item(0)->text(), "<img src=x> too fast");
        QTest::mouseClick(notes.viewport(), Qt::LeftButton, {}, notes.visualItemRect(notes.item(0)).center());
        const auto* viewer = editor.window().findChild<ReplayWidget*>();
        QVERIFY(viewer);
        QTRY_COMPARE(viewer->game()->state().step, 130);
        VERIFY_CONTAINS(viewer->findChild<QLabel*>("replayNote")->text(), "<img src=x> too fast");
        QCOMPARE(editor.document().currentIndex(), 1U);

        editor.window().playOverlay().leave();
        const QImage plain = editor.window().canvas().grab().toImage();
        editor.find<QPushButton>("testerLosses").click();
        QVERIFY(editor.window().canvas().grab().toImage() != plain);

        setSpeed(editor, 300);
        QTRY_COMPARE(cell(editor, 1, BalanceModel::Attempts), "0 + 2 old");
        VERIFY_CONTAINS(notes.item(0)->text(), "older draft");
    }

    void theCurveAndTheReportsComeBackWithThePack()
    {
        Editor editor;
        const Pack pack = threeLevels();
        open(editor, pack);
        const QString report = editor.path("a.bricks-report");
        saveReport(report, reportOn(pack.levels[0], 0, {botAttempt(shared(pack.levels[0]), 1)}));
        editor.window().pack().testers().add({report});
        editor.window().pack().balance().setTargets({1, 7, 3});
        QTRY_VERIFY(!editor.window().pack().testers().paths().isEmpty());
        PackController& closing = editor.window().pack();
        editor.window().workspace().add().balance().setTargets({4}); // The pack will open in this tab.
        QVERIFY(editor.window().files().close(closing));
        open(editor, pack);
        QCOMPARE(editor.window().pack().balance().targets(), (std::vector{1.0, 7.0, 3.0}));
        QTRY_VERIFY(editor.findings().testerMaps);
    }
};

QTEST_MAIN(BalanceWindowTest)
#include "balance_window_test.moc"
