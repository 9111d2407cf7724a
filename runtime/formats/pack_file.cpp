#include "formats/pack_file.h"

#include "bricks/json_mistakes.h"
#include "bricks/names.h"
#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/grid/grid.h"
#include "formats/lbreakout/lbreakout.h"
#include "formats/reading.h"
#include "formats/tiled/tiled.h"
#include "formats/translation_contexts.h"
#include "level/asset_uses.h"
#include "wording/labels.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace bw {
namespace {

Format formatOfJson(QByteArrayView bytes, std::optional<Format> named)
{
    const QByteArrayView start = bytes.first(std::min<qsizetype>(bytes.size(), 64));
    if (start.contains("\"format\"") && start.contains("\"brickwright"))
        return Format::Bricks;
    const bool mayBeMap = bytes.contains("\"tilewidth\"");
    const bool mayBePack = bytes.contains("\"levels\"");
    if (mayBeMap != mayBePack)
        return mayBeMap ? Format::Tmj : Format::Bricks;
    // Either word may also be the name of a layer or a custom property, so only the top level can tell.
    const QJsonObject top = mayBeMap ? QJsonDocument::fromJson(bytes.toByteArray()).object() : QJsonObject();
    if (top.contains(u"tilewidth") || top.contains(u"levels"))
        return top.contains(u"levels") ? Format::Bricks : Format::Tmj;
    return named == Format::Tmj ? Format::Tmj : Format::Bricks;
}

/// The file's name counts only where the content fits no format, so that the right reader says what is wrong.
Format formatOfContent(QByteArrayView bytes, const QString& path)
{
    bytes = withoutByteOrderMark(bytes).trimmed();
    if (bytes.isEmpty())
        throw FileError(Files::tr("The file is empty."));
    const auto named = formatOfExtension(path);
    // A row of a text grid may start with a bracket too, but no name follows that.
    if (bytes.front() == '<' && (named || bytes.startsWith("<?") || bytes.startsWith("<!") ||
                                 bytes.contains("<map") || bytes.contains("</")))
        return Format::Tmx;
    if (bytes.first(std::min<qsizetype>(bytes.size(), 4)).contains('\0')) {
        if (named == Format::Tmx) // XML may be UTF-16.
            return Format::Tmx;
        throw FileError(Files::tr(
            "This is not UTF-8 text. If it was saved as \"Unicode\" or UTF-16, save it again as UTF-8."));
    }
    if (bricks::looksLikeJson(viewOf(bytes)))
        return formatOfJson(bytes, named);
    const QByteArray start = bytes.first(std::min<qsizetype>(bytes.size(), 4096)).toByteArray().toLower();
    if (start.contains("level:") || start.contains("bricks:") || start.startsWith("version:"))
        return Format::LBreakout;
    return named.value_or(Format::Grid);
}

/// Returns where the number goes in a numbered path: before the extension.
qsizetype placeOfNumber(const QString& path)
{
    const QString plain = withoutGzipSuffix(path);
    const QString suffix = QFileInfo(plain).suffix();
    return plain.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
}

/// Adds a file beside the maps for each asset that they use. Like the maps, these are numbered and not named.
AssetFiles addAssetFiles(const Pack& pack, const QString& path, std::vector<OutputFile>& files)
{
    std::vector<const Level*> levels;
    for (const Level& level : pack.levels)
        levels.push_back(&level);
    PackHeader shown;
    shown.cover = pack.header.cover;
    AssetFiles names;
    const AssetList used = assetsOf(shown, levels);
    for (const Asset& asset : used.all()) {
        const AssetData& data = *asset.data();
        const QString file = path.left(placeOfNumber(path)) +
                             QStringLiteral("-asset-%1.").arg(names.size() + 1, 2, 10, QLatin1Char('0')) +
                             toQString(info(data.type).extension);
        names[asset.name()] = QFileInfo(file).fileName().toStdString();
        files.push_back({file, QByteArray::fromStdString(data.bytes)});
    }
    return names;
}

/// Returns the files that an earlier export to `path` with another number of levels would have written.
QStringList findLeftovers(const QString& path, const std::vector<OutputFile>& files)
{
    const QFileInfo target(path);
    const QString name = target.fileName();
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(name.left(placeOfNumber(name))) + QLatin1String("(-[0-9]{2,5})?") +
        QRegularExpression::escape(name.mid(placeOfNumber(name)))));
    QSet<QString> written;
    for (const OutputFile& file : files)
        written.insert(QFileInfo(file.path).fileName());
    QStringList leftovers;
    for (const QString& other : target.dir().entryList(QDir::Files, QDir::Name)) {
        if (!written.contains(other) && pattern.match(other).hasMatch())
            leftovers.append(path.chopped(name.size()) + other);
    }
    return leftovers;
}

} // namespace

std::optional<Format> formatOfExtension(const QString& path)
{
    const auto index =
        indexOfName(keysOf(writableFormats), QFileInfo(withoutGzipSuffix(path)).suffix().toStdString());
    return index ? std::optional(writableFormats[*index].id) : std::nullopt;
}

LoadedPack parsePack(QByteArray bytes, const QString& path, const MappingEditor& editMapping,
                     TaskControl& control)
{
    LoadedPack loaded;
    loaded.format = formatOfContent(bytes, path);
    if (loaded.format == Format::LBreakout) {
        loaded.pack = readLBreakout(bytes, loaded.notes);
        loaded.pack.header.title = QFileInfo(withoutGzipSuffix(path)).fileName().toStdString();
    } else if (loaded.format == Format::Bricks) {
        BricksFile file = readBricks(std::move(bytes), control);
        if (!file.report.isEmpty())
            throw FileError(Files::tr("This is a tester's report, not a level pack."));
        loaded = {std::move(file.pack), file.game.isEmpty() ? Format::Bricks : Format::Replay, file.notes};
    } else if (loaded.format == Format::Grid) {
        std::optional<Level> level = readGrid(bytes, editMapping, loaded.notes);
        if (!level)
            throw FileError(Files::tr(
                "This is not a Brickwright pack, an LBreakout set, a Tiled map, a replay, or a grid "
                "of numbers or single characters."));
        loaded.pack.header.title = QFileInfo(withoutGzipSuffix(path)).completeBaseName().toStdString();
        loaded.pack.levels.push_back(std::move(*level));
    } else {
        loaded.pack = readTiled(bytes, path, editMapping, loaded.notes);
    }
    return loaded;
}

LoadedPack loadPack(const QString& path, const MappingEditor& editMapping,
                    const std::function<void(const QByteArray&)>& seeBytes, TaskControl& control)
{
    try {
        QByteArray bytes = readBytes(path);
        if (seeBytes)
            seeBytes(bytes);
        return parsePack(std::move(bytes), path, editMapping, control);
    } catch (const FileError& error) {
        throw FileError(QDir::toNativeSeparators(path), error.message(), error.reason());
    } catch (const std::bad_alloc&) {
        throw FileError(QDir::toNativeSeparators(path), Files::tr("There is not enough memory to open it."),
                        FileError::Reason::Access);
    }
}

QString numberedPath(const QString& path, std::size_t index, std::size_t count)
{
    const QString number = QString::number(index + 1).rightJustified(
        std::max<qsizetype>(QString::number(count).size(), 2), u'0');
    return count == 1 ? path : QString(path).insert(placeOfNumber(path), u'-' + number);
}

Export prepareExport(const Pack& pack, Format format, const QString& path, TaskControl& control)
{
    Export result;
    if (format == Format::LBreakout) {
        result.files.push_back({path, encodedFor(path, writeLBreakout(pack, result.losses))});
        result.note = Files::tr(
            "LBreakout takes a set's title from the file's name, and sets lives and speeds itself.");
        return result;
    }
    if (format != Format::Tmx && format != Format::Tmj) {
        result.files.push_back({path, encodedFor(path, QByteArray::fromStdString(writeBricks(pack)))});
        return result;
    }
    const TiledSyntax syntax = format == Format::Tmx ? TiledSyntax::Xml : TiledSyntax::Json;
    std::vector<OutputFile> assets;
    const AssetFiles assetFiles = addAssetFiles(pack, path, assets);
    const auto count = static_cast<double>(pack.levels.size());
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        TaskPart part(control, static_cast<double>(i) / count, static_cast<double>(i + 1) / count);
        result.files.push_back(
            {numberedPath(path, i, pack.levels.size()),
             encodedFor(path, writeTiled(pack.header, pack.levels[i], syntax, assetFiles, part))});
    }
    result.files.insert(result.files.end(), assets.begin(), assets.end());
    if (!pack.header.prefabs.empty() || !pack.header.colors.empty() ||
        assets.size() < pack.header.assets.all().size())
        result.note = Files::tr(
            "A map holds its level whole, but not the pack's own colours or its unused prefabs and assets.");
    result.leftovers = findLeftovers(path, result.files);
    return result;
}

} // namespace bw
