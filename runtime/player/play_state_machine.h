#pragma once

#include <QStateMachine>

namespace bw {

/// Holds the game's states. The menu lists the packs, and each pack has a title screen. The other states lie
/// inside a round, which is set up on entry and cleared on exit. The options can be reached from both.
class PlayStateMachine : public QObject {
    Q_OBJECT

public:
    enum class State { Menu, Title, Options, Playing, Paused, Feedback, Cleared, GameOver, Ending };
    Q_ENUM(State)

    enum class Cause {
        Start, ///< This starts a new round from any state.
        Pause,
        Resume,
        Win,
        Lose,
        Finish, ///< This leads from the last level's result to the ending.
        Quit,   ///< This leads from any state to the title screen.
        Browse, ///< This leads from any state to the menu.
        Configure,
        Comment, ///< This leads from the pause to the page for notes.
        Return,  ///< This leads from that page or the options back to where they were opened.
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
