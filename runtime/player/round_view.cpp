#include "player/round_view.h"

#include "sound/cues.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace bw {
namespace {

constexpr double fastForwardPace = 3;
constexpr double easeSeconds = 1.2;
constexpr Step stuckSteps = 25 * stepsPerSecond;

} // namespace

RoundView::RoundView(QWidget* parent) : GameView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void RoundView::begin(Game game)
{
    setGame(&m_round.emplace(std::move(game)));
    m_clock = {};
    m_speaker.prepare();
}

void RoundView::end()
{
    setRunning(false);
    m_frames.stop();
    setGame(nullptr);
    m_round.reset();
}

void RoundView::setRunning(bool running)
{
    m_running = running;
    m_controls = {}; // A key that is let go meanwhile sends us no release.
    holdPointer(false);
    setCursor(running ? Qt::BlankCursor : Qt::ArrowCursor);
    if (running) {
        m_sinceFrame.start();
        m_frames.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 30.0, 240.0)),
                       Qt::PreciseTimer, this);
    } else if (!m_round || m_round->outcome() == Outcome::Playing) {
        m_frames.stop(); // After a win or a loss, the last sparks still fly.
    }
}

void RoundView::easeIn()
{
    m_ease = 1;
    if (!m_round || m_round->state().balls.empty())
        return;
    m_ease = 0;
    if (underMouse())
        QCursor::setPos(mapToGlobal(fromLevel(m_round->state().paddle.centre).toPoint()));
}

bool RoundView::isStuck() const
{
    return m_round && m_round->state().firstLaunch &&
           m_round->state().step - m_round->state().lastDamage > stuckSteps &&
           (m_round->state().board.requiredTotal() > 0 || m_round->state().settings().goal == Goal::Score);
}

void RoundView::advance(std::chrono::nanoseconds elapsed)
{
    if (!m_round)
        return;
    Game& round = *m_round;
    const double seconds = std::min(std::chrono::duration<double>(elapsed).count(), 0.1);
    m_ease = std::min(m_ease + seconds / easeSeconds, 1.0);
    const int steps =
        m_running ? m_clock.advance(elapsed, m_ease * (m_controls.isFastForwarding() ? fastForwardPace : 1))
                  : 0;
    for (int i = 0; i < steps && round.outcome() == Outcome::Playing; ++i) {
        round.step(m_controls.next(round));
        renderer().follow(round.state());
        for (const Cue cue : cuesOf(round.state()))
            m_speaker.play(cue);
    }
    renderer().particles().advance(seconds);
    present(round.outcome() == Outcome::Playing ? m_clock.blend() : 1);
    emit advanced();
    holdPointer(m_running && m_controls.followsPointer() && round.state().firstLaunch);
    if (round.outcome() != Outcome::Playing && std::exchange(m_running, false)) {
        m_speaker.play({round.outcome() == Outcome::Cleared ? Sound::Cleared : Sound::GameOver});
        emit finished();
    }
    if (!m_running && renderer().particles().isEmpty())
        m_frames.stop();
}

/// Keeps the paddle following, and clicks off other windows, when the pointer strays out of ours.
void RoundView::holdPointer(bool hold)
{
    if (hold == (mouseGrabber() == this) ||
        QGuiApplication::platformName().startsWith("wayland")) // It allows no grabs.
        return;
    if (hold && isVisible())
        grabMouse(Qt::BlankCursor);
    else
        releaseMouse();
}

void RoundView::timerEvent(QTimerEvent* /*event*/)
{
    const std::chrono::nanoseconds elapsed(m_sinceFrame.nsecsElapsed());
    m_sinceFrame.start();
    advance(elapsed);
}

void RoundView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_running && m_controls.setKey(*event, true));
}

void RoundView::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_controls.setKey(*event, false));
}

void RoundView::mouseMoveEvent(QMouseEvent* event)
{
    m_controls.pointAt(toLevel(event->position()).x);
    // A held pointer stays by the field, so that the paddle answers at once when it turns back.
    if (const Rect room{
            {fromLevel({}).x(), 0},
            {fromLevel(m_round ? m_round->state().settings().size : Vec2{}).x(), double(height())}};
        mouseGrabber() == this && !room.grown(2).contains(fromQt(event->position())))
        QCursor::setPos(mapToGlobal(toQt(room.nearest(fromQt(event->position()))).toPoint()));
}

void RoundView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_controls.setFire(true);
}

void RoundView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_controls.setFire(false);
}

/// Where the pointer cannot be held, the paddle would stand still while the ball is lost.
void RoundView::leaveEvent(QEvent* /*event*/)
{
    if (m_running && m_controls.followsPointer() && mouseGrabber() != this && m_round &&
        !m_round->state().balls.empty())
        emit controlLost();
}

void RoundView::focusOutEvent(QFocusEvent* /*event*/)
{
    if (m_running)
        emit controlLost();
}

} // namespace bw
