#pragma once

#include "game/replay.h"
#include "player/step_clock.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace bw {

class GameView;

/// Shows a recorded game: scrub, slow motion, single steps with their contacts, and take over.
class ReplayWidget : public QWidget {
    Q_OBJECT

public:
    explicit ReplayWidget(QWidget* parent = nullptr);

    void open(Replay replay);
    const Replay& replay() const { return m_replay; }
    /// At the moment that is shown; null before open().
    const Game* game() const { return m_game.get(); }
    void seek(Step step);

signals:
    void takenOver(const bw::Game& game);
    void saveRequested();
    void leaveRequested();

protected:
    void timerEvent(QTimerEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);
    void seekContact();
    void showPosition(double blend);

    Replay m_replay;
    std::unique_ptr<Game> m_game;
    StepClock m_clock;
    QBasicTimer m_frames;
    QElapsedTimer m_sinceFrame;
    GameView* m_view;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_pace;
    QPushButton* m_play = nullptr;
};

} // namespace bw
