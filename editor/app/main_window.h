#pragma once

#include "app/file_commands.h"
#include "app/pattern_dialogs.h"
#include "app/play_overlay.h"
#include "tools/toolbox.h"

#include <QMainWindow>

namespace bw {

class LevelList;
class Palette;
class PlaytestPanel;
class ProblemsPanel;

/// Puts the editor together. Menus builds its commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    /// It goes when it is closed, with its file watcher and recovery copy, even if other windows stay.
    static MainWindow& createOwnWindow();
    static std::vector<MainWindow*> all();

    Document& document() { return m_document; }
    ToolSettings& toolSettings() { return m_toolSettings; }
    Canvas& canvas() { return *m_canvas; }
    Toolbox& tools() { return *m_tools; }
    FileCommands& files() { return m_files; }
    PlayOverlay& playOverlay() { return *m_playOverlay; }
    PatternDialogs patternDialogs() { return {m_document, m_toolSettings, this}; }
    Palette& kindPalette() { return *m_palette; }
    LevelList& levelList() { return *m_levels; }
    ProblemsPanel& problems() { return *m_problems; }
    PlaytestPanel& playtest() { return *m_playtest; }

    /// What the program does as it starts: offers every crashed editor's work, and then opens the file, if
    /// any.
    void start(const QString& path, std::size_t level);
    /// Opens the first of the shipped packs.
    void showSample();
    /// Enters what has been typed into a field but not yet confirmed.
    void commitTyping();
    /// Shows the dock that holds the panel.
    static void reveal(QWidget& panel);
    void resetLayout();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createDocks();
    bool runCommandAtPlaceOf(const QKeyEvent& event);
    void updateTitle();
    void say(const QString& text);

    Document m_document;
    ToolSettings m_toolSettings;
    FileCommands m_files;
    Canvas* m_canvas;
    std::unique_ptr<Toolbox> m_tools;
    PlayOverlay* m_playOverlay;
    Palette* m_palette;
    LevelList* m_levels;
    ProblemsPanel* m_problems;
    PlaytestPanel* m_playtest;
    QByteArray m_usualLayout;
};

} // namespace bw
