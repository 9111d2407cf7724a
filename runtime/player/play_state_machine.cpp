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
    auto* front = new QState(&m_machine);
    auto* lastInFront = new QHistoryState(front);
    auto* round = new QState(&m_machine);
    std::array<QState*, playStateCount> states{};
    const auto stateOf = [&](State id) -> QState*& { return states.at(static_cast<std::size_t>(id)); };
    for (std::size_t i = 0; i < states.size(); ++i) {
        const auto id = static_cast<State>(i);
        const bool isInFront = id == State::Menu || id == State::Title;
        states[i] = new QState(isInRound(id) ? round : isInFront ? front : &m_machine);
        connect(states[i], &QState::entered, this,
                [this, id] { emit entered(m_state = id == State::RoundOptions ? State::Options : id); });
    }
    m_machine.setInitialState(front);
    front->setInitialState(stateOf(State::Menu));
    lastInFront->setDefaultState(stateOf(State::Menu));
    round->setInitialState(stateOf(State::Playing));
    connect(round, &QState::entered, this, &PlayStateMachine::roundBegan);
    connect(round, &QState::exited, this, &PlayStateMachine::roundEnded);

    for (const PlayTransition& move : playTransitions) {
        QAbstractState* target = lastInFront;
        if (move.to)
            target = stateOf(*move.to);
        if (move.from) {
            new Transition(stateOf(*move.from), move.cause, target);
            continue;
        }
        for (QState* any : {front, stateOf(State::Options), round})
            new Transition(any, move.cause, target);
    }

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
