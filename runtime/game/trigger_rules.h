#pragma once

#include "game/game_state.h"

namespace bw {

/// Call this when a ball has touched the body.
void fireHitTriggers(GameState& state, BodyId body, Vec2 point);
/// Fires the triggers that the events from `firstEvent` on, or the score in this level, are the cause of.
void fireTriggers(GameState& state, std::size_t firstEvent, std::int64_t score);

/// Carries out the actions that are due, and returns whether there were any. Groups only change their states.
bool runDueActions(GameState& state);

/// Returns whether a trigger that the player has set off will break bricks or win within a few seconds.
[[nodiscard]] bool isDecisiveActionDue(const GameState& state);

/// Returns the middle of the members that are left, where they are now.
[[nodiscard]] Vec2 middleOf(const Board& board, const GroupNode& group);

} // namespace bw
