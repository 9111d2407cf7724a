#include "player/play_state_machine.h"

#include <QAbstractTransition>
#include <QHistoryState>

namespace bw {
namespace {

QEvent::Type eventTypeOf(PlayStateMachine::Cause cause)
{
    // These events only ever go to our own machine, so they cannot clash with anybody's.
    return static_cast<QEvent::Type>(QEvent::User + static_cast<int>(cause));
}

class Transition : public QAbstractTransition {
public:
    Transition(QState* from, PlayStateMachine::Cause cause, QAbstractState* to)
        : QAbstractTransition(from), m_type(eventTypeOf(cause))
    {
        setTargetState(to);
    }

protected:
    bool eventTest(QEvent* event) override { return event->type() == m_type; }
    void onTransition(QEvent* /*event*/) override {}

private:
    QEvent::Type m_type;
};

} // namespace

PlayStateMachine::PlayStateMachine(QObject* parent) : QObject(parent)
{
    const auto addState = [this](QState* owner, State id) {
        auto* added = new QState(owner);
        connect(added, &QState::entered, this, [this, id] { emit entered(m_state = id); });
        return added;
    };
    auto* front = new QState(&m_machine);
    QState* menu = addState(front, State::Menu);
    QState* title = addState(front, State::Title);
    auto* lastInFront = new QHistoryState(front);
    QState* options = addState(&m_machine, State::Options);
    auto* round = new QState(&m_machine);
    QState* playing = addState(round, State::Playing);
    QState* paused = addState(round, State::Paused);
    QState* feedback = addState(round, State::Feedback);
    QState* cleared = addState(round, State::Cleared);
    QState* gameOver = addState(round, State::GameOver);
    QState* optionsInPause = addState(round, State::Options);
    QState* ending = addState(round, State::Ending);
    m_machine.setInitialState(front);
    front->setInitialState(menu);
    lastInFront->setDefaultState(menu);
    round->setInitialState(playing);
    connect(round, &QState::entered, this, &PlayStateMachine::roundBegan);
    connect(round, &QState::exited, this, &PlayStateMachine::roundEnded);

    for (QState* any : {front, options, round}) {
        new Transition(any, Cause::Start, round);
        new Transition(any, Cause::Quit, title);
        new Transition(any, Cause::Browse, menu);
    }
    new Transition(front, Cause::Configure, options);
    new Transition(options, Cause::Return, lastInFront);
    new Transition(paused, Cause::Configure, optionsInPause);
    new Transition(optionsInPause, Cause::Return, paused);
    new Transition(paused, Cause::Comment, feedback);
    new Transition(feedback, Cause::Return, paused);
    new Transition(cleared, Cause::Finish, ending);
    new Transition(playing, Cause::Pause, paused);
    new Transition(paused, Cause::Resume, playing);
    new Transition(playing, Cause::Win, cleared);
    new Transition(paused, Cause::Win, cleared); // The player gets here by moving on.
    new Transition(playing, Cause::Lose, gameOver);
    new Transition(paused, Cause::Lose, gameOver); // The player gets here by skipping the last level.

    connect(&m_machine, &QStateMachine::started, this, [this] {
        for (const Cause early : std::exchange(m_early, {}))
            trigger(early);
    });
    m_machine.start();
}

void PlayStateMachine::trigger(Cause cause)
{
    if (m_machine.isRunning())
        m_machine.postEvent(new QEvent(eventTypeOf(cause)));
    else
        m_early.append(cause);
}

} // namespace bw
