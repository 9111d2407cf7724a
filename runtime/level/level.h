#pragma once

#include "level/logic.h"

namespace bw {

enum class Floor : std::uint8_t { Open, Closed };
enum class Goal : std::uint8_t { AllBricks, Share, Score };
enum class Theme : std::uint8_t { Midnight, Ocean, Forest, Ember, Dusk, Slate };

/// Holds one row of a level's table of random drops.
struct DropWeight {
    PowerUp powerUp;
    int weight;

    friend bool operator==(const DropWeight&, const DropWeight&) = default;
};
using DropTable = std::vector<DropWeight>;

/// It is in pixels, and is the same in every level.
inline constexpr double paddleThickness = 14;

/// Holds all of a level but its objects.
struct LevelSettings {
    std::string name;
    std::string author;
    std::string hint;
    Theme theme = Theme::Midnight;
    Asset background;        ///< It takes the place of the theme's scenery.
    int backgroundShade = 0; ///< The background is darkened by this many percent.
    Asset music;
    int musicVolume = 100; ///< Percent.
    Asset ballImage;
    Asset paddleImage;
    Vec2 size{560, 460};
    Floor floor = Floor::Open;
    int lives = 3;

    double ballRadius = 6;
    double ballSpeed = 270; ///< px/s
    double ballAngle = 20;  ///< Degrees clockwise from straight up.
    double speedRamp = 0;   ///< px/s gained each second.
    std::optional<double> ownTopSpeed;
    int slowPercent = 70; ///< This is the slow ball's speed, as a share of `ballSpeed`.

    double paddleWidth = 72;
    std::optional<double> ownPaddleY;

    Goal goal = Goal::AllBricks;
    int goalPercent = 80;
    int goalScore = 5000;
    /// A player may go on to the next level once more than this share of the bricks is gone. 100 is never.
    int moveOnPercent = 100;
    int timeLimit = 0; ///< It is in seconds from the first launch, and 0 means no limit.
    int par = 0; ///< A clear within this many seconds earns three stars. With 0, it follows from the bricks.

    /// This is the chance that a brick without a drop of its own gives one from the table.
    double dropPercent = 0;
    DropTable dropTable;
    std::optional<double> ownDropSpeed;
    std::optional<double> ownShotSpeed;
    bool showDrops = true; ///< Says whether bricks show their power-ups in play.

    Vec2 grid{40, 20}; ///< This is the size of the editor's cells.
    CustomProperties properties;

    Rect field() const { return {{}, size}; }
    double defaultTopSpeed() const { return ballSpeed * 8 / 5; }
    double topSpeed() const { return ownTopSpeed.value_or(defaultTopSpeed()); }
    /// These speeds are in px/s. By default, drops and shots cross any field in the same time.
    double defaultDropSpeed() const { return size.y * 0.22; }
    double dropSpeed() const { return ownDropSpeed.value_or(defaultDropSpeed()); }
    double defaultShotSpeed() const { return size.y; }
    double shotSpeed() const { return ownShotSpeed.value_or(defaultShotSpeed()); }
    double defaultPaddleY() const { return size.y - 30; }
    /// Returns the y of the paddle's centre.
    double paddleY() const { return ownPaddleY.value_or(defaultPaddleY()); }
    /// Returns the y of the centre of a ball that rests on the paddle.
    double serveY() const { return paddleY() - paddleThickness / 2 - ballRadius; }
    Vec2 cellCentre(double column, double row) const { return scaled(grid, {column + 0.5, row + 0.5}); }

    friend bool operator==(const LevelSettings&, const LevelSettings&) = default;
};

struct Level {
    LevelSettings settings;
    std::vector<Object> objects; ///< Later ones are drawn on top.
    Logic logic = {};

    friend bool operator==(const Level&, const Level&) = default;
};

/// Holds objects, groups and triggers that levels can use many times. Each instance is a group with its own
/// copy of them, so a level is whole without its pack.
struct Prefab {
    std::string name;
    /// Its settings mean nothing. Places count from the instance's position. It is never null.
    std::shared_ptr<const Level> content;

    friend bool operator==(const Prefab& a, const Prefab& b)
    {
        return a.name == b.name && (a.content == b.content || *a.content == *b.content);
    }
};

/// Holds all of a pack but its levels.
struct PackHeader {
    std::string title;
    std::string author;
    CustomProperties properties;
    std::vector<Color> colors =
        {}; ///< The editor's palette offers these. Without any, it offers the usual ones.
    std::vector<Prefab> prefabs = {};
    std::string description = {};
    Asset cover = {};
    std::string ending = {}; ///< This is shown after the last level.
    AssetList assets = {};   ///< It also holds those that nothing uses.

    /// Returns null if there is no such prefab.
    const Prefab* findPrefab(std::string_view name) const;

    friend bool operator==(const PackHeader&, const PackHeader&) = default;
};

struct Pack {
    PackHeader header;
    std::vector<Level> levels;

    friend bool operator==(const Pack&, const Pack&) = default;
};

struct ObjectCounts {
    std::size_t solids = 0;   ///< Counts the objects that a ball can hit.
    std::size_t required = 0; ///< Counts the bricks that must go.
    std::size_t drops = 0;    ///< Counts the placed power-ups.
};

[[nodiscard]] ObjectCounts countObjects(const Level& level);

/// These reset what has no effect on a game, such as names and colours. What is equal then plays alike.
[[nodiscard]] LevelSettings withoutLooks(LevelSettings settings);
[[nodiscard]] Object withoutLooks(Object object);
[[nodiscard]] Logic withoutLooks(Logic logic);
[[nodiscard]] Level withoutLooks(const Level& level);

} // namespace bw
