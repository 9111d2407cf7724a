#include "analysis/remarks.h"

#include "analysis/difficulty.h"

namespace bw {

std::vector<CurveRemark> remarksOnCurve(std::span<const std::optional<double>> difficulties)
{
    std::vector<std::size_t> places;
    std::vector<double> values;
    for (std::size_t i = 0; i < difficulties.size(); ++i) {
        if (const double value = difficulties[i].value_or(impossible); value < impossible) {
            places.push_back(i);
            values.push_back(value);
        }
    }
    std::vector<CurveRemark> remarks(difficulties.size(), CurveRemark::None);
    for (std::size_t i = 0; i < values.size() && values.size() > 1; ++i) {
        const bool isFirst = i == 0;
        const bool isLast = i + 1 == values.size();
        const double before = values[isFirst ? i + 1 : i - 1];
        const double after = values[isLast ? i - 1 : i + 1];
        if (!isLast && values[i] >= std::max(before, after) + spikeHeight)
            remarks[places[i]] = CurveRemark::Spike;
        // The level after a spike is only back to normal.
        else if (!isFirst && remarks[places[i - 1]] != CurveRemark::Spike &&
                 values[i] <= std::min(before, after) - spikeHeight)
            remarks[places[i]] = CurveRemark::Dip;
    }
    return remarks;
}

bool hasDullTail(const Statistics& stats)
{
    constexpr double longTail = 25; // s
    constexpr double largeShare = 0.3;
    const double tail = stats.medianTailSeconds.value_or(0);
    // A level that starts with only a few bricks is all tail, by design.
    const double whole = stats.medianSeconds.value_or(0);
    return tail >= longTail && tail >= largeShare * whole && tail < whole - 1;
}

} // namespace bw
