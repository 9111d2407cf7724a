#pragma once

#include "player/gamepad.h"

#include <QDeadlineTimer>

namespace bw {

/// Works the menus with a gamepad, by sending the keys that would do the same to the widget with the focus.
class PadNavigation {
public:
    void follow(const PadState& now, const PadState& before);

    /// Call this while a game has the gamepad, so that a stick that is still held does not run through the
    /// next card.
    void rest() { m_nextRepeat = QDeadlineTimer::Forever; }
    static void press(Qt::Key key);

private:
    QDeadlineTimer m_nextRepeat{QDeadlineTimer::Forever};
};

} // namespace bw
