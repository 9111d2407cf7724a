#include "formats/safe_file.h"

#include "formats/compression.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <cassert>
#include <cerrno>
#include <filesystem>
#include <map>

namespace bw {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& reason)
{
    throw FileError(QDir::toNativeSeparators(path),
                    Files::tr("Could not be written (%1). Nothing on disk was changed.").arg(reason));
}

void write(const QString& path, QByteArrayView bytes, const QString& shownPath,
           std::optional<QFile::Permissions> permissions)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(shownPath, file.errorString());
    if (permissions) // Some file systems have no permissions, which is no reason to fail.
        file.setPermissions(*permissions);
    // commit() alone would put a cut file in place of a good one when the last buffered write fails.
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() || !file.commit())
        failToWrite(shownPath, errno != 0 ? qt_error_string(errno) : file.errorString());
}

/// Renaming over a pipe or a device would destroy it.
void refuseSpecialFile(const QString& path)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        failToWrite(path, target.isDir() ? Files::tr("it is a folder")
                                         : Files::tr("it is a pipe or a device, not a file"));
}

/// Returns the file that a path leads to in the end, whether or not that exists.
QFileInfo behindLinks(const QString& path)
{
    constexpr int mostLinks = 40;
    QFileInfo target(path);
    for (int links = 0; target.isSymbolicLink(); ++links) {
        if (links == mostLinks)
            failToWrite(path, Files::tr("it is not a file that may be replaced"));
        target = QFileInfo(target.symLinkTarget());
    }
    return target;
}

} // namespace

QByteArray readBytes(const QString& path)
{
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    if (QFileInfo(path).isDir())
        throw FileError(Files::tr("This is a folder, not a file."), FileError::Reason::Access);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(Files::tr("Could not be opened (%1).").arg(file.errorString()),
                        FileError::Reason::Access);
    // The spare room saves the JSON parser a copy. A pipe tells no size, so the limit is checked while
    // reading too.
    QByteArray bytes;
    if (file.size() <= limit) {
        bytes.reserve(file.size() + 128);
        bytes.resize(file.size());
        bytes.resize(std::max<qint64>(file.read(bytes.data(), bytes.size()), 0));
        for (QByteArray more; bytes.size() <= limit && !(more = file.read(1 << 20)).isEmpty();)
            bytes.append(more);
    }
    if (std::max<qint64>(file.size(), bytes.size()) > limit)
        throw FileError(Files::tr("The file is larger than the limit of %1 MB.").arg(limit >> 20));
    if (file.error() != QFile::NoError)
        throw FileError(Files::tr("Could not be read (%1).").arg(file.errorString()),
                        FileError::Reason::Access);
    return isGzip(bytes) ? inflated(bytes, Compression::Deflate, limit) : bytes;
}

QByteArray peekBytes(const QString& path, qsizetype size)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(size + 4096); // A gzip header and its tables come before any text.
    return isGzip(start) ? inflatedStart(start, size) : start.left(size);
}

void writeAtomically(const QString& path, QByteArrayView bytes, Visibility visibility)
{
    refuseSpecialFile(path);
    const bool isPrivate = visibility == Visibility::Private;
    write(path, bytes, path, isPrivate ? std::optional(QFile::ReadOwner | QFile::WriteOwner) : std::nullopt);
}

void writeAtomically(const std::vector<OutputFile>& files, TaskControl& control)
{
    assert(!files.empty());
    control.report(0);
    if (files.size() == 1) {
        writeAtomically(files.front().path, files.front().bytes);
        return;
    }
    // Each file waits in a hidden folder beside its target, so that only a rename is left to do.
    std::map<QString, QTemporaryDir> stages;
    std::vector<std::pair<QFileInfo, QFileInfo>> renames;
    for (const OutputFile& file : files) {
        control.report(static_cast<double>(renames.size()) / static_cast<double>(files.size()));
        refuseSpecialFile(file.path);
        const QFileInfo target = behindLinks(file.path);
        if (target.exists() && !target.isWritable())
            failToWrite(file.path, Files::tr("it is not a file that may be replaced"));
        const QTemporaryDir& stage =
            stages.try_emplace(target.path(), target.dir().filePath(QStringLiteral(".brickwright-XXXXXX")))
                .first->second;
        if (!stage.isValid())
            failToWrite(file.path, stage.errorString());
        const QString staged = stage.filePath(QString::number(renames.size()));
        write(staged, file.bytes, file.path,
              target.exists() ? std::optional(target.permissions()) : std::nullopt);
        renames.emplace_back(QFileInfo(staged), target);
    }
    for (const auto& [staged, target] : renames) {
        std::error_code error;
        std::filesystem::rename(staged.filesystemFilePath(), target.filesystemFilePath(), error);
        if (error)
            throw FileError(target.filePath(), QString::fromStdString(error.message()));
    }
}

QString setAside(const QString& path)
{
    QString aside = path + QLatin1String(".damaged");
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + QStringLiteral(".damaged-%1").arg(number);
    QFile::rename(path, aside);
    return aside;
}

} // namespace bw
