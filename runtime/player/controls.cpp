#include "player/controls.h"

#include "player/keys.h"

#include <QKeyEvent>
#include <Qt>

namespace bw {

bool Controls::setKey(const QKeyEvent& event, bool down)
{
    // A and D are chosen for their places, so whatever a layout has there steers too.
    const int byPlace = usKeyAtPlaceOf(event);
    const int key = byPlace == Qt::Key_A || byPlace == Qt::Key_D ? byPlace : latinKeyOf(event);
    const bool steers = key == Qt::Key_Left || key == Qt::Key_A || key == Qt::Key_Right || key == Qt::Key_D;
    const bool fires = key == Qt::Key_Space || key == Qt::Key_Up;
    if (!steers && !fires && key != Qt::Key_F)
        return false;
    if (down && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
        key != event.key())
        return false; // On a French keyboard, Ctrl+Q is in the place of A.
    if (event.isAutoRepeat())
        return true;

    const int directionBefore = direction();
    if (down)
        m_heldKeys.insert(key);
    else
        m_heldKeys.erase(key);
    m_fired = m_fired || (fires && down);
    if (steers)
        m_pointer.reset();
    if (direction() != directionBefore)
        m_heldSteps = 0;
    return true;
}

void Controls::setFire(bool down)
{
    m_buttonHeld = down;
    m_fired = m_fired || down;
}

Input Controls::next(const Game& game)
{
    const GameState& state = game.state();
    const bool fire = std::exchange(m_fired, false) || m_buttonHeld || isHeld(Qt::Key_Space, Qt::Key_Up);
    if (m_pointer)
        return Input::at(std::clamp(*m_pointer, 0.0, state.settings().size.x), fire);
    if (direction() == 0)
        return {game.input().target, fire};
    // A tap moves it a little; held, it crosses the field in under a second.
    const double widthsPerSecond = std::min(0.5 + 0.05 * m_heldSteps++, 1.2);
    return Input::at(
        state.paddle.centre.x + direction() * widthsPerSecond * state.settings().size.x * stepSeconds, fire);
}

} // namespace bw
