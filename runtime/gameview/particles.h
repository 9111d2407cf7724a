#pragma once

#include "gameview/trigger_signs.h"

namespace bw {

/// Holds what events leave on the screen for a moment: shards, flashes, rings and floating scores.
class Particles {
public:
    void react(const GameState& state);
    void advance(double seconds);
    bool isEmpty() const
    {
        return m_shards.empty() && m_flashes.empty() && m_rings.empty() && m_captions.empty() &&
               m_signs.isEmpty() && m_alarm <= 0;
    }
    /// Leaves out all that flies, flashes or spreads. Captions stay, and stand still.
    void setReducedMotion(bool reduced) { m_reduced = reduced; }

    void paint(LevelPainter& painter, const GameState& state) const;

private:
    struct Shard {
        Vec2 position;
        Vec2 velocity;
        double angle;
        double size;
        Rgb color;
        double life; ///< Here and below, this is the number of seconds left.
    };
    struct Flash {
        BodyId body;
        double life;
    };
    struct Ring {
        Vec2 centre;
        double radius;
        Rgb color;
        double life;
    };
    struct Caption {
        Vec2 position;
        std::string text;
        Rgb color;
        double life;
        double size; ///< This is a multiple of the usual size.
    };

    void shatter(const GameState& state, Vec2 size, Vec2 place, Rgb color);
    void followCombo(const GameState& state);
    void paintCaptions(LevelPainter& painter, const Rect& field) const;
    void celebrate(Vec2 fieldSize);
    void scatter(Vec2 centre, Vec2 area, int count, Rgb color, double speed);
    void ring(Vec2 centre, double radius, Rgb color);
    void caption(Vec2 position, const std::string& text, Rgb color, double size = 1);

    bool m_reduced = false;
    int m_multiplier = 1;
    double m_alarm = 0; ///< The floor glows red for this many seconds more.
    Random m_random{1};
    std::vector<Shard> m_shards;
    std::vector<Flash> m_flashes;
    std::vector<Ring> m_rings;
    std::vector<Caption> m_captions;
    TriggerSigns m_signs;
};

} // namespace bw
