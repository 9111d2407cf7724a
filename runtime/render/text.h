#pragma once

#include <QFont>
#include <QImage>

namespace bw {

struct TextStyle {
    enum class Fit {
        Elide, ///< It stays on one line.
        WrapLeft,
        WrapCentred,
    };

    int pixels; ///< This is the font's size.
    bool bold = false;
    int width = 0; ///< It is never wider than this. With 0, it may have any width.
    Fit fit = Fit::Elide;
    int mostLines = 12;
};

/// Returns the letters' opacity, one byte to a pixel. This is the only place where a game's painting meets a
/// font.
[[nodiscard]] QImage textMask(const QString& text, const TextStyle& style);

/// Returns the typeface of the game's screens. Where it is not installed, the system's own takes its place.
[[nodiscard]] QFont gameFont(int pixels, bool bold);

} // namespace bw
