#include "support/checks.h"
#include "support/dialogs.h"
#include "support/player_fixture.h"

#include <QTemporaryDir>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace bw;
using namespace bw::test;
using State = PlayStateMachine::State;

/// Plays with SDL's virtual gamepad, which is plugged in after the game has started.
class GamepadTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    SDL_Joystick* m_pad = nullptr;
    int m_index = -1;

    void plugIn()
    {
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        m_pad = SDL_JoystickOpen(m_index);
        QVERIFY2(m_pad, SDL_GetError());
        QTRY_VERIFY(SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(m_pad)));
    }

    void push(SDL_GameControllerButton button)
    {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(m_pad, button, state);
            QTRY_COMPARE_WITH_TIMEOUT(SDL_JoystickGetButton(m_pad, button), state, 20'000);
            QTest::qWait(1);
        }
    }

private slots:
    void initTestCase()
    {
        useHome(m_home.path());
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        QCOMPARE(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    }

    void cleanupTestCase() { SDL_Quit(); }

    void itWorksTheMenusAndPlays()
    {
        Level second = levelOf({brick(0, 0, BrickType::Normal, 99)});
        Player player({easyLevel(), second});
        plugIn();
        push(SDL_CONTROLLER_BUTTON_B);
        QTRY_COMPARE(player.state(), State::Menu);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(player.state(), State::Title);
        push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(player.state(), State::Playing);
        const GameState& game = player.widget.game()->state();
        QVERIFY(*game.board.level() == second);

        SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_RIGHTX, -30'000);
        QTRY_VERIFY(game.paddle.centre.x < 100);
        QTRY_VERIFY(game.aim < -20);
        QVERIFY(!game.firstLaunch); // The press that chose the level has not launched the ball.
        SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX, 3000); // This is within the dead zone.
        SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_RIGHTX, 0);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(game.firstLaunch.has_value());

        push(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(player.state(), State::Paused);
        for (int i = 0; i < 3; ++i)
            push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(player.state(), State::Feedback);
        push(SDL_CONTROLLER_BUTTON_B);
        QTRY_COMPARE(player.state(), State::Paused);
        for (int i = 0; i < 4; ++i)
            push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(player.state(), State::Options);
        push(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QCOMPARE(Preferences::load().volume, 75);
        push(SDL_CONTROLLER_BUTTON_B);
        push(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(player.state(), State::Playing);

        SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX, 9000);
        const double before = game.paddle.centre.x;
        QTRY_VERIFY(game.paddle.centre.x > before);
        SDL_JoystickClose(m_pad);
        SDL_JoystickDetachVirtual(m_index);
        QTest::qWait(200);
        const double unplugged = game.paddle.centre.x;
        QTest::qWait(200);
        QCOMPARE(game.paddle.centre.x, unplugged);
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
