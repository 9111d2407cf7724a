#pragma once

#include "controller/analysis_cache.h"
#include "document/document.h"
#include "reports/tester_results.h"
#include "tasks/background_job.h"

#include <QElapsedTimer>

#include <deque>
#include <map>

namespace bw {

/// Checks and playtests the levels of one document on other threads, and keeps what it finds by level and
/// revision. What the cache knows is not played again. Destroying it cancels the work and does not wait for
/// it.
class AnalysisService : public QObject {
    Q_OBJECT

public:
    enum class Scope { Level, Pack };

    explicit AnalysisService(const Document& document);

    const Findings& findings(const std::shared_ptr<EditableLevel>& level) const;
    const Findings& findings() const { return findings(m_document.currentLevel()); }
    /// Gives the problems of the current level as it is now, or null while they are not known.
    const std::vector<Problem>* currentProblems() const;
    /// Gives the bots' result for the level as it is now, or null.
    const Findings::BotRun* freshRun(const std::shared_ptr<EditableLevel>& level) const;
    /// Gives every level's hashOfPlay(), or nothing while one is not yet known.
    std::optional<QStringList> keys() const;
    const AnalysisCache& cache() const { return m_cache; }

    /// Checks whatever has changed: the current level wholly, and the layout of the others.
    void checkChanges();
    /// Cancels the checks until checkChanges() is called again.
    void pauseChecks();
    /// Leaves the current level unchecked until it is edited, or until checkAgain() is called.
    void stopCheck();
    void checkAgain();
    bool isCheckStopped() const;
    /// Says whether the check has been running for long enough to be noticed.
    bool isCheckSlow() const;
    double checkProgress() const { return m_check.progress(); }

    /// A level that has this very result already is passed over.
    void startPlaytest(Scope scope, const PlaytestOptions& options);
    /// The levels that have been played keep their results.
    void stopPlaytest();
    bool isPlaytesting() const { return !m_playtestQueue.empty(); }
    /// This runs from 0 to 1 over all the playtest's levels.
    double playtestProgress() const;

    /// Takes note of a game that the designer has played.
    void noteTestRun(const Replay& replay);
    void clearTrails();
    /// Takes note of testers' games on the levels as they are now.
    void noteTesters(const TesterResults& results);

signals:
    void findingsChanged();
    /// The keys of all levels have become known.
    void identified();
    /// A check or a playtest has started, got further or ended.
    void progressed();
    void failed(const QString& reason);

private:
    /// Names a level as it was at one moment.
    struct Subject {
        explicit Subject(const std::shared_ptr<EditableLevel>& editable);
        bool is(const EditableLevel& other) const;

        std::weak_ptr<EditableLevel> level;
        std::uint64_t revision;
    };
    struct QueuedLevel {
        Subject subject;
        std::shared_ptr<const Level> snapshot;
    };

    void checkCurrentLevel();
    void checkOtherLayouts();
    void playNextLevel();
    void identifyLevels(); // It is defined in analysis_lookup.cpp.
    void takeRun(Findings& found, Findings::BotRun run);
    void noteCleared(const std::shared_ptr<EditableLevel>& level);

    const Document& m_document;
    std::map<std::weak_ptr<EditableLevel>, Findings, std::owner_less<>> m_findings;

    BackgroundJob m_check;
    std::optional<Subject> m_checked; ///< This is being checked, or its check was stopped.
    QElapsedTimer m_checkTime;
    BackgroundJob m_layoutCheck;
    BackgroundJob m_playtest;
    std::deque<QueuedLevel> m_playtestQueue; ///< The first one is being played.
    std::size_t m_playtestLevels = 0;
    PlaytestOptions m_playtestOptions;
    BackgroundJob m_trails;
    AnalysisCache m_cache;
    BackgroundJob m_lookup;
    bool m_isSettled = false; ///< No level has been edited since checkChanges().
    BackgroundJob m_trimming;
    bool m_hasTrimmed = false;
};

} // namespace bw
