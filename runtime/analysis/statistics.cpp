#include "analysis/statistics.h"

namespace bw {
namespace {

void setClearRate(Statistics& stats)
{
    constexpr double z = 1.959964;
    const double n = stats.games;
    const double rate = stats.cleared / n;
    const double middle = rate + z * z / (2 * n);
    const double spread = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
    stats.clearRate = rate;
    stats.clearRateLow = stats.cleared == 0 ? 0 : (middle - spread) / (1 + z * z / n);
    stats.clearRateHigh = stats.cleared == stats.games ? 1 : (middle + spread) / (1 + z * z / n);
}

void setHistogram(Statistics& stats, const std::vector<Step>& times)
{
    constexpr int maxBins = 20;
    const int longest = *std::max_element(times.begin(), times.end()) / stepsPerSecond;
    for (const int seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 1200, 7200}) {
        stats.binSeconds = seconds;
        if (longest / seconds < maxBins)
            break;
    }
    stats.clearTimes.resize(longest / stats.binSeconds + 1);
    for (const Step time : times)
        ++stats.clearTimes[time / stepsPerSecond / stats.binSeconds];
}

} // namespace

double medianSeconds(std::vector<Step> steps)
{
    assert(!steps.empty());
    std::sort(steps.begin(), steps.end());
    return (steps[(steps.size() - 1) / 2] + steps[steps.size() / 2]) / 2.0 / stepsPerSecond;
}

Statistics summarise(std::span<const GameSummary> games)
{
    Statistics stats;
    stats.games = static_cast<int>(games.size());
    std::vector<int> cleared;
    std::vector<Step> times;
    std::vector<Step> tails;
    std::int64_t steps = 0;
    for (int i = 0; i < stats.games; ++i) {
        const GameSummary& game = games[i];
        if (game.outcome == Outcome::Cleared) {
            cleared.push_back(i);
            times.push_back(game.steps);
            tails.push_back(game.tailSteps);
        }
        if (game.score > games[stats.typicalGame].score)
            stats.typicalGame = i;
        stats.timedOut += game.outcome == Outcome::Playing || game.outcome == Outcome::OutOfTime ? 1 : 0;
        stats.meanLivesLost += game.livesLost;
        stats.meanScore += static_cast<double>(game.score);
        steps += game.steps;
    }
    stats.meanLivesLost /= stats.games;
    stats.meanScore /= stats.games;
    stats.simulatedSeconds = static_cast<double>(steps) / stepsPerSecond;
    stats.cleared = static_cast<int>(cleared.size());
    setClearRate(stats);
    if (!cleared.empty()) {
        std::stable_sort(cleared.begin(), cleared.end(),
                         [&](int a, int b) { return games[a].steps < games[b].steps; });
        stats.typicalGame = cleared[cleared.size() / 2];
        stats.medianSeconds = medianSeconds(times);
        stats.medianTailSeconds = medianSeconds(tails);
        setHistogram(stats, times);
    }
    return stats;
}

} // namespace bw
