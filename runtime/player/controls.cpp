#include "player/controls.h"

#include <Qt>

namespace bw {

bool Controls::setKey(int key, bool down)
{
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        m_left = down;
        break;
    case Qt::Key_Right:
    case Qt::Key_D:
        m_right = down;
        break;
    case Qt::Key_Space:
    case Qt::Key_Up:
        setFire(down);
        return true;
    case Qt::Key_F:
        m_fast = down;
        return true;
    default:
        return false;
    }
    m_pointer.reset();
    m_heldSteps = 0;
    return true;
}

void Controls::setFire(bool down)
{
    m_fire = down;
    m_fired = m_fired || down;
}

Input Controls::next(const Game& game)
{
    const GameState& state = game.state();
    const bool fire = std::exchange(m_fired, false) || m_fire;
    if (m_pointer)
        return Input::at(std::clamp(*m_pointer, 0.0, state.rules().size.x), fire);
    if (m_left == m_right)
        return {game.input().target, fire};
    // A tap moves it a little; held, it crosses the field in under a second.
    const double widthsPerSecond = std::min(0.5 + 0.05 * m_heldSteps++, 1.2);
    return Input::at(state.paddle.centre.x +
                         (m_right ? 1 : -1) * widthsPerSecond * state.rules().size.x * stepSeconds,
                     fire);
}

} // namespace bw
