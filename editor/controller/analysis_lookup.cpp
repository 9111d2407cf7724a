#include "controller/analysis_service.h"
#include "formats/bricks.h"

namespace bw {
namespace {

constexpr std::size_t lookupBatch = 40;

/// Holds what the cache knows about a level.
struct Lookup {
    QString key;
    std::optional<Findings::BotRun> run;
    bool isWinnable;
};

} // namespace

/// Works out the keys of the levels that have changed, and takes what the cache has under them.
void AnalysisService::identifyLevels()
{
    if (m_lookup.isRunning())
        return;
    std::vector<Subject> subjects;
    LevelSnapshots snapshots;
    for (const auto& level : m_document.levels()) {
        const auto& identity = findings(level).identity;
        if ((!identity || identity->revision != level->revision()) && subjects.size() < lookupBatch) {
            subjects.emplace_back(level);
            snapshots.push_back(level->snapshot());
        }
    }
    if (subjects.empty())
        return emit identified();
    const auto lookUp = [snapshots, cache = m_cache](TaskControl& control) {
        std::vector<Lookup> found;
        for (const auto& level : snapshots) {
            control.check();
            const QString key = hashOfPlay(*level);
            found.push_back({key, cache.botRun(key, level), cache.isProvenWinnable(key)});
        }
        return found;
    };
    m_lookup.start(lookUp, [this, subjects](std::vector<Lookup> lookups) {
        bool anyNews = false;
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            const auto level = subjects[i].level.lock();
            if (!level || !subjects[i].is(*level))
                continue;
            Findings& found = m_findings[level];
            Lookup& lookup = lookups[i];
            found.identity = {level->revision(), lookup.key};
            anyNews = anyNews || lookup.isWinnable || lookup.run;
            if (lookup.isWinnable || found.clearedRevision == level->revision())
                noteCleared(level);
            if (lookup.run && !freshRun(level)) {
                lookup.run->revision = level->revision();
                takeRun(found, std::move(*lookup.run));
            }
        }
        if (anyNews)
            emit findingsChanged();
        // A level that is being edited waits until it has settled again.
        if (m_isSettled)
            identifyLevels();
    });
}

} // namespace bw
