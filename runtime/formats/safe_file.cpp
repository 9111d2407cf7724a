#include "formats/safe_file.h"

#include "formats/compression.h"
#include "level/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <cerrno>
#include <filesystem>

namespace bw {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

[[noreturn]] void failToWrite(const QString& path, const QString& reason)
{
    throw FileError(QDir::toNativeSeparators(path),
                    Files::tr("Could not be written (%1). Nothing on disk was changed.").arg(reason));
}

void write(const QString& path, QByteArrayView bytes, const QString& shownPath)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(shownPath, file.errorString());
    // commit() alone would put a cut file in place of a good one when the last buffered write fails.
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() || !file.commit())
        failToWrite(shownPath, errno != 0 ? qt_error_string(errno) : file.errorString());
}

} // namespace

QByteArray readBytes(const QString& path)
{
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    if (QFileInfo(path).isDir())
        throw FileError(Files::tr("This is a folder, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(Files::tr("Could not be opened (%1).").arg(file.errorString()));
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
        throw FileError(Files::tr("Could not be read (%1).").arg(file.errorString()));
    return bytes.startsWith("\x1f\x8b") ? inflated(bytes, Compression::Deflate, limit) : bytes;
}

void writeAtomically(const QString& path, QByteArrayView bytes)
{
    write(path, bytes, path);
}

void writeAtomically(const std::vector<OutputFile>& files)
{
    if (files.size() == 1) {
        writeAtomically(files.front().path, files.front().bytes);
        return;
    }
    const QTemporaryDir stage(
        QFileInfo(files.front().path).dir().filePath(QStringLiteral(".brickwright-XXXXXX")));
    if (!stage.isValid())
        failToWrite(files.front().path, stage.errorString());
    const auto staged = [&](const OutputFile& file) {
        return stage.filePath(QFileInfo(file.path).fileName());
    };
    for (const OutputFile& file : files) {
        if (const QFileInfo target(file.path); target.exists() && (!target.isFile() || !target.isWritable()))
            failToWrite(file.path, Files::tr("it is not a file that may be replaced"));
        write(staged(file), file.bytes, file.path);
    }
    for (const OutputFile& file : files) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(staged(file)).filesystemFilePath(),
                                QFileInfo(file.path).filesystemFilePath(), error);
        if (error)
            throw FileError(file.path, QString::fromStdString(error.message()));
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
