#pragma once

#include "analysis/problems.h"
#include "analysis/statistics.h"
#include "controller/trails.h"

namespace bw {

/// Holds what checking and playing have shown about one level. Each part names the level's revision that it
/// is true of.
struct Findings {
    struct Check {
        std::uint64_t revision;
        std::vector<Problem> problems;
        /// Holds the settings and the logic that the problems were found with, but no objects.
        Level level;
    };
    struct BotRun {
        std::uint64_t revision;
        std::shared_ptr<const Level> level;
        Playtest playtest;
        Statistics statistics;
    };
    struct TestRun {
        std::uint64_t revision;
        Trails trails;
    };

    std::optional<Check> check; ///< Only a level that has been shown gets the whole check.
    std::optional<std::uint64_t> layoutRevision;
    bool hasError = false; ///< This was found at `layoutRevision`.
    std::optional<BotRun> botRun;
    std::optional<TestRun> testRun;
    std::optional<std::uint64_t> clearedRevision;
};

/// Says which of a playtest's counts are laid over the level.
enum class HeatMapKind { None, Traffic, Losses, LastBricks };
inline constexpr std::array heatMapKinds{HeatMapKind::None, HeatMapKind::Traffic, HeatMapKind::Losses,
                                         HeatMapKind::LastBricks};
[[nodiscard]] QString nameOf(HeatMapKind kind);

} // namespace bw
