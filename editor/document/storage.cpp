#include "document/storage.h"

#include "formats/compression.h"

#include <QDir>
#include <QFileInfo>

namespace bw {
namespace {

QByteArray fingerprintOf(std::string_view bytes)
{
    return QByteArray::number(qulonglong{bytes.size()}) + '-' +
           QByteArray::number(qulonglong{std::hash<std::string_view>()(bytes)});
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return fingerprintOf(std::string_view(bytes.constData(), bytes.size()));
}

/// None if the file is gone or unreadable, since saving then overwrites nobody's work.
std::optional<QByteArray> fingerprintOnDisk(const QString& path)
{
    try {
        return fingerprintOf(readBytes(path));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Storage::Storage(Document& document) : m_document(document)
{
    // Another program's save is often several writes.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &Storage::look);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_wasCleanWhenFileWent = false; });
}

bool Storage::isChangedOnDisk() const
{
    return hasOwnFile() &&
           fingerprintOnDisk(m_origin.path).value_or(m_origin.fingerprint) != m_origin.fingerprint;
}

QStringList Storage::open(const QString& path, std::size_t level, const MappingEditor& editMapping)
{
    QByteArray fingerprint;
    LoadedPack loaded =
        loadPack(path, editMapping, [&](const QByteArray& bytes) { fingerprint = fingerprintOf(bytes); });
    // What was only approximated on reading must not replace its source either.
    const bool imported = loaded.format != Format::Bricks || path.startsWith(u':') || !loaded.notes.isEmpty();
    start(std::move(loaded.pack), {QFileInfo(path).absoluteFilePath(), imported, fingerprint}, level);
    return loaded.notes;
}

void Storage::start(Pack pack, Origin origin, std::size_t level)
{
    m_document.reset(std::move(pack), level);
    setOrigin(std::move(origin));
}

void Storage::save(const QString& path)
{
    m_document.interrupt();
    std::string bytes;
    try {
        bytes = m_document.bytes();
    } catch (const FileError& error) {
        throw FileError(QDir::toNativeSeparators(path), error.message());
    }
    writeAtomically(path, encodedFor(path, QByteArray::fromRawData(bytes.data(), std::ssize(bytes))));
    m_document.undoStack().setClean();
    setOrigin({QFileInfo(path).absoluteFilePath(), false, fingerprintOf(bytes)});
}

void Storage::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    m_reported = m_origin.fingerprint;
    m_wasCleanWhenFileWent = false;
    m_quiet.stop();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    const bool isOnDisk = !m_origin.path.isEmpty() && !m_origin.path.startsWith(u':');
    if (isOnDisk && !QFileInfo::exists(m_origin.path))
        m_quiet.start();
    else if (isOnDisk)
        m_watcher.addPath(m_origin.path);
    emit originChanged();
}

void Storage::look()
{
    const auto found = fingerprintOnDisk(m_origin.path);
    if (!found) {
        if (hasOwnFile()) {
            m_wasCleanWhenFileWent = m_wasCleanWhenFileWent || !m_document.isModified();
            m_document.undoStack().resetClean(); // What we show is now nowhere on disk.
        }
        m_reported = m_origin.fingerprint;
        // A watcher forgets a file that is removed, and its folder may be gone too. So we keep looking.
        if (!QFileInfo::exists(m_origin.path))
            m_quiet.start();
        else
            m_watcher.addPath(m_origin.path);
        return;
    }
    m_watcher.addPath(m_origin.path); // A file that was replaced is no longer watched.
    if (m_wasCleanWhenFileWent) {
        m_wasCleanWhenFileWent = false;
        m_document.undoStack().setClean();
    }
    if (*found != m_origin.fingerprint && *found != std::exchange(m_reported, *found))
        emit changedOnDisk();
}

} // namespace bw
