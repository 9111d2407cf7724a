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
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) // Adding 32 accepts either wrapper.
        failDamaged();
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    qsizetype done = 0;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        if (done == result.size())
            result.resize(std::min(2 * done + 65536, limit + 1));
        stream.next_out = reinterpret_cast<Bytef*>(result.data() + done);
        stream.avail_out = static_cast<uInt>(result.size() - done);
        status = inflate(&stream, Z_NO_FLUSH);
        done = result.size() - stream.avail_out;
        if (done > limit)
            failTooLarge(limit);
        // Gzip files that were joined end to end are one file.
        if (status == Z_STREAM_END) {
            while (stream.avail_in > 0 && *stream.next_in == 0) { // Some tools pad a member with zeros.
                ++stream.next_in;
                --stream.avail_in;
            }
            if (isGzip(data.last(stream.avail_in)))
                status = inflateReset(&stream);
        }
        if (status != Z_OK && status != Z_STREAM_END)
            failDamaged();
    }
    result.resize(done);
    return result;
}

QByteArray inflatedStart(QByteArrayView data, qsizetype size)
{
    z_stream stream = streamOver(data);
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK)
        throw std::bad_alloc();
    QByteArray result(size, Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(size);
    inflate(&stream, Z_SYNC_FLUSH);
    result.chop(stream.avail_out);
    inflateEnd(&stream);
    return result;
}

bool isGzip(QByteArrayView data)
{
    return data.startsWith("\x1f\x8b");
}

QString withoutGzipSuffix(const QString& path)
{
    return path.endsWith(QLatin1String(".gz"), Qt::CaseInsensitive) ? path.chopped(3) : path;
}

QByteArray encodedFor(const QString& path, QByteArray bytes)
{
    return withoutGzipSuffix(path) == path ? std::move(bytes) : gzipped(bytes);
}

QByteArray gzipped(QByteArrayView data)
{
    z_stream stream = streamOver(data);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) !=
        Z_OK) // Adding 16 selects gzip.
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
