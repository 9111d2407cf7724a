#include "player/frame_timer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bw {

FrameSchedule::FrameSchedule(double hertz) : m_period(std::llround(1e9 / std::clamp(hertz, 24.0, 500.0))) {}

std::chrono::milliseconds FrameSchedule::nextWait(std::chrono::nanoseconds now)
{
    m_due = std::max(m_due + m_period, now);
    return std::chrono::round<std::chrono::milliseconds>(m_due - now);
}

void FrameTimer::start(double hertz)
{
    m_schedule = FrameSchedule(hertz);
    m_clock.start();
    m_lastTick = {};
    wait();
}

void FrameTimer::wait()
{
    m_timer.start(static_cast<int>(m_schedule.nextWait(m_lastTick).count()), Qt::PreciseTimer, this);
}

void FrameTimer::timerEvent(QTimerEvent* /*event*/)
{
    const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
    const std::chrono::nanoseconds elapsed = now - std::exchange(m_lastTick, now);
    wait();
    emit ticked(elapsed);
}

} // namespace bw
