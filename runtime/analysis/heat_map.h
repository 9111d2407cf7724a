#pragma once

#include "game/game_state.h"

namespace bw {

/// Holds counts over square cells of the field.
struct HeatMap {
    double cellSize = 1;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> counts;

    HeatMap() = default;
    HeatMap(Vec2 fieldSize, int cellsAlongLongerSide);
    void count(Vec2 point);
    /// Both must have the same cells.
    void add(const HeatMap& other);
};

/// Says where the balls of some games flew, and where they were lost.
struct BallMaps {
    HeatMap traffic;
    HeatMap losses;

    BallMaps() = default;
    explicit BallMaps(Vec2 fieldSize) : traffic(fieldSize, 140), losses(fieldSize, 28) {}

    /// Call this after each step.
    void count(const GameState& state)
    {
        if (state.step % 4 == 0) {
            for (const Ball& ball : state.balls)
                traffic.count(ball.flight.position());
        }
        for (const Event& event : state.events) {
            if (event.type == EventType::BallLost)
                losses.count(event.position);
        }
    }
    void add(const BallMaps& other)
    {
        traffic.add(other.traffic);
        losses.add(other.losses);
    }
};

} // namespace bw
