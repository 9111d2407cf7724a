#include "support/checks.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/player_fixture.h"

#include <QKeyEvent>
#include <QSignalSpy>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;
using State = PlayStateMachine::State;

class PlayStatesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { useHome(m_home.emplace().path()); }

    void theKeyboardLeadsThroughEveryState()
    {
        Player player({deadlyLevel(), easyLevel()});
        const QSignalSpy began(&player.widget.stateMachine(), &PlayStateMachine::roundBegan);
        const QSignalSpy ended(&player.widget.stateMachine(), &PlayStateMachine::roundEnded);
        QCOMPARE(player.state(), State::Title);
        QVERIFY(!player.widget.game());
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), State::Playing);
        QTRY_VERIFY(player.widget.game()->state().step > 0);

        player.key(Qt::Key_P);
        QCOMPARE(player.state(), State::Paused);
        const Step paused = player.widget.game()->state().step;
        QTest::qWait(60);
        QCOMPARE(player.widget.game()->state().step, paused);
        player.key(Qt::Key_Escape);
        QTRY_VERIFY(player.widget.game()->state().step > paused);
        QCOMPARE(began.size(), 1);
        QVERIFY(ended.isEmpty());

        player.playOut();
        QCOMPARE(player.state(), State::GameOver);
        player.key(Qt::Key_Space); // A late press that was meant for the ball.
        QCOMPARE(player.state(), State::GameOver);
        player.waitForCard();
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), State::Playing);
        QVERIFY(player.scores().lives() == 3);
        player.playOut();
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), State::Title);
        QCOMPARE(began.size(), 2);
        QCOMPARE(ended.size(), 2);

        player.key(Qt::Key_Right);
        player.key(Qt::Key_Return);
        player.playOut();
        QCOMPARE(player.state(), State::Cleared);
    }

    void losingTheFocusPauses()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(player.state(), State::Paused);
    }

    void aWayOutIsOfferedWhenNothingBreaks()
    {
        Player player({levelOf({wall({280, 200}, {560, 10}), brick(0, 0)})});
        player.key(Qt::Key_Return);
        player.playOut();
        VERIFY_CONTAINS(QString::fromStdString(player.widget.roundView().hud().advice), "skip");
    }

    void aCardTakesOneAnswer()
    {
        Player player(std::vector(4, easyLevel()));
        player.key(Qt::Key_Return);
        player.key(Qt::Key_P);
        for (const char* option : {"skip", "skip", "leave"})
            player.widget.findChild<QPushButton*>(option)->click();
        QTRY_VERIFY(player.widget.roundView().hud().position == "2/4");
        QCOMPARE(player.state(), State::Playing);
    }

    void aKeyThatIsStillHeldNeitherKeepsTheCardBackNorWorksIt()
    {
        Player player({easyLevel(), easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        quint64 time = 1'000'000;
        // Qt marks the one repeat as such, and misses the other.
        const auto repeat = [&](Qt::Key key) {
            for (const bool isMarked : {true, false}) {
                time += 40;
                for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
                    QKeyEvent event(type, key, {}, {}, isMarked);
                    event.setTimestamp(time);
                    QApplication::sendEvent(player.widget.windowHandle(), &event);
                }
            }
        };
        const auto isShownWhileHeld = [&] {
            repeat(Qt::Key_Right);
            return player.widget.findChild<CardOverlay*>()->isVisible();
        };
        QTRY_VERIFY(isShownWhileHeld());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return})
            repeat(key);
        QTest::qWait(5);
        QCOMPARE(player.state(), State::Cleared);
        QCOMPARE(QApplication::focusWidget()->objectName(), "restart");
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), State::Playing);
    }

    void aCardWaitsForClicksToEnd()
    {
        Player player({easyLevel(), easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        for (int click = 0; click < 30; ++click) {
            QTest::mouseClick(&player.widget.roundView(), Qt::LeftButton);
            QTest::qWait(50);
        }
        QVERIFY(!player.widget.findChild<CardOverlay*>()->isVisible());
        player.waitForCard();
    }

    void thePointerIsHeldFromTheLaunchUntilAPause()
    {
        Player player({levelOf({brick(0, 0)})});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::mouseMove(player.widget.windowHandle(), QPoint(300, 300));
        view.advance(20ms);
        QVERIFY(!QWidget::mouseGrabber());
        player.key(Qt::Key_Space);
        view.advance(20ms);
        QCOMPARE(QWidget::mouseGrabber(), &view);
        player.key(Qt::Key_P);
        QVERIFY(!QWidget::mouseGrabber());
    }

    void theMouseAndTheKeysMoveThePaddle()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        const Paddle& paddle = view.game()->state().paddle;
        QTest::mouseMove(player.widget.windowHandle(), view.fromLevel({100, 400}).toPoint());
        view.advance(20ms);
        VERIFY_NEAR(paddle.centre.x, 100, 1);
        QTest::keyPress(&view, Qt::Key_Right);
        for (int tenth = 0; tenth < 5; ++tenth)
            view.advance(100ms);
        VERIFY_NEAR(paddle.centre.x, 410, 20);
        const Step before = view.game()->state().step;
        QTest::keyPress(&view, Qt::Key_F);
        view.advance(100ms);
        QCOMPARE(view.game()->state().step - before, 36);
    }

    void theSamePaddlePathGivesTheSameGame()
    {
        Random random(1);
        const auto level = shared(randomLevel(random, 30));
        Game byKeys(level, {});
        Game byMouse(level, {});
        Controls keys;
        Controls mouse;
        keys.setFire(true);
        mouse.setFire(true);
        for (int step = 0; step < 3000; ++step) {
            if (step % 50 == 0) {
                keys.setKey(Qt::Key_Left, PlayerAction::Left, step % 100 == 0);
                keys.setKey(Qt::Key_Right, PlayerAction::Right, step % 100 != 0);
            }
            byKeys.step(keys.next(byKeys));
            mouse.pointAt(byKeys.input().x());
            byMouse.step(mouse.next(byMouse));
        }
        QVERIFY(resultOf(byKeys) == resultOf(byMouse));
        QVERIFY(byKeys.state().scoreboard.score() > 0);
    }

    void theFrameRateDoesNotChangeTheGame()
    {
        std::vector<GameResult> results;
        for (const int hertz : {30, 60, 144}) {
            RoundView view;
            view.begin(Game(shared(levelOf({brick(3, 3), brick(9, 1)})), {.balls = {{{200, 300}, 33}}}));
            view.setRunning(true);
            for (int frame = 0; frame < 3 * hertz; ++frame)
                view.advance(1'000'000'000ns / hertz + 1ns);
            results.push_back(resultOf(*view.game()));
            view.advance(5s);
            QCOMPARE(view.game()->state().step, 360 + 12);
        }
        QVERIFY(results[0] == results[1]);
        QVERIFY(results[1] == results[2]);
    }
};

QTEST_MAIN(PlayStatesTest)
#include "play_states_test.moc"
