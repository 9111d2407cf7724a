#pragma once

#include "geometry/task_control.h"
#include "level/level.h"

namespace bw {

enum class Severity : std::uint8_t {
    Error, ///< The problem is certain, and it spoils the level.
    Warning,
    Note,
};
/// The worst comes first.
inline constexpr auto severities = std::to_array<Named<Severity>>(
    {{Severity::Error, "error"}, {Severity::Warning, "warning"}, {Severity::Note, "note"}});

enum class ProblemCode : std::uint8_t {
    KeyBehindDoor,
    NeverAppears,
    NeverFires,
    NoEffect,
    TargetNotWaiting,
    WonAtOnce,
    ShutsOut,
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
inline constexpr auto problemCodes = std::to_array<Named<ProblemCode>>({
    {ProblemCode::KeyBehindDoor, "key-behind-door"},
    {ProblemCode::NeverAppears, "never-appears"},
    {ProblemCode::NeverFires, "never-fires"},
    {ProblemCode::NoEffect, "no-effect"},
    {ProblemCode::TargetNotWaiting, "target-not-waiting"},
    {ProblemCode::WonAtOnce, "won-at-once"},
    {ProblemCode::ShutsOut, "shuts-out"},
    {ProblemCode::Unreachable, "unreachable"},
    {ProblemCode::GoalImpossible, "goal-impossible"},
    {ProblemCode::NotCleared, "not-cleared"},
    {ProblemCode::TimeLimit, "time-limit"},
    {ProblemCode::TooLargeToTry, "too-large-to-try"},
    {ProblemCode::GoalNeedsLuck, "goal-needs-luck"},
    {ProblemCode::NothingToBreak, "nothing-to-break"},
    {ProblemCode::MaybeUnreachable, "maybe-unreachable"},
    {ProblemCode::AgainstGate, "against-gate"},
    {ProblemCode::NeedsPowerUp, "needs-power-up"},
    {ProblemCode::LaunchBlocked, "launch-blocked"},
    {ProblemCode::LaneBlocked, "lane-blocked"},
    {ProblemCode::BelowPaddle, "below-paddle"},
    {ProblemCode::Overlap, "overlap"},
    {ProblemCode::OutsideField, "outside-field"},
    {ProblemCode::PortalUnpaired, "portal-unpaired"},
    {ProblemCode::PortalCovered, "portal-covered"},
    {ProblemCode::TooThin, "too-thin"},
    {ProblemCode::NarrowGap, "narrow-gap"},
    {ProblemCode::DropNeverFalls, "drop-never-falls"},
    {ProblemCode::EmptyDropTable, "empty-drop-table"},
});

struct Problem {
    ProblemCode code;
    Severity severity;
    std::vector<std::size_t> objects = {}; ///< These are places in the level, in rising order.
    /// These are a narrow gap's width and the ball's, or the best that can be done and what the goal asks.
    /// After a game that was not won, `have` is the score, or the number of bricks left, grown ones included.
    /// For a group that is never cleared, `need` counts its breakable bricks and pickups.
    double have = 0;
    double need = 0;
    std::optional<Vec2> spot = {};           ///< Says where a narrow gap is.
    std::vector<PowerUp> powerUps = {};      ///< Lists the power-ups that are needed.
    std::optional<std::size_t> trigger = {}; ///< This is the place in the level of the trigger at fault.
    GroupId group = GroupId::None;           ///< This is the group at fault, whose members are the objects.
};

/// Runs the whole check. It gives the layout's problems, and a warning unless the expert bot clears the
/// level. So an empty list means that the level has been won. The worst come first.
[[nodiscard]] std::vector<Problem> findProblems(const std::shared_ptr<const Level>& level,
                                                TaskControl& control = TaskControl::none());

/// Finds only what can be told without playing, which includes every error. The worst come first.
[[nodiscard]] std::vector<Problem> findLayoutProblems(const std::shared_ptr<const Level>& level,
                                                      TaskControl& control = TaskControl::none());

[[nodiscard]] inline bool hasError(const std::vector<Problem>& problems)
{
    return !problems.empty() && problems.front().severity == Severity::Error;
}

} // namespace bw
