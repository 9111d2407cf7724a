#include "player/round_view.h"

#include "sound/cues.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace bw {
namespace {

constexpr double fastForwardPace = 3;
constexpr double easeSeconds = 1.2;
constexpr double beatSeconds = 0.6;
constexpr Step stuckSteps = 25 * stepsPerSecond;

} // namespace

RoundView::RoundView(QWidget* parent) : GameView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_frames, &FrameTimer::ticked, this, &RoundView::advance);
}

void RoundView::setPreferences(const Preferences& preferences)
{
    m_preferences = preferences;
    m_speaker.setVolume(preferences.muted ? 0 : preferences.volume);
    m_speaker.setMusicVolume(preferences.muted ? 0 : preferences.musicVolume);
    setReducedMotion(preferences.reducedMotion);
}

void RoundView::begin(Game game)
{
    setGame(&m_round.emplace(std::move(game)));
    m_clock = {};
    m_beat = 0;
    m_speaker.prepare();
    m_speaker.setMusic(m_round->state().settings().music, m_round->state().settings().musicVolume);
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
    m_controls = Controls(m_preferences); // A key that is let go meanwhile sends us no release.
    holdPointer(false);
    setCursor(running ? Qt::BlankCursor : Qt::ArrowCursor);
    if (running) {
        m_frames.start(screen()->refreshRate());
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
        QCursor::setPos(mapToGlobal(QPointF(pointerXAt(m_round->state().paddle.centre.x),
                                            fromLevel(m_round->state().paddle.centre).y())
                                        .toPoint()));
}

bool RoundView::isStuck() const
{
    return m_round && m_round->state().firstLaunch &&
           m_round->state().step - m_round->state().lastDamage > stuckSteps &&
           (m_round->state().board.requiredTotal() > 0 || m_round->state().settings().goal == Goal::Score);
}

void RoundView::step(Game& round)
{
    round.step(m_controls.next(round));
    renderer().follow(round.state());
    for (const Cue cue : cuesOf(round.state()))
        m_speaker.play(cue);
    if (std::ranges::count(round.events(), EventType::LifeLost, &Event::type) > 0 &&
        round.state().balls.empty())
        m_beat = beatSeconds;
}

void RoundView::advance(std::chrono::nanoseconds elapsed)
{
    if (!m_round)
        return;
    Game& round = *m_round;
    const double seconds = std::min(std::chrono::duration<double>(elapsed).count(), 0.1);
    m_ease = std::min(m_ease + seconds / easeSeconds, 1.0);
    if (m_beat > 0) {
        m_beat -= seconds;
        m_controls.forgetPress();
    } else if (m_running) {
        const int steps =
            m_clock.advance(elapsed, m_ease * (m_controls.isFastForwarding() ? fastForwardPace : 1));
        for (int i = 0; i < steps && round.outcome() == Outcome::Playing && m_beat <= 0; ++i)
            step(round);
    }
    renderer().particles().advance(seconds);
    emit advanced();
    present(round.outcome() == Outcome::Playing ? m_clock.blend() : 1);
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

/// It is never so low that the pointer would have to leave the view to bring the paddle to a side.
double RoundView::sensitivity() const
{
    const double fieldWidth =
        m_round ? fromLevel(m_round->state().settings().size).x() - fromLevel({}).x() : 0;
    return std::max(m_preferences.mouseSensitivity / 100.0, fieldWidth / width());
}

double RoundView::paddleXAt(double x) const
{
    return toLevel({std::lerp(width() / 2.0, x, sensitivity()), 0}).x;
}

double RoundView::pointerXAt(double x) const
{
    return std::lerp(width() / 2.0, fromLevel({x, 0}).x(), 1 / sensitivity());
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
    if (event->buttons().testFlag(Qt::RightButton) && m_round && !m_round->state().held.empty())
        return m_controls.aimAt(toLevel(event->position()));
    m_controls.pointAt(paddleXAt(event->position().x()));
    // A held pointer stays by the field, so that the paddle answers at once when it turns back.
    if (const Rect room{{pointerXAt(0), 0},
                        {pointerXAt(m_round ? m_round->state().settings().size.x : 0), double(height())}};
        mouseGrabber() == this && !room.grown(2).contains(fromQt(event->position())))
        QCursor::setPos(mapToGlobal(toQt(room.nearest(fromQt(event->position()))).toPoint()));
}

void RoundView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (event->button() != Qt::RightButton || !m_round || m_round->state().held.empty())
        m_controls.setFire(true);
}

void RoundView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_controls.setFire(false);
}

void RoundView::wheelEvent(QWheelEvent* event)
{
    constexpr double degreesPerNotch = 5;
    m_controls.turnAim(-degreesPerNotch * (event->angleDelta().x() + event->angleDelta().y()) /
                       int{QWheelEvent::DefaultDeltasPerStep});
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
