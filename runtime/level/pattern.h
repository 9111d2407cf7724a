#pragma once

#include "geometry/vec2.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace bw {

enum class PatternType : std::uint8_t {
    None,
    Prefab, ///< The group is an instance of one of the pack's prefabs.
    Rail,   ///< It is one seamless body along a curve.
    Run,    ///< It is a run of bricks, fitted along a curve.
    Text,
    Array,
    Ring,
    Wedges, ///< It is a ring or an arc, cut into pieces that fill it.
};

/// Says how the editor made a group's members, so that it can make them again. A game never reads it.
struct Pattern {
    PatternType type = PatternType::None;

    // These lead from the pattern's own coordinates to the level's: flips first, then the turn and the shift.
    bool flipX = false;
    bool flipY = false;
    double rotation = 0; ///< Degrees clockwise.
    Vec2 position;

    std::string prefab; ///< This is the prefab's name.
    std::string text;

    std::vector<Vec2> points; ///< A curve passes through these.
    bool closed = false;
    double thickness = 10;   ///< px
    double brickLength = 30; ///< The bricks of a run are about this many pixels long.

    Vec2 step{10, 10}; ///< This is the distance between an array's copies, or the size of a text's bricks.
    int columns = 1;
    int rows = 1;
    bool staggered = false; ///< Every other row is shifted by half, and is one shorter.

    int count = 12;
    double radius = 100;
    double start = 0;   ///< Degrees clockwise from straight up.
    double sweep = 360; ///< A smaller sweep makes an arc.
    bool turning = true;

    bool isInstance() const { return type == PatternType::Prefab; }
    bool isCurve() const { return type == PatternType::Rail || type == PatternType::Run; }
    bool isRound() const { return type == PatternType::Ring || type == PatternType::Wedges; }
    /// Returns whether it has handles and values to change.
    bool isShapeable() const { return type != PatternType::None && !isInstance(); }

    /// Returns the degrees from one copy of a ring to the next. An arc has a copy at each end.
    double angleBetweenCopies() const
    {
        return sweep / (type == PatternType::Ring && std::abs(sweep) < 360 ? std::max(count - 1, 1) : count);
    }

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

} // namespace bw
