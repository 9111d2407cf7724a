#pragma once

#include <exception>

namespace bw {

/// Ends work that has been cancelled. It has then changed nothing.
class TaskCancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets whoever started some long work watch it and stop it. This base class does neither.
/// The work may call it from several threads at once.
class TaskControl {
public:
    TaskControl() = default;
    TaskControl(const TaskControl&) = delete;
    TaskControl& operator=(const TaskControl&) = delete;
    virtual ~TaskControl() = default;

    /// Use this for work that nobody watches.
    static TaskControl& none();

    /// The work calls this every few milliseconds. It throws TaskCancelled if the work should stop.
    virtual void check() {}
    /// Does the same, and says that this share of the work is done, from 0 to 1.
    virtual void report(double /*share*/) { check(); }
};

inline TaskControl& TaskControl::none()
{
    static TaskControl control;
    return control;
}

/// Reports one part of some larger work, which takes the shares from `from` to `to` of the whole.
class TaskPart : public TaskControl {
public:
    TaskPart(TaskControl& whole, double from, double to) : m_whole(whole), m_from(from), m_to(to) {}

    void check() override { m_whole.check(); }
    void report(double share) override { m_whole.report(m_from + (m_to - m_from) * share); }

private:
    TaskControl& m_whole;
    double m_from;
    double m_to;
};

} // namespace bw
