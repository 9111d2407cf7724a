#pragma once

#include "geometry/task_control.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>

namespace bw {

/// Runs one piece of work at a time on another thread, while the designer goes on editing. Nothing ever waits
/// for that work, so it must own all that it reads.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override { cancel(); }

    /// Cancels the earlier work and starts `work(TaskControl&)`. Unless it fails or is cancelled, `use` later
    /// gets its result in this thread.
    template <class Work, class Use>
    void start(Work work, Use use)
    {
        startWork([work = std::move(work), use = std::move(use)](TaskControl& control) -> Completion {
            auto result = std::make_shared<std::invoke_result_t<Work, TaskControl&>>(work(control));
            return [use, result] { use(std::move(*result)); };
        });
    }
    void cancel();
    bool isRunning() const { return m_running; }
    /// This runs from 0 to 1.
    double progress() const;

signals:
    void progressed();
    void failed(const QString& reason);

private:
    using Completion = std::function<void()>;

    void startWork(std::function<Completion(TaskControl&)> work);
    void complete();

    QFutureWatcher<Completion> m_watcher;
    bool m_running = false;
};

} // namespace bw
