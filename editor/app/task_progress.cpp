#include "app/task_progress.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace bw {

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
    hide();
    if (QWidget* window = std::exchange(m_closing, nullptr))
        QMetaObject::invokeMethod(window, &QWidget::close, Qt::QueuedConnection);
}

bool TaskProgress::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget == m_cancel || !m_tasks.isBusy())
        return false;
    switch (event->type()) {
    case QEvent::Close:
        if (!widget->inherits("QMainWindow"))
            return false;
        m_closing = widget;
        m_tasks.cancel();
        event->ignore();
        return true;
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
