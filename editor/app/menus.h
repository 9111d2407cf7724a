#pragma once

#include "app/command_registry.h"
#include "controller/controller_pointer.h"

class QMenu;

namespace bw {

class MainWindow;

/// Registers every command of the editor, and puts it in its menu. The common ones go on the tool bar too.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    void setController(PackController& controller);

private:
    static QList<QKeySequence> keys(QKeySequence::StandardKey standard, const char* also = "");
    static QList<QKeySequence> keys(const char* text) { return {QKeySequence(text)}; }
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                 std::function<void()> run, Interrupts interrupts = Interrupts::Yes);
    /// Enables the action only while this many objects are selected.
    QAction* needs(std::size_t selected, QAction* action);
    QAction* find(const QString& name) const;
    /// A command acts on the pack that is current when it runs.
    Document& document() const { return m_controller->document(); }
    TaskRunner& tasks() const { return m_controller->tasks(); }

    void createFileMenu();
    void createEditMenu();
    void createLevelMenu();
    void createPlayMenu();
    void createViewMenu();
    void createLanguageMenu(QMenu* view);
    void createHelpMenu();
    void updateEnabled();
    void updateUndo();

    // These are defined in drawing_menus.cpp.
    void createToolMenu();
    void createSymmetryMenu(QMenu* tools);
    void createArrangeMenu();
    void askForPrefab();
    void createAlignMenus(QMenu* arrange);

    MainWindow& m_window;
    std::vector<std::pair<QAction*, std::size_t>> m_needingSelection;
    ControllerPointer m_controller{this};
    QAction* m_symmetry = nullptr; ///< This is lit while a symmetry is on.
};

} // namespace bw
