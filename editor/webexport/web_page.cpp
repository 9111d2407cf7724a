#include "webexport/web_page.h"

#include "analysis/difficulty.h"
#include "analysis/parallel.h"
#include "bricks/compact.h"
#include "formats/compression.h"
#include "formats/safe_file.h"
#include "webexport/published_pack.h"
#include "webexport/web_texts.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace bw {
namespace {

struct WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)
};

QByteArray resource(const QString& name)
{
    return readBytes(":/web/" + name);
}

/// Base64 has no character that could end the block, whatever the bytes are.
QByteArray dataBlock(const QByteArray& attributes, QByteArrayView bytes)
{
    return "<script type=\"application/octet-stream\" " + attributes + '>' +
           QByteArray::fromRawData(bytes.data(), bytes.size()).toBase64() + "</script>\n";
}

QByteArray packedBlock(const QByteArray& id, QByteArrayView bytes)
{
    return dataBlock("id=\"" + id + '"', gzipped(bytes));
}

QByteArray dataOf(const Pack& pack)
{
    const AssetList& assets = pack.header.assets;
    std::vector<const Level*> pointers;
    pointers.reserve(pack.levels.size());
    for (const Level& level : pack.levels)
        pointers.push_back(&level);
    QByteArray data = packedBlock("module", resource("game.wasm")) +
                      packedBlock("texts", textsForWebPage(resource("texts.ts"))) +
                      packedBlock("pack", bricks::writeCompact(pack.header, pointers, assets));
    if (QFile::exists(":/web/Quicksand-Bold.ttf"))
        data += "<!-- The typeface is Quicksand, under the SIL Open Font License 1.1. -->\n" +
                packedBlock("font", resource("Quicksand-Bold.ttf"));
    for (const Asset& asset : assets.all())
        data += dataBlock("class=\"asset\" data-type=\"" +
                              toQString(info(asset.data()->type).key).toLatin1() + '"',
                          asset.data()->bytes);
    return data;
}

QByteArray hashSourceOf(const QByteArray& code)
{
    return "'sha256-" + QCryptographicHash::hash(code, QCryptographicHash::Sha256).toBase64() + '\'';
}

} // namespace

QString whyNoWebPages()
{
#ifdef BRICKWRIGHT_WEB_PAGES
    return {};
#else
    return WebPage::tr("This copy of Brickwright cannot export web pages, because it was built without "
                       "clang's tools for WebAssembly.");
#endif
}

QByteArray webPageOf(const PackHeader& header, std::span<const std::shared_ptr<const Level>> levels)
{
    if (const QString reason = whyNoWebPages(); !reason.isEmpty())
        throw FileError(reason);
    QByteArray script = "'use strict';\n";
    for (const QString& name : QDir(":/web").entryList({"*.js"}, QDir::Files, QDir::Name))
        script += resource(name);
    const QByteArray style = resource("page.css");
    const QString title = titleForPlayer(header);
    const std::map<QString, QByteArray> parts{
        {"policy", "default-src 'none'; script-src " + hashSourceOf(script) +
                       " 'wasm-unsafe-eval'; style-src " + hashSourceOf(style) +
                       "; img-src blob: data:; media-src blob:; base-uri 'none'; form-action 'none'"},
        {"title", (title.isEmpty() ? QStringLiteral("Brickwright") : title).toHtmlEscaped().toUtf8()},
        {"trouble", WebPage::tr("The game cannot run. It needs a current browser with JavaScript; if you "
                                "have that, reload the page.")
                        .toHtmlEscaped()
                        .toUtf8()},
        {"style", style},
        {"script", script},
        {"data", dataOf(publishedPack(header, levels))}};
    // This takes one pass, so a title that looks like a placeholder stays as it is.
    const QString frame = QString::fromUtf8(resource("page.html"));
    QByteArray page;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\{(\w+)\})").globalMatch(frame)) {
        page += frame.mid(done, match.capturedStart() - done).toUtf8();
        page += parts.at(match.captured(1));
        done = match.capturedEnd();
    }
    return page + frame.mid(done).toUtf8();
}

QStringList unwinnableLevels(std::span<const std::shared_ptr<const Level>> levels, TaskControl& control)
{
    std::vector<QString> names(levels.size());
    forEachInParallel(static_cast<int>(levels.size()), 0, [&](int index, int) {
        if (!canBeWon(levels[index], control))
            names[index] = QString::number(index + 1) + ". " + levelTitle(levels[index]->settings, index);
        control.report(index / static_cast<double>(levels.size()));
    });
    QStringList found(names.begin(), names.end());
    found.removeAll(QString());
    return found;
}

} // namespace bw
