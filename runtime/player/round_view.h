#pragma once

#include "gameview/game_view.h"
#include "player/frame_timer.h"
#include "round/round.h"
#include "screens/preferences.h"
#include "sound/speaker.h"

namespace bw {

/// Runs one game in real time, under the mouse and the keys.
class RoundView : public GameView {
    Q_OBJECT

public:
    explicit RoundView(QWidget* parent = nullptr);

    void begin(Game game);
    void end();
    /// Returns null between rounds.
    const Game* game() const { return m_round ? &m_round->game() : nullptr; }
    const Round* round() const { return m_round ? &*m_round : nullptr; }
    /// The game advances only while this is on.
    void setRunning(bool running);
    /// If balls are in flight, starts slowly and with the pointer on the paddle, so that the player finds
    /// them.
    void easeIn();
    Speaker& speaker() { return m_speaker; }
    void setPreferences(const Preferences& preferences);
    void setPad(const PadState& now, const PadState& before);
    /// Lets this much time pass. The frame timer calls it.
    void advance(std::chrono::nanoseconds elapsed);

signals:
    void advanced();
    /// This comes once, when the game is won or lost.
    void finished();
    /// The player can no longer steer: the focus has gone, or the pointer has left.
    void controlLost();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void holdPointer(bool hold);
    /// These lead from the pointer's x to the paddle's, and back.
    double paddleXAt(double x) const;
    double pointerXAt(double x) const;
    double sensitivity() const;
    /// Returns whether the key is one of ours.
    bool setKey(const QKeyEvent& event, bool down);
    bool isRunning() const { return m_round && m_round->isRunning(); }

    std::optional<Round> m_round;
    Preferences m_preferences;
    Speaker m_speaker;
    FrameTimer m_frames;
};

} // namespace bw
