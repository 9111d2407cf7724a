#pragma once

#include "game/game.h"

#include <Qt>

#include <set>

class QKeyEvent;

namespace bw {

/// Turns the mouse and the keys into each step's input. The game cannot tell which was used.
class Controls {
public:
    /// Returns whether the key is one of ours.
    bool setKey(const QKeyEvent& event, bool down);
    void setFire(bool down);
    void pointAt(double x) { m_pointer = x; }
    bool followsPointer() const { return m_pointer.has_value(); }
    bool isFastForwarding() const { return m_heldKeys.contains(Qt::Key_F); }

    Input next(const Game& game);

private:
    bool isHeld(Qt::Key first, Qt::Key second) const
    {
        return m_heldKeys.contains(first) || m_heldKeys.contains(second);
    }
    /// Returns -1 for left, 1 for right, and 0 for both or neither.
    int direction() const
    {
        return int{isHeld(Qt::Key_Right, Qt::Key_D)} - int{isHeld(Qt::Key_Left, Qt::Key_A)};
    }

    /// This is in the level's pixels. It is empty once a key has taken over.
    std::optional<double> m_pointer;
    std::set<int> m_heldKeys;
    bool m_buttonHeld = false;
    bool m_fired = false; ///< This keeps a press that was over before the next step.
    int m_heldSteps = 0;
};

} // namespace bw
