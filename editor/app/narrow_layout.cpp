#include "app/narrow_layout.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>

#include <utility>

namespace bw {

NarrowLayout::NarrowLayout(QMainWindow& window, QString hostName)
    : m_window(window), m_hostName(std::move(hostName))
{
    window.installEventFilter(this);
}

QByteArray NarrowLayout::wideState() const
{
    return m_wideState.isEmpty() ? m_window.saveState() : m_wideState;
}

void NarrowLayout::setWideState(const QByteArray& state)
{
    m_wideState.clear();
    m_window.restoreState(state);
    update();
}

bool NarrowLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The window lays itself out first.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &NarrowLayout::update, Qt::QueuedConnection);
    return false;
}

void NarrowLayout::update()
{
    // The two widths differ, so that the docks do not jump to and fro at one.
    constexpr int narrowBelow = 1000; // px
    constexpr int wideFrom = 1040;
    if (!m_window.isVisible())
        return;
    if (m_wideState.isEmpty() && m_window.width() < narrowBelow) {
        m_wideState = m_window.saveState();
        gather();
    } else if (!m_wideState.isEmpty() && m_window.width() >= wideFrom) {
        m_window.restoreState(std::exchange(m_wideState, {}));
    }
}

void NarrowLayout::gather()
{
    auto* host = m_window.findChild<QDockWidget*>(m_hostName);
    if (host->isFloating() || m_window.dockWidgetArea(host) != Qt::RightDockWidgetArea)
        return;
    QDockWidget* front = nullptr;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        if (dock->isFloating() || m_window.dockWidgetArea(dock) != Qt::LeftDockWidgetArea)
            continue;
        m_window.tabifyDockWidget(host, dock);
        front = front || dock->isHidden() ? front : dock;
    }
    if (front) {
        front->raise();
        m_window.resizeDocks({front}, {m_window.height() / 2}, Qt::Vertical);
    }
}

} // namespace bw
