#pragma once

#include "analysis/fit.h"
#include "controller/analysis_service.h"

#include <QTimer>

namespace bw {

/// Keeps the bots' figures for a whole pack up to date, and fits the pack to a curve of difficulty.
class BalanceService : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    BalanceService(Document& document, AnalysisService& analysis);

    /// With options, bots play every level that changes, and then the whole pack.
    void follow(const std::optional<PlaytestOptions>& options);
    /// Stops all playing and fitting until the next edit, or until follow() is called.
    void stop();
    /// Says whether figures are missing that nothing is going to work out.
    bool isStopped() const;
    /// Says whether the bot that follows the pack has played the level as it is now.
    bool isPlayed(const std::shared_ptr<EditableLevel>& level) const;
    /// Gives the runs through the pack as it is now, or null.
    const CampaignRuns* campaignRuns() const;

    enum class Activity { None, PlayingLevels, PlayingPack, Fitting };
    Activity activity() const;
    /// This runs from 0 to 1 within the activity.
    double progress() const;

    /// Gives the wanted difficulty of each place in the pack.
    std::vector<double> targets() const;
    void setTargets(std::vector<double> targets);
    FitLimits limits() const;
    /// Without any, the limits follow the pack.
    void setLimits(const std::optional<FitLimits>& limits);
    /// These are empty until the designer sets them.
    const std::vector<double>& ownTargets() const { return m_targets; }
    const std::optional<FitLimits>& ownLimits() const { return m_limits; }

    /// Works out a fit for each level. Any change to the levels, the targets or the limits discards it.
    void proposeFit();
    /// Does the same for the order of the levels. Every level must have a fresh result.
    void proposeOrder();
    bool canProposeOrder() const;
    /// It grows level by level while the activity is Fitting.
    const std::vector<Fit>& proposedFits() const { return m_fits; }
    /// Says which level would come in each place.
    const LevelIndices& proposedOrder() const { return m_order; }
    /// Says whether a whole proposal is there, and would change anything.
    bool canApply() const;
    /// This makes one undo step.
    void apply();
    void discardProposal();

signals:
    void changed();
    void progressed();
    /// The designer has changed the targets or the limits.
    void planChanged();
    void failed(const QString& reason);

private:
    using Revisions = std::vector<std::pair<const EditableLevel*, std::uint64_t>>;

    Revisions revisions() const;
    bool areAllPlayed() const;
    void noteEdit();
    void playWhatChanged();
    void playPack();
    void fitNextLevel();

    Document& m_document;
    AnalysisService& m_analysis;
    std::optional<PlaytestOptions> m_options;
    QTimer m_pause;
    Revisions m_revisions; ///< The campaign runs and the proposal are for these.
    bool m_wantsCampaign = false;
    BackgroundJob m_campaignJob;
    std::optional<CampaignRuns> m_campaignRuns;

    std::vector<double> m_targets;
    std::optional<FitLimits> m_limits;
    BackgroundJob m_fitJob;
    std::vector<Fit> m_fits;
    LevelIndices m_order;
};

} // namespace bw
