#pragma once

#include "gameview/game_renderer.h"
#include "gameview/hud.h"

namespace bw {

/// Puts a whole screen together: the field, the scenery round it, and the HUD. It needs no widget.
class GameScreen {
public:
    GameRenderer& renderer() { return m_renderer; }

    /// Returns the pixels that may have changed since the last call. The game must be the same each time.
    std::vector<PixelRect> paint(const Game& game, const Hud& texts, PixelSize size, double blend);
    /// The next call of paint() then reports every pixel.
    void repaintAll() { m_surroundings = {}; }

    // These tell of the last picture, which is the surroundings with the field on top.
    const Image& surroundings() const { return m_surroundings; }
    const Image& field() const { return m_renderer.picture(); }
    const PixelRect& fieldPlace() const { return m_layout.field; }

private:
    void start(const Game& game, PixelSize size);
    void paintPanel(std::size_t panel, const HudContent& content, std::vector<PixelRect>& changes);

    GameRenderer m_renderer;
    HudLayout m_layout{};
    Image m_scenery;
    Image m_surroundings; ///< This is the scenery with the HUD on it.
    std::array<DirtyTiles, 2> m_usedByPanels;
    std::optional<HudContent> m_shown;
    int m_par = 0;
};

} // namespace bw
