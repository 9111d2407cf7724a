#pragma once

#include "analysis/reach.h"

namespace bw {

/// Explores the level, lets the triggers fire whose causes are within reach, and explores again, until
/// nothing more can fire. The board must be frozen and untouched, with all waves in.
[[nodiscard]] Reach findReach(const Board& board, MovingParts moving, GateUse gates = GateUse::AnyTouch,
                              TaskControl& control = TaskControl::none());

/// Returns whether the trigger's cause can come about.
[[nodiscard]] bool isCauseWithinReach(const Board& board, const Reach& reach, std::size_t trigger);

/// Goes on from an outlook in which some triggers are taken to fire, whatever their causes.
[[nodiscard]] Reach findReachFrom(const Board& board, Outlook outlook, TaskControl& control);

} // namespace bw
