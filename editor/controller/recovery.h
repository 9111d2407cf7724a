#pragma once

#include "controller/storage.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

namespace bw {

/// Keeps a copy of unsaved work, for after a crash. A lock file tells a running editor's copy from a dead
/// one's.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// This is a dead editor's copy. No other editor is offered it while this exists.
    struct Orphan {
        QString stem; ///< This is its files' path without the extension.
        Origin origin;
        std::size_t level;
        QDateTime written;
        std::unique_ptr<QLockFile> lock;
    };

    Recovery(Document& document, Storage& storage, QString folder = usualFolder());
    /// Removes the copy: whoever closes the editor has been asked about unsaved work.
    ~Recovery() override;

    static QString usualFolder();
    /// Writes the copy at once if there is unsaved work, and waits for it.
    void writeNow();

    /// Returns the orphans with the newest one first.
    std::vector<Orphan> orphans() const;
    /// Any thread may call this. Throws FileError, after setting a damaged copy aside.
    static OpenedFile read(const Orphan& orphan, TaskControl& control);
    /// Shows what was read as unsaved work, and takes over the orphan's copy.
    void restore(const Orphan& orphan, OpenedFile file);
    static void discard(const Orphan& orphan);

signals:
    void failed(const QString& reason);

private:
    void schedule();
    void write();

    Document& m_document;
    Storage& m_storage;
    QString m_folder;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_timer;
    QThreadPool m_writer;
};

} // namespace bw
