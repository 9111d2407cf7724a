#include "campaign/records.h"

#include "bricks/names.h"
#include "formats/safe_file.h"
#include "level/limits.h"
#include "wording/labels.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace bw {
namespace {

constexpr int recordsVersion = 1;
constexpr std::size_t scoresKept = 10;

struct Damaged {};
struct Newer {};

qint64 count(const QJsonValue& value, qint64 min, qint64 max)
{
    const qint64 number = value.toInteger(-1);
    if (number < min || number > max)
        throw Damaged{};
    return number;
}

/// Scores and progress share these keys.
Progress readStanding(const QJsonValue& json)
{
    const auto difficulty = indexOfName(keysOf(difficulties), json[u"difficulty"].toString().toStdString());
    if (!difficulty)
        throw Damaged{};
    Progress standing{static_cast<std::size_t>(count(json[u"level"], 1, limits::levels) - 1),
                      static_cast<Difficulty>(*difficulty), count(json[u"score"], 0, qint64{1} << 53)};
    if (!json[u"lives"].isUndefined())
        standing.lives = static_cast<int>(count(json[u"lives"], 1, limits::lives));
    if (!json[u"skipped"].isUndefined())
        standing.skipped = static_cast<std::size_t>(count(json[u"skipped"], 0, limits::levels));
    return standing;
}

QJsonObject jsonOf(const Progress& standing)
{
    QJsonObject json{{"level", qint64(standing.level + 1)},
                     {"difficulty", toQString(info(standing.difficulty).key)},
                     {"score", qint64{standing.score}}};
    if (standing.lives)
        json[u"lives"] = *standing.lives;
    if (standing.skipped > 0)
        json[u"skipped"] = qint64(standing.skipped);
    return json;
}

std::map<QString, PackRecord> parse(const QByteArray& bytes)
{
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (root[u"version"].toDouble() > recordsVersion)
        throw Newer{};
    if (root[u"version"] != recordsVersion || !root[u"packs"].isObject())
        throw Damaged{};
    std::map<QString, PackRecord> records;
    const QJsonObject packs = root[u"packs"].toObject();
    for (auto pack = packs.begin(); pack != packs.end(); ++pack) {
        const QJsonValue json = *pack;
        if (!json[u"scores"].isArray())
            throw Damaged{};
        PackRecord& record = records[pack.key()];
        if (!json[u"progress"].isUndefined())
            record.progress = readStanding(json[u"progress"]);
        for (const auto& entry : json[u"scores"].toArray()) {
            const Progress standing = readStanding(entry);
            record.scores.push_back({standing.score, standing.difficulty, standing.level,
                                     QDate::fromString(entry[u"date"].toString(), Qt::ISODate),
                                     entry[u"completed"].toBool(), entry[u"name"].toString()});
        }
        for (const auto& entry : json[u"cleared"].toArray())
            record.clears[entry[u"level"].toString()] = {
                count(entry[u"score"], 0, qint64{1} << 53),
                static_cast<int>(count(entry[u"seconds"], 0, std::numeric_limits<int>::max()))};
    }
    return records;
}

void keepBest(Clears& clears, const QString& level, Clear clear)
{
    Clear& best = clears.try_emplace(level, clear).first->second;
    best = {std::max(best.score, clear.score), std::min(best.seconds, clear.seconds)};
}

/// Returns the score's place, counted from 0. It comes after the scores that are as good.
std::size_t placeAmong(const std::vector<HighScore>& scores, const HighScore& score)
{
    return std::count_if(scores.begin(), scores.end(),
                         [&](const HighScore& other) { return other.score >= score.score; });
}

} // namespace

Records::Records(QString path) : m_path(std::move(path))
{
    reload();
}

QString Records::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/records.json";
}

PackRecord Records::of(const QString& pack) const
{
    const auto found = m_packs.find(pack);
    return found == m_packs.end() ? PackRecord{} : found->second;
}

void Records::setProgress(const QString& pack, const std::optional<Progress>& progress)
{
    change([=](Packs& packs) { packs[pack].progress = progress; });
}

void Records::addClear(const QString& pack, const QString& level, Clear clear)
{
    change([=](Packs& packs) { keepBest(packs[pack].clears, level, clear); });
}

void Records::rekeyClears(const QString& pack, const std::map<QString, QString>& keys)
{
    change([=](Packs& packs) {
        Clears& clears = packs[pack].clears;
        for (const auto& [from, to] : keys) {
            if (const auto moved = clears.extract(from))
                keepBest(clears, to, moved.mapped());
        }
    });
}

std::optional<int> Records::addScore(const QString& pack, const HighScore& score)
{
    reload();
    const std::size_t place = placeAmong(of(pack).scores, score);
    if (score.score <= 0 || place >= scoresKept)
        return std::nullopt;
    change([=](Packs& packs) {
        std::vector<HighScore>& scores = packs[pack].scores;
        scores.insert(scores.begin() + static_cast<std::ptrdiff_t>(placeAmong(scores, score)), score);
        if (scores.size() > scoresKept)
            scores.pop_back();
    });
    if (score.name.isEmpty())
        m_nameless.emplace_back(pack, score);
    return static_cast<int>(place) + 1;
}

void Records::nameScores(const QString& name)
{
    if (name.isEmpty() || m_nameless.empty())
        return;
    change([name, nameless = m_nameless](Packs& packs) {
        for (const auto& [pack, score] : nameless) {
            std::vector<HighScore>& scores = packs[pack].scores;
            if (const auto found = std::find(scores.rbegin(), scores.rend(), score); found != scores.rend())
                found->name = name;
        }
    });
    m_nameless.clear();
}

void Records::change(const Change& change)
{
    reload();
    change(m_packs);
    if (m_path.isEmpty())
        return;
    m_unsaved.push_back(change);
    save();
}

void Records::reload()
{
    if (!m_mayWrite)
        m_errorMessage.clear();
    m_mayWrite = true;
    if (m_path.isEmpty() || !QFileInfo::exists(m_path))
        return;
    try {
        m_packs = parse(readBytes(m_path));
        for (const Change& unsaved : m_unsaved)
            unsaved(m_packs);
        save();
        return;
    } catch (const Newer&) {
        m_mayWrite = false;
        m_errorMessage =
            tr("The saved scores are from a newer Brickwright. They are left as they are, and new "
               "ones are not saved.");
    } catch (const FileError& error) {
        m_mayWrite = error.reason() == FileError::Reason::Content;
        m_errorMessage = tr("The saved scores cannot be read just now, so new ones are not saved yet. %1")
                             .arg(error.message());
    } catch (const Damaged&) { // This is handled below.
    }
    if (m_mayWrite)
        m_errorMessage =
            tr("The saved scores could not be read. They were set aside as %1.").arg(setAside(m_path));
}

void Records::save()
{
    if (m_unsaved.empty() || !m_mayWrite)
        return;
    QJsonObject packs;
    for (const auto& [pack, record] : m_packs) {
        QJsonArray scores;
        for (const HighScore& score : record.scores) {
            QJsonObject entry = jsonOf({score.level, score.difficulty, score.score});
            entry[u"date"] = score.date.toString(Qt::ISODate);
            entry[u"completed"] = score.completed;
            entry[u"name"] = score.name;
            scores.append(entry);
        }
        QJsonArray cleared;
        for (const auto& [level, best] : record.clears)
            cleared.append(
                QJsonObject{{"level", level}, {"score", qint64{best.score}}, {"seconds", best.seconds}});
        QJsonObject json{{"scores", scores}, {"cleared", cleared}};
        if (record.progress)
            json[u"progress"] = jsonOf(*record.progress);
        packs[pack] = json;
    }
    try {
        QDir().mkpath(QFileInfo(m_path).path());
        writeAtomically(m_path,
                        QJsonDocument(QJsonObject{{"version", recordsVersion}, {"packs", packs}}).toJson());
        m_unsaved.clear();
    } catch (const FileError& error) {
        m_errorMessage = error.message();
    }
}

} // namespace bw
