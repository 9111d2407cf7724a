#include "analysis/bot.h"

#include "analysis/trigger_worth.h"
#include "game/brick_rules.h"
#include "game/paddle_rules.h"
#include "geometry/tolerances.h"

namespace bw {
namespace {

/// The result is positive for what is worth catching.
int worthOf(PowerUp powerUp)
{
    switch (powerUp) {
    case PowerUp::Energy:
    case PowerUp::NextLevel:
        return 10;
    case PowerUp::Explosive:
    case PowerUp::ExtraLife:
        return 6;
    case PowerUp::Gun:
    case PowerUp::Floor:
    case PowerUp::Wide:
    case PowerUp::Joker:
        return 3;
    case PowerUp::LoseLife:
        return -10;
    case PowerUp::Freeze:
    case PowerUp::Ghost:
    case PowerUp::Narrow:
    case PowerUp::Cancel:
        return -3;
    default:
        return info(powerUp).nature == Nature::Bad ? -1 : 1;
    }
}

/// Returns how good it is to send a ball this way, which is 0 if it meets nothing useful within the bounces.
double rateShot(const GameState& state, Vec2 from, Vec2 direction, int bounces)
{
    const Board& board = state.board;
    const double scale = state.settings().size.y;
    Flight ball(from, direction);
    int pierced = 0;
    double flown = 0;
    double rating = 0;
    for (int contact = 0; contact <= bounces + pierced && pierced < 24; ++contact) {
        double distance = 100 * scale;
        const auto impact = ball.advance(board.world(), nullptr, distance);
        if (!impact || impact->body == BodyId::Pit || ball.position().y > from.y + 1)
            break;
        flown += 100 * scale - distance;
        const BallResponse response = board.deflect(ball, *impact, state.ballType());
        if (!isAdded(impact->body))
            continue;
        if (response == BallResponse::Kills)
            return -1;
        const Object& object = board.object(impact->body);
        if (object.group() != GroupId::None)
            rating += worthOfTriggers(state, impact->body) / (1 + flown / scale / 2);
        if (object.isRequired() || response == BallResponse::Collects) {
            const bool wounded = object.type == BrickType::Regenerating &&
                                 board.condition(impact->body).hitsLeft < regeneratedHits;
            const double value = 2 + (object.type == BrickType::Explosive || wounded ? 2 : 0) +
                                 std::clamp(worthOf(object.drop), -1, 1) * 0.3;
            rating += value / (1 + flown / scale / 2);
            if (state.ballType() != BallType::Energy)
                break;
        }
        if (response == BallResponse::Pierces) {
            rating += 0.05;
            ++pierced;
        }
    }
    return rating;
}

} // namespace

Bot::Bot(const Abilities& skill, std::uint64_t seed, const Game& game)
    : m_skill(skill), m_random(seed), m_input(game.input()),
      m_reaction(static_cast<Step>(m_skill.reactionSeconds * stepsPerSecond)),
      m_stride(Input::at(m_skill.paddleSpeed * game.state().settings().size.x * stepSeconds).target),
      m_goal(m_input.target)
{
}

void Bot::think(const GameState& state)
{
    std::optional<Landing> first;
    for (const Ball& ball : state.balls) {
        const auto landing = foresee(state, ball);
        const bool inReach =
            landing &&
            (state.balls.size() == 1 ||
             std::abs(landing->x - m_input.x()) <=
                 landing->seconds * m_skill.paddleSpeed * state.settings().size.x + state.paddle.halfWidth);
        if (inReach && (!first || landing->seconds < first->seconds))
            first = landing;
    }
    m_nextThought = state.step + (state.drops.empty() && !first ? stepsPerSecond / 2 : 2 * m_reaction);
    m_firing = state.effects.has(PowerUp::Gun);
    const bool wasServing = std::exchange(m_serving, !state.held.empty());

    double goal = m_goal / Input::unitsPerPixel;
    if (first) {
        goal = meet(state, *first);
        m_nextThought =
            std::min(m_nextThought, state.step + static_cast<Step>(first->seconds * stepsPerSecond) + 2);
    } else {
        m_plan.reset();
        if (m_serving && !wasServing)
            goal = state.balls.empty() ? m_random.between(state.lane.left, state.lane.right) : m_input.x();
        else if (!m_serving && !state.balls.empty())
            goal = (state.balls.front().flight.position().x + (state.lane.left + state.lane.right) / 2) / 2;
    }
    if (m_skill.choosesDrops && !state.drops.empty())
        goal = chooseDrop(state, first).value_or(goal);
    // A ghost paddle is only there while it moves.
    if (state.effects.has(PowerUp::Ghost) && m_skill.choosesDrops) {
        goal += m_random.between(-2, 2);
        m_nextThought = state.step + stepsPerSecond / 8;
    }
    m_goal = Input::at(withinLane(state, goal)).target;
}

std::optional<Bot::Landing> Bot::foresee(const GameState& state, const Ball& ball) const
{
    const double height = state.settings().serveY();
    if (ball.flight.direction().y <= 0 || ball.flight.position().y > state.paddle.centre.y)
        return std::nullopt;
    Flight flight = ball.flight;
    double flown = 0;
    for (int bounces = 0, contacts = 0; contacts < 12 && flight.direction().y > tolerance::slightSine;
         ++contacts) {
        const double toPaddle = std::max(height - flight.position().y, 0.0) / flight.direction().y;
        double distance = toPaddle;
        const auto impact = flight.advance(state.board.world(), nullptr, distance);
        flown += toPaddle - distance;
        if (!impact)
            return Landing{&ball, flight.position().x, flown / ball.speed(), flown};
        const bool pierced = state.board.deflect(flight, *impact, state.ballType()) == BallResponse::Pierces;
        if (!pierced && isAdded(impact->body) && ++bounces > m_skill.foresight)
            break;
    }
    return std::nullopt;
}

double Bot::meet(const GameState& state, const Landing& landing)
{
    const bool energy = state.effects.has(PowerUp::Energy);
    if (!m_plan || m_plan->ball != landing.ball->id || std::abs(m_plan->x - landing.x) > 1 ||
        m_plan->energy != energy) {
        const double offset =
            m_random.chance(m_skill.aiming) ? chooseOffset(state, landing.x) : m_random.between(-0.5, 0.5);
        // Three even draws make a bell with a standard deviation of 1.
        double misjudgement = 0;
        for (int draw = 0; draw < 3; ++draw)
            misjudgement += m_random.between(-1, 1);
        m_plan = Plan{landing.ball->id,
                      landing.x,
                      offset,
                      misjudgement,
                      landing.ball->speed() * 2 * m_skill.reactionSeconds,
                      energy};
    }
    const double error =
        m_plan->misjudgement * m_skill.error * std::max(landing.distance, m_plan->shortestSight);
    return landing.x + error - m_plan->offset * state.paddle.halfWidth;
}

double Bot::chooseOffset(const GameState& state, double x)
{
    constexpr double widest = 0.85;
    const double half = state.paddle.halfWidth;
    const double low = std::clamp((x - state.lane.right + half) / half, -widest, 1.0);
    const double high = std::clamp((x - state.lane.left - half) / half, -1.0, widest);
    double best = m_random.between(low, high);
    double bestRating = 0;
    // The bot glances first, and takes a long look only when that shows nothing.
    struct Look {
        int shots;
        int bounces;
    };
    for (const Look look : {Look{4, 1}, Look{12, 3}, Look{24, 3 * m_skill.foresight}}) {
        const double phase = m_random.between(0, 1);
        for (int shot = 0; shot < look.shots; ++shot) {
            const double offset = low + (high - low) * (shot + phase) / look.shots;
            const double rating =
                rateShot(state, {x, state.settings().serveY()}, heading(offset * maxAimAngle), look.bounces);
            if (rating > bestRating) {
                bestRating = rating;
                best = offset;
            }
        }
        if (bestRating > 0.5)
            break;
    }
    return best;
}

std::optional<double> Bot::chooseDrop(const GameState& state, const std::optional<Landing>& landing) const
{
    const double speed = m_skill.paddleSpeed * state.settings().size.x;
    const double reach = state.paddle.halfWidth + dropSize.x / 2;
    const double here = m_input.x();
    std::optional<double> choice;
    double bestUrge = 0;
    for (const Drop& drop : state.drops) {
        const double falling =
            (state.paddle.centre.y - state.paddle.radius - dropSize.y / 2 - drop.position.y) /
            state.settings().dropSpeed();
        const double seconds = std::max(falling, 0.0);
        const int worth = worthOf(drop.powerUp);
        const double side = here < drop.position.x ? -1 : 1;
        const bool canDodge = worth < 0 && seconds < 0.5 && std::abs(here - drop.position.x) < reach + 4;
        if (falling < -0.25 || seconds > 1 || (worth < 0 && !canDodge))
            continue;
        double x = drop.position.x + side * (canDodge ? reach + 6 : 0);
        if (x < state.lane.left + state.paddle.halfWidth - 1 ||
            x > state.lane.right - state.paddle.halfWidth + 1)
            x = canDodge ? drop.position.x - side * (reach + 6) : x;
        bool timeForBoth = !landing || landing->seconds > seconds + std::abs(landing->x - x) / speed +
                                                              3 * m_skill.reactionSeconds;
        // Perhaps one place serves the drop and the ball.
        if (!timeForBoth && std::abs(worth) >= 6 && seconds < landing->seconds + 0.1) {
            x = std::clamp(x, landing->x - 0.85 * state.paddle.halfWidth,
                           landing->x + 0.85 * state.paddle.halfWidth);
            timeForBoth = (std::abs(x - drop.position.x) < reach - 2) == (worth > 0);
        }
        const double urge = std::abs(worth) / (0.3 + seconds);
        if (timeForBoth && std::abs(x - here) - reach <= speed * (falling + 0.25) && urge > bestUrge) {
            bestUrge = urge;
            choice = x;
        }
    }
    return choice;
}

} // namespace bw
