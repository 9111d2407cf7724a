// Qt's libraries are not built for the thread sanitizer, which therefore cannot see them hand work from one
// thread to another. The functions here stand in front of those of Qt 6.4, and announce each hand-off.

#include <QCoreApplication>
#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

/// The sanitizer knows a hand-off by an address. This one stands for all that is posted to the window's
/// thread.
char postedEvents;

/// Finds the function of Qt that one in this file stands in front of.
template <class Function>
Function* functionOfQt(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

bool receiveEvent(void** arguments)
{
    const QEvent::Type type = static_cast<QEvent*>(arguments[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut)
        __tsan_acquire(&postedEvents);
    return false;
}

class AnnouncedRunnable : public QRunnable {
public:
    AnnouncedRunnable(std::function<void()> work, QThreadPool* pool) : m_work(std::move(work)), m_pool(pool)
    {
    }

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    std::function<void()> m_work;
    QThreadPool* m_pool;
};

[[maybe_unused]] const bool isRegistered =
    QInternal::registerCallback(QInternal::EventNotifyCallback, receiveEvent);

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    auto* runnable = new AnnouncedRunnable(std::move(functionToRun), this);
    __tsan_release(runnable);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool done = functionOfQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return done;
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(&postedEvents);
    functionOfQt<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase14reportFinishedEv")(this);
}

/// Whichever thread lets go of a future last destroys its result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    void* const shared = d;
    __tsan_release(shared);
    const bool isHeld =
        functionOfQt<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv")(this);
    if (!isHeld)
        __tsan_acquire(shared);
    return isHeld;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    __tsan_release(&postedEvents);
    return functionOfQt<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}
