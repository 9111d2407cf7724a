#include "controller/analysis_cache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace bw {
namespace {

/// Raise it with any change to the bots, to the difficulty or to the layout of an entry.
constexpr int cacheVersion = 1;

// Each of these lists a type's fields once, for both reading and writing.
template <class Transfer, class Options>
void transferOptions(const Transfer& transfer, Options& options)
{
    transfer(options.games, options.seed, options.skill, options.timeLimit, options.heatMaps);
}

template <class Transfer, class Test>
void transferPlaytest(const Transfer& transfer, Test& test)
{
    for (auto& game : test.games)
        transfer(game.outcome, game.steps, game.tailSteps, game.livesLost, game.score);
    for (auto* map : {&test.maps.traffic, &test.maps.losses}) {
        for (auto& count : map->counts)
            transfer(count);
    }
}

template <class Transfer, class Runs>
void transferRuns(const Transfer& transfer, Runs& runs)
{
    transfer(runs.games, runs.finished);
    for (auto& stage : runs.levels)
        transfer(stage.reached, stage.livesBrought, stage.stuck);
}

auto writerTo(QDataStream& stream)
{
    return [&stream](const auto&... values) { (stream << ... << static_cast<qint64>(values)); };
}

auto readerFrom(QDataStream& stream)
{
    const auto readOne = [&stream]<class Value>(Value& value) {
        qint64 number = 0;
        stream >> number;
        value = static_cast<Value>(number);
    };
    return [readOne](auto&... values) { (readOne(values), ...); };
}

bool wasReadWhole(const QDataStream& stream)
{
    return stream.status() == QDataStream::Ok && stream.atEnd();
}

QString nameOfCampaign(const QStringList& keys, const PlaytestOptions& options)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << keys;
    transferOptions(writerTo(stream), options);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex() + ".campaign";
}

} // namespace

AnalysisCache::AnalysisCache()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/analysis")
{
}

std::optional<Findings::BotRun> AnalysisCache::botRun(const QString& key,
                                                      const std::shared_ptr<const Level>& level) const
{
    const QByteArray bytes = read(key + ".run");
    QDataStream stream(bytes);
    const auto transfer = readerFrom(stream);
    Findings::BotRun run{0, key, level, {}, {}, 0};
    Playtest& test = run.playtest;
    transferOptions(transfer, test.options);
    if (test.options.games < 1 || test.options.games > bytes.size())
        return std::nullopt;
    stream >> run.difficulty;
    test.games.resize(test.options.games);
    if (test.options.heatMaps) {
        test.maps = BallMaps(level->settings.size);
        test.lastStanding.resize(level->objects.size());
    }
    transferPlaytest(transfer, test);
    // Decorations are no part of the key, so they may have come or gone since.
    for (std::size_t i = 0; i < test.lastStanding.size(); ++i) {
        if (level->objects[i].isRequired())
            transfer(test.lastStanding[i]);
    }
    if (!wasReadWhole(stream))
        return std::nullopt;
    run.statistics = summarise(test.games);
    return run;
}

void AnalysisCache::store(const Findings::BotRun& run) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    const auto transfer = writerTo(stream);
    transferOptions(transfer, run.playtest.options);
    stream << run.difficulty;
    transferPlaytest(transfer, run.playtest);
    for (std::size_t i = 0; i < run.playtest.lastStanding.size(); ++i) {
        if (run.level->objects[i].isRequired())
            transfer(run.playtest.lastStanding[i]);
    }
    write(run.key + ".run", bytes);
}

bool AnalysisCache::isProvenWinnable(const QString& key) const
{
    return !read(key + ".won").isEmpty();
}

void AnalysisCache::storeProof(const QString& key) const
{
    if (!isProvenWinnable(key))
        write(key + ".won", "won");
}

std::optional<CampaignRuns> AnalysisCache::campaignRuns(const QStringList& keys,
                                                        const PlaytestOptions& options) const
{
    QDataStream stream(read(nameOfCampaign(keys, options)));
    CampaignRuns runs{0, 0, std::vector<CampaignRuns::Stage>(keys.size())};
    transferRuns(readerFrom(stream), runs);
    return wasReadWhole(stream) ? std::optional(runs) : std::nullopt;
}

void AnalysisCache::store(const QStringList& keys, const PlaytestOptions& options,
                          const CampaignRuns& runs) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    transferRuns(writerTo(stream), runs);
    write(nameOfCampaign(keys, options), bytes);
}

void AnalysisCache::trim() const
{
    constexpr qint64 mostBytes = qint64{200} << 20;
    constexpr qint64 diskBlock = 4096;
    qint64 kept = 0;
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList(QDir::Files, QDir::Time)) {
        kept += std::max(entry.size(), diskBlock);
        if (kept > mostBytes)
            QFile::remove(entry.filePath());
    }
}

/// The compression has a checksum, so a damaged entry comes back empty.
QByteArray AnalysisCache::read(const QString& name) const
{
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly) ? qUncompress(file.readAll()) : QByteArray();
}

void AnalysisCache::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(m_folder);
    QSaveFile file(pathOf(name));
    if (file.open(QIODevice::WriteOnly) && file.write(qCompress(bytes)) > 0)
        file.commit();
}

QString AnalysisCache::pathOf(const QString& name) const
{
    return m_folder + QStringLiteral("/%1-%2-").arg(cacheVersion).arg(currentRulesVersion) + name;
}

} // namespace bw
