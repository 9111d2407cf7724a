#pragma once

#include "level/pattern.h"

#include <QString>

/// These say where a pattern's handles are and what dragging one does. All places are the pattern's own.
namespace bw {

struct PatternHandle {
    enum class Role { Point, TextSize, Extent, StepAcross, StepDown, Radius, Spacing, Sweep };

    Role role;
    Vec2 place;
    std::size_t point = 0; ///< Says which of a curve's points it holds.

    /// A round handle changes how many there are, and a square one where they are.
    bool isRound() const { return role == Role::Extent || role == Role::Spacing || role == Role::Sweep; }
};

/// `grip` is the distance at which two handles can still be told apart.
[[nodiscard]] std::vector<PatternHandle> handlesOf(const Pattern& pattern, double grip);

/// Returns the pattern with the handle dragged to `place`. With `snaps`, lengths and angles take round
/// values.
[[nodiscard]] Pattern dragged(Pattern pattern, const PatternHandle& handle, Vec2 place, bool snaps);

/// Says what the handle sets, with its value.
[[nodiscard]] QString captionOf(const Pattern& pattern, const PatternHandle& handle);

} // namespace bw
