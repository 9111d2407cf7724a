#pragma once

#include "gameview/hud.h"

namespace bw {

/// Paints one of the layout's two panels. The painter's lengths must be the screen's pixels.
void paintHudPanel(LevelPainter& painter, const HudLayout& layout, std::size_t panel,
                   const HudContent& content);
/// Returns whether that panel would look the same with either content.
[[nodiscard]] bool looksAlike(const HudLayout& layout, std::size_t panel, const HudContent& a,
                              const HudContent& b);

} // namespace bw
