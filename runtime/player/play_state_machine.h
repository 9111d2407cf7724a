#pragma once

#include <QStateMachine>

namespace bw {

/// The game's states. All but the menu lie inside a round, which is set up on entry and cleared on exit.
class PlayStateMachine : public QObject {
    Q_OBJECT

public:
    enum class State { Menu, Playing, Paused, Cleared, GameOver };
    Q_ENUM(State)

    enum class Trigger {
        Start, ///< A new round, from anywhere.
        Pause,
        Resume,
        Win,
        Lose,
        Quit, ///< To the menu.
    };

    explicit PlayStateMachine(QObject* parent = nullptr);

    State state() const { return m_state; }
    /// Handled by the event loop, in order. One that means nothing in the state at that time is dropped.
    void trigger(Trigger trigger);

signals:
    void roundBegan();
    void roundEnded();
    void entered(bw::PlayStateMachine::State state);

private:
    QStateMachine m_machine;
    State m_state = State::Menu;
    QList<Trigger> m_early; ///< The machine starts asynchronously, and would lose these.
};

} // namespace bw
