#pragma once

#include "level/group_tree.h"

#include <functional>

namespace bw {

enum class Axis { Horizontal, Vertical };

/// Rounds to a millionth, so that turning and turning back leaves 100 and not 99.99999999999999.
[[nodiscard]] double tidy(double value);
[[nodiscard]] Vec2 tidy(Vec2 point);

/// These take the object's path, spin and direction along.
/// A horizontal flip swaps left and right.
void flip(Object& object, Axis axis, Vec2 centre);
void turn(Object& object, double degrees, Vec2 centre);
/// Scales the object by `factors` along the axes of `frame`, away from its position.
void stretch(Object& object, const Pose& frame, Vec2 factors);
/// Scales the object's path in the same way.
void stretchPath(Object& object, const Pose& frame, Vec2 factors);

/// Moves, turns, flips or stretches an object.
using Transform = std::function<void(Object&)>;
/// Does to the group's path, spin, pivot and pattern what the transform would do to an object. The pivot must
/// be set on both axes, or on neither. An instance that is stretched is no instance any more.
void transformGroup(Group& group, const Transform& transform);
/// Returns the group's entry, with a pivot that is set on both axes if it was on one.
[[nodiscard]] Group transformable(const GroupNode& group);

/// These lead from a pattern's own coordinates to the level's, and back.
void toLevel(Object& object, const Pattern& frame);
void toPattern(Object& object, const Pattern& frame);
[[nodiscard]] Vec2 toLevel(Vec2 point, const Pattern& frame);
[[nodiscard]] Vec2 toPattern(Vec2 point, const Pattern& frame);

enum class SymmetryMode { None, LeftRight, UpDown, Both, Radial };

struct Symmetry {
    SymmetryMode mode = SymmetryMode::None;
    int ways = 6; ///< This is the number of ways in radial symmetry.

    friend bool operator==(const Symmetry&, const Symmetry&) = default;

    /// Returns the middle of the room above the paddle, on a line or in the middle of a cell of the grid.
    static Vec2 centreOf(const LevelSettings& settings);

    /// Returns what makes each image, without the original.
    [[nodiscard]] std::vector<Transform> transforms(const LevelSettings& settings) const;
    /// Returns the object first, and then its images. An image that would lie on another is left out.
    [[nodiscard]] std::vector<Object> images(const Object& object, const LevelSettings& settings) const;
    [[nodiscard]] std::vector<Vec2> images(Vec2 point, const LevelSettings& settings) const;
};

} // namespace bw
