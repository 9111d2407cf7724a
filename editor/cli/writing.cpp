#include "cli/writing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QJsonArray>

namespace bw::cli {

QList<QCommandLineOption> writingOptions()
{
    return {{"to", Cli::tr("bricks, lbreakout, tmx or tmj. By default, OUT's extension."), "FORMAT"},
            {"lossy", Cli::tr("Write even if the format cannot hold everything.")}};
}

Format formatOfOutput(const QString& path)
{
    if (const auto format = formatOfExtension(path))
        return *format;
    throw UsageError(path, Cli::tr("The extension names no format. Use .bricks, .tmx or .tmj."));
}

Format chosenFormat(const Invocation& call)
{
    if (call.has("to"))
        return writableFormats[call.choice("to", keysOf(writableFormats))].id;
    if (const auto format = formatOfExtension(call.file(1)))
        return *format;
    throw UsageError(call.file(1),
                     Cli::tr("The extension names no format. Use .bricks, .tmx or .tmj, or give --to."));
}

void writePack(const Invocation& call, const Pack& pack, Format format, QJsonObject json,
               const QStringList& lines)
{
    const QString path = call.file(1);
    const Export prepared = prepareExport(pack, format, path);
    for (const QString& loss : prepared.losses)
        note(loss);
    if (!prepared.losses.isEmpty() && !call.has("lossy"))
        throw UsageError(
            path, Cli::tr("Not written, because the above would be lost. Give --lossy to write it anyway."));
    if (QFileInfo(path) == QFileInfo(call.file(0)) && !call.wasReadWhole() && !call.has("lossy"))
        throw UsageError(path, Cli::tr("Not written, because it is the imported file and holds more than we "
                                       "read. Give --lossy to write it anyway."));
    writeAtomically(prepared.files);
    if (!prepared.note.isEmpty())
        note(prepared.note);
    for (const QString& leftover : prepared.leftovers)
        note(leftover + QLatin1String(": ") +
             Cli::tr("This file is not part of this export, and may be left from an earlier one."));
    QStringList paths;
    for (const OutputFile& file : prepared.files)
        paths.append(file.path);
    json[u"files"] = QJsonArray::fromStringList(paths);
    json[u"losses"] = QJsonArray::fromStringList(prepared.losses);
    json[u"leftovers"] = QJsonArray::fromStringList(prepared.leftovers);
    call.report(json, lines + paths);
}

void writePng(const QImage& image, const QString& path)
{
    constexpr int quickCompression = 80;
    QBuffer buffer;
    if (!image.save(&buffer, "PNG", quickCompression))
        throw std::bad_alloc();
    writeAtomically(path, buffer.data());
}

} // namespace bw::cli
