#include "analysis/playtest.h"
#include "campaign/playable_pack.h"
#include "formats/replay_file.h"
#include "gameview/game_view.h"
#include "player/replay_widget.h"
#include "player/timeline.h"
#include "support/dialogs.h"
#include "support/levels.h"

#include <QPushButton>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class ReplayViewerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void init() { useHome(m_home.path()); }

    void aReplayCanBeScrubbedSteppedAndTakenOver()
    {
        const Replay replay = recordGame(shippedPacks().at(0).levels.at(0), {}, 0);
        ReplayWidget widget;
        widget.open(replay);
        widget.seek(replay.result.steps);
        QVERIFY(resultOf(*widget.game()) == replay.result);
        widget.seek(500);
        widget.findChild<QPushButton*>("stepBack")->click();
        QCOMPARE(widget.game()->state().step, 499);
        widget.findChild<QPushButton*>("contact")->click();
        QVERIFY(widget.game()->state().step > 499);
        QVERIFY(!widget.game()->events().empty());
        std::optional<Game> taken;
        connect(&widget, &ReplayWidget::takenOver, this, [&](const Game& game) { taken = game; });
        widget.findChild<QPushButton*>("takeOver")->click();
        QVERIFY(taken);
        for (int step = 0; step < 500; ++step)
            taken->step(Input::at(step, true));
        QVERIFY(rerun(replayOf(*taken)) == resultOf(*taken));
    }

    void aReplayIsJudgedByWhetherItMatches()
    {
        const auto adviceAtTheEnd = [](const char* name) {
            ReplayWidget widget;
            widget.open(loadReplay(QStringLiteral(SOURCE_DIR "/tests/release/0.1.0/") + name));
            widget.seek(widget.replay().result.steps);
            return widget.findChild<GameView*>()->hud().advice;
        };
        QCOMPARE(adviceAtTheEnd("replays/window-1-won.replay"), "Recorded result: Cleared, score 200");
        QVERIFY(adviceAtTheEnd("changed/last-ball-mid-chain.replay").ends_with("ends differently"));
    }

    void theTimelineMarksTriggersAndLostLives()
    {
        Level level = levelOf({brick(0, 0)}, Floor::Open);
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Say, 0, 3).text = "Hello";
        Run run(level, {{{50, 300}, 180}});
        QVERIFY(run.waitFor(EventType::LifeLost));
        const Step lost = run.state().step;
        run.wait(5);
        ReplayWidget widget;
        widget.show();
        widget.open(replayOf(run.game));
        auto* timeline = widget.findChild<Timeline*>();
        QTRY_VERIFY(timeline->isComplete());
        QCOMPARE(timeline->marks().size(), 2U);
        QCOMPARE(timeline->marks()[0].step, lost);
        QCOMPARE(timeline->marks()[1].trigger, 0U);
        const int x = 7 + (timeline->width() - 14) * 3 * stepsPerSecond / timeline->maximum();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {x + 3, 2});
        QCOMPARE(widget.game()->state().step, 2 * stepsPerSecond);
    }
};

QTEST_MAIN(ReplayViewerTest)
#include "replay_viewer_test.moc"
