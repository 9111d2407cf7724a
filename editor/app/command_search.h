#pragma once

class QMenuBar;

namespace bw {

/// Lets the designer find any command of the menus by typing part of its name, and runs it.
void searchCommands(QMenuBar& menus);

} // namespace bw
