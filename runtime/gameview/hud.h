#pragma once

#include "game/game.h"

#include <QRect>
#include <QString>

class QPainter;

namespace bw {

/// Holds the bars above and below the field: name, lives, score, combo, time, progress and effect timers.
struct Hud {
    QString title;
    QString advice; ///< This is shown under the field.

    /// Returns the room that the field has in a view of this size.
    static QRect fieldArea(QSize view);
    /// Returns all that the field and the bars take up.
    static QRect coverage(QSize view, const QRect& field);
    /// `field` is where the field has been drawn.
    void paint(QPainter& painter, const Game& game, QSize view, const QRect& field) const;
};

} // namespace bw
