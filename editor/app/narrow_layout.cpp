#include "app/narrow_layout.h"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>

#include <algorithm>
#include <utility>

namespace bw {

NarrowLayout::NarrowLayout(QMainWindow& window, QString hostName)
    : m_window(window), m_hostName(std::move(hostName))
{
    window.installEventFilter(this);
}

QByteArray NarrowLayout::wideState() const
{
    return m_isGathered ? m_wideState : m_window.saveState();
}

void NarrowLayout::remember()
{
    m_wideState = m_window.saveState();
}

void NarrowLayout::setWideState(const QByteArray& state)
{
    m_wideState = state;
    spread();
    update();
}

bool NarrowLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The window lays itself out first. A drag between two docks ends with a release.
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::LayoutRequest ||
        type == QEvent::MouseButtonRelease)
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
    if (m_window.width() < narrowBelow) {
        if (!std::exchange(m_isGathered, true))
            gather();
    } else if (!m_isGathered) {
        remember();
    } else if (m_window.width() >= wideFrom) {
        spread();
    }
}

void NarrowLayout::spread()
{
    m_isGathered = false;
    m_window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::South);
    m_window.restoreState(m_wideState);
}

void NarrowLayout::gather()
{
    auto* host = m_window.findChild<QDockWidget*>(m_hostName);
    if (host->isFloating() || m_window.dockWidgetArea(host) != Qt::RightDockWidgetArea)
        return;
    QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    docks.removeIf([this](QDockWidget* dock) {
        return dock->isFloating() || m_window.dockWidgetArea(dock) != Qt::LeftDockWidgetArea;
    });
    if (docks.isEmpty())
        return;
    // The top one that shows stays in front. Upright tabs have room for more docks.
    const auto rankOf = [](const QDockWidget* dock) {
        return std::pair(dock->visibleRegion().isEmpty(), dock->y());
    };
    std::sort(docks.begin(), docks.end(),
              [&](const QDockWidget* a, const QDockWidget* b) { return rankOf(a) < rankOf(b); });
    // Halfway through, both columns hold a wide dock. A layout at that point would widen the window.
    m_window.layout()->setEnabled(false);
    m_window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::East);
    for (QDockWidget* dock : docks)
        m_window.tabifyDockWidget(host, dock);
    m_window.layout()->setEnabled(true);
    m_window.layout()->activate();
    docks.front()->raise();
    m_window.resizeDocks({docks.front()}, {m_window.height() / 2}, Qt::Vertical);
}

} // namespace bw
