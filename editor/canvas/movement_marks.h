#pragma once

#include "geometry/movement.h"

#include <QRgb>
#include <QString>

class QPainter;

namespace bw {

/// Paints the path with its waypoints and waits, and the sense of the spin. What spins reaches `reach` pixels
/// from the pivot.
void paintMovement(QPainter& painter, const Movement& movement, Vec2 pivot, double reach, bool selected);

/// Paints the head of an arrow that points along `direction`, in the pen's colour. Its size is the same at
/// any zoom.
void paintArrowHead(QPainter& painter, Vec2 tip, Vec2 direction);

/// Paints a short text on a plate, whose size is the same at any zoom. `anchor` says which point of the plate
/// lies at `place`, from 0 to 1 on each axis.
void paintCaption(QPainter& painter, Vec2 place, Vec2 anchor, const QString& text, QRgb color);

} // namespace bw
