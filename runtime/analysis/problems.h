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
    NotCleared,
    TimeLimit,
    TooLargeToTry,
    GoalNeedsLuck,
    NothingToBreak,
    MaybeUnreachable,
    AgainstGate,
    NeedsPowerUp,
    LaunchBlocked,
    LaneBlocked,
    BelowPaddle,
    Overlap,
    OutsideField,
    PortalUnpaired,
    PortalCovered,
    TooThin,
    NarrowGap,
    DropNeverFalls,
    EmptyDropTable,
};
inline constexpr auto problemKeys = std::to_array<std::string_view>({
    "unreachable",      "goal-impossible",  "not-cleared",       "time-limit",   "too-large-to-try",
    "goal-needs-luck",  "nothing-to-break", "maybe-unreachable", "against-gate", "needs-power-up",
    "launch-blocked",   "lane-blocked",     "below-paddle",      "overlap",      "outside-field",
    "portal-unpaired",  "portal-covered",   "too-thin",          "narrow-gap",   "drop-never-falls",
    "empty-drop-table",
});

struct Problem {
    ProblemCode code;
    Severity severity;
    std::vector<std::size_t> objects = {}; ///< Places in the level, rising.
    /// A narrow gap's width and the ball's; or the best that can be done and what the goal asks.
    /// After a game that was not won, `have` is the score, or the number of bricks left, grown ones included.
    double have = 0;
    double need = 0;
    std::optional<Vec2> spot = {};      ///< Where a narrow gap is.
    std::vector<PowerUp> powerUps = {}; ///< What is needed.
};

/// The whole check: the layout's problems, and a warning unless the expert bot clears the level. So an empty
/// list means that the level has been won. The worst come first.
[[nodiscard]] std::vector<Problem> findProblems(const std::shared_ptr<const Level>& level);

/// Only what can be told without playing, which includes every error. The worst come first.
[[nodiscard]] std::vector<Problem> findLayoutProblems(const std::shared_ptr<const Level>& level);

[[nodiscard]] inline bool hasError(const std::vector<Problem>& problems)
{
    return !problems.empty() && problems.front().severity == Severity::Error;
}

} // namespace bw
