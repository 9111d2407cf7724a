#pragma once

#include "gameview/game_screen.h"

namespace bw::web {

/// Brings pictures onto the page's canvas.
class Display {
public:
    void resize(PixelSize size) { m_frame = Image(size); }
    PixelSize size() const { return m_frame.size(); }

    /// Shows these parts of the screen's last picture.
    void show(const GameScreen& screen, const std::vector<PixelRect>& changes);
    /// Shows what lies behind a pack's title screen and its ending.
    void showBackdrop(const PackHeader& header, const Level& firstLevel);
    /// Returns RGBA pixels, which last until the next call.
    const Rgb* thumbnailOf(const Level& level, PixelSize size);

private:
    Image m_frame; ///< It is in RGBA, as the canvas wants it.
    Image m_thumbnail;
};

} // namespace bw::web
