#pragma once

#include <QIcon>

class QWidget;

namespace bw {

/// Says whether the widget is the tab bar of some docks, and shows their icons in place of their names. It
/// does so when it stands upright, or has no room for the whole names.
[[nodiscard]] bool showsDockIcons(const QWidget* widget);
/// The widget must be one that shows them.
[[nodiscard]] QIcon dockIconOf(const QWidget& widget, int tab);

} // namespace bw
