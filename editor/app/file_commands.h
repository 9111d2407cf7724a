#pragma once

#include "document/recovery.h"
#include "game/replay.h"

#include <QMessageBox>

namespace bw {

/// New, open, save, export and recovery as the designer meets them, with their questions and messages.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    const Storage& storage() const { return m_storage; }
    /// For the window's title.
    QString displayName() const;

    /// Each of these returns false if it failed or the designer cancelled it.
    bool settleUnsavedWork();
    /// The same for work that stays open.
    bool offerToSave();
    bool newPack();
    bool askAndOpen();
    /// What to do about a crashed editor's work on the file that is being opened.
    enum class LostWork { Offer, Ignore };
    bool open(const QString& path, std::size_t level = 0, LostWork lostWork = LostWork::Offer);
    /// After the current level.
    bool importLevels();
    bool save();
    bool saveAs();
    bool exportAs(Format format);
    bool restore(const Recovery::Orphan& orphan);
    /// Offers the work of all crashed editors in one question, and returns what is to be restored.
    std::vector<Recovery::Orphan> askWhichToRestore();
    void writeRecoveryCopy() { m_recovery.writeNow(); }
    void saveReplay(const Replay& replay);

signals:
    void replayOpened(const bw::Replay& replay);
    void statusMessage(const QString& text);

private:
    bool askToRestore(const std::vector<Recovery::Orphan>& orphans);
    bool askToSave(QMessageBox::StandardButton refusal);
    bool load(const QString& path, std::size_t level);
    /// Shows the errors, or the notes that `readWith` returns.
    bool read(const QString& path, const std::function<QStringList(const MappingEditor&)>& readWith);
    QString askForSource(const QString& title);
    bool write(const QString& path);
    QString askForPath(const QString& title, const QString& filter, const QString& suffix);
    QString folder() const;
    void offerReload();

    Document& m_document;
    QWidget* m_window;
    Storage m_storage;
    Recovery m_recovery;
};

} // namespace bw
