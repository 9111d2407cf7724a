#pragma once

#include "game/replay_cursor.h"
#include "player/frame_timer.h"
#include "round/step_clock.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace bw {

class GameView;
class Timeline;

/// Shows a recorded game: scrub, slow motion, single steps with their contacts, and take over.
class ReplayWidget : public QWidget {
    Q_OBJECT

public:
    explicit ReplayWidget(QWidget* parent = nullptr);

    void open(Replay replay);
    /// Shows a tester's note above the game, until the next replay is opened.
    void setNote(const QString& text);
    const Replay& replay() const { return m_cursor->replay(); }
    /// Returns the game at the moment that is shown, or null before open().
    const Game* game() const { return m_cursor ? &m_cursor->game() : nullptr; }
    /// A long way is gone in slices, between which the window stays alive. Esc stops it.
    void seek(Step step);
    bool isSeeking() const { return m_seeking.isActive(); }

signals:
    void takenOver(const bw::Game& game);
    void saveRequested();
    void leaveRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void advance(std::chrono::nanoseconds elapsed);
    void setPlaying(bool playing);
    void seekContact();
    void seekOn();
    void stopSeeking();
    void showPosition(double blend);

    std::optional<ReplayCursor> m_cursor;
    QTimer m_seeking;
    Step m_target = 0;
    bool m_stopsAtContact = false;
    StepClock m_clock;
    FrameTimer m_frames;
    GameView* m_view;
    Timeline* m_position;
    QLabel* m_time;
    QLabel* m_note = nullptr;
    QComboBox* m_pace;
    QPushButton* m_play = nullptr;
};

} // namespace bw
