#include "formats/pack_file.h"

#include "formats/bricks.h"
#include "formats/lbreakout.h"
#include "formats/names.h"
#include "formats/reading.h"
#include "formats/tiled.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace bw {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

Format formatOfContent(QByteArrayView bytes, const QString& path)
{
    bytes = withoutByteOrderMark(bytes).trimmed();
    if (bytes.isEmpty())
        throw FileError(Files::tr("The file is empty."));
    const auto named = formatOfExtension(path);
    if (bytes.front() == '<' || named == Format::Tmx)
        return Format::Tmx;
    if (bytes.first(std::min<qsizetype>(bytes.size(), 4)).contains('\0'))
        throw FileError(Files::tr(
            "This is not UTF-8 text. If it was saved as \"Unicode\" or UTF-16, save it again as UTF-8."));
    const QByteArray start = bytes.first(std::min<qsizetype>(bytes.size(), 4096)).toByteArray().toLower();
    if (bytes.front() != '{' && !named && !start.contains("level:") && !start.contains("bricks:") &&
        !start.startsWith("version:"))
        throw FileError(
            Files::tr("This is not a Brickwright pack, an LBreakout set, a Tiled map or a replay."));
    if (bytes.front() != '{')
        return named.value_or(Format::LBreakout);
    if (named)
        return *named;
    return bytes.contains("\"tilewidth\"") && !bytes.contains("\"levels\"") ? Format::Tmj : Format::Bricks;
}

} // namespace

std::optional<Format> formatOfExtension(const QString& path)
{
    const auto index = indexOfName(writableFormatKeys, QFileInfo(path).suffix().toStdString());
    return index ? std::optional(static_cast<Format>(*index)) : std::nullopt;
}

LoadedPack parsePack(QByteArray bytes, const QString& path, const MappingEditor& editMapping)
{
    LoadedPack loaded;
    loaded.format = formatOfContent(bytes, path);
    if (loaded.format == Format::LBreakout) {
        loaded.pack = readLBreakout(bytes, loaded.notes);
        loaded.pack.header.title = QFileInfo(path).fileName().toStdString();
    } else if (loaded.format == Format::Bricks) {
        BricksFile file = readBricks(std::move(bytes));
        loaded = {std::move(file.pack), file.game.isEmpty() ? Format::Bricks : Format::Replay, file.notes};
    } else {
        loaded.pack = readTiled(bytes, path, editMapping, loaded.notes);
    }
    return loaded;
}

LoadedPack loadPack(const QString& path, const MappingEditor& editMapping,
                    const std::function<void(const QByteArray&)>& seeBytes)
{
    try {
        QByteArray bytes = readBytes(path);
        if (seeBytes)
            seeBytes(bytes);
        return parsePack(std::move(bytes), path, editMapping);
    } catch (const FileError& error) {
        throw FileError(QDir::toNativeSeparators(path), error.message());
    } catch (const std::bad_alloc&) {
        throw FileError(QDir::toNativeSeparators(path), Files::tr("There is not enough memory to open it."));
    }
}

QString numberedPath(const QString& path, std::size_t index, std::size_t count)
{
    const QString suffix = QFileInfo(path).suffix();
    const QString number = QString::number(index + 1).rightJustified(
        std::max<qsizetype>(QString::number(count).size(), 2), u'0');
    return count == 1 ? path
                      : QString(path).insert(path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1),
                                             u'-' + number);
}

Export prepareExport(const Pack& pack, Format format, const QString& path)
{
    Export result;
    if (format == Format::LBreakout) {
        result.files.push_back({path, writeLBreakout(pack, result.losses)});
        result.note = Files::tr(
            "LBreakout takes a set's title from the file's name, and sets lives and speeds itself.");
        return result;
    }
    if (format != Format::Tmx && format != Format::Tmj) {
        result.files.push_back({path, QByteArray::fromStdString(writeBricks(pack))});
        return result;
    }
    const TiledSyntax syntax = format == Format::Tmx ? TiledSyntax::Xml : TiledSyntax::Json;
    for (std::size_t i = 0; i < pack.levels.size(); ++i)
        result.files.push_back(
            {numberedPath(path, i, pack.levels.size()), writeTiled(pack.header, pack.levels[i], syntax)});
    return result;
}

} // namespace bw
