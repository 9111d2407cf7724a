#include "gameview/actors.h"

#include "game/ball_rules.h"
#include "gameview/combo_heat.h"

namespace bw {
namespace {

constexpr std::size_t shortestTrail = 14; // Steps.
constexpr std::size_t longestTrail = 30;

Rgb ballColor(const Effects& effects)
{
    return effects.has(PowerUp::Energy)      ? 0xff58e8ff
           : effects.has(PowerUp::Explosive) ? 0xffff8a30
           : effects.has(PowerUp::Weak)      ? 0xff8a8f9c
           : effects.has(PowerUp::Chaos)     ? 0xffd58aff
                                             : white;
}

void paintAimLine(LevelPainter& painter, const GameState& state, Vec2 from, Vec2 direction)
{
    const double radius = state.settings().ballRadius;
    const Ray ray(from, direction);
    const double length = std::min(state.board.world().sweepFixed(ray, radius, {{}, true}).distance,
                                   state.settings().size.y * 0.45);
    const double pitch = std::max(2 * radius, length / 40);
    for (int dot = 1; dot * pitch < length; ++dot) {
        const auto alpha = static_cast<unsigned>(240 - 170 * dot * pitch / length);
        painter.spot({ray.at(dot * pitch), {}}, Vec2{0.85, 0.85} * radius, radius,
                     withAlpha(night, alpha * 3 / 4));
        painter.spot({ray.at(dot * pitch), {}}, Vec2{0.55, 0.55} * radius, radius, withAlpha(white, alpha));
    }
}

} // namespace

void Actors::follow(const GameState& state)
{
    m_paddleBefore = std::exchange(m_paddleNow, state.paddle.centre.x);
    if (!state.events.empty()) {
        std::map<BallId, std::deque<Vec2>> flying;
        for (const Ball& ball : state.balls)
            flying.insert(m_trails.extract(ball.id));
        m_trails = std::move(flying);
    }
    for (const Ball& ball : state.balls) {
        std::deque<Vec2>& trail = m_trails[ball.id];
        const Vec2 position = ball.flight.position();
        if (!trail.empty() && length(position - trail.front()) >
                                  2 * ball.flight.stride() + paddleThickness) // The ball took a portal.
            trail.clear();
        trail.push_front(position);
        if (trail.size() > longestTrail)
            trail.pop_back();
    }
}

void Actors::paint(LevelPainter& painter, const GameState& state, double blend, bool reducedMotion) const
{
    const LevelSettings& settings = state.settings();
    const double lag = (1 - blend) * stepSeconds;
    for (const Vec2 shot : state.shots)
        painter.spot({shot + Vec2{0, 5 + settings.size.y * lag}, {}}, {3, 12}, 2, 0xffffe27a);
    for (const Drop& drop : state.drops)
        painter.drop(drop.powerUp, drop.position - Vec2{0, state.settings().dropSpeed() * lag}, dropSize);
    paintPaddle(painter, state, blend);
    paintBalls(painter, state, blend, reducedMotion);
}

void Actors::paintPaddle(LevelPainter& painter, const GameState& state, double blend) const
{
    const Paddle& paddle = state.paddle;
    const Vec2 shift{(m_paddleBefore.value_or(paddle.centre.x) - paddle.centre.x) * (1 - blend), 0};
    const Effects& effects = state.effects;
    if (effects.has(PowerUp::Gun))
        painter.spot({paddle.centre + shift - Vec2{0, paddle.radius + 1}, {}}, {6, 10}, 1.5, 0xffffe27a);
    const Rgb color = effects.has(PowerUp::Freeze)   ? 0xff7fd8ff
                      : effects.has(PowerUp::Sticky) ? 0xff9be86a
                                                     : paddleColor;
    painter.paddle(state.settings(), paddle.centre + shift, 2 * paddle.halfWidth, color,
                   paddle.solid ? 256 : 60);
    for (const HeldBall& ball : state.held) {
        if (state.outcome != Outcome::Playing)
            break;
        paintAimLine(painter, state, state.positionOf(ball) + shift, launchDirection(state, ball));
        painter.ball(state.settings(), state.positionOf(ball) + shift, ballColor(effects));
    }
}

void Actors::paintBalls(LevelPainter& painter, const GameState& state, double blend, bool reducedMotion) const
{
    const double radius = state.settings().ballRadius;
    const Rgb color = ballColor(state.effects);
    const double heat = comboHeat(state.scoreboard);
    const Rgb trailColor = color == white ? comboColor(state) : color;
    // Long trails behind many balls would hide the field.
    const auto wanted = static_cast<std::size_t>(
        std::lerp(double{shortestTrail}, double{longestTrail}, state.balls.size() > 8 ? 0 : heat));
    for (const Ball& ball : state.balls) {
        Vec2 centre = ball.flight.position();
        if (const auto found = m_trails.find(ball.id); found != m_trails.end() && found->second.size() > 1) {
            const std::deque<Vec2>& trail = found->second;
            centre = lerp(trail[1], trail[0], blend);
            for (std::size_t i = std::min(trail.size(), wanted) - 1; i > 1 && !reducedMotion; --i) {
                const double fresh = 1 - static_cast<double>(i) / static_cast<double>(wanted);
                painter.spot({lerp(trail[i], trail[i - 1], blend), {}},
                             Vec2{2, 2} * (radius * (0.3 + 0.7 * fresh)), radius,
                             withAlpha(trailColor, static_cast<unsigned>((80 + 70 * heat) * fresh)));
            }
        }
        painter.ball(state.settings(), centre, color);
    }
}

} // namespace bw
