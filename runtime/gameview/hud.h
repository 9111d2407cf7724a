#pragma once

#include "game/game.h"
#include "render/level_painter.h"

namespace bw {

/// This parts the items of an advice. Where there is room, each gets a line of its own.
inline constexpr std::string_view adviceGap = "    ";

/// Holds the texts that the HUD cannot read from a game.
struct Hud {
    std::string position; ///< This says which level of how many it is, such as "2/9".
    std::string title;
    std::string advice;
};

/// Says where the field and the HUD lie on a screen. All lengths are its pixels.
struct HudLayout {
    /// The HUD stands beside the field if that leaves the field as large as bars above and below it would.
    static HudLayout of(const LevelSettings& settings, PixelSize screen);

    double unit; ///< This is the height of a line of text.
    bool isBeside;
    PixelRect field;
    /// These are the left and the right panel, or else the upper and the lower bar.
    std::array<PixelRect, 2> panels;
};

/// Holds all that the HUD shows, so that it is painted only when that changes.
struct HudContent {
    /// This says where the player stands in the level.
    struct Standing {
        std::string position;
        std::string title;
        int percent;
        int lives;
        int seconds; ///< With a time limit, this counts down.
        bool isTimeShort;
        int stars;
        int secondsForStars; ///< The stars last until this time. It is 0 for the last star, which always
                             ///< stays.

        friend bool operator==(const Standing&, const Standing&) = default;
    };
    struct Scoring {
        std::int64_t score;
        std::int64_t toGo; ///< It is 0 unless the goal is a score.
        int combo;
        int multiplier;
        Rgb comboColor;

        friend bool operator==(const Scoring&, const Scoring&) = default;
    };
    struct Effect {
        PowerUp powerUp;
        int tenthsLeft; ///< Tenths of a second.

        friend bool operator==(const Effect&, const Effect&) = default;
    };

    static HudContent of(const Game& game, const Hud& texts, int par);

    Rgb accent;
    Standing standing;
    Scoring scoring;
    std::vector<Effect> effects;
    std::string advice;
};

} // namespace bw
