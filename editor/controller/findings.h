#pragma once

#include "analysis/problems.h"
#include "analysis/statistics.h"
#include "controller/trails.h"

#include <QString>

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
    /// Names all that decides how the level plays; see hashOfPlay().
    struct Identity {
        std::uint64_t revision;
        QString key;
    };
    struct BotRun {
        std::uint64_t revision;
        QString key;
        std::shared_ptr<const Level> level;
        Playtest playtest;
        Statistics statistics;
        double difficulty;
    };
    /// Holds what the same bot found before the latest edit that it has played.
    struct EarlierRun {
        Statistics statistics;
        double difficulty;
    };
    struct TesterMaps {
        std::uint64_t revision;
        BallMaps maps;
    };
    struct TestRun {
        std::uint64_t revision;
        Trails trails;
    };

    std::optional<Check> check; ///< Only a level that has been shown gets the whole check.
    std::optional<std::uint64_t> layoutRevision;
    bool hasError = false; ///< This was found at `layoutRevision`.
    std::optional<BotRun> botRun;
    std::optional<EarlierRun> earlierRun;
    std::optional<Identity> identity;
    std::optional<TesterMaps> testerMaps;
    std::optional<TestRun> testRun;
    std::optional<std::uint64_t> clearedRevision;
};

/// Says which counts of the bots' or the testers' games are laid over the level.
enum class HeatMapKind { None, Traffic, Losses, LastBricks, TesterTraffic, TesterLosses };
inline constexpr std::array heatMapKinds{HeatMapKind::None,          HeatMapKind::Traffic,
                                         HeatMapKind::Losses,        HeatMapKind::LastBricks,
                                         HeatMapKind::TesterTraffic, HeatMapKind::TesterLosses};
[[nodiscard]] constexpr bool isOfTesters(HeatMapKind kind)
{
    return kind == HeatMapKind::TesterTraffic || kind == HeatMapKind::TesterLosses;
}
[[nodiscard]] QString nameOf(HeatMapKind kind);

} // namespace bw
