#include "campaign/bests.h"

#include "formats/bricks.h"
#include "game/rating.h"

#include <numeric>

namespace bw {
namespace {

/// Returns each level's name, and how many namesakes come before it.
QStringList namesOf(const PlayablePack& pack)
{
    QStringList names;
    std::map<std::string, int> seen;
    for (const auto& level : pack.levels)
        names.append(QString::fromStdString(level->settings.name) + u'#' +
                     QString::number(seen[level->settings.name]++));
    return names;
}

QString keyOf(const QString& name, const Level& level)
{
    return name + u'@' + hashOfPlay(level);
}

} // namespace

QString keyOfBest(const PlayablePack& pack, std::size_t level)
{
    return keyOf(namesOf(pack).at(static_cast<qsizetype>(level)), *pack.levels[level]);
}

std::vector<std::optional<Clear>> bestsOf(const PlayablePack& pack, const Clears& clears)
{
    std::vector<std::optional<Clear>> bests(pack.levels.size());
    const QStringList names = namesOf(pack);
    for (qsizetype i = 0; i < names.size(); ++i) {
        // Hashing takes time, so it is left out where no clear has the name.
        const auto named = clears.lower_bound(names[i] + u'@');
        if (named == clears.end() || !named->first.startsWith(names[i] + u'@'))
            continue;
        if (const auto found = clears.find(keyOf(names[i], *pack.levels[i])); found != clears.end())
            bests[i] = found->second;
    }
    return bests;
}

std::vector<int> starsOf(const PlayablePack& pack, const Clears& clears)
{
    std::vector<int> stars;
    for (const std::optional<Clear>& best : bestsOf(pack, clears))
        stars.push_back(best ? starsFor(best->seconds, parOf(*pack.levels[stars.size()])) : 0);
    return stars;
}

QString starsInAll(const std::vector<int>& stars)
{
    return QStringLiteral("%1/%2")
        .arg(std::accumulate(stars.begin(), stars.end(), 0))
        .arg(mostStars * stars.size());
}

void adoptBestsKeptByName(Records& records, const PlayablePack& pack)
{
    const Clears clears = records.of(pack.key).clears;
    const QStringList names = namesOf(pack);
    std::map<QString, QString> keys;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (clears.contains(names[i]))
            keys[names[i]] = keyOf(names[i], *pack.levels[i]);
    }
    if (!keys.empty())
        records.rekeyClears(pack.key, keys);
}

} // namespace bw
