#pragma once

#include "level/level.h"

namespace bw {

enum class Severity : std::uint8_t {
    Error, ///< Certain, and it spoils the level.
    Warning,
    Note,
};
inline constexpr std::array<std::string_view, 3> severityKeys{"error", "warning", "note"};

enum class ProblemCode : std::uint8_t {
    Unreachable,
    GoalImpossible,
    NothingToBreak,
    MaybeUnreachable,
    NeedsPowerUp,
    LaunchBlocked,
    LaneBlocked,
    BelowPaddle,
    Overlap,
    OutsideField,
    PortalUnpaired,
    NarrowGap,
    DropNeverFalls,
    EmptyDropTable,
};
inline constexpr auto problemKeys = std::to_array<std::string_view>({
    "unreachable",
    "goal-impossible",
    "nothing-to-break",
    "maybe-unreachable",
    "needs-power-up",
    "launch-blocked",
    "lane-blocked",
    "below-paddle",
    "overlap",
    "outside-field",
    "portal-unpaired",
    "narrow-gap",
    "drop-never-falls",
    "empty-drop-table",
});

struct Problem {
    ProblemCode code;
    Severity severity;
    std::vector<std::size_t> objects = {}; ///< Places in the level, rising.
    /// A narrow gap's width and the ball's; or the best that can be done and what the goal asks.
    double have = 0;
    double need = 0;
    std::optional<Vec2> spot = {};      ///< Where a narrow gap is.
    std::vector<PowerUp> powerUps = {}; ///< What is needed.
};

/// The worst first.
[[nodiscard]] std::vector<Problem> findProblems(const std::shared_ptr<const Level>& level);

} // namespace bw
