#pragma once

#include <QByteArray>
#include <QString>

namespace bw {

enum class Compression {
    Deflate, ///< The data is in a gzip or zlib wrapper.
    Zstd,
};

/// Throws FileError for damaged data, or as soon as it inflates past `limit` bytes.
[[nodiscard]] QByteArray inflated(QByteArrayView data, Compression compression, qsizetype limit);

/// Returns as much of the first `size` inflated bytes as the start of some gzip data gives.
[[nodiscard]] QByteArray inflatedStart(QByteArrayView data, qsizetype size);
[[nodiscard]] QByteArray gzipped(QByteArrayView data);
[[nodiscard]] bool isGzip(QByteArrayView data);

/// Returns "a.bricks" for "a.bricks.gz". Any other path stays as it is.
[[nodiscard]] QString withoutGzipSuffix(const QString& path);
/// Returns the bytes to write to this path: gzipped if its name says so.
[[nodiscard]] QByteArray encodedFor(const QString& path, QByteArray bytes);

} // namespace bw
