#pragma once

#include "document/document.h"
#include "formats/pack_file.h"
#include "tasks/background_job.h"
#include "tasks/task_runner.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace bw {

/// Says where a document came from.
struct Origin {
    QString path;                ///< This is empty for a new pack.
    bool imported = false;       ///< The file has another format, so it is never written back.
    QByteArray fingerprint = {}; ///< This identifies the file's content as we last read or wrote it.

    bool isSample() const { return path.startsWith(u':'); }
};

/// Follows links where the files exist. QFileInfo alone would call any two missing files the same.
[[nodiscard]] bool isSameFile(const QString& a, const QString& b);

/// Holds a file that has been read, and that no document shows yet.
struct OpenedFile {
    EditablePack pack;
    Origin origin;
    QStringList notes; ///< These say what an import approximated or left out.

    /// Any thread may call this. Throws FileError.
    static OpenedFile read(const QString& path, std::size_t level, const MappingEditor& editMapping,
                           TaskControl& control);
};

/// Ties a document to its file, and watches that file.
class Storage : public QObject {
    Q_OBJECT

public:
    Storage(Document& document, TaskRunner& tasks);

    const Origin& origin() const { return m_origin; }
    /// Says whether save() may write to the origin without asking for a name.
    bool hasOwnFile() const { return !m_origin.path.isEmpty() && !m_origin.imported; }
    /// Says whether somebody else has changed the file since we read or wrote it.
    bool isChangedOnDisk() const;

    /// Replaces the document.
    void start(EditablePack pack, Origin origin);
    /// Returns false if the designer cancelled it, and throws FileError if it failed. In both cases the file
    /// is as it was, and the document is still unsaved.
    [[nodiscard]] bool save(const QString& path);

signals:
    void originChanged();
    void changedOnDisk();
    void removedFromDisk();

private:
    void setOrigin(Origin origin);
    void lookAtFile();
    void noteFile(const std::optional<QByteArray>& found);

    Document& m_document;
    TaskRunner& m_tasks;
    Origin m_origin;
    QByteArray m_reported; ///< changedOnDisk() was last emitted for this fingerprint.
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    BackgroundJob m_reading;
    bool m_isMissing = false;
    bool m_wasCleanWhenFileWent = false; ///< Any edit since then resets this.
};

} // namespace bw
