#pragma once

#include "analysis/skill.h"
#include "geometry/task_control.h"

namespace bw {

/// Describes a moment of a game at which a life was at stake, or was won.
struct Risk {
    enum class Kind : std::uint8_t {
        Descent,     ///< The only ball came down to the paddle. Whether it was caught is left open.
        CertainLoss, ///< A hazard or a power-up took a life.
        ExtraLife,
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
    /// This is 1 for a game that was cleared and 0 for one that was stuck. A game that was too long to be
    /// played to its end has the share of the goal that it reached.
    double share = 0;
    double flown = 0;       ///< This is Risk::flown at the game's end.
    int passes = 0;         ///< Counts the descents that got past the paddle.
    int fatalPasses = 0;    ///< Counts those of them that did not come back.
    std::uint64_t cost = 0; ///< A unit is about what one step of one ball in free flight costs.
};

/// Returns the ball speed, in px/s, at which a field of this size feels like the usual one.
[[nodiscard]] double usualBallSpeed(Vec2 fieldSize);
/// Does the same for the paddle's width, in pixels.
[[nodiscard]] double usualPaddleWidth(Vec2 fieldSize);

/// Lets a bot play the level, on a fixed budget of work.
[[nodiscard]] RiskedGame playForRisks(const std::shared_ptr<const Level>& level, const Abilities& abilities,
                                      std::uint64_t seed, TaskControl& control);

} // namespace bw
