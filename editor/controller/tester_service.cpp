#include "controller/tester_service.h"

#include <QFileInfo>

namespace bw {

TesterService::TesterService(const Document& document, AnalysisService& analysis)
    : m_document(document), m_analysis(analysis)
{
    connect(&analysis, &AnalysisService::identified, this, &TesterService::match);
    connect(&m_loading, &BackgroundJob::progressed, this, &TesterService::progressed);
    connect(&m_loading, &BackgroundJob::failed, this, [this](const QString& reason) {
        emit failed(reason);
        loadWaiting();
    });
}

void TesterService::add(const QStringList& paths, Reason reason)
{
    m_isWaitingAsked = m_isWaitingAsked || reason == Reason::Asked;
    for (const QString& path : paths)
        m_waiting.append(QFileInfo(path).absoluteFilePath());
    if (reason == Reason::Remembered)
        m_wantedPaths += paths;
    // Files that are opened one after another are loaded together, and get one message.
    QMetaObject::invokeMethod(this, &TesterService::loadWaiting, Qt::QueuedConnection);
}

void TesterService::loadWaiting()
{
    if (!m_waiting.isEmpty() && !m_loading.isRunning()) {
        const auto load = [before = m_games, paths = std::exchange(m_waiting, {})](TaskControl& control) {
            TesterGames games = before;
            ReportsLoaded outcome = addReports(games, paths, control);
            return std::pair(std::move(games), std::move(outcome));
        };
        m_loading.start(load, [this, wasAsked = std::exchange(m_isWaitingAsked, false)](
                                  std::pair<TesterGames, ReportsLoaded> result) {
            m_games = std::move(result.first);
            m_paths += result.second.paths;
            m_paths.removeDuplicates();
            m_wantedPaths += m_paths;
            m_wantedPaths.removeDuplicates();
            m_matched = {};
            match();
            loadWaiting();
            emit pathsChanged();
            if (wasAsked)
                emit loaded(result.second);
        });
    }
    emit progressed();
}

void TesterService::stopLoading()
{
    m_loading.cancel();
    m_waiting.clear();
    emit progressed();
}

void TesterService::clear()
{
    stopLoading();
    m_paths.clear();
    m_wantedPaths.clear();
    m_games = {};
    m_matched = {};
    match();
    emit pathsChanged();
}

const TesterResult* TesterService::resultOf(const std::shared_ptr<EditableLevel>& level) const
{
    const auto found = m_results.find(level);
    return found == m_results.end() ? nullptr : &found->second;
}

/// While a key is missing, this waits for AnalysisService::identified().
void TesterService::match()
{
    if (m_games.isEmpty() && m_results.empty())
        return;
    const std::optional<QStringList> keys = m_analysis.keys();
    if (!keys)
        return;
    const EditableLevels& levels = m_document.levels();
    Subjects subjects{m_document.header().title, {}};
    for (const auto& level : levels)
        subjects.second.emplace_back(level.get(), level->revision(), level->settings().name);
    if (std::exchange(m_matched, subjects) == subjects)
        return;
    std::vector<LevelIdentity> identities;
    for (const auto& level : levels)
        identities.push_back({keys->at(std::ssize(identities)).toStdString(), level->settings().name});
    TesterResults results = resultsFor(m_games, m_document.header().title, identities);
    m_analysis.noteTesters(results);
    m_results.clear();
    for (std::size_t i = 0; i < levels.size() && !m_games.isEmpty(); ++i)
        m_results[levels[i]] = std::move(results.levels[i]);
    m_strayAttempts = results.strayAttempts;
    emit resultsChanged();
}

} // namespace bw
