#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace bw {

class MainWindow;

/// Every command of the editor, in its menu, with the common ones on tool bars.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    static QList<QKeySequence> keys(QKeySequence::StandardKey standard, const char* also = "");
    static QList<QKeySequence> keys(const char* text) { return {QKeySequence(text)}; }
    /// `name` is the action's object name, and its icon's if there is one.
    QAction* add(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& shortcuts,
                 std::function<void()> run);
    /// Enabled only while this many objects are selected.
    QAction* needs(std::size_t selected, QAction* action);
    QAction* find(const char* name) const;

    void createFileMenu();
    void createEditMenu();

    void createLevelMenu();
    void createPlayMenu();
    void createViewMenu();
    void createHelpMenu();
    void createToolBars();
    void updateEnabled();

    // In drawing_menus.cpp.
    void createToolMenu();
    void createSymmetryMenu(QMenu* tools);
    void createArrangeMenu();
    void createAlignMenus(QMenu* arrange);

    MainWindow& m_window;
    std::vector<std::pair<QAction*, std::size_t>> m_needingSelection;
    QList<QAction*> m_toolActions;
    QAction* m_symmetry = nullptr; ///< Lit while a symmetry is on.
};

} // namespace bw
