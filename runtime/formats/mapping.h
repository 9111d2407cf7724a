#pragma once

#include "level/properties.h"

#include <QString>

#include <functional>
#include <map>

namespace bw {

/// Says what the objects of a Tiled layer, class or name become, or the cells of a text grid.
struct Meaning {
    enum class Role : std::uint8_t {
        /// A name leaves it to the class, and a class to the layer. Such a layer makes walls of its plain
        /// shapes, and decorations of those tiles that have a picture.
        Undecided,
        LeftOut,
        Paddle, ///< It gives the level its paddle's width and place.
        Ball,   ///< It gives the level its ball's size.
        Object,
    };

    Role role = Role::Undecided;
    Kind kind = Kind::Brick;
    BrickType type = BrickType::Normal;

    static constexpr Meaning of(Kind kind, BrickType type = BrickType::Normal)
    {
        return {Role::Object, kind, type};
    }
    constexpr bool is(Kind wanted) const { return role == Role::Object && kind == wanted; }

    // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 that the compiler compares with.
    friend auto operator<=>(const Meaning&, const Meaning&) = default;
};

/// Returns every meaning, in the order in which they are offered.
[[nodiscard]] std::vector<Meaning> allMeanings();
/// Returns its name on the command line.
[[nodiscard]] std::string_view keyOf(Meaning meaning);
/// Returns its translated name.
[[nodiscard]] QString nameOf(Meaning meaning);

/// Says what the names in somebody's Tiled map mean to us. An object goes by its name, then its class, then
/// its layer. For a text grid, it says what the values mean.
struct ImportMapping {
    struct Entry {
        Meaning meaning;
        std::size_t count = 0; ///< This counts how many tiles and objects it stands for.
    };
    using Entries = std::map<std::string, Entry>;

    Entries layers;
    Entries classes;
    /// Names are kept without the number at the end, so that "brick 1" and "brick 2" are one entry.
    Entries names;
    Entries values; ///< Only a text grid has these.
    /// A property with no field is kept as a custom property.
    std::map<std::string, std::optional<PropertyId>> properties;
};

/// Lets the caller change the guesses for a map that we did not write. May throw to give up.
using MappingEditor = std::function<void(ImportMapping&)>;

/// Returns the fields that a Tiled property can set: all but geometry, the picture and the custom properties
/// themselves.
[[nodiscard]] std::vector<PropertyId> mappableProperties();

} // namespace bw
