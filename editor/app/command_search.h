#pragma once

#include <QList>

class QAction;
class QMenuBar;

namespace bw {

/// Finds any command in the menus by its name, and runs it.
void searchCommands(QMenuBar& menus);

/// Without its mnemonic, in a western or an East Asian form.
[[nodiscard]] QString plainText(const QAction& action);

} // namespace bw
