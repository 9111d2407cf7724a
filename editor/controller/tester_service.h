#pragma once

#include "controller/analysis_service.h"
#include "formats/report_file.h"

namespace bw {

/// Holds the testers' reports on one pack, and keeps their results in step with its levels.
class TesterService : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    TesterService(const Document& document, AnalysisService& analysis);

    /// Says whether the designer is waiting to hear how the loading went.
    enum class Reason { Asked, Remembered };
    /// Reads and verifies the files on other threads.
    void add(const QStringList& paths, Reason reason = Reason::Asked);
    /// Forgets all reports. Their files stay as they are.
    void clear();
    void stopLoading();
    bool isLoading() const { return m_loading.isRunning() || !m_waiting.isEmpty(); }
    double progress() const { return m_loading.progress(); }

    /// Lists the files whose attempts count.
    const QStringList& paths() const { return m_paths; }
    /// This also lists the remembered files that have not been read, or could not be this time.
    const QStringList& wantedPaths() const { return m_wantedPaths; }
    /// Gives null for a level that has been added since the results were worked out, and without reports.
    const TesterResult* resultOf(const std::shared_ptr<EditableLevel>& level) const;
    int strayAttempts() const { return m_strayAttempts; }

signals:
    /// This comes only for files that were asked for.
    void loaded(const bw::ReportsLoaded& outcome);
    void pathsChanged();
    void resultsChanged();
    void progressed();
    void failed(const QString& reason);

private:
    void loadWaiting();
    void match();

    const Document& m_document;
    AnalysisService& m_analysis;
    TesterGames m_games;
    QStringList m_paths;
    QStringList m_wantedPaths;
    QStringList m_waiting;
    bool m_isWaitingAsked = false;
    BackgroundJob m_loading;
    std::map<std::weak_ptr<EditableLevel>, TesterResult, std::owner_less<>> m_results;
    int m_strayAttempts = 0;
    /// The results are for this title, and these levels with their revisions and names.
    using Subjects =
        std::pair<std::string, std::vector<std::tuple<const EditableLevel*, std::uint64_t, std::string>>>;
    Subjects m_matched;
};

} // namespace bw
