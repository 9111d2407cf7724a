#pragma once

#include "game/game_state.h"
#include "render/level_painter.h"

namespace bw {

/// Shows the player what triggers do: a spark flies from a source to its target, and a text is said.
class TriggerSigns {
public:
    void react(const GameState& state);
    void advance(double seconds);
    bool isEmpty() const { return m_sparks.empty() && m_messages.empty(); }
    /// With reduced motion, a still line takes the spark's place.
    void paint(LevelPainter& painter, const GameState& state, bool reducedMotion) const;

private:
    struct Spark {
        Vec2 from;
        Vec2 to;
        double age = 0; ///< Seconds.
    };
    struct Message {
        std::string text;
        double life; ///< This is the number of seconds left.
    };

    void paintMessages(LevelPainter& painter, const Rect& field) const;

    std::vector<Spark> m_sparks;
    std::vector<Message> m_messages;
};

} // namespace bw
