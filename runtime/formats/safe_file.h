#pragma once

#include "formats/file_error.h"
#include "geometry/task_control.h"

#include <QByteArray>

#include <vector>

namespace bw {

/// Inflates a gzipped file. Throws FileError, which does not name the file.
[[nodiscard]] QByteArray readBytes(const QString& path);

/// Returns the first bytes that readBytes() would give. It is empty for a pipe, and for a file that cannot be
/// read.
[[nodiscard]] QByteArray peekBytes(const QString& path, qsizetype size);

enum class Visibility {
    Usual,   ///< A file keeps its permissions, and a new one gets the usual ones.
    Private, ///< Only its owner may read it.
};

/// Whatever happens, the path holds its old content or all of the new. A link is followed, and a pipe or a
/// device is refused. Throws FileError.
void writeAtomically(const QString& path, QByteArrayView bytes, Visibility visibility = Visibility::Usual);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Does the same for several files. Touches none of the paths until all the content is on disk. Throws
/// FileError.
void writeAtomically(const std::vector<OutputFile>& files, TaskControl& control = TaskControl::none());

/// Renames a damaged file so that a new one can take its place, and returns the new path.
QString setAside(const QString& path);

} // namespace bw
