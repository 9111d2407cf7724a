#include "formats/tiled/cells.h"

#include "formats/compression.h"
#include "formats/file_error.h"
#include "formats/translation_contexts.h"

#include <QtEndian>

namespace bw::tiled {
namespace {

constexpr double maxCells = 1 << 26; // This limit counts the cells in all of a map's layers.

std::vector<std::uint32_t> decodeBase64(const Document& document, Node data, Node cells, qsizetype count)
{
    const std::string_view compression = data.attribute("compression").value();
    QByteArray bytes = QByteArray::fromBase64(contentOf(cells).c_str());
    if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
        document.fail(data, Tiled::tr("The compression %1 is not known.").arg(quote(compression.data())));
    try {
        if (!compression.empty())
            bytes =
                inflated(bytes, compression == "zstd" ? Compression::Zstd : Compression::Deflate, 4 * count);
    } catch (const FileError& error) {
        document.fail(cells, error.message());
    }
    std::vector<std::uint32_t> gids(bytes.size() / 4);
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(gids), gids.data());
    return gids;
}

std::vector<std::uint32_t> decode(const Document& document, Node data, Node cells, qsizetype count)
{
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding == "base64")
        return decodeBase64(document, data, cells, count);
    std::vector<std::uint32_t> gids;
    if (encoding.empty()) {
        for (const Node tile : cells.children("tile"))
            gids.push_back(document.unsignedNumber(tile, tile.attribute("gid").as_string("0")));
        return gids;
    }
    if (encoding != "csv")
        document.fail(data, Tiled::tr("The encoding %1 is not known.").arg(quote(encoding.data())));
    const std::string text = contentOf(cells);
    for (std::size_t from = 0; from <= text.size() && count > 0;) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        gids.push_back(document.unsignedNumber(cells, std::string_view(text).substr(from, comma - from)));
        from = comma + 1;
    }
    return gids;
}

} // namespace

void forEachCell(const Document& document, Node layer, double& cellsSoFar,
                 const std::function<void(double, double, std::uint32_t)>& visit)
{
    const Node data = layer.child("data");
    const auto read = [&](Node cells, Node frame, Vec2 origin) {
        const double width = std::floor(document.number(frame, "width"));
        const double count = width * std::floor(document.number(frame, "height"));
        if (width < 0 || count < 0 || (cellsSoFar += count) > maxCells)
            document.fail(
                frame,
                Tiled::tr("The map's layers are past the limit of %L1 cells.").arg(maxCells, 0, 'f', 0));
        const std::vector<std::uint32_t> gids = decode(document, data, cells, static_cast<qsizetype>(count));
        if (static_cast<double>(gids.size()) != count)
            document.fail(frame, Tiled::tr("The layer should have %L1 cells but has %L2.")
                                     .arg(count, 0, 'f', 0)
                                     .arg(gids.size()));
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if ((gids[i] & gidMask) != 0)
                visit(origin.x + std::fmod(i, width), origin.y + std::floor(static_cast<double>(i) / width),
                      gids[i]);
        }
    };
    for (const Node chunk : data.children("chunk"))
        read(chunk, chunk, {document.number(chunk, "x"), document.number(chunk, "y")});
    if (!data.child("chunk") && !document.root().attribute("infinite").as_bool())
        read(data, layer, {});
}

} // namespace bw::tiled
