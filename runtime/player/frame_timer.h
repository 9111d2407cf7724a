#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QObject>

#include <chrono>

namespace bw {

/// Says when frames are due. A timer counts whole milliseconds, so each wait is rounded, and the next one
/// makes up for that.
class FrameSchedule {
public:
    explicit FrameSchedule(double hertz = 60);

    /// Returns how long to wait for the next frame. `now` counts from the start. Frames that were missed are
    /// dropped.
    std::chrono::milliseconds nextWait(std::chrono::nanoseconds now);

private:
    std::chrono::nanoseconds m_period;
    std::chrono::nanoseconds m_due{};
};

/// Ticks at the rate of a screen.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    void start(double hertz);
    void stop() { m_timer.stop(); }
    bool isActive() const { return m_timer.isActive(); }

signals:
    void ticked(std::chrono::nanoseconds sinceLastTick);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void wait();

    FrameSchedule m_schedule;
    QBasicTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_lastTick{};
};

} // namespace bw
