#pragma once

#include "tasks/task_runner.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace bw {

/// Shows a long task in the status bar, and holds all other input back while it runs. Esc cancels the task.
/// Closing a window cancels it too, and closes that window afterwards.
class TaskProgress : public QWidget {
    Q_OBJECT

public:
    explicit TaskProgress(TaskRunner& tasks);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showProgress(const QString& title, double share);
    void finish();

    TaskRunner& m_tasks;
    QLabel* m_title;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    QPointer<QWidget> m_closing;
};

} // namespace bw
