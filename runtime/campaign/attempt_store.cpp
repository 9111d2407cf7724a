#include "campaign/attempt_store.h"

#include "formats/report_file.h"
#include "formats/safe_file.h"
#include "wording/labels.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace bw {
namespace {

QStringList reportPattern()
{
    return {u'*' + toQString(reportSuffix)};
}

} // namespace

QString AttemptStore::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/attempts";
}

QString AttemptStore::folderOf(const QString& packKey) const
{
    return m_folder + u'/' +
           QCryptographicHash::hash(packKey.toUtf8(), QCryptographicHash::Sha256).left(8).toHex();
}

/// Each round is a small report of its own, so that one damaged file loses no other round.
void AttemptStore::keep(const QString& packKey, const Draft& draft, Attempt attempt) const
{
    const QString folder = folderOf(packKey);
    QDir().mkpath(folder);
    const QString path = folder + u'/' + QString::number(attempt.start.seed, 16) + toQString(reportSuffix);
    attempt.draft = 0;
    saveReport(path, {{}, {}, {}, {draft}, {std::move(attempt)}});
}

bool AttemptStore::hasAny(const QString& packKey) const
{
    return QDirIterator(folderOf(packKey), reportPattern(), QDir::Files).hasNext();
}

std::string AttemptStore::testerId() const
{
    const QString path = m_folder + "/tester-id";
    QUuid id = QUuid::fromString(QLatin1String(peekBytes(path, 64)));
    if (id.isNull()) {
        id = QUuid::createUuid();
        QDir().mkpath(m_folder);
        writeAtomically(path, id.toByteArray());
    }
    return id.toByteArray(QUuid::Id128).toStdString();
}

AttemptStore::Collection AttemptStore::collect(const QString& packKey, const QString& title,
                                               const QString& tester) const
{
    Collection collection{{title.toStdString(), tester.toStdString(), testerId()}};
    Report& whole = collection.report;
    std::map<std::tuple<std::size_t, std::string, std::string>, std::size_t> places;
    for (const QFileInfo& file : QDir(folderOf(packKey)).entryInfoList(reportPattern(), QDir::Files)) {
        try {
            Report part = loadReport(file.filePath());
            for (Attempt& attempt : part.attempts) {
                const Draft& draft = part.drafts[attempt.draft];
                const auto [place, isNew] = places.try_emplace(
                    {draft.place, draft.key, draft.level->settings.name}, whole.drafts.size());
                if (isNew)
                    whole.drafts.push_back(draft);
                attempt.draft = place->second;
                whole.attempts.push_back(std::move(attempt));
            }
        } catch (const FileError&) {
            ++collection.damaged;
        }
    }
    if (whole.attempts.empty())
        throw FileError(tr("There is nothing to report yet. Play a level first."));
    std::ranges::stable_sort(whole.attempts, {}, &Attempt::time);
    return collection;
}

QString AttemptStore::fileNameFor(const QString& title, const QString& tester, const QDateTime& time)
{
    constexpr int longestPart = 40;
    QStringList parts;
    for (QString part : {title, tester}) {
        // These are the characters that some file system refuses or gives a meaning.
        part = part.replace(QRegularExpression(R"([\\/:*?"<>|.\p{C}])"), " ")
                   .simplified()
                   .left(longestPart)
                   .trimmed();
        if (!part.isEmpty())
            parts.append(part);
    }
    parts.append(time.toString("yyyy-MM-dd HH.mm"));
    return parts.join(" - ") + toQString(reportSuffix);
}

} // namespace bw
