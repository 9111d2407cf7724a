#pragma once

#include "app/command_registry.h"
#include "app/file_commands.h"
#include "app/file_drop_filter.h"
#include "app/narrow_layout.h"
#include "app/picture_dialogs.h"
#include "app/play_overlay.h"
#include "tools/toolbox.h"

#include <QMainWindow>

class QUndoView;

namespace bw {

class AssetsPanel;
class BalanceWindow;
class FindPanel;
class GroupPath;
class Inspector;
class LevelList;
class Menus;
class ObjectList;
class Palette;
class PlaytestPanel;
class ProblemsPanel;
class StatusBar;
class TimeSlider;
class TriggersPanel;

/// Puts the editor together, and hands its views the pack of the current tab. Menus builds its commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    /// Makes a window that is deleted when it is closed, with its file watchers and recovery copies.
    static MainWindow& createOwnWindow();
    static std::vector<MainWindow*> all();
    /// Closes every window, and remembers the files of them all.
    static void quit();

    Workspace& workspace() { return m_workspace; }
    PackController& pack() const { return m_workspace.current(); }
    Document& document() const { return pack().document(); }
    ToolSettings& toolSettings() { return m_toolSettings; }
    FileCommands& files() { return m_files; }
    PictureDialogs pictureDialogs() { return {pack(), m_toolSettings, this}; }

    // These are made anew when the language changes.
    CommandRegistry& commands() { return *m_commands; }
    Canvas& canvas() { return *m_canvas; }
    Toolbox& tools() { return *m_tools; }
    PlayOverlay& playOverlay() { return *m_playOverlay; }
    Palette& kindPalette() { return *m_palette; }
    LevelList& levelList() { return *m_levels; }
    FindPanel& findPanel() { return *m_find; }
    TimeSlider& timeSlider() { return *m_timeSlider; }
    PlaytestPanel& playtest() { return *m_playtest; }
    /// It is made when it is first needed.
    BalanceWindow& balance();

    /// Shows the window as the program starts, with restored work, the last files and these.
    void start(const QStringList& paths, std::optional<std::size_t> level);
    /// Shows the dock that holds the panel.
    static void reveal(QWidget& panel);
    void resetLayout();
    void showSearch();
    /// Asks what one picture or sound is for. Several only join the pack. `point` is where they were dropped.
    void addArt(const QStringList& paths, std::optional<Vec2> point = {});

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createInterface();
    void createPanels();
    void createDocks();
    void restoreLayout(const QByteArray& state);
    void createCommands();
    void destroyInterface();
    void retranslate();

    void leavePack();
    void showPack();
    void prepareCommand(Interrupts interrupts);
    /// Enters what has been typed into a field but not yet confirmed.
    void commitTyping();
    bool runCommandAtPlaceOf(const QKeyEvent& event);
    void updateTitle();
    void updateHistoryLabel();
    void showMessage(const QString& text);
    void showRefusal(const QString& text);

    Workspace m_workspace;
    ToolSettings m_toolSettings;
    FileCommands m_files;
    std::map<const PackController*, ZoomView::State> m_viewStates;
    QString m_language;
    QByteArray m_usualLayout;
    NarrowLayout m_narrowLayout{*this, "problemsDock"};
    FileDropFilter m_dropFilter{*this};

    Canvas* m_canvas = nullptr;
    std::unique_ptr<Toolbox> m_tools;
    std::unique_ptr<CommandRegistry> m_commands;
    std::unique_ptr<Menus> m_menus;
    PlayOverlay* m_playOverlay = nullptr;
    Palette* m_palette = nullptr;
    LevelList* m_levels = nullptr;
    ObjectList* m_objects = nullptr;
    FindPanel* m_find = nullptr;
    AssetsPanel* m_assets = nullptr;
    Inspector* m_inspector = nullptr;
    ProblemsPanel* m_problems = nullptr;
    PlaytestPanel* m_playtest = nullptr;
    BalanceWindow* m_balance = nullptr;
    TriggersPanel* m_triggers = nullptr;
    GroupPath* m_groupPath = nullptr;
    TimeSlider* m_timeSlider = nullptr;
    QUndoView* m_history = nullptr;
    StatusBar* m_status = nullptr;
};

} // namespace bw
