#include "formats/report_file.h"

#include "analysis/parallel.h"
#include "bricks/base64.h"
#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/game_fields.h"
#include "formats/safe_file.h"
#include "level/limits.h"
#include "reports/packed_inputs.h"
#include "wording/messages.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace bw {
namespace {

constexpr qsizetype mostAttempts = 100'000;
constexpr int mostHours = 1000; // This bounds the time that it takes to play a report again.

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

std::string textOf(const QJsonValue& value, const char* key)
{
    if (!value.isString() || value.toString().size() > longestNote)
        game_fields::failAt(key);
    return value.toString().toStdString();
}

Feedback readFeedback(const QJsonObject& attempt, Step steps)
{
    using namespace game_fields;
    Feedback feedback;
    if (attempt.contains(u"rating"))
        feedback.rating = static_cast<int>(number(attempt[u"rating"], "rating", 1, bestRating));
    const QJsonArray notes = attempt[u"notes"].toArray();
    if (!attempt[u"notes"].isArray() || static_cast<std::size_t>(notes.size()) > mostNotesOfAttempt)
        failAt("notes");
    for (const auto& note : notes)
        feedback.notes.push_back(
            {static_cast<Step>(number(note[u"step"], "step", 0, steps)), textOf(note[u"text"], "text")});
    return feedback;
}

Attempt readAttempt(const QJsonObject& json, std::size_t drafts)
{
    using namespace game_fields;
    Attempt attempt;
    attempt.draft =
        static_cast<std::size_t>(number(json[u"draft"], "draft", 1, static_cast<double>(drafts))) - 1;
    attempt.end = choice(json, "end", attemptEnds);
    attempt.time = static_cast<std::int64_t>(number(json[u"time"], "time", 0, 0x1p53));
    attempt.rulesVersion = readRulesVersion(json);
    attempt.start = readStart(json);
    attempt.result = readResult(json);
    attempt.feedback = readFeedback(json, attempt.result.steps);
    const QByteArray base64 = json[u"inputs"].toString().toLatin1();
    std::optional<std::string> inputs =
        bricks::fromBase64({base64.data(), static_cast<std::size_t>(base64.size())});
    if (!json[u"inputs"].isString() || !inputs)
        failAt("inputs");
    attempt.inputs = std::move(*inputs);
    return attempt;
}

} // namespace

Report readReport(QByteArray bytes)
{
    if (bytes.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "The file is empty."));
    BricksFile file = readBricks(std::move(bytes));
    const QJsonObject json = QJsonDocument::fromJson(file.report).object();
    if (json.isEmpty())
        throw FileError(Reports::tr("This is not a tester's report, or it has lost its attempts."));
    Report report{file.pack.header.title, textOf(json[u"tester"], "tester"),
                  textOf(json[u"tester_id"], "tester_id")};
    const QJsonArray numbers = json[u"numbers"].toArray();
    if (numbers.size() != std::ssize(file.pack.levels))
        game_fields::failAt("numbers");
    for (Level& level : file.pack.levels) {
        const double number =
            game_fields::number(numbers[std::ssize(report.drafts)], "numbers", 1, limits::levels);
        const std::string key = hashOfPlay(level).toStdString();
        report.drafts.push_back(
            {static_cast<std::size_t>(number) - 1, std::make_shared<const Level>(std::move(level)), key});
    }
    const QJsonArray attempts = json[u"attempts"].toArray();
    if (!json[u"attempts"].isArray() || attempts.size() > mostAttempts)
        game_fields::failAt("attempts");
    double hours = 0;
    for (const auto& attempt : attempts) {
        try {
            report.attempts.push_back(readAttempt(attempt.toObject(), report.drafts.size()));
        } catch (const FileError& error) {
            throw FileError(Reports::tr("attempt %1").arg(report.attempts.size() + 1), error.message());
        }
        hours += report.attempts.back().result.steps * stepSeconds / 3600;
    }
    if (hours > mostHours)
        throw FileError(
            Reports::tr("It holds more than %L1 hours of play, which is our limit.").arg(mostHours));
    return report;
}

bool isReportFile(const QString& path)
{
    const QLatin1String suffix(reportSuffix.data(), reportSuffix.size());
    return withoutGzipSuffix(path).endsWith(suffix, Qt::CaseInsensitive) ||
           peekBytes(path, 256).contains(QByteArray(reportFormatName.data()).prepend('"').append('"'));
}

Report loadReport(const QString& path)
{
    try {
        return readReport(readBytes(path));
    } catch (const FileError& error) {
        throw FileError(path, error.message(), error.reason());
    }
}

void saveReport(const QString& path, const Report& report)
{
    const std::string text = writeReport(report);
    if (text.size() > limits::fileBytes)
        throw FileError(path, describe(bricks::Cause{bricks::ErrorCode::TooLargeToWrite,
                                                     {bricks::Count{limits::fileBytes >> 20}}}));
    writeAtomically(path, gzipped(text));
}

ReportsLoaded addReports(TesterGames& games, const QStringList& paths, TaskControl& control)
{
    std::vector<Report> reports(paths.size());
    std::vector<QString> refusals(paths.size());
    forEachInParallel(static_cast<int>(paths.size()), 0, [&](int index, int) {
        control.check();
        try {
            reports[index] = loadReport(paths.at(index));
        } catch (const FileError& error) {
            refusals[index] = error.message();
        }
    });
    const std::vector<TesterGames::Intake> intakes = games.add(reports, control);
    ReportsLoaded loaded;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const TesterGames::Intake& intake = intakes[i];
        if (refusals[i].isEmpty())
            loaded.paths.append(paths[i]);
        else
            loaded.troubles.append(refusals[i]);
        if (intake.mismatched > 0) {
            loaded.troubles.append(
                paths[i] + QLatin1String(": ") +
                Reports::tr("%Ln attempt(s) gave another result when played again, and were left out.",
                            nullptr, intake.mismatched));
        }
        loaded.intake.added += intake.added;
        loaded.intake.duplicates += intake.duplicates;
        loaded.intake.mismatched += intake.mismatched;
    }
    return loaded;
}

} // namespace bw
