#include "app/when_idle.h"

#include "tasks/task_runner.h"

#include <QApplication>
#include <QTimer>

namespace bw {

void whenIdle(QObject& context, const std::function<void()>& act, const std::function<bool()>& isReady)
{
    constexpr int retry = 50; // Milliseconds.
    QTimer::singleShot(retry, &context, [&context, act, isReady] {
        if (QApplication::activeModalWidget() || TaskRunner::isAnyRunning() || (isReady && !isReady()))
            whenIdle(context, act, isReady);
        else
            act();
    });
}

} // namespace bw
