#pragma once

#include "document/editable_level.h"

class QPainter;

namespace bw {

/// Describes the curve that shows a trigger, in the level's coordinates.
struct TriggerArrow {
    std::size_t trigger;
    Vec2 from;
    Vec2 control;
    Vec2 to;
    Vec2 caption; ///< This is the middle of its caption.
};

/// `pixel` is the size of one of the screen's pixels. A trigger that names no group has no arrow.
[[nodiscard]] std::vector<TriggerArrow> arrowsOf(const EditableLevel& level, double pixel);

/// Paints each group's path and pivot, and an outline round those that start out of play.
void paintGroups(QPainter& painter, const EditableLevel& level);

/// Paints the groups' names and the triggers' arrows.
void paintTriggers(QPainter& painter, const EditableLevel& level);

} // namespace bw
