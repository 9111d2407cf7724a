#pragma once

#include "game/board.h"

/// These work out how a ball can get through a gate. The gates here stand still, on a board that is frozen
/// and untouched.
namespace bw {

/// Returns whether the gate has a face that looks straight along its direction. Only such a face stops every
/// ball.
[[nodiscard]] bool hasTightFace(const Object& gate);

/// A ball that touches a gate's end goes into it. Whatever turns the ball there can send it out on the entry
/// side.
class GateSurroundings {
public:
    explicit GateSurroundings(const Board& board);

    /// If nothing can turn a ball back inside this gate, returns a line along its entry side that no ball can
    /// cross against the gate's direction. The line is given for the ball's centre, and has some thickness.
    [[nodiscard]] std::optional<Convex> oneWayLine(BodyId gate) const;

private:
    const Board& m_board;
    bool m_turnsBallsAnywhere = false;  ///< A power-up or a crate could turn a ball at any place.
    std::vector<Rect> m_unsettledAreas; ///< These are where something may pass, appear or grow.
};

/// Describes a straight way through a gate, for a ball that does more than graze it. Both ends are clear of
/// the gate.
struct Crossing {
    Vec2 from;
    Vec2 to;
};

/// Samples the ways through, all along the gate's outline.
[[nodiscard]] std::vector<Crossing> crossingsOf(const Board& board, BodyId gate);

} // namespace bw
