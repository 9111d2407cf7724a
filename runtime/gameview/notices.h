#pragma once

#include "game/game_state.h"
#include "render/level_painter.h"

namespace bw {

/// Paints a text on a dark plate. Its lower edge lies `height` of the way down the field.
void paintNotice(LevelPainter& painter, const Rect& field, const std::string& text, double height, Rgb ink);
/// Paints the level's hint and goal, until the first launch.
void paintHint(LevelPainter& painter, const GameState& state);

} // namespace bw
