#include "app/file_drop_filter.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QMimeData>

namespace bw {

FileDropFilter::FileDropFilter(QWidget& window) : m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileDropFilter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter || !watched->isWidgetType() || watched == &m_window)
        return false;
    const QWidget* holder = static_cast<QWidget*>(watched)->window();
    const bool isOurs = holder == &m_window || qobject_cast<const QDockWidget*>(holder);
    if (!isOurs || !static_cast<QDragEnterEvent*>(event)->mimeData()->urls().value(0).isLocalFile())
        return false;
    event->ignore(); // Qt then asks the widget's parent.
    return true;
}

} // namespace bw
