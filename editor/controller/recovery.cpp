#include "controller/recovery.h"

#include "formats/bricks.h"
#include "wording/messages.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QStandardPaths>
#include <QUuid>

namespace bw {
namespace {

constexpr int delay = 1500; // This many milliseconds pass between an edit and its copy.

void removeCopy(const QString& stem)
{
    QFile::remove(stem + ".bricks");
    QFile::remove(stem + ".json");
    QDir(stem + ".assets").removeRecursively();
}

/// Each asset is written once, to a file of its own, so that a copy costs the same however much art the pack
/// has.
void writePack(const QString& stem, const PackHeader& header, const LevelSnapshots& levels)
{
    QDir folder(stem + ".assets");
    const QStringList names = folder.entryList(QDir::Files);
    const QSet<QString> present(names.begin(), names.end());
    QSet<QString> unused = present;
    if (!header.assets.all().empty())
        folder.mkpath(".");
    for (const Asset& asset : header.assets.all()) {
        const QString name = QString::fromStdString(bricks::storedNameOf(asset));
        unused.remove(name);
        if (!present.contains(name))
            writeAtomically(folder.filePath(name), asset.data()->bytes, Visibility::Private);
    }
    writeAtomically(stem + ".bricks", packBytes(header, levels, bricks::AssetForm::Stored),
                    Visibility::Private);
    for (const QString& name : std::as_const(unused))
        folder.remove(name);
}

BricksFile readPack(const QString& stem, TaskControl& control)
{
    const auto stored = [&](std::string_view name) {
        const QString path =
            QDir(stem + ".assets")
                .filePath(QFileInfo(QString::fromUtf8(name.data(), std::ssize(name))).fileName());
        // A missing file counts as a damaged one.
        return QFileInfo::exists(path) ? readBytes(path).toStdString() : std::string();
    };
    try {
        return readBricks(readBytes(stem + ".bricks"), control, stored);
    } catch (const FileError& error) {
        throw FileError(QDir::toNativeSeparators(stem + ".bricks"), error.message(), error.reason());
    }
}

Recovery::Orphan readOrphan(const QString& stem)
{
    QFile file(stem + ".json");
    const QJsonObject json =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    return {
        stem,
        {json[u"path"].toString(), json[u"imported"].toBool(), json[u"fingerprint"].toString().toLatin1()},
        static_cast<std::size_t>(json[u"level"].toInt()),
        QFileInfo(stem + ".bricks").lastModified(),
        nullptr};
}

} // namespace

Recovery::Recovery(Document& document, Storage& storage, QString folder)
    : m_document(document), m_storage(storage), m_folder(std::move(folder)),
      m_stem(m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(m_stem + ".lock")
{
    m_writer.setMaxThreadCount(1); // This keeps writes and removals in order.
    m_lock.setStaleLockTime(0);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::schedule);
}

Recovery::~Recovery()
{
    m_writer.clear();
    m_writer.waitForDone();
    removeCopy(m_stem);
}

QString Recovery::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Recovery::schedule()
{
    if (!m_document.isModified()) {
        m_timer.stop();
        m_writer.clear();
        if (m_lock.isLocked())
            m_writer.start([stem = m_stem] { removeCopy(stem); });
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::write()
{
    if (!m_lock.isLocked()) {
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    m_writer.clear();
    m_writer.start([this, header = m_document.header(), levels = m_document.committedSnapshots(),
                    origin = m_storage.origin(), current = m_document.currentIndex()] {
        try {
            const QJsonObject json{{"path", origin.path},
                                   {"imported", origin.imported},
                                   {"level", qint64(current)},
                                   {"fingerprint", QString::fromLatin1(origin.fingerprint)}};
            writeAtomically(m_stem + ".json", QJsonDocument(json).toJson(), Visibility::Private);
            writePack(m_stem, header, levels);
        } catch (const std::exception& error) {
            emit failed(tr("No recovery copy could be kept. %1").arg(describe(error)));
        }
    });
}

void Recovery::writeNow()
{
    if (m_document.isModified())
        write();
    m_writer.waitForDone();
}

std::vector<Recovery::Orphan> Recovery::orphans() const
{
    std::vector<Orphan> found;
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({"*.bricks"}, QDir::Files, QDir::Time)) {
        const QString stem = m_folder + u'/' + copy.completeBaseName();
        auto lock = std::make_unique<QLockFile>(stem + ".lock");
        lock->setStaleLockTime(0); // Only a dead owner makes a lock stale, never its age.
        // A lock that names another machine never counts as stale. But a running editor also holds the
        // system's lock on the file, and then it cannot be removed.
        if (lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()))
            found.emplace_back(readOrphan(stem)).lock = std::move(lock);
    }
    return found;
}

OpenedFile Recovery::read(const Orphan& orphan, TaskControl& control)
{
    try {
        BricksFile file = readPack(orphan.stem, control);
        return {{std::move(file.pack), orphan.level}, orphan.origin, file.notes};
    } catch (const FileError& error) {
        if (error.reason() == FileError::Reason::Content)
            setAside(orphan.stem + ".bricks");
        throw;
    }
}

void Recovery::restore(const Orphan& orphan, OpenedFile file)
{
    m_storage.start(std::move(file.pack), std::move(file.origin));
    m_document.undoStack().resetClean();
    writeNow();
    if (QFile::exists(m_stem + ".bricks"))
        discard(orphan);
}

void Recovery::discard(const Orphan& orphan)
{
    removeCopy(orphan.stem);
}

} // namespace bw
