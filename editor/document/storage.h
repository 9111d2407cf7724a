#pragma once

#include "document/document.h"
#include "formats/pack_file.h"

#include <QFileSystemWatcher>

namespace bw {

/// Where a document came from.
struct Origin {
    QString path;                ///< Empty for a new pack.
    bool imported = false;       ///< From another format, so it is never written back.
    QByteArray fingerprint = {}; ///< Of the file as we last read or wrote it.
};

/// Ties a document to its file.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Document& document);

    const Origin& origin() const { return m_origin; }
    /// Whether save() may write to the origin without asking for a name.
    bool hasOwnFile() const { return !m_origin.path.isEmpty() && !m_origin.imported; }
    /// Whether somebody else has changed the file since we read or wrote it.
    bool isChangedOnDisk() const;

    /// Returns the import's notes. Throws FileError, and then the document is as it was.
    QStringList open(const QString& path, std::size_t level = 0, const MappingEditor& editMapping = {});
    void start(Pack pack, Origin origin = {}, std::size_t level = 0);
    /// Throws FileError, and then the file is as it was and the document still unsaved.
    void save(const QString& path);

signals:
    void originChanged();
    void changedOnDisk();

private:
    void setOrigin(Origin origin);
    void look();

    Document& m_document;
    Origin m_origin;
    QByteArray m_reported; ///< The fingerprint that changedOnDisk() was last emitted for.
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    bool m_wasCleanWhenFileWent = false; ///< And nothing has been edited since.
};

} // namespace bw
