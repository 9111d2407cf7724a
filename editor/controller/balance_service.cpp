#include "controller/balance_service.h"

#include "analysis/difficulty.h"
#include "document/edit.h"

namespace bw {

BalanceService::BalanceService(Document& document, AnalysisService& analysis)
    : m_document(document), m_analysis(analysis), m_revisions(revisions())
{
    // The bots wait for a pause in the editing, so that "before" is not the middle of a drag.
    constexpr int pauseMilliseconds = 700;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &BalanceService::playWhatChanged);
    connect(&document, &Document::changed, this, &BalanceService::noteEdit);
    connect(&analysis, &AnalysisService::findingsChanged, this, &BalanceService::playPack);
    connect(&analysis, &AnalysisService::identified, this, &BalanceService::playPack);
    for (BackgroundJob* job : {&m_campaignJob, &m_fitJob}) {
        connect(job, &BackgroundJob::progressed, this, &BalanceService::progressed);
        connect(job, &BackgroundJob::failed, this, [this](const QString& reason) {
            stop();
            emit failed(reason);
        });
    }
}

BalanceService::Revisions BalanceService::revisions() const
{
    Revisions result;
    for (const auto& level : m_document.levels())
        result.emplace_back(level.get(), level->revision());
    return result;
}

void BalanceService::noteEdit()
{
    Revisions now = revisions();
    if (now == m_revisions)
        return;
    m_revisions = std::move(now);
    m_campaignJob.cancel();
    m_campaignRuns.reset();
    m_wantsCampaign = false;
    if (m_options)
        m_pause.start();
    if (m_options || !m_fits.empty() || !m_order.empty() || m_fitJob.isRunning())
        discardProposal();
}

void BalanceService::follow(const std::optional<PlaytestOptions>& options)
{
    const bool wasPlayingLevels = m_wantsCampaign;
    m_options = options;
    m_pause.stop();
    m_campaignJob.cancel();
    m_campaignRuns.reset();
    m_wantsCampaign = false;
    if (options) {
        playWhatChanged();
    } else if (wasPlayingLevels) {
        m_analysis.stopPlaytest();
    }
    emit changed();
}

void BalanceService::stop()
{
    m_pause.stop();
    m_wantsCampaign = false;
    m_campaignJob.cancel();
    m_analysis.stopPlaytest();
    if (m_fitJob.isRunning())
        discardProposal();
    emit progressed();
}

bool BalanceService::isStopped() const
{
    return m_options && !m_campaignRuns && activity() == Activity::None && !m_pause.isActive() &&
           !(m_wantsCampaign && areAllPlayed());
}

void BalanceService::playWhatChanged()
{
    if (!m_options)
        return;
    m_wantsCampaign = true;
    m_analysis.startPlaytest(AnalysisService::Scope::Pack, *m_options);
    playPack();
}

/// This waits until every level has been played on its own.
void BalanceService::playPack()
{
    if (!m_options || !m_wantsCampaign || m_analysis.isPlaytesting() || !areAllPlayed())
        return;
    const std::optional<QStringList> keys = m_analysis.keys();
    if (!keys)
        return;
    m_wantsCampaign = false;
    const auto play = [levels = m_document.snapshots(), keys = *keys, options = *m_options,
                       cache = m_analysis.cache()](TaskControl& control) {
        if (std::optional<CampaignRuns> known = cache.campaignRuns(keys, options))
            return std::move(*known);
        CampaignRuns runs = runCampaigns(levels, options, control);
        cache.store(keys, options, runs);
        return runs;
    };
    m_campaignJob.start(play, [this](CampaignRuns runs) {
        m_campaignRuns = std::move(runs);
        emit changed();
        emit progressed();
    });
    emit progressed();
}

const CampaignRuns* BalanceService::campaignRuns() const
{
    return m_campaignRuns ? &*m_campaignRuns : nullptr;
}

BalanceService::Activity BalanceService::activity() const
{
    if (m_fitJob.isRunning())
        return Activity::Fitting;
    if (m_analysis.isPlaytesting())
        return Activity::PlayingLevels;
    return m_campaignJob.isRunning() ? Activity::PlayingPack : Activity::None;
}

double BalanceService::progress() const
{
    switch (activity()) {
    case Activity::Fitting:
        return (static_cast<double>(m_fits.size()) + m_fitJob.progress()) /
               static_cast<double>(m_revisions.size());
    case Activity::PlayingLevels:
        return m_analysis.playtestProgress();
    case Activity::PlayingPack:
        return m_campaignJob.progress();
    case Activity::None:
        break;
    }
    return 0;
}

std::vector<double> BalanceService::targets() const
{
    constexpr double usualFirst = 2;
    constexpr double usualLast = 6;
    const std::size_t count = m_document.levels().size();
    return m_targets.empty() ? straightCurve(usualFirst, usualLast, count) : stretchedCurve(m_targets, count);
}

void BalanceService::setTargets(std::vector<double> targets)
{
    m_targets = std::move(targets);
    discardProposal();
    emit planChanged();
}

FitLimits BalanceService::limits() const
{
    std::vector<const LevelSettings*> settings;
    for (const auto& level : m_document.levels())
        settings.push_back(&level->settings());
    return m_limits ? *m_limits : FitLimits::usualFor(settings);
}

void BalanceService::setLimits(const std::optional<FitLimits>& limits)
{
    m_limits = limits;
    discardProposal();
    emit planChanged();
}

void BalanceService::proposeFit()
{
    discardProposal();
    fitNextLevel();
}

void BalanceService::fitNextLevel()
{
    if (const std::size_t index = m_fits.size(); index < m_document.levels().size()) {
        const auto fit = [level = m_document.levels()[index]->snapshot(), target = targets()[index],
                          limits = limits()](TaskControl& control) {
            return fitLevel(level, target, limits, PlaytestOptions().seed, 0, control);
        };
        m_fitJob.start(fit, [this](const Fit& result) {
            m_fits.push_back(result);
            fitNextLevel();
        });
    }
    emit changed();
    emit progressed();
}

bool BalanceService::isPlayed(const std::shared_ptr<EditableLevel>& level) const
{
    const Findings::BotRun* run = m_analysis.freshRun(level);
    return run && (!m_options || run->playtest.options == *m_options);
}

bool BalanceService::areAllPlayed() const
{
    return std::ranges::all_of(m_document.levels(), [this](const auto& level) { return isPlayed(level); });
}

bool BalanceService::canProposeOrder() const
{
    return m_document.levels().size() > 1 && areAllPlayed();
}

void BalanceService::proposeOrder()
{
    Q_ASSERT(canProposeOrder());
    discardProposal();
    std::vector<double> rated;
    for (const auto& level : m_document.levels())
        rated.push_back(m_analysis.freshRun(level)->difficulty);
    m_order = orderFor(rated, targets());
    emit changed();
}

bool BalanceService::canApply() const
{
    const auto changesAnything = [](const Fit& fit) { return fit.after != fit.before; };
    return !std::ranges::is_sorted(m_order) ||
           (!m_fitJob.isRunning() && std::ranges::any_of(m_fits, changesAnything));
}

void BalanceService::apply()
{
    Q_ASSERT(canApply());
    // Each change to the document discards the proposal, so this works on copies.
    if (const LevelIndices order = m_order; !order.empty())
        return m_document.reorderLevels(order, tr("Order the levels by the curve"));
    const std::vector<Fit> fits = m_fits;
    Edit edit(m_document, tr("Fit the pack to the curve"));
    for (std::size_t i = 0; i < fits.size(); ++i) {
        const std::shared_ptr<EditableLevel>& level = m_document.levels()[i];
        LevelSettings settings = level->settings();
        fits[i].after.applyTo(settings);
        if (fits[i].after != fits[i].before)
            edit.in(level).setSettings(std::move(settings));
    }
    edit.commit();
}

void BalanceService::discardProposal()
{
    m_fitJob.cancel();
    m_fits.clear();
    m_order.clear();
    emit changed();
    emit progressed();
}

} // namespace bw
