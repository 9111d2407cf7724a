#include "support/dialogs.h"
#include "support/player_fixture.h"
#include "wording/language.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTranslator>
#include <QVBoxLayout>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;

/// The player under other keyboards, other desktops and other programs.
class InputTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    /// `scanCode` is the key's place, as X11 numbers it.
    static void send(Player& player, QEvent::Type type, int key, quint32 scanCode)
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        QTest::qWait(1);
        player.widget.roundView().advance(50ms);
    }

    static double paddleX(const Player& player) { return player.widget.game()->state().paddle.centre.x; }

private slots:
    void init() { useHome(m_home.emplace().path()); }
    void cleanup() { useLanguage(QLocale(QLocale::English)); }

    void theLetterKeysWorkInAnyScript()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        send(player, QEvent::KeyPress, u'Ф', 38);
        send(player, QEvent::KeyRelease, u'Ф', 38);
        const double left = paddleX(player);
        QVERIFY(left < 280);
        send(player, QEvent::KeyPress, u'В', 40);
        send(player, QEvent::KeyRelease, u'В', 40);
        QVERIFY(paddleX(player) > left);
        send(player, QEvent::KeyPress, u'Ь', 58);
        QVERIFY(Preferences::load().muted);
        send(player, QEvent::KeyPress, u'З', 33);
        QCOMPARE(player.state(), PlayStateMachine::State::Paused);
    }

    void twoKeysForOneDirectionDoNotStopEachOther()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        send(player, QEvent::KeyPress, Qt::Key_Right, 114);
        send(player, QEvent::KeyPress, Qt::Key_D, 40);
        send(player, QEvent::KeyRelease, Qt::Key_D, 40);
        const double before = paddleX(player);
        player.widget.roundView().advance(50ms);
        QVERIFY(paddleX(player) > before + 20);
    }

    void aPointerThatCannotBeHeldPausesAsItLeaves()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::mouseClick(&view, Qt::LeftButton);
        view.advance(50ms);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&view, &leave);
        QTest::qWait(1);
        QCOMPARE(player.state(), PlayStateMachine::State::Playing);
        view.releaseMouse(); // As on Wayland, which allows no grab.
        QApplication::sendEvent(&view, &leave);
        QTRY_COMPARE(player.state(), PlayStateMachine::State::Paused);
    }

    void theMenuShowsWholeKoreanNames()
    {
        useLanguage(QLocale(QLocale::Korean));
        const auto menuWith = [](const char* name) {
            Level level = easyLevel();
            level.settings.name = name;
            const Player player({level});
            auto* levels = player.widget.findChild<QListView*>("levelChoices");
            const QRect item = levels->visualRect(levels->model()->index(0, 0));
            return levels->viewport()->grab(item.adjusted(0, item.height() - 50, 0, 0)).toImage();
        };
        QVERIFY(menuWith("처음 만나는 벽") == menuWith("처음 만나는 벽"));
        QVERIFY(menuWith("처음 만나는 벽") != menuWith("처음 만나는 공"));
    }

    void aProgramThatEmbedsThePlayerIsLeftAlone()
    {
        const QPointer<QTranslator> theirs = new QTranslator(qApp);
        useLanguage(QLocale(QLocale::German));
        useLanguage(QLocale(QLocale::Korean));
        QVERIFY(theirs);

        QWidget host;
        auto* player = new PlayWidget;
        (new QVBoxLayout(&host))->addWidget(player);
        host.show();
        const QSignalSpy asked(player, &PlayWidget::quitRequested);
        QTest::keyClick(player, Qt::Key_Q, Qt::ControlModifier);
        QTest::keyClick(player, Qt::Key_F11);
        QVERIFY(host.isVisible());
        QVERIFY(!host.isFullScreen());
        QCOMPARE(asked.count(), 1);
    }
};

QTEST_MAIN(InputTest)
#include "input_test.moc"
