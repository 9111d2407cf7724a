#pragma once

#include "analysis/statistics.h"

namespace bw {

/// A level that is this much harder than its neighbours is a spike, and one this much easier is a dip.
inline constexpr double spikeHeight = 1;

enum class CurveRemark : std::uint8_t { None, Spike, Dip };

/// Compares each level with the nearest rated ones before and after it. The last level may be as hard as it
/// likes, and the first as easy. Levels that cannot be won are passed over.
[[nodiscard]] std::vector<CurveRemark> remarksOnCurve(std::span<const std::optional<double>> difficulties);

/// Says whether the hunt for the last few bricks takes long, and a large share of the game.
[[nodiscard]] bool hasDullTail(const Statistics& stats);

} // namespace bw
