#pragma once

#include "canvas/canvas.h"

#include <QElapsedTimer>

class QLabel;
class QSlider;
class QToolButton;

namespace bw {

/// Sets the time at which the canvas shows all that moves, or lets it run.
class TimeSlider : public QWidget {
    Q_OBJECT

public:
    explicit TimeSlider(Canvas& canvas);

    void setController(PackController& controller);
    /// Starts the preview, or stops it and goes back to the start.
    void toggle();

protected:
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updateRange();
    void showTime();
    void advance();
    void stop();

    Canvas& m_canvas;
    ControllerPointer m_controller{this};
    QToolButton* m_run;
    QSlider* m_slider;
    QLabel* m_time;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace bw
