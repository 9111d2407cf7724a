#pragma once

#include "game/game.h"

namespace bw {

inline constexpr int mostStars = 3;

/// Returns the seconds within which a clear earns three stars. A level without a par of its own gets one
/// from the hits that its bricks take.
[[nodiscard]] int parOf(const Level& level);
/// Returns the most seconds that still earn two stars.
[[nodiscard]] int secondsForTwoStars(int par);
/// Every clear earns at least one.
[[nodiscard]] int starsFor(int seconds, int par);

/// Says how well a level was cleared. The bonuses count in a campaign, and are no part of the game itself.
struct Rating {
    int seconds;
    int par;
    int stars;
    std::int64_t timeBonus;
    std::int64_t livesBonus;

    std::int64_t bonus() const { return timeBonus + livesBonus; }
};

/// The game must have been cleared.
[[nodiscard]] Rating ratingOf(const Game& game);

} // namespace bw
