#pragma once

#include "level/object.h"

namespace bw {

/// Describes the objects that a search wants. An empty value matches anything.
struct ObjectFilter {
    std::optional<Kind> kind = {};
    std::optional<BrickType> type = {};
    std::optional<Color> color = {};
    std::optional<int> hits = {};
    std::optional<PowerUp> drop = {};

    /// Only a brick has a type or hits.
    bool matches(const Object& object) const
    {
        const bool isBrick = object.kind == Kind::Brick;
        return (!kind || object.kind == *kind) && (!type || (isBrick && object.type == *type)) &&
               (!hits || (isBrick && object.hits == *hits)) &&
               (!drop || (object.canHoldDrop() && object.drop == *drop)) &&
               (!color || object.color() == *color);
    }
};

} // namespace bw
