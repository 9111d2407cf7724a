#pragma once

#include "controller/findings.h"
#include "document/document.h"
#include "tasks/background_job.h"

#include <QElapsedTimer>

#include <deque>
#include <map>

namespace bw {

/// Checks and playtests the levels of one document on other threads, and keeps what it finds by level and
/// revision. Destroying it cancels that work and does not wait for it.
class AnalysisService : public QObject {
    Q_OBJECT

public:
    enum class Scope { Level, Pack };

    explicit AnalysisService(const Document& document);

    const Findings& findings(const std::shared_ptr<EditableLevel>& level) const;
    const Findings& findings() const { return findings(m_document.currentLevel()); }
    /// Gives the problems of the current level as it is now, or null while they are not known.
    const std::vector<Problem>* currentProblems() const;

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

    void startPlaytest(Scope scope, const PlaytestOptions& options);
    /// The levels that have been played keep their results.
    void stopPlaytest();
    bool isPlaytesting() const { return !m_playtestQueue.empty(); }
    /// This runs from 0 to 1 over all the playtest's levels.
    double playtestProgress() const;

    /// Takes note of a game that the designer has played.
    void noteTestRun(const Replay& replay);
    void clearTrails();

signals:
    void findingsChanged();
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
};

} // namespace bw
