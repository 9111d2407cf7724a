#pragma once

#include "app/settings.h"
#include "controller/workspace.h"

#include <QMessageBox>

namespace bw {

/// Opens, saves, exports, closes and restores packs as the designer meets that, with questions and messages.
/// Each function that returns a bool returns false if it failed or if the designer cancelled it.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    /// Offers every crashed editor's work, reopens the last files, and opens these in front of them.
    void start(const QStringList& paths, std::optional<std::size_t> level);
    /// Lists the files that start() could open again.
    settings::OpenFiles openFiles() const;

    bool askAndOpen();
    /// Says what to do about a crashed editor's work on the file that is being opened.
    enum class LostWork { Offer, Ignore };
    /// Opens the file in a tab, or goes to the tab that has it.
    bool open(const QString& path, std::optional<std::size_t> level = {},
              LostWork lostWork = LostWork::Offer);
    /// Inserts a file's levels after the current one.
    bool importLevels();

    bool save();
    bool saveAs();
    bool exportAs(Format format);
    bool exportWebPage(); // It is defined in web_export.cpp.
    void saveReplay(const Replay& replay);
    /// Asks about the current pack's unsaved work, which stays open.
    bool offerToSave();
    /// Asks about the unsaved work of every pack, before the window closes.
    bool settleUnsavedWork();
    /// Closing the only pack closes the window.
    bool close(PackController& pack);

signals:
    void replayOpened(const bw::Replay& replay);
    void reportOpened(const QString& path);
    void statusMessage(const QString& text);

private:
    PackController& pack() const { return m_workspace.current(); }
    void reopen(const settings::OpenFiles& last);
    bool openReplay(const QString& path);
    static QString openingTitle(const QString& path);
    /// Calls the function in a task. Gives none if that is cancelled, or after showing its error.
    template <class Function>
    auto load(const QString& title, const Function& function);
    /// Lets a task ask the designer what a Tiled map's parts should become.
    MappingEditor mappingEditor(TaskControl& control);
    std::optional<OpenedFile> read(const QString& path, std::size_t level);
    void showNotes(const QString& path, const QStringList& notes);
    bool askToRestore(const std::vector<Recovery::Orphan>& orphans);
    bool restore(const Recovery::Orphan& orphan);
    bool askToSave(PackController& unsaved, QMessageBox::StandardButton refusal);
    QString askForSource(const QString& title);
    bool write(const QString& path);
    QString askForPath(const QString& title, const QString& filter, const QString& suffix);
    QString folder() const;
    void watch(PackController& watched);
    void offerReload(PackController& changed);

    Workspace& m_workspace;
    QWidget* m_window;
    std::set<const PackController*> m_awaitingReload;
    bool m_hasShownGrid =
        false; ///< The file that was read last is a text grid, whose values were asked about.
};

} // namespace bw
