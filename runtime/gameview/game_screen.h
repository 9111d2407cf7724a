#pragma once

#include "gameview/game_renderer.h"
#include "gameview/hud.h"

namespace bw {

/// Puts a whole screen together: the field, the scenery round it, and the HUD. It needs no widget.
class GameScreen {
public:
    GameRenderer& renderer() { return m_renderer; }

    /// Returns the pixels that may have changed since the last call. The game must be the same each time.
    std::vector<QRect> paint(const Game& game, const Hud& texts, QSize size, double blend);

    // These tell of the last picture, which is the surroundings with the field on top.
    const QImage& surroundings() const { return m_surroundings; }
    const QImage& field() const { return m_renderer.picture(); }
    QPoint fieldCorner() const { return m_layout.field.topLeft(); }

private:
    void start(const Game& game, QSize size);
    void paintPanel(std::size_t panel, const HudContent& content, std::vector<QRect>& changes);

    GameRenderer m_renderer;
    HudLayout m_layout{};
    QImage m_scenery;
    QImage m_surroundings; ///< This is the scenery with the HUD on it.
    std::array<DirtyTiles, 2> m_usedByPanels;
    std::optional<HudContent> m_shown;
    int m_par = 0;
};

} // namespace bw
