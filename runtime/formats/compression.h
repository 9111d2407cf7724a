#pragma once

#include <QByteArray>

namespace bw {

enum class Compression {
    Deflate, ///< In a gzip or zlib wrapper.
    Zstd,
};

/// Throws FileError for damaged data, or as soon as it inflates past `limit` bytes.
[[nodiscard]] QByteArray inflated(QByteArrayView data, Compression compression, qsizetype limit);

[[nodiscard]] QByteArray gzipped(QByteArrayView data);

} // namespace bw
