#pragma once

#include "geometry/shape.h"
#include "render/qt_types.h"

#include <QPainterPath>

namespace bw {

/// Returns the outline in the level's coordinates.
inline QPainterPath outlineOf(const Figure& figure)
{
    QPainterPath path;
    if (const Polygon* polygon = figure.shape.asPolygon()) {
        QPolygonF points;
        for (const Vec2 point : polygon->points())
            points.append(toQt(point));
        path.addPolygon(points);
        path.closeSubpath();
    } else {
        path.addRoundedRect(toQt(figure.shape.localBounds()), figure.shape.cornerRadius(),
                            figure.shape.cornerRadius());
    }
    const auto& [position, turn] = figure.pose;
    return QTransform(turn.cos, turn.sin, -turn.sin, turn.cos, position.x, position.y).map(path);
}

} // namespace bw
