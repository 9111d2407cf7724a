#include "controller/analysis_service.h"

#include "analysis/difficulty.h"
#include "formats/bricks.h"

namespace bw {
namespace {

constexpr int noticeableCheck = 300; // Milliseconds.
constexpr std::size_t layoutBatch = 40;
/// A level with more objects is checked only when it is shown, so that a large pack leaves the cores free.
constexpr std::size_t largestUnseenLevel = 2000;

/// A layout that cannot be checked gets no mark. Its failure is reported when the level is shown.
bool hasLayoutError(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    try {
        return hasError(findLayoutProblems(level, control));
    } catch (const TaskCancelled&) {
        throw;
    } catch (const std::exception&) {
        return false;
    }
}

Findings::BotRun playOrRecall(const std::shared_ptr<const Level>& level, const PlaytestOptions& options,
                              const AnalysisCache& cache, TaskControl& control)
{
    const QString key = hashOfPlay(*level);
    const std::optional<Findings::BotRun> known = cache.botRun(key, level);
    if (known && known->playtest.options == options)
        return *known;
    TaskPart playing(control, 0, known ? 1 : 0.3);
    TaskPart rating(control, 0.3, 1);
    Findings::BotRun run{0, key, level, playtest(level, options, playing), {}, 0};
    run.statistics = summarise(run.playtest.games);
    run.difficulty = known ? known->difficulty : difficultyOf(level, options.seed, options.jobs, rating);
    cache.store(run);
    return run;
}

} // namespace

AnalysisService::Subject::Subject(const std::shared_ptr<EditableLevel>& editable)
    : level(editable), revision(editable->revision())
{
}

bool AnalysisService::Subject::is(const EditableLevel& other) const
{
    return level.lock().get() == &other && revision == other.revision();
}

AnalysisService::AnalysisService(const Document& document) : m_document(document)
{
    connect(&m_check, &BackgroundJob::progressed, this, &AnalysisService::progressed);
    connect(&m_playtest, &BackgroundJob::progressed, this, &AnalysisService::progressed);
    connect(&m_check, &BackgroundJob::failed, this, [this](const QString& reason) {
        emit progressed();
        emit failed(tr("This level could not be checked. %1").arg(reason));
    });
    connect(&m_playtest, &BackgroundJob::failed, this, [this](const QString& reason) {
        stopPlaytest();
        emit failed(tr("This level could not be played. %1").arg(reason));
    });
    connect(&m_lookup, &BackgroundJob::failed, this, &AnalysisService::failed);
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.editsLevel())
            m_isSettled = false;
        if (change.has(DocumentChange::Levels))
            std::erase_if(m_findings, [](const auto& entry) { return entry.first.expired(); });
    });
}

const Findings& AnalysisService::findings(const std::shared_ptr<EditableLevel>& level) const
{
    static const Findings none;
    const auto found = m_findings.find(level);
    return found == m_findings.end() ? none : found->second;
}

const std::vector<Problem>* AnalysisService::currentProblems() const
{
    const auto& check = findings().check;
    return check && check->revision == m_document.level().revision() ? &check->problems : nullptr;
}

const Findings::BotRun* AnalysisService::freshRun(const std::shared_ptr<EditableLevel>& level) const
{
    const auto& run = findings(level).botRun;
    return run && run->revision == level->revision() ? &*run : nullptr;
}

std::optional<QStringList> AnalysisService::keys() const
{
    QStringList known;
    for (const auto& level : m_document.levels()) {
        const auto& identity = findings(level).identity;
        if (!identity || identity->revision != level->revision())
            return std::nullopt;
        known.append(identity->key);
    }
    return known;
}

void AnalysisService::checkChanges()
{
    m_isSettled = true;
    checkCurrentLevel();
    identifyLevels();
    if (!m_layoutCheck.isRunning())
        checkOtherLayouts();
}

void AnalysisService::pauseChecks()
{
    if (m_check.isRunning())
        m_checked.reset();
    m_check.cancel();
    m_layoutCheck.cancel();
}

void AnalysisService::stopCheck()
{
    m_check.cancel();
    emit findingsChanged(); // The earlier ones no longer stand in for the new.
    emit progressed();
}

void AnalysisService::checkAgain()
{
    m_checked.reset();
    checkCurrentLevel();
}

bool AnalysisService::isCheckStopped() const
{
    return !m_check.isRunning() && m_checked && m_checked->is(m_document.level());
}

bool AnalysisService::isCheckSlow() const
{
    return m_check.isRunning() && m_checkTime.hasExpired(noticeableCheck);
}

void AnalysisService::checkCurrentLevel()
{
    if (m_checked && m_checked->is(m_document.level()))
        return;
    m_check.cancel();
    m_checked.reset();
    if (!currentProblems()) {
        const Subject& subject = m_checked.emplace(m_document.currentLevel());
        m_checkTime.start();
        m_check.start(
            [level = m_document.level().snapshot()](TaskControl& control) {
                return findProblems(level, control);
            },
            [this, subject, frame = Level{m_document.level().settings(), {}, m_document.level().logic()}](
                std::vector<Problem> problems) {
                m_checked.reset();
                Findings& found = m_findings[subject.level];
                found.layoutRevision = subject.revision;
                found.hasError = hasError(problems);
                found.check = {subject.revision, std::move(problems), frame};
                emit findingsChanged();
                emit progressed();
            });
    }
    emit progressed();
}

void AnalysisService::checkOtherLayouts()
{
    std::vector<Subject> subjects;
    LevelSnapshots snapshots;
    for (const auto& level : m_document.levels()) {
        if (level == m_document.currentLevel() || level->count() > largestUnseenLevel ||
            findings(level).layoutRevision == level->revision())
            continue;
        subjects.emplace_back(level);
        snapshots.push_back(level->snapshot());
        if (subjects.size() == layoutBatch)
            break;
    }
    if (subjects.empty())
        return;
    const auto findErrors = [snapshots](TaskControl& control) {
        std::vector<bool> errors;
        for (const auto& level : snapshots)
            errors.push_back(hasLayoutError(level, control));
        return errors;
    };
    m_layoutCheck.start(findErrors, [this, subjects](const std::vector<bool>& errors) {
        bool anyMark = false;
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            const auto level = subjects[i].level.lock();
            if (!level || !subjects[i].is(*level))
                continue;
            Findings& found = m_findings[level];
            anyMark = anyMark || found.hasError || errors[i];
            found.layoutRevision = subjects[i].revision;
            found.hasError = errors[i];
        }
        if (anyMark)
            emit findingsChanged();
        checkOtherLayouts();
    });
}

void AnalysisService::takeRun(Findings& found, Findings::BotRun run)
{
    if (found.botRun && found.botRun->playtest.options.skill != run.playtest.options.skill)
        found.earlierRun.reset();
    else if (found.botRun && found.botRun->key != run.key)
        found.earlierRun = {found.botRun->statistics, found.botRun->difficulty};
    found.botRun = std::move(run);
}

/// The proof of a level whose key is not yet known is stored when it is.
void AnalysisService::noteCleared(const std::shared_ptr<EditableLevel>& level)
{
    Findings& found = m_findings[level];
    found.clearedRevision = level->revision();
    if (found.identity && found.identity->revision == level->revision())
        m_cache.storeProof(found.identity->key);
}

void AnalysisService::startPlaytest(Scope scope, const PlaytestOptions& options)
{
    m_playtestQueue.clear();
    for (const auto& level : m_document.levels()) {
        const Findings::BotRun* run = freshRun(level);
        const bool isKnown = run && run->playtest.options == options;
        if (!isKnown && (scope == Scope::Pack || level == m_document.currentLevel()))
            m_playtestQueue.push_back({Subject(level), level->snapshot()});
    }
    m_playtestLevels = m_playtestQueue.size();
    m_playtestOptions = options;
    if (!m_playtestQueue.empty() && !std::exchange(m_hasTrimmed, true))
        m_trimming.start(
            [cache = m_cache](TaskControl&) {
                cache.trim();
                return true;
            },
            [](bool) {});
    playNextLevel();
}

void AnalysisService::playNextLevel()
{
    if (m_playtestQueue.empty())
        return stopPlaytest();
    const QueuedLevel& next = m_playtestQueue.front();
    const auto play = [level = next.snapshot, options = m_playtestOptions, cache = m_cache](
                          TaskControl& control) { return playOrRecall(level, options, cache, control); };
    m_playtest.start(play, [this, subject = next.subject](Findings::BotRun run) {
        const auto played = subject.level.lock();
        if (played && subject.is(*played) && run.statistics.cleared > 0 &&
            countObjects(*run.level).required > 0)
            noteCleared(played);
        run.revision = subject.revision;
        // An undo may have brought back a result that is still true.
        if (played && (subject.is(*played) || !freshRun(played)))
            takeRun(m_findings[played], std::move(run));
        m_playtestQueue.pop_front();
        playNextLevel();
        emit findingsChanged();
    });
    emit progressed();
}

void AnalysisService::stopPlaytest()
{
    m_playtest.cancel();
    m_playtestQueue.clear();
    emit progressed();
}

double AnalysisService::playtestProgress() const
{
    if (!isPlaytesting())
        return 0;
    const auto levelsDone = static_cast<double>(m_playtestLevels - m_playtestQueue.size());
    return (levelsDone + m_playtest.progress()) / static_cast<double>(m_playtestLevels);
}

void AnalysisService::noteTestRun(const Replay& replay)
{
    // A ball that the probe put inside a sealed room proves nothing.
    if (replay.result.outcome == Outcome::Cleared && replay.start.balls.empty()) {
        for (const auto& level : m_document.levels()) {
            if (level->snapshot() == replay.level || *level->snapshot() == *replay.level)
                noteCleared(level);
        }
        emit findingsChanged();
    }
    if (replay.level != m_document.level().snapshot())
        return;
    m_trails.start([replay](TaskControl& control) { return findTrails(replay, control); },
                   [this, subject = Subject(m_document.currentLevel())](Trails trails) {
                       m_findings[subject.level].testRun = {subject.revision, std::move(trails)};
                       emit findingsChanged();
                   });
}

void AnalysisService::clearTrails()
{
    m_trails.cancel();
    m_findings[m_document.currentLevel()].testRun.reset();
    emit findingsChanged();
}

void AnalysisService::noteTesters(const TesterResults& results)
{
    Q_ASSERT(results.levels.size() == m_document.levels().size());
    for (std::size_t i = 0; i < results.levels.size(); ++i) {
        const std::shared_ptr<EditableLevel>& level = m_document.levels()[i];
        const TesterResult& result = results.levels[i];
        auto& maps = m_findings[level].testerMaps;
        // Maps of an older draft stay, and are shown as out of date.
        if (result.attempts > 0)
            maps = {level->revision(), result.maps()};
        else if (result.olderAttempts == 0)
            maps.reset();
        if (result.isProvenWinnable)
            noteCleared(level);
    }
    emit findingsChanged();
}

} // namespace bw
