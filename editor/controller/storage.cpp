#include "controller/storage.h"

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

/// Gives none if the file is gone or unreadable, since saving then overwrites nobody's work.
std::optional<QByteArray> fingerprintOnDisk(const QString& path)
{
    try {
        return fingerprintOf(readBytes(path));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

bool isSameFile(const QString& a, const QString& b)
{
    const auto resolved = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return resolved(QFileInfo(a)) == resolved(QFileInfo(b));
}

OpenedFile OpenedFile::read(const QString& path, std::size_t level, const MappingEditor& editMapping,
                            TaskControl& control)
{
    Origin origin{QFileInfo(path).absoluteFilePath()};
    const auto noteBytes = [&](const QByteArray& bytes) { origin.fingerprint = fingerprintOf(bytes); };
    LoadedPack loaded = loadPack(path, editMapping, noteBytes, control);
    // What was only approximated on reading must not replace its source either.
    origin.imported = loaded.format != Format::Bricks || origin.isSample() || !loaded.notes.isEmpty();
    return {{std::move(loaded.pack), level}, origin, loaded.notes};
}

Storage::Storage(Document& document, TaskRunner& tasks) : m_document(document), m_tasks(tasks)
{
    // Another program's save is often several writes.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &Storage::lookAtFile);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_wasCleanWhenFileWent = false; });
}

bool Storage::isChangedOnDisk() const
{
    std::optional<QByteArray> found;
    const auto read = [&](TaskControl&) { found = fingerprintOnDisk(m_origin.path); };
    return hasOwnFile() && m_tasks.run(tr("Saving"), read) && found && *found != m_origin.fingerprint;
}

void Storage::start(EditablePack pack, Origin origin)
{
    m_document.reset(std::move(pack));
    setOrigin(std::move(origin));
}

bool Storage::save(const QString& path)
{
    m_reading.cancel(); // It might find our own new file, and take that for somebody else's.
    Origin saved{QFileInfo(path).absoluteFilePath()};
    const auto write = [&, header = m_document.header(),
                        levels = m_document.committedSnapshots()](TaskControl& control) {
        std::string bytes;
        try {
            bytes = packBytes(header, levels);
        } catch (const FileError& error) {
            throw FileError(QDir::toNativeSeparators(path), error.message());
        }
        control.report(0.5);
        saved.fingerprint = fingerprintOf(bytes);
        writeAtomically(path, encodedFor(path, QByteArray::fromRawData(bytes.data(), std::ssize(bytes))));
    };
    if (!m_tasks.run(tr("Saving"), write))
        return false;
    m_document.undoStack().setClean();
    setOrigin(std::move(saved));
    return true;
}

void Storage::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    m_reported = m_origin.fingerprint;
    m_wasCleanWhenFileWent = false;
    m_isMissing = false;
    m_quiet.stop();
    m_reading.cancel();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    const bool isOnDisk = !m_origin.path.isEmpty() && !m_origin.isSample();
    if (isOnDisk && !QFileInfo::exists(m_origin.path)) {
        m_quiet.start();
    } else if (isOnDisk) {
        m_watcher.addPath(m_origin.path);
    }
    emit originChanged();
}

void Storage::lookAtFile()
{
    if (m_tasks.isRunning())
        return m_quiet.start(); // The task may be our own save.
    m_reading.start([path = m_origin.path](TaskControl&) { return fingerprintOnDisk(path); },
                    [this](const std::optional<QByteArray>& found) { noteFile(found); });
}

void Storage::noteFile(const std::optional<QByteArray>& found)
{
    const bool wasMissing = std::exchange(m_isMissing, !found);
    if (!found) {
        if (hasOwnFile()) {
            m_wasCleanWhenFileWent = m_wasCleanWhenFileWent || !m_document.isModified();
            m_document.undoStack().resetClean(); // What we show is now nowhere on disk.
            if (!wasMissing)
                emit removedFromDisk();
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
