#pragma once

#include <QStateMachine>

namespace bw {

/// Holds the game's states. All but the menu lie inside a round, which is set up on entry and cleared on
/// exit.
class PlayStateMachine : public QObject {
    Q_OBJECT

public:
    enum class State { Menu, Playing, Paused, Cleared, GameOver };
    Q_ENUM(State)

    enum class Cause {
        Start, ///< This starts a new round from any state.
        Pause,
        Resume,
        Win,
        Lose,
        Quit, ///< This leads to the menu.
    };

    explicit PlayStateMachine(QObject* parent = nullptr);

    State state() const { return m_state; }
    /// The event loop handles causes in order. One that means nothing in the state at that time is dropped.
    void trigger(Cause cause);

signals:
    void roundBegan();
    void roundEnded();
    void entered(bw::PlayStateMachine::State state);

private:
    QStateMachine m_machine;
    State m_state = State::Menu;
    QList<Cause> m_early; ///< The machine starts asynchronously, and would lose these.
};

} // namespace bw
