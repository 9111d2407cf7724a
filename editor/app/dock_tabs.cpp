#include "app/dock_tabs.h"

#include "panels/icons.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStyle>
#include <QTabBar>

#include <utility>

namespace bw {
namespace {

/// While Qt measures a tab, its text is a shortened one. Its tip always has the whole title.
QString wholeTitleOf(const QTabBar& bar, int tab)
{
    return bar.tabToolTip(tab).isEmpty() ? bar.tabText(tab) : bar.tabToolTip(tab);
}

} // namespace

bool showsDockIcons(const QWidget* widget)
{
    const auto* bar = qobject_cast<const QTabBar*>(widget);
    if (!bar || !qobject_cast<const QMainWindow*>(bar->parentWidget()))
        return false;
    if (bar->shape() == QTabBar::RoundedEast || bar->shape() == QTabBar::RoundedWest)
        return true;
    const int padding = bar->style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, bar);
    int needed = 0;
    for (int tab = 0; tab < bar->count(); ++tab)
        needed += bar->fontMetrics().size(Qt::TextShowMnemonic, wholeTitleOf(*bar, tab)).width() + padding;
    return needed > bar->width();
}

QIcon dockIconOf(const QWidget& widget, int tab)
{
    Q_ASSERT(showsDockIcons(&widget));
    const QString title = wholeTitleOf(static_cast<const QTabBar&>(widget), tab);
    for (const auto* dock : widget.parentWidget()->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        if (dock->windowTitle() != title)
            continue;
        for (const auto& [name, tool] :
             {std::pair("triggersDock", "trigger"), std::pair("playtestDock", "playtest"),
              std::pair("findDock", "search")}) {
            if (dock->objectName() == QLatin1String(name))
                return lineIcon(tool);
        }
        return lineIcon(qPrintable(dock->objectName()));
    }
    return {};
}

} // namespace bw
