#pragma once

#include "gameview/actors.h"
#include "gameview/decorations.h"
#include "gameview/particles.h"

namespace bw {

/// Draws a game's field. What stands still is kept in a layer, which events repair. Each frame puts back from
/// that layer only what the frame before painted over.
class GameRenderer {
public:
    /// Call after every step.
    void follow(const GameState& state);
    Particles& particles() { return m_particles; }
    void setReducedMotion(bool reduced);

    /// Paints the field, fitted into `room` device pixels, `blend` of the way from the step before to the
    /// last one.
    const Image& paint(const GameState& state, PixelSize room, double blend);
    /// These tell of the last picture.
    const Image& picture() const { return m_frame; }
    const View& view() const { return m_view; }
    /// Returns the pixels in which it may differ from the one before.
    std::vector<PixelRect> changes() const { return m_changed.rects(); }

private:
    struct Placed {
        BodyId body;
        Pose pose;
    };

    void start(const GameState& state, PixelSize size);
    void repairLayer(const GameState& state);
    std::vector<BodyId> stillBodiesNear(const Board& board, const Rect& area) const;
    std::vector<Placed> movingBodiesAt(const GameState& state, double lag) const;
    void paintBody(LevelPainter& painter, const Board& board, BodyId body, const Pose& pose,
                   unsigned opacity = 256) const;
    void paintWarnings(LevelPainter& painter, const GameState& state) const;
    void paintMovingBodies(LevelPainter& painter, const GameState& state, double lag);
    bool isCovered(const Board& board, BodyId mover, const Rect& bounds) const;

    View m_view;
    Image m_backdrop;
    Image m_layer;
    Image m_frame;
    DirtyTiles m_overlaid; ///< The frame differs from the layer only here.
    DirtyTiles m_changed;
    std::vector<Rect> m_stale;
    std::vector<BodyId> m_moving; ///< This includes decorations.
    Decorations m_decorations;
    Badges m_badges;
    Textures m_textures;
    Actors m_actors;
    Particles m_particles;
    bool m_reduced = false;
};

} // namespace bw
