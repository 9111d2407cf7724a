#pragma once

#include "geometry/task_control.h"

#include <QElapsedTimer>
#include <QObject>

#include <atomic>
#include <functional>
#include <optional>

namespace bw {

/// Runs the long work that the designer waits for, and keeps the window alive meanwhile. The caller waits
/// too, so the work may refer to the caller's variables. Whoever shows the progress must hold other input
/// back while isBusy() is true.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(TaskControl&)>;

    /// Does the work on another thread, so it must keep to snapshots. Returns false if the work stopped
    /// because it was cancelled. Any other exception of the work is thrown here.
    [[nodiscard]] bool run(const QString& title, const Work& work);
    /// Runs work that has a result, and gives none if it was cancelled.
    template <class Function, class Result = std::invoke_result_t<Function, TaskControl&>>
    [[nodiscard]] std::optional<Result> compute(const QString& title, const Function& function)
    {
        std::optional<Result> result;
        const auto work = [&](TaskControl& control) {
            result = function(control);
            control.check();
        };
        return run(title, work) ? std::move(result) : std::nullopt;
    }
    /// Does the same as run() on this thread, for work that changes the document. Events are handled whenever
    /// the work asks its control, so the document must be consistent at those moments.
    [[nodiscard]] bool runInSlices(const QString& title, const Work& work);

    /// The work of run() may call this to show a dialog in the window's thread. It waits for the answer.
    void ask(const std::function<void()>& question);

    void cancel() { m_cancelled = true; }
    /// Says whether the runner of any window is at work. A dialog must not open by itself meanwhile.
    static bool isAnyRunning();
    bool isRunning() const { return m_running; }
    /// Says whether work is running and is not waiting for an answer.
    bool isBusy() const { return m_running && !m_asking; }

signals:
    void started();
    /// This comes only once the work has taken long enough to be noticed. The share runs from 0 to 1.
    void progressed(const QString& title, double share);
    void finished();

private:
    class Control;

    bool supervise(const QString& title, const std::function<void()>& work);
    void handleEvents();

    QString m_title;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceEvents;
    bool m_running = false;
    bool m_asking = false;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_share = 0;
};

} // namespace bw
