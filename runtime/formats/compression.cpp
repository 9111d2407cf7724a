#include "formats/compression.h"

#include "formats/file_error.h"

#include <QCoreApplication>
#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace bw {
namespace {

[[noreturn]] void failDamaged()
{
    throw FileError(QCoreApplication::translate("Files", "The compressed data is damaged or cut short."));
}

[[noreturn]] void failTooLarge(qsizetype limit)
{
    throw FileError(
        QCoreApplication::translate("Files", "The compressed data inflates past its limit of %L1 bytes.")
            .arg(limit));
}

z_stream streamOver(QByteArrayView data)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(data.data());
    stream.avail_in = static_cast<uInt>(data.size());
    return stream;
}

} // namespace

QByteArray inflated(QByteArrayView data, Compression compression, qsizetype limit)
{
    QByteArray result;
    if (compression == Compression::Zstd) {
        result.resize(limit);
        const std::size_t size = ZSTD_decompress(result.data(), result.size(), data.data(), data.size());
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
            failTooLarge(limit);
        if (ZSTD_isError(size))
            failDamaged();
        result.resize(static_cast<qsizetype>(size));
        return result;
    }
    z_stream stream = streamOver(data);
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) // + 32: either wrapper.
        failDamaged();
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    for (int status = Z_OK; status != Z_STREAM_END;) {
        const auto done = static_cast<qsizetype>(stream.total_out);
        result.resize(std::min(2 * done + 65536, limit + 1));
        stream.next_out = reinterpret_cast<Bytef*>(result.data() + done);
        stream.avail_out = static_cast<uInt>(result.size() - done);
        status = inflate(&stream, Z_NO_FLUSH);
        if (static_cast<qsizetype>(stream.total_out) > limit)
            failTooLarge(limit);
        if (status != Z_OK && status != Z_STREAM_END)
            failDamaged();
    }
    result.resize(static_cast<qsizetype>(stream.total_out));
    return result;
}

QByteArray gzipped(QByteArrayView data)
{
    z_stream stream = streamOver(data);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) !=
        Z_OK) // + 16: gzip.
        throw std::bad_alloc();
    QByteArray result(static_cast<qsizetype>(deflateBound(&stream, data.size())), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(result.size());
    deflate(&stream, Z_FINISH);
    result.resize(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return result;
}

} // namespace bw
