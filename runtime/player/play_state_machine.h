#pragma once

#include "round/play_states.h"

#include <QStateMachine>

namespace bw {

/// Runs the game's states. It tells of the options as State::Options, also where they lie inside a round.
class PlayStateMachine : public QObject {
    Q_OBJECT

public:
    using State = PlayState;
    using Cause = PlayCause;

    explicit PlayStateMachine(QObject* parent = nullptr);

    State state() const { return m_state; }
    /// The event loop handles causes in order. One that means nothing in the state at that time is dropped.
    void trigger(Cause cause);

signals:
    void roundBegan();
    void roundEnded();
    void entered(bw::PlayState state);

private:
    QStateMachine m_machine;
    State m_state = State::Menu;
    QList<Cause> m_early; ///< The machine starts asynchronously, and would lose these.
};

} // namespace bw
