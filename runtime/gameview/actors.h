#pragma once

#include "game/game_state.h"
#include "render/level_painter.h"

#include <deque>

namespace bw {

/// Draws what the player steers and chases: the paddle, the balls with their trails, shots and power-ups.
class Actors {
public:
    /// Call after every step.
    void follow(const GameState& state);
    void paint(LevelPainter& painter, const GameState& state, double blend, bool reducedMotion) const;

private:
    void paintPaddle(LevelPainter& painter, const GameState& state, double blend) const;
    void paintBalls(LevelPainter& painter, const GameState& state, double blend, bool reducedMotion) const;

    /// Holds each ball's latest places, with the newest one first.
    std::map<BallId, std::deque<Vec2>> m_trails;
    std::optional<double> m_paddleBefore;
    std::optional<double> m_paddleNow;
};

} // namespace bw
