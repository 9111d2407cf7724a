#include "tasks/background_job.h"

#include "wording/messages.h"

#include <QCoreApplication>
#include <QPromise>
#include <QThreadPool>

namespace bw {
namespace {

constexpr int progressSteps = 1000;

template <class Result>
class PromiseControl : public TaskControl {
public:
    explicit PromiseControl(QPromise<Result>& promise) : m_promise(promise)
    {
        promise.setProgressRange(0, progressSteps);
    }

    void check() override
    {
        if (m_promise.isCanceled())
            throw TaskCancelled();
    }
    void report(double share) override
    {
        m_promise.setProgressValue(static_cast<int>(share * progressSteps));
        check();
    }

private:
    QPromise<Result>& m_promise;
};

/// Qt's own pool has one thread for each core, so a check there could wait behind the playtests of other
/// tabs.
QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        constexpr int mostJobs = 32;
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(mostJobs);
        return created;
    }();
    return *pool;
}

} // namespace

BackgroundJob::BackgroundJob()
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJob::complete);
}

void BackgroundJob::startWork(std::function<Completion(TaskControl&)> work)
{
    cancel();
    const auto promise = std::make_shared<QPromise<Completion>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    m_running = true;
    jobPool().start([this, promise, work = std::move(work)] {
        try {
            PromiseControl control(*promise);
            control.check();
            promise->addResult(work(control));
        } catch (const TaskCancelled&) { // Nobody is waiting for a result any more.
        } catch (const std::exception& error) {
            promise->addResult(Completion([this, reason = describe(error)] { emit failed(reason); }));
        }
        promise->finish();
    });
}

void BackgroundJob::complete()
{
    if (!std::exchange(m_running, false))
        return;
    const Completion completion = m_watcher.result();
    completion();
}

void BackgroundJob::cancel()
{
    if (std::exchange(m_running, false))
        m_watcher.cancel();
}

double BackgroundJob::progress() const
{
    return m_running ? static_cast<double>(m_watcher.progressValue()) / progressSteps : 0;
}

} // namespace bw
