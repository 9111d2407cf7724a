#include "formats/bricks.h"

#include "formats/asset_file.h"
#include "formats/file_error.h"
#include "formats/reading.h"
#include "wording/messages.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>

namespace bw {
namespace {

bricks::Content parse(QByteArray& bytes, TaskControl& control, const bricks::AssetStore& store)
{
    bytes.reserve(bytes.size() + static_cast<qsizetype>(bricks::parserPadding));
    return bricks::parsePadded(viewOf(bytes), control, store);
}

[[noreturn]] void fail(const bricks::Error& error, QByteArrayView text)
{
    // Qt's slower parser tells where the syntax broke.
    QJsonParseError syntax{};
    if (error.cause().code == bricks::ErrorCode::BrokenJson)
        QJsonDocument::fromJson(text.toByteArray(), &syntax);
    if (syntax.error != QJsonParseError::NoError)
        throw FileError(
            placeIn(text, syntax.offset),
            describe(bricks::Cause{bricks::ErrorCode::BrokenJson, {syntax.errorString().toStdString()}}));
    const bool isNewer = error.cause().code == bricks::ErrorCode::NewerVersion;
    throw FileError(describe(error), isNewer ? FileError::Reason::Newer : FileError::Reason::Content);
}

} // namespace

BricksFile readBricks(QByteArray bytes, TaskControl& control, const bricks::AssetStore& store)
{
    bytes.remove(0, bytes.size() - withoutByteOrderMark(bytes).size());
    QStringList notes;
    if (!bytes.isValidUtf8()) {
        bytes = QString::fromUtf8(bytes).toUtf8();
        notes.append(QCoreApplication::translate("Files", "%1: bytes that are not UTF-8 were replaced.")
                         .arg(placeIn(bytes, bytes.indexOf("\xef\xbf\xbd"))));
    }
    try {
        bricks::Content content = parse(bytes, control, store);
        if (store)
            notes += salvageAssets(content.pack, control);
        else
            checkAssets(content.pack.header.assets, control);
        return {std::move(content.pack), QByteArray::fromStdString(content.game), notes,
                QByteArray::fromStdString(content.report)};
    } catch (const bricks::Error& error) {
        fail(error, bytes);
    }
}

std::string writeBricks(const PackHeader& header, std::span<const Level* const> levels, std::string_view game,
                        bricks::AssetForm form)
{
    try {
        return bricks::write(header, levels, game, form);
    } catch (const bricks::Error& error) {
        throw FileError(describe(error));
    }
}

std::string writeBricks(const Pack& pack)
{
    std::vector<const Level*> levels;
    levels.reserve(pack.levels.size());
    for (const Level& level : pack.levels)
        levels.push_back(&level);
    return writeBricks(pack.header, levels);
}

QString hashOfPlay(const Level& level)
{
    const std::string text = bricks::write(withoutLooks(level));
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace bw
