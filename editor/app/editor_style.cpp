#include "app/editor_style.h"

#include "app/dock_tabs.h"
#include "panels/icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace bw {

QIcon EditorStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
        return lineIcon("closePanel");
    case SP_TitleBarNormalButton:
        return lineIcon("floatPanel");
    case SP_MessageBoxCritical:
        return colorIcon("error");
    case SP_MessageBoxWarning:
        return colorIcon("warning");
    case SP_MessageBoxInformation:
        return colorIcon("information");
    case SP_MessageBoxQuestion:
        return colorIcon("question");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    if (element != PE_IndicatorTabClose)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    lineIcon("closePanel")
        .paint(painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, option->rect),
               Qt::AlignCenter, option->state.testFlag(State_MouseOver) ? QIcon::Normal : QIcon::Disabled);
}

void EditorStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (element != CE_TabBarTabLabel || !tab || !showsDockIcons(widget))
        return QProxyStyle::drawControl(element, option, painter, widget);
    const bool isCurrent = tab->state.testFlag(State_Selected);
    if (isCurrent)
        painter->fillRect(tab->rect.adjusted(2, 2, -2, -2), tab->palette.highlight());
    dockIconOf(*widget, tab->tabIndex)
        .paint(painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, {18, 18}, tab->rect), Qt::AlignCenter,
               isCurrent ? QIcon::Selected : QIcon::Normal);
}

QSize EditorStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const
{
    constexpr int iconTabLength = 36; // px
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    // A tool button's arrow should stand closer to its own name than to the next button.
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        type == CT_ToolButton && button && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon &&
        button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup))
        return usual - QSize(2 * button->fontMetrics.horizontalAdvance(u' '), 0);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (type != CT_TabBarTab || !tab || !showsDockIcons(widget))
        return usual;
    const bool isUpright = tab->shape == QTabBar::RoundedEast || tab->shape == QTabBar::RoundedWest;
    return isUpright ? QSize(usual.width(), iconTabLength) : QSize(iconTabLength, usual.height());
}

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    // Several docks share one narrow row of tabs.
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    return metric == PM_TabBarTabHSpace ? usual * 2 / 3 : usual;
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const
{
    if (hint == SH_DockWidget_ButtonsHaveFrame || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace bw
