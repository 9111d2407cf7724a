#pragma once

#include "analysis/entry_points.h"
#include "analysis/outlook.h"

namespace bw {

enum class Access : std::uint8_t { None, WithPowerUp, Plain };

struct Reach {
    /// Says what the triggers were taken to do.
    Outlook outlook;
    /// Says for each object whether a brick can be destroyed, a pickup or bumper touched, or a marker grown
    /// on.
    std::vector<Access> access = {};
    /// Says for each group, by its index, whether a ball can touch it. Only sources of triggers are looked
    /// at.
    std::vector<bool> touchedGroups = {};
    /// Holds the power-ups that opened the way to something.
    std::set<PowerUp> keys = {};
    /// Holds all the power-ups that can fall.
    std::set<PowerUp> drops = {};
    /// Bricks that grow over a portal were taken to push the ball anywhere near.
    bool leansOnGrowth = false;
};

enum class GateUse {
    AnyTouch, ///< A ball passes wherever the rules could let it. What is out of reach even so is so for
              ///< certain.
    Squarely, ///< It only flies straight through, and not at a grazing angle.
};

/// Follows the ball from the paddle through gaps, gates and portals, and through what explosions, growth and
/// the power-ups that it can release would open. The board must be frozen and untouched, with all waves in.
[[nodiscard]] Reach explore(const Board& board, const Outlook& outlook, MovingParts moving, GateUse gates,
                            TaskControl& control);

/// Returns the most bricks that can grow when this one is destroyed.
[[nodiscard]] std::size_t mostGrownBy(const Board& board, BodyId brick);

} // namespace bw
