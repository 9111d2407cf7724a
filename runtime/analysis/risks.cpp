#include "analysis/risks.h"

#include "analysis/bot_game.h"
#include "level/limits.h"

#include <deque>

namespace bw {
namespace {

constexpr std::uint64_t allowanceOfGame = 1'000'000; // In the units of RiskedGame::cost.
constexpr double longestGame = 900;                  // In seconds at the usual ball speed.
/// A game that has come no nearer to the goal for this many of those seconds is stuck, and not just long.
constexpr double patience = 90;

/// Follows a game step by step, and notes its risks.
class RiskWatch {
public:
    RiskWatch(const GameState& state, RiskedGame& game) : m_state(state), m_game(game) {}

    void followStep()
    {
        const bool hasOneBall = m_state.balls.size() == 1 && m_state.held.empty();
        if (!m_state.events.empty())
            followEvents();
        if (!hasOneBall) {
            m_sights.clear();
            m_hasPassed = false;
            return;
        }
        const Flight& flight = m_state.balls.front().flight;
        if (flight.position().y > m_state.paddle.centre.y)
            followBelowPaddle(flight);
        else
            followAbovePaddle(flight);
    }

    double flown() const { return m_state.stepsInPlay() * stepSeconds * m_state.startSpeed(); }

private:
    /// Describes a moment at which the ball turned downwards, or bounced off an object on its way down.
    struct Sight {
        Step step;
        double paddleX;
    };

    void followEvents()
    {
        for (const Event& event : m_state.events) {
            if (event.type == EventType::PaddleHit && !m_sights.empty())
                endDescent(event.position.x);
            else if (event.type == EventType::LifeLost && m_hasPassed)
                ++m_game.fatalPasses;
            else if (event.type == EventType::LifeLost)
                m_game.risks.push_back({Risk::Kind::CertainLoss});
            else if (event.type == EventType::DropCaught && event.powerUp == PowerUp::ExtraLife)
                m_game.risks.push_back({Risk::Kind::ExtraLife});
        }
    }

    void followAbovePaddle(const Flight& flight)
    {
        m_hasPassed = false;
        if (flight.direction().y <= 0)
            return m_sights.clear();
        const auto isOffObject = [](const Event& event) { return isAdded(event.body); };
        const bool hasBounced =
            flight.direction() != m_direction && std::ranges::any_of(m_state.events, isOffObject);
        if (m_sights.empty() || hasBounced)
            m_sights.push_back({m_state.step, m_state.paddle.centre.x});
        if (std::ssize(m_sights) > m_game.abilities.foresight + 1)
            m_sights.pop_front();
        m_direction = flight.direction();
        m_stride = flight.stride();
    }

    void followBelowPaddle(const Flight& flight)
    {
        if (m_sights.empty() || !endDescent(flight.position().x))
            return;
        m_hasPassed = true;
        ++m_game.passes;
    }

    /// Returns whether the descent was a risk that skill decides.
    bool endDescent(double x)
    {
        const Sight sight = m_sights.front();
        m_sights.clear();
        const Effects& effects = m_state.effects;
        if (effects.has(PowerUp::Floor) || effects.has(PowerUp::Freeze) || effects.has(PowerUp::Ghost))
            return false;
        Risk risk;
        if (effects.has(PowerUp::Fast))
            risk.tempo = Risk::Tempo::Fast;
        else if (effects.has(PowerUp::Slow))
            risk.tempo = Risk::Tempo::Slow;
        risk.warning = static_cast<float>((m_state.step - sight.step) * m_stride);
        risk.travel = static_cast<float>(std::abs(x - sight.paddleX));
        risk.pace = static_cast<float>(m_stride * stepsPerSecond / m_state.ballSpeed());
        risk.paddle = static_cast<float>(2 * m_state.paddle.halfWidth / m_state.startPaddleWidth());
        risk.flown = static_cast<float>(flown());
        m_game.risks.push_back(risk);
        return true;
    }

    const GameState& m_state;
    RiskedGame& m_game;
    std::deque<Sight> m_sights; ///< Holds the latest ones, as far back as the bot can see ahead.
    Vec2 m_direction;
    double m_stride = 0;
    bool m_hasPassed = false;
};

} // namespace

double usualBallSpeed(Vec2 fieldSize)
{
    const LevelSettings usual;
    return std::clamp(usual.ballSpeed * fieldSize.y / usual.size.y, 1.0, limits::ballSpeed / 2);
}

double usualPaddleWidth(Vec2 fieldSize)
{
    const LevelSettings usual;
    return std::max(usual.paddleWidth * fieldSize.x / usual.size.x, paddleThickness);
}

RiskedGame playForRisks(const std::shared_ptr<const Level>& level, const Abilities& abilities,
                        std::uint64_t seed, TaskControl& control)
{
    const double slowness = usualBallSpeed(level->settings.size) / level->settings.ballSpeed;
    const auto stepsIn = [&](double seconds) {
        return static_cast<Step>(std::min<double>(seconds * std::max(slowness, 1.0) * stepsPerSecond, never));
    };
    BotGame played(level, {.seed = seed, .lives = limits::lives}, abilities, stepsIn(longestGame));
    const GameState& state = played.game().state();
    RiskedGame game{abilities};
    RiskWatch watch(state, game);
    Step lastProgress = 0;
    const std::uint64_t limit = played.cost() + allowanceOfGame;
    while (played.cost() < limit && played.step()) {
        watch.followStep();
        if (state.events.empty())
            continue;
        control.check();
        if (played.game().progress() > game.share) {
            game.share = played.game().progress();
            lastProgress = state.step;
        }
    }
    const bool wasCutShort =
        state.outcome != Outcome::OutOfTime && state.step - lastProgress < stepsIn(patience);
    const bool isHopeless = state.outcome == Outcome::OutOfLives && game.share == 0;
    if (state.outcome == Outcome::Cleared)
        game.share = 1;
    else
        game.share = wasCutShort && !isHopeless ? std::max(game.share, 0.01) : 0;
    game.flown = watch.flown();
    game.cost = played.cost();
    return game;
}

} // namespace bw
