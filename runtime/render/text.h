#pragma once

#include "media/pixels.h"

#include <string>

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

/// Returns the letters' opacity. It stays valid until the next call on this thread.
[[nodiscard]] const Mask& textMask(const std::string& text, const TextStyle& style);

/// Each host defines this. It is the only place where a game's painting meets a font.
[[nodiscard]] Mask drawText(const std::string& text, const TextStyle& style);

} // namespace bw
