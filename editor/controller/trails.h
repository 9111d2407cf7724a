#pragma once

#include "game/replay.h"
#include "geometry/task_control.h"

#include <QPolygonF>

namespace bw {

/// Holds the ways that the balls of one game took, and the places where they were lost.
struct Trails {
    std::vector<QPolygonF> ways;
    std::vector<Vec2> losses;
};

/// Plays the replay again to find them. A long game keeps only the start of its ways.
[[nodiscard]] Trails findTrails(const Replay& replay, TaskControl& control);

} // namespace bw
