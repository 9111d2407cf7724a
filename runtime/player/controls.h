#pragma once

#include "game/game.h"

namespace bw {

/// Turns the mouse and the keys into each step's input. The game cannot tell which was used.
class Controls {
public:
    /// Returns whether the key is one of ours.
    bool setKey(int key, bool down);
    void setFire(bool down);
    void pointAt(double x) { m_pointer = x; }
    bool followsPointer() const { return m_pointer.has_value(); }
    bool isFastForwarding() const { return m_fast; }

    Input next(const Game& game);

private:
    std::optional<double> m_pointer; ///< In the level's pixels; none once a key has taken over.
    bool m_left = false;
    bool m_right = false;
    bool m_fire = false;
    bool m_fired = false; ///< Keeps a press that was over before the next step.
    bool m_fast = false;
    int m_heldSteps = 0;
};

} // namespace bw
