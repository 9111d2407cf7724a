#include "gameview/game_screen.h"

#include "game/rating.h"
#include "gameview/hud_painter.h"
#include "render/scenery.h"

namespace bw {

void GameScreen::start(const Game& game, PixelSize size)
{
    const LevelSettings& settings = game.state().settings();
    m_layout = HudLayout::of(settings, size);
    m_par = parOf(*game.state().board.level());
    m_scenery = Image(size);
    const double scale =
        std::max(m_layout.field.width() / settings.size.x, m_layout.field.height() / settings.size.y);
    LevelPainter painter(m_scenery.view(), {scale, m_layout.field.toRect().min}, m_scenery.rect());
    paintSurroundings(painter, settings);
    m_surroundings = Image(size);
    copyPixels(m_scenery.view(), m_surroundings.view(), m_scenery.rect());
    m_usedByPanels.fill(DirtyTiles(size));
    m_shown.reset();
}

std::vector<PixelRect> GameScreen::paint(const Game& game, const Hud& texts, PixelSize size, double blend)
{
    const bool isNew = size != m_surroundings.size();
    if (isNew)
        start(game, size);
    m_renderer.paint(game.state(), m_layout.field.size(), blend);
    std::vector<PixelRect> changes = m_renderer.changes();
    for (PixelRect& pixels : changes)
        pixels = pixels.moved(m_layout.field.left, m_layout.field.top);
    HudContent content = HudContent::of(game, texts, m_par);
    for (std::size_t panel = 0; panel < m_layout.panels.size(); ++panel) {
        if (!m_shown || !looksAlike(m_layout, panel, *m_shown, content))
            paintPanel(panel, content, changes);
    }
    m_shown = std::move(content);
    return isNew ? std::vector{m_surroundings.rect()} : changes;
}

void GameScreen::paintPanel(std::size_t panel, const HudContent& content, std::vector<PixelRect>& changes)
{
    const PixelRect area = m_layout.panels[panel] & m_surroundings.rect();
    DirtyTiles& used = m_usedByPanels[panel];
    DirtyTiles changed = used;
    for (const PixelRect& pixels : used.rects())
        copyPixels(m_scenery.view(), m_surroundings.view(), pixels & area);
    used.clear();
    LevelPainter painter(m_surroundings.view(), {}, area);
    painter.track(used);
    paintHudPanel(painter, m_layout, panel, content);
    changed.add(used);
    for (const PixelRect& pixels : changed.rects())
        changes.push_back(pixels & area);
}

} // namespace bw
