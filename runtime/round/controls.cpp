#include "round/controls.h"

#include "game/ball_rules.h"

namespace bw {

bool Controls::isHeld(PlayerAction action) const
{
    return std::ranges::any_of(m_heldKeys, [action](const auto& held) { return held.second == action; });
}

void Controls::setKey(int key, PlayerAction action, bool down)
{
    const int directionBefore = direction();
    if (down)
        m_heldKeys[key] = action;
    else
        m_heldKeys.erase(key);
    m_fired = m_fired || (action == PlayerAction::Launch && down);
    if (action == PlayerAction::Left || action == PlayerAction::Right)
        m_pointer.reset();
    if (direction() != directionBefore)
        m_heldSteps = 0;
}

void Controls::setFire(bool down)
{
    m_buttonHeld = down;
    m_fired = m_fired || down;
}

void Controls::setPad(const PadState& now, const PadState& before)
{
    // The press that chose Play or Resume must not launch the ball too.
    const bool fires = now.south && (m_pad.south || !before.south);
    m_pad = now;
    m_pad.south = fires;
    m_fired = m_fired || fires;
    if (now.x != 0)
        m_pointer.reset();
}

/// Each serve starts at the level's own angle.
std::int16_t Controls::nextAim(const Game& game, double steering)
{
    constexpr double degreesPerSecond = 70;
    const GameState& state = game.state();
    const double turn = std::exchange(m_aimTurn, 0) + (steering + m_pad.aim) * degreesPerSecond * stepSeconds;
    const std::optional<Vec2> point = std::exchange(m_aimPoint, std::nullopt);
    if (state.held.empty())
        return 0;
    const double own = state.settings().ballAngle;
    const double wanted = point
                              ? wrappedDegrees(headingOf(*point - state.positionOf(state.held.front()))) - own
                              : game.input().aim + turn;
    const auto whole = static_cast<int>(std::lround(wanted));
    m_aimTurn = point ? 0 : wanted - whole;
    return static_cast<std::int16_t>(std::lround(serveAngle(state.settings(), whole) - own));
}

Input Controls::next(const Game& game)
{
    const GameState& state = game.state();
    const bool fire =
        std::exchange(m_fired, false) || m_buttonHeld || isHeld(PlayerAction::Launch) || m_pad.south;
    const bool aims = (isHeld(PlayerAction::Aim) || m_pad.west) && !state.held.empty();
    Input input{game.input().target, fire};
    if (m_pointer) {
        input = Input::at(std::clamp(*m_pointer, 0.0, state.settings().size.x), fire);
    } else if (!aims && (direction() != 0 || m_pad.x != 0)) {
        // A tap moves it a little; held, it crosses the field in under a second.
        constexpr double fullSpeed = 1.2; // Widths a second.
        const double speed = direction() != 0 ? direction() * std::min(0.5 + 0.05 * m_heldSteps++, fullSpeed)
                                              : m_pad.x * fullSpeed;
        input = Input::at(state.paddle.centre.x + speed * m_keySpeed * state.settings().size.x * stepSeconds,
                          fire);
    }
    input.aim = nextAim(game, aims ? direction() + m_pad.x : 0);
    return input;
}

} // namespace bw
