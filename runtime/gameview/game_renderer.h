#pragma once

#include "gameview/particles.h"

#include <deque>

namespace bw {

/// Draws a game. What stands still is kept in a layer, which events repair.
class GameRenderer {
public:
    /// Call after every step.
    void follow(const GameState& state);
    Particles& particles() { return m_particles; }
    void setReducedMotion(bool reduced);

    /// Paints the field, fitted into `size` device pixels, `blend` of the way from the step before to the
    /// last one.
    const QImage& paint(const GameState& state, QSize size, double blend);
    /// Returns the view of the last picture.
    const View& view() const { return m_view; }

private:
    void paintBody(LevelPainter& painter, const Board& board, BodyId body, const Pose& pose,
                   unsigned opacity = 256) const;
    void paintWarnings(LevelPainter& painter, const GameState& state) const;
    void paintLayer(const GameState& state, const QRect& pixels);
    void paintMovingBodies(LevelPainter& painter, const GameState& state, double lag) const;
    void paintBalls(LevelPainter& painter, const GameState& state, double blend) const;
    void paintPaddle(LevelPainter& painter, const GameState& state, double blend) const;

    View m_view;
    QImage m_backdrop;
    QImage m_layer;
    QImage m_frame;
    std::vector<Rect> m_stale;
    std::vector<BodyId> m_moving;
    Badges m_badges;
    /// Holds each ball's latest places, with the newest one first.
    std::map<BallId, std::deque<Vec2>> m_trails;
    std::optional<double> m_paddleBefore;
    std::optional<double> m_paddleNow;
    Particles m_particles;
    bool m_reduced = false;
};

} // namespace bw
