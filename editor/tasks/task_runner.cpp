#include "tasks/task_runner.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QScopedValueRollback>

#include <future>

namespace bw {
namespace {

using namespace std::chrono_literals;

constexpr auto slice = 20ms;
/// Until then, keys and clicks wait in the queue, so that a quick save swallows none of them.
constexpr auto unnoticed = 250ms;

int runningTasks = 0;

} // namespace

class TaskRunner::Control : public TaskControl {
public:
    enum class Thread { Window, Worker };

    Control(TaskRunner& runner, Thread thread) : m_runner(runner), m_thread(thread) {}

    void check() override
    {
        if (m_thread == Thread::Window && m_runner.m_sinceEvents.hasExpired(slice.count()))
            m_runner.handleEvents();
        if (m_runner.m_cancelled)
            throw TaskCancelled();
    }
    void report(double share) override
    {
        m_runner.m_share = share;
        check();
    }

private:
    TaskRunner& m_runner;
    Thread m_thread;
};

bool TaskRunner::isAnyRunning()
{
    return runningTasks > 0;
}

bool TaskRunner::run(const QString& title, const Work& work)
{
    return supervise(title, [&] {
        Control control(*this, Control::Thread::Worker);
        // The work gets a thread of its own, so that it never waits behind a playtest.
        std::future<void> done = std::async(std::launch::async, work, std::ref(control));
        while (done.wait_for(slice) != std::future_status::ready)
            handleEvents();
        done.get();
    });
}

bool TaskRunner::runInSlices(const QString& title, const Work& work)
{
    return supervise(title, [&] {
        Control control(*this, Control::Thread::Window);
        work(control);
    });
}

bool TaskRunner::supervise(const QString& title, const std::function<void()>& work)
{
    Q_ASSERT(!m_running);
    m_title = title;
    m_running = true;
    ++runningTasks;
    m_cancelled = false;
    m_share = 0;
    m_sinceStart.start();
    m_sinceEvents.start();
    const auto finish = qScopeGuard([this] {
        m_running = false;
        --runningTasks;
        emit finished();
    });
    emit started();
    try {
        work();
    } catch (const TaskCancelled&) {
        return false;
    }
    return true;
}

void TaskRunner::handleEvents()
{
    const bool isNoticed = m_sinceStart.hasExpired(unnoticed.count());
    if (isNoticed)
        emit progressed(m_title, m_share);
    QCoreApplication::processEvents(isNoticed ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    m_sinceEvents.start();
}

void TaskRunner::ask(const std::function<void()>& question)
{
    const auto askHere = std::make_shared<std::packaged_task<void()>>([&] {
        const QScopedValueRollback asking(m_asking, true);
        question();
        m_sinceStart.start();
    });
    std::future<void> answered = askHere->get_future();
    QMetaObject::invokeMethod(
        this, [askHere] { (*askHere)(); }, Qt::QueuedConnection);
    answered.get();
}

} // namespace bw
