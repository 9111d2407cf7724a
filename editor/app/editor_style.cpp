#include "app/editor_style.h"

#include "panels/icons.h"

#include <QStyleOption>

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

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    // Several docks share one narrow row of tabs.
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    return metric == PM_TabBarTabHSpace ? usual * 2 / 3 : usual;
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const
{
    if (hint == SH_DockWidget_ButtonsHaveFrame || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace bw
