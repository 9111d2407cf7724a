#include "app/task_progress.h"

#include "app/when_idle.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QProgressBar>
#include <QPushButton>
#include <QWindow>

namespace bw {
namespace {

/// Qt sends a close event to the QWindow first, and to its widget only if that is not closing already.
QWidget* mainWindowOf(const QObject* receiver)
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow*>(window) && (window == receiver || window->windowHandle() == receiver))
            return window;
    }
    return nullptr;
}

} // namespace

TaskProgress::TaskProgress(TaskRunner& tasks)
    : m_tasks(tasks), m_title(new QLabel), m_bar(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel (Esc)")))
{
    setObjectName("taskProgress");
    m_title->setTextFormat(Qt::PlainText);
    m_bar->setFixedWidth(160);
    m_cancel->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_bar, m_cancel}) {
        part->setFixedHeight(fontMetrics().height() + 2); // A taller status bar would resize the canvas.
        row->addWidget(part);
    }
    hide();
    connect(m_cancel, &QPushButton::clicked, &tasks, &TaskRunner::cancel);
    connect(&tasks, &TaskRunner::started, this, [this] { qApp->installEventFilter(this); });
    connect(&tasks, &TaskRunner::progressed, this, &TaskProgress::showProgress);
    connect(&tasks, &TaskRunner::finished, this, &TaskProgress::finish);
}

void TaskProgress::showProgress(const QString& title, double share)
{
    m_title->setText(title + QStringLiteral("…"));
    m_bar->setMaximum(share > 0 ? 100 : 0);
    m_bar->setValue(static_cast<int>(100 * share));
    show();
}

void TaskProgress::finish()
{
    qApp->removeEventFilter(this);
    m_closing = nullptr;
    hide();
}

bool TaskProgress::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_tasks.isBusy())
        return false;
    if (QWidget* closing = event->type() == QEvent::Close ? mainWindowOf(watched) : nullptr) {
        if (closing == window())
            m_tasks.cancel();
        // A window that is deleted on closing must not go while a dialog or a task is on the stack.
        if (m_closing != closing)
            whenIdle(*closing, [closing] { closing->close(); });
        m_closing = closing;
        event->ignore();
        return true;
    }
    if (!watched->isWidgetType() || watched == m_cancel)
        return false;
    switch (event->type()) {
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            m_tasks.cancel();
        return true;
    case QEvent::ShortcutOverride:
        event->accept(); // The key then arrives as a press, and runs no command.
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::ContextMenu:
    case QEvent::InputMethod:
    case QEvent::DragEnter:
    case QEvent::Drop:
        return true;
    default:
        return false;
    }
}

} // namespace bw
