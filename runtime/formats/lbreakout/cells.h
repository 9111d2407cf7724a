#pragma once

#include "level/level.h"

/// Says what the characters of an LBreakout grid stand for.
namespace bw::lbreakout {

inline constexpr int columns = 14;
inline constexpr int rows = 18;
inline constexpr Vec2 cellSize{40, 20};

/// This is the pack's custom property that keeps a set's Version line, which is its author's own numbering.
inline constexpr const char* revisionProperty = "lbreakout:version";
inline constexpr const char* usualRevision = "1.00";

struct Cell {
    char symbol;
    Kind kind;
    BrickType type;
    std::uint8_t hits;
    std::optional<int> score;
    std::optional<Color> color;
};

inline constexpr auto cells = std::to_array<Cell>({
    {'E', Kind::Wall, BrickType::Normal, 1, {}, {}},
    {'#', Kind::Brick, BrickType::Metal, 1, {}, {}},
    {'@', Kind::Brick, BrickType::Chaotic, 1, {}, {}},
    {'a', Kind::Brick, BrickType::Normal, 1, {}, Color{0x66738c}},
    {'b', Kind::Brick, BrickType::Normal, 2, {}, Color{0x8593ad}},
    {'c', Kind::Brick, BrickType::Normal, 3, {}, Color{0xaab6cc}},
    {'v', Kind::Brick, BrickType::Hidden, 4, {}, {}},
    {'x', Kind::Brick, BrickType::Regenerating, 1, 200, Color{0x2f8f4a}},
    {'y', Kind::Brick, BrickType::Regenerating, 2, 400, Color{0x3aab58}},
    {'z', Kind::Brick, BrickType::Regenerating, 3, 600, {}},
    {'d', Kind::Brick, BrickType::Normal, 1, {}, {}},
    {'e', Kind::Brick, BrickType::Normal, 1, {}, Color{0xf29440}},
    {'f', Kind::Brick, BrickType::Normal, 1, {}, Color{0x4cc76b}},
    {'g', Kind::Brick, BrickType::Normal, 1, {}, Color{0x4a8df0}},
    {'h', Kind::Brick, BrickType::Normal, 1, {}, Color{0xe8cf45}},
    {'i', Kind::Brick, BrickType::Normal, 1, {}, Color{0xcf5fd6}},
    {'j', Kind::Brick, BrickType::Normal, 1, {}, Color{0xdfe3ea}},
    {'k', Kind::Brick, BrickType::Normal, 1, {}, Color{0x606268}},
    {'*', Kind::Brick, BrickType::Explosive, 1, 200, {}},
    {'!', Kind::Brick, BrickType::Growing, 1, 200, {}},
});

inline Object objectAt(int column, int row)
{
    Object object;
    object.shape = Shape::box(cellSize);
    object.position = scaled(cellSize, {column + 0.5, row + 0.5});
    return object;
}

inline Object objectAt(int column, int row, const Cell& cell)
{
    Object object = objectAt(column, row);
    object.kind = cell.kind;
    object.type = cell.type;
    object.hits = cell.hits;
    object.ownScore = cell.score;
    object.ownColor = cell.color;
    return object;
}

/// Returns the game's own settings on Medium.
inline LevelSettings settings()
{
    LevelSettings result;
    result.lives = 5;
    result.speedRamp = 0.9;
    result.ownTopSpeed = 430;
    result.slowPercent = 100;
    result.paddleWidth = 54;
    result.moveOnPercent = 80;
    result.ownDropSpeed = 50;
    result.ownShotSpeed = 200;
    result.showDrops = false;
    return result;
}

} // namespace bw::lbreakout
