#pragma once

#include <QToolBar>

class QToolButton;

namespace bw {

class CommandRegistry;

/// Holds the common commands. Related tools share one named button, which shows the one that was used last.
/// Where there is no room for all, the names go first.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const CommandRegistry& commands, QAction* symmetry);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addNamed(QAction* action);
    void addFamily(const QString& title, std::initializer_list<const char*> names);

    const CommandRegistry& m_commands;
    QList<QToolButton*> m_named;
    int m_widthWithNames = 0;
};

} // namespace bw
