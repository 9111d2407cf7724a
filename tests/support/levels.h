#pragma once

#include "game/replay.h"

/// Levels and games for tests.
namespace bw::test {

/// `quick` in an everyday run, and `thorough` under `./dev test --long`.
int effort(int quick, int thorough);

Object place(Kind kind, Shape shape, Vec2 position, double rotation = 0);
Object wall(Vec2 position, Vec2 size, double rotation = 0);
/// In a cell of the usual 40 × 20 grid.
Object brick(int column, int row, BrickType type = BrickType::Normal, int hits = 1,
             PowerUp drop = PowerUp::None);
/// Four walls, 10 px thick, that touch the outside of `inside`.
std::vector<Object> room(const Rect& inside);

Level levelOf(std::vector<Object> objects, Floor floor = Floor::Closed);
/// A row of bricks over an open floor.
Level rowOfBricks(int count, double ballSpeed = LevelSettings().ballSpeed);
inline std::shared_ptr<const Level> shared(Level level)
{
    return std::make_shared<const Level>(std::move(level));
}

Object inGroup(Object object, int group);
/// Adds the entry if there is none.
Group& groupOf(Level& level, int group);
/// A group of 0 stands for none.
Trigger& addTrigger(Level& level, TriggerCause cause, int source, TriggerAction action, int target,
                    double delay = 0);
/// Puts some of the objects into groups that nest and move in every way, and adds triggers of every sort.
void addRandomLogic(Random& random, Level& level);

/// A concave polygon, or one of the other shapes.
Shape randomShape(Random& random, double size);
/// Every kind that plays, type and power-up in every shape, some of them moving.
Level randomLevel(Random& random, int objects);

/// From a point to an object's outline, negative inside. It shares no code with the engine.
double plainDistance(Vec2 point, const Shape& shape, const Pose& pose);

/// A test run that is stepped by hand, and remembers its events.
struct Run {
    explicit Run(Level level, std::vector<BallStart> balls = {}, std::uint64_t seed = 1);

    void step(Input input);
    void wait(double seconds);
    /// Waits at most this long. Returns whether it happened.
    bool waitFor(EventType type, double seconds = 10);
    int count(EventType type) const;

    const GameState& state() const { return game.state(); }
    const Ball& ball() const { return state().balls.at(0); }
    bool stands(std::size_t object) const
    {
        return state().board.world().exists(static_cast<BodyId>(object));
    }
    int hitsLeft(std::size_t object) const
    {
        return state().board.condition(static_cast<BodyId>(object)).hitsLeft;
    }

    Game game;
    std::vector<Event> events;
};

/// Bots' games on random levels, as one line each. Every build must give the same text.
std::string fingerprints(int games);

} // namespace bw::test
