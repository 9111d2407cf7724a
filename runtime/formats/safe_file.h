#pragma once

#include "formats/file_error.h"

#include <QByteArray>

#include <vector>

namespace bw {

/// Inflates a gzipped file. Throws FileError, which does not name the file.
[[nodiscard]] QByteArray readBytes(const QString& path);

/// Whatever happens, the path holds its old content or all of the new. Throws FileError.
void writeAtomically(const QString& path, QByteArrayView bytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Touches none of the paths until all the content is on disk. Throws FileError.
void writeAtomically(const std::vector<OutputFile>& files);

/// Renames a damaged file so that a new one can take its place, and returns the new path.
QString setAside(const QString& path);

} // namespace bw
