#pragma once

#include "analysis/campaign_runs.h"
#include "controller/findings.h"

#include <QStringList>

namespace bw {

/// Keeps what bots and players have shown about levels, by their content and outside any pack. Nothing in it
/// is the designer's work, so an entry that cannot be read or written is simply worked out again.
/// Any thread may use it, and several editors at once.
class AnalysisCache {
public:
    /// Uses the user's folder for caches.
    AnalysisCache();

    /// `key` is the level's hashOfPlay(). The run's revision is left at 0.
    [[nodiscard]] std::optional<Findings::BotRun> botRun(const QString& key,
                                                         const std::shared_ptr<const Level>& level) const;
    void store(const Findings::BotRun& run) const;

    [[nodiscard]] bool isProvenWinnable(const QString& key) const;
    void storeProof(const QString& key) const;

    [[nodiscard]] std::optional<CampaignRuns> campaignRuns(const QStringList& keys,
                                                           const PlaytestOptions& options) const;
    void store(const QStringList& keys, const PlaytestOptions& options, const CampaignRuns& runs) const;

    /// Removes the oldest entries, so that the rest take at most 200 MB.
    void trim() const;

private:
    QString pathOf(const QString& name) const;
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

    QString m_folder;
};

} // namespace bw
