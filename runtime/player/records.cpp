#include "player/records.h"

#include "formats/names.h"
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
    return standing;
}

QJsonObject jsonOf(const Progress& standing)
{
    QJsonObject json{{"level", qint64(standing.level + 1)},
                     {"difficulty", toQString(info(standing.difficulty).key)},
                     {"score", qint64{standing.score}}};
    if (standing.lives)
        json[u"lives"] = *standing.lives;
    return json;
}

std::map<QString, PackRecord> parse(const QByteArray& bytes)
{
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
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
    reload();
    m_packs[pack].progress = progress;
    save();
}

void Records::addClear(const QString& pack, const QString& level, Clear clear)
{
    reload();
    Clear& best = m_packs[pack].clears.try_emplace(level, clear).first->second;
    best = {std::max(best.score, clear.score), std::min(best.seconds, clear.seconds)};
    save();
}

std::optional<int> Records::addScore(const QString& pack, const HighScore& score)
{
    reload();
    std::vector<HighScore>& scores = m_packs[pack].scores;
    const auto place = std::find_if(scores.begin(), scores.end(),
                                    [&](const HighScore& other) { return other.score < score.score; });
    const auto rank = static_cast<std::size_t>(place - scores.begin()) + 1;
    if (score.score <= 0 || rank > scoresKept)
        return std::nullopt;
    scores.insert(place, score);
    if (scores.size() > scoresKept)
        scores.pop_back();
    save();
    return static_cast<int>(rank);
}

void Records::reload()
{
    if (m_path.isEmpty() || !QFileInfo::exists(m_path))
        return;
    try {
        m_packs = parse(readBytes(m_path));
        return;
    } catch (const Damaged&) { // Handled below, like a file that cannot be read.
    } catch (const FileError&) {
    }
    m_trouble = tr("The saved scores could not be read. They were set aside as %1.").arg(setAside(m_path));
}

void Records::save()
{
    if (m_path.isEmpty())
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
    } catch (const FileError& error) {
        m_trouble = error.message();
    }
}

} // namespace bw
