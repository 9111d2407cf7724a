#include "player/round_view.h"

#include "render/qt_types.h"
#include "screens/keys.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace bw {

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
    setGame(&m_round.emplace(std::move(game)).game());
    m_speaker.prepare();
    m_speaker.setMusic(m_round->game().state().settings().music,
                       m_round->game().state().settings().musicVolume);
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
    if (m_round)
        m_round->setRunning(running, m_preferences.keySpeed / 100.0);
    holdPointer(false);
    setCursor(running ? Qt::BlankCursor : Qt::ArrowCursor);
    if (running) {
        m_frames.start(screen()->refreshRate());
    } else if (!m_round || m_round->game().outcome() == Outcome::Playing) {
        m_frames.stop(); // After a win or a loss, the last sparks still fly.
    }
}

void RoundView::easeIn()
{
    if (!m_round)
        return;
    m_round->easeIn();
    if (underMouse() && !m_round->game().state().balls.empty())
        QCursor::setPos(mapToGlobal(QPointF(pointerXAt(m_round->game().state().paddle.centre.x),
                                            fromLevel(m_round->game().state().paddle.centre).y())
                                        .toPoint()));
}

void RoundView::setPad(const PadState& now, const PadState& before)
{
    if (m_round)
        m_round->controls().setPad(now, before);
}

bool RoundView::setKey(const QKeyEvent& event, bool down)
{
    const int key = gameKeyOf(event);
    const std::optional<PlayerAction> action = m_preferences.keys.actionOf(key);
    if (!m_round || !action || action == PlayerAction::Pause)
        return false;
    if (down && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
        key != event.key())
        return false; // On a French keyboard, Ctrl+Q is in the place of A.
    if (!event.isAutoRepeat())
        m_round->controls().setKey(key, *action, down);
    return true;
}

void RoundView::advance(std::chrono::nanoseconds elapsed)
{
    if (!m_round)
        return;
    Round& round = *m_round;
    const bool hasEnded = round.advance(elapsed, renderer(), [this](Cue cue) { m_speaker.play(cue); });
    emit advanced();
    present(round.blend());
    holdPointer(round.isRunning() && round.controls().followsPointer() && round.game().state().firstLaunch);
    if (hasEnded)
        emit finished();
    if (!isRunning() && renderer().particles().isEmpty())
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
        m_round ? fromLevel(m_round->game().state().settings().size).x() - fromLevel({}).x() : 0;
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
    event->setAccepted(isRunning() && setKey(*event, true));
}

void RoundView::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(setKey(*event, false));
}

void RoundView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_round)
        return;
    if (event->buttons().testFlag(Qt::RightButton) && !m_round->game().state().held.empty())
        return m_round->controls().aimAt(toLevel(event->position()));
    m_round->controls().pointAt(paddleXAt(event->position().x()));
    // A held pointer stays by the field, so that the paddle answers at once when it turns back.
    if (const Rect room{{pointerXAt(0), 0},
                        {pointerXAt(m_round->game().state().settings().size.x), double(height())}};
        mouseGrabber() == this && !room.grown(2).contains(fromQt(event->position())))
        QCursor::setPos(mapToGlobal(toQt(room.nearest(fromQt(event->position()))).toPoint()));
}

void RoundView::mousePressEvent(QMouseEvent* event)
{
    if (!m_round)
        return;
    mouseMoveEvent(event);
    if (event->button() != Qt::RightButton || m_round->game().state().held.empty())
        m_round->controls().setFire(true);
}

void RoundView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (!m_round)
        return;
    m_round->controls().setFire(false);
}

void RoundView::wheelEvent(QWheelEvent* event)
{
    if (!m_round)
        return;
    constexpr double degreesPerNotch = 5;
    m_round->controls().turnAim(-degreesPerNotch * (event->angleDelta().x() + event->angleDelta().y()) /
                                int{QWheelEvent::DefaultDeltasPerStep});
}

/// Where the pointer cannot be held, the paddle would stand still while the ball is lost.
void RoundView::leaveEvent(QEvent* /*event*/)
{
    if (m_round && isRunning() && m_round->controls().followsPointer() && mouseGrabber() != this &&
        !m_round->game().state().balls.empty())
        emit controlLost();
}

void RoundView::focusOutEvent(QFocusEvent* /*event*/)
{
    if (isRunning())
        emit controlLost();
}

} // namespace bw
