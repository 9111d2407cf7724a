#pragma once

#include "level/color.h"

#include <array>
#include <cassert>
#include <string_view>

namespace bw {

enum class Kind : std::uint8_t {
    Brick,
    Wall,
    Bumper,
    Crate,
    Gate,
    Portal,
    Hazard,
    Zone,
    Pickup,
    Marker,
    Decoration
};

struct KindInfo {
    Kind id;
    std::string_view key;
    bool solid; ///< A ball can bounce off it.
    Color color;
    int score; ///< This is the default score. A brick pays it for each hit that it takes.
};

inline constexpr auto kinds = std::to_array<KindInfo>({
    {Kind::Brick, "brick", true, {0xef5d60}, 100},
    {Kind::Wall, "wall", true, {0x5b6b8c}, 0},
    {Kind::Bumper, "bumper", true, {0xff5fa2}, 25},
    {Kind::Crate, "crate", true, {0xc08a4e}, 0},
    {Kind::Gate, "gate", true, {0x5fe0b0}, 0},
    {Kind::Portal, "portal", false, {0xa583ff}, 0},
    {Kind::Hazard, "hazard", false, {0xff4d3d}, 0},
    {Kind::Zone, "zone", false, {0x4cc3ff}, 0},
    {Kind::Pickup, "pickup", false, {0xffd24a}, 250},
    {Kind::Marker, "marker", false, {0x9aa7c0}, 0},
    {Kind::Decoration, "decoration", false, {0x46557e}, 0},
});

enum class BrickType : std::uint8_t { Normal, Metal, Chaotic, Hidden, Regenerating, Explosive, Growing };

struct BrickTypeInfo {
    BrickType id;
    std::string_view key;
    bool breakable; ///< A plain ball can break it. These are the bricks that must go.
    Color color;
};

inline constexpr auto brickTypes = std::to_array<BrickTypeInfo>({
    {BrickType::Normal, "normal", true, {0xef5d60}},
    {BrickType::Metal, "metal", false, {0x98a3b5}},
    {BrickType::Chaotic, "chaotic", false, {0xb08850}},
    {BrickType::Hidden, "hidden", true, {0x9fa9b8}},
    {BrickType::Regenerating, "regenerating", true, {0x45c467}},
    {BrickType::Explosive, "explosive", true, {0xf2703a}},
    {BrickType::Growing, "growing", true, {0x42a5e4}},
});

/// Tables are indexed by their enum.
template <class Table>
constexpr bool isInEnumOrder(const Table& table)
{
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (static_cast<std::size_t>(table[i].id) != i)
            return false;
    }
    return true;
}
static_assert(isInEnumOrder(kinds) && isInEnumOrder(brickTypes));

template <class Row, std::size_t Size>
constexpr std::array<std::string_view, Size> keysOf(const std::array<Row, Size>& table)
{
    std::array<std::string_view, Size> keys;
    for (std::size_t i = 0; i < Size; ++i)
        keys[i] = table[i].key;
    return keys;
}

/// Holds one row of a table that gives an enum's values their names in files.
template <class Enum>
struct Named {
    Enum id;
    std::string_view key;
};

/// The table must have a row for the value.
template <class Table, class Enum>
constexpr std::string_view keyOf(const Table& table, Enum id)
{
    for (const auto& row : table) {
        if (row.id == id)
            return row.key;
    }
    assert(false);
    return {};
}

constexpr const KindInfo& info(Kind kind)
{
    return kinds[static_cast<std::size_t>(kind)];
}

constexpr const BrickTypeInfo& info(BrickType type)
{
    return brickTypes[static_cast<std::size_t>(type)];
}

} // namespace bw
