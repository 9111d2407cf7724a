#pragma once

#include "game/game.h"
#include "game/player_action.h"

#include <map>

namespace bw {

/// Turns the mouse, the keys and the gamepad into each step's input. The game cannot tell which was used.
class Controls {
public:
    /// `keySpeed` multiplies how fast the keys and the gamepad move the paddle.
    explicit Controls(double keySpeed = 1) : m_keySpeed(keySpeed) {}

    /// `key` is any number that tells the keys of one action apart. Leave out a key's repeats.
    void setKey(int key, PlayerAction action, bool down);
    void setFire(bool down);
    void setPad(const PadState& now, const PadState& before);
    void pointAt(double x) { m_pointer = x; }
    /// These turn a waiting serve: by degrees, or towards a point of the level.
    void turnAim(double degrees) { m_aimTurn += degrees; }
    void aimAt(Vec2 point) { m_aimPoint = point; }
    /// Forgets a press that came while the game stood still.
    void forgetPress() { m_fired = false; }
    bool followsPointer() const { return m_pointer.has_value(); }
    bool isFastForwarding() const { return isHeld(PlayerAction::FastForward) || m_pad.shoulder; }

    Input next(const Game& game);

private:
    bool isHeld(PlayerAction action) const;
    /// Returns -1 for left, 1 for right, and 0 for both or neither.
    int direction() const { return int{isHeld(PlayerAction::Right)} - int{isHeld(PlayerAction::Left)}; }
    std::int16_t nextAim(const Game& game, double steering);

    double m_keySpeed;
    /// This is in the level's pixels. It is empty once a key or a stick has taken over.
    std::optional<double> m_pointer;
    std::map<int, PlayerAction> m_heldKeys;
    PadState m_pad;
    bool m_buttonHeld = false;
    bool m_fired = false; ///< This keeps a press that was over before the next step.
    int m_heldSteps = 0;
    double m_aimTurn = 0; ///< These degrees have not been given to the game yet.
    std::optional<Vec2> m_aimPoint;
};

} // namespace bw
