#pragma once

#include "analysis/skill.h"
#include "geometry/task_control.h"

namespace bw {

/// Describes a moment of a game at which a ball was at stake, or was won. A life counts as one more ball.
struct Risk {
    enum class Kind : std::uint8_t {
        Descent,     ///< A ball came down to the paddle. Whether it was caught is left open.
        CertainLoss, ///< A hazard or a power-up took a ball or a life.
        Gain,        ///< The bot got another ball or life.
    };
    enum class Tempo : std::uint8_t { Usual, Fast, Slow };

    Kind kind = Kind::Descent;
    // The rest is for a descent.
    Tempo tempo = Tempo::Usual;
    float warning = 0; ///< The ball flew this many pixels after the bot could first tell where it would land.
    float travel = 0;  ///< The paddle then stood this many pixels from that place.
    float pace = 1;    ///< Boosts and zones multiplied the ball's speed by this.
    float paddle = 1;  ///< Power-ups multiplied the paddle's width by this.
    float flown = 0;   ///< A ball at the level's speed flies this many pixels in the game's time so far.
};

/// Holds what one bot went through to clear a level, with as many lives as it needed.
struct RiskedGame {
    Abilities abilities = {};
    std::vector<Risk> risks = {};
    enum class End : std::uint8_t {
        Cleared,
        Stuck,
        CutShort, ///< It was still getting on when it had to stop.
    };
    End end = End::Stuck;
    double share = 0;       ///< It did this share of the work that the goal takes, from 0 to 1.
    double flown = 0;       ///< This is Risk::flown at the game's end.
    int passes = 0;         ///< Counts the descents that got past the paddle.
    int fatalPasses = 0;    ///< Counts those of them that did not come back.
    std::uint64_t cost = 0; ///< A unit is about what one step of one ball in free flight costs.

    /// Returns how many times as long the whole game would have been.
    double scaleToEnd() const { return end == End::Cleared ? 1 : 1 / std::max(share, 1e-6); }
};

/// Returns the ball speed, in px/s, at which a field of this size feels like the usual one.
[[nodiscard]] double usualBallSpeed(Vec2 fieldSize);
/// Does the same for the paddle's width, in pixels.
[[nodiscard]] double usualPaddleWidth(Vec2 fieldSize);

/// Lets a bot play the level, on a fixed budget of work.
[[nodiscard]] RiskedGame playForRisks(const std::shared_ptr<const Level>& level, const Abilities& abilities,
                                      std::uint64_t seed, TaskControl& control);

} // namespace bw
