#include "app/pack_tabs.h"

#include "panels/level_model.h"

#include <QDir>
#include <QDropEvent>

namespace bw {

PackTabs::PackTabs(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("packs");
    setAccessibleName(tr("Open packs"));
    setDocumentMode(true);
    setExpanding(false);
    setMovable(true);
    setTabsClosable(true);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(true);
    setChangeCurrentOnDrag(true);
    for (const auto& pack : workspace.packs())
        watch(*pack);

    connect(&workspace, &Workspace::added, this, &PackTabs::watch);
    connect(&workspace, &Workspace::removed, this, &PackTabs::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &PackTabs::refresh);
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.packs()[index]); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(*m_workspace.packs()[index]); });
}

void PackTabs::watch(PackController& pack)
{
    connect(&pack, &PackController::titleChanged, this, &PackTabs::refresh);
    refresh();
}

void PackTabs::refresh()
{
    constexpr int longestName = 220; // Pixels.
    const QSignalBlocker quiet(this);
    const auto wanted = static_cast<int>(m_workspace.packs().size());
    while (count() < wanted)
        addTab({});
    while (count() > wanted)
        removeTab(count() - 1);
    for (int index = 0; index < wanted; ++index) {
        const PackController& pack = *m_workspace.packs()[index];
        QString name =
            fontMetrics().elidedText(pack.displayName().simplified(), Qt::ElideMiddle, longestName);
        setTabText(index, name.replace(u'&', "&&") + (pack.document().isModified() ? "*" : ""));
        const Origin& origin = pack.storage().origin();
        const bool hasPath = !origin.path.isEmpty() && !origin.isSample();
        setTabToolTip(index,
                      hasPath ? "<nobr>" + QDir::toNativeSeparators(origin.path).toHtmlEscaped() : QString());
    }
    setCurrentIndex(m_workspace.indexOf(m_workspace.current()));
}

void PackTabs::mouseReleaseEvent(QMouseEvent* event)
{
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0)
        emit closeRequested(*m_workspace.packs()[index]);
    else
        QTabBar::mouseReleaseEvent(event);
}

void PackTabs::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(qobject_cast<const DraggedLevels*>(event->mimeData()) != nullptr);
}

/// QTabBar follows a drag in order to switch tabs, but it refuses the drop.
bool PackTabs::event(QEvent* event)
{
    const bool handled = QTabBar::event(event);
    if (event->type() == QEvent::DragMove)
        event->setAccepted(tabAt(static_cast<QDragMoveEvent*>(event)->position().toPoint()) >= 0);
    return handled;
}

void PackTabs::dropEvent(QDropEvent* event)
{
    const auto* dragged = qobject_cast<const DraggedLevels*>(event->mimeData());
    const int index = tabAt(event->position().toPoint());
    if (!dragged || index < 0)
        return;
    PackController& pack = *m_workspace.packs()[index];
    m_workspace.setCurrent(pack);
    dragged->dropInto(pack.document(), pack.document().levels().size());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace bw
