#pragma once

#include "game/board.h"
#include "geometry/task_control.h"

namespace bw {

enum class MovingParts {
    GiveWay,    ///< Movers and crates are never in the way. What is out of reach even so is out of reach for
                ///< certain.
    StandStill, ///< They block where they start.
};

/// Finds where a ball can appear without flying there. One that appears inside something is pushed out,
/// perhaps on the far side of a thin wall. The board must be frozen and untouched.
class EntryPoints {
public:
    EntryPoints(const Board& board, MovingParts moving, TaskControl& control);

    const std::vector<Rect>& serves() const { return m_serves; }
    [[nodiscard]] std::vector<Rect> exitsOf(BodyId portal);
    bool leansOnGrowth() const { return m_leansOnGrowth; }

private:
    const GroupTree& groups() const { return m_board.groups(); }
    double bulkOfGroup(const Object& object) const;
    void findServes();
    void sampleServes(double from, double to);
    std::optional<double> pushFrom(Vec2 place) const;
    double growthOver(Vec2 place) const;

    TaskControl& m_control;
    const Board& m_board;
    MovingParts m_moving;
    std::vector<Rect> m_serves;
    double m_shove = 0;         ///< A moving part may displace a ball by this many pixels.
    double m_largestGrower = 0; ///< This is the reach of a fixed growing brick, in px.
    std::vector<const Object*> m_movingGrowers;
    bool m_leansOnGrowth = false;
};

} // namespace bw
