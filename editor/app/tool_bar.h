#pragma once

#include <QToolBar>

namespace bw {

class CommandRegistry;

/// Holds the common commands. Related tools share one named button, which shows the one that was used last.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const CommandRegistry& commands, QAction* symmetry);

private:
    void addNamed(QAction* action);
    void addFamily(const QString& title, std::initializer_list<const char*> names);

    const CommandRegistry& m_commands;
};

} // namespace bw
