#include "analysis/risks.h"

#include "analysis/bot_game.h"
#include "level/limits.h"

namespace bw {
namespace {

constexpr std::uint64_t allowanceOfGame = 1'000'000; // In the units of RiskedGame::cost.
constexpr double longestGame = 900;                  // In seconds at the usual ball speed.
/// A game that has come no nearer to the goal for this many of those seconds is stuck, and not just long.
constexpr double patience = 90;

/// Follows a game step by step, and notes its risks.
class RiskWatch {
public:
    RiskWatch(const GameState& state, RiskedGame& game)
        : m_state(state), m_game(game), m_ballsMade(state.ballsMade)
    {
    }

    void followStep()
    {
        if (!m_state.events.empty())
            followEvents();
        // Balls keep their order, and new ones come last.
        for (std::size_t i = 0; i < m_state.balls.size(); ++i) {
            const Ball& ball = m_state.balls[i];
            if (i == m_watched.size())
                m_watched.push_back({ball.id});
            follow(m_watched[i], ball);
        }
    }

    double flown() const { return m_state.stepsInPlay() * stepSeconds * m_state.startSpeed(); }

private:
    /// Describes a moment at which a ball turned downwards, or bounced off an object on its way down.
    struct Sight {
        Step step;
        double paddleX;
    };
    struct Watched {
        BallId id;
        std::vector<Sight> sights = {}; ///< Holds the latest ones, as far back as the bot can see ahead.
        Vec2 direction = {};
        double stride = 0;
        double x = 0;
        bool hasPassed = false; ///< It is below the paddle, after a descent that was noted.
    };

    int count(EventType type) const
    {
        return static_cast<int>(std::ranges::count(m_state.events, type, &Event::type));
    }

    void followEvents()
    {
        int passedAndGone = 0;
        std::size_t next = 0;
        std::erase_if(m_watched, [&](Watched& watched) {
            if (next < m_state.balls.size() && m_state.balls[next].id == watched.id) {
                ++next;
                return false;
            }
            passedAndGone += watched.hasPassed ? 1 : 0;
            if (!watched.sights.empty() && count(EventType::PaddleHit) > 0) // It sticks to the paddle.
                endDescent(watched);
            return true;
        });
        const int ballsLost = count(EventType::BallLost);
        const int livesLost = count(EventType::LifeLost);
        const int fatalPasses = std::min(passedAndGone, ballsLost);
        m_game.fatalPasses += fatalPasses;
        int gains =
            static_cast<int>(m_state.ballsMade - std::exchange(m_ballsMade, m_state.ballsMade)) - livesLost;
        for (const Event& event : m_state.events)
            gains += event.type == EventType::DropCaught && event.powerUp == PowerUp::ExtraLife ? 1 : 0;
        m_game.risks.insert(m_game.risks.end(), std::max(gains, 0), {Risk::Kind::Gain});
        m_game.risks.insert(m_game.risks.end(), std::max(ballsLost, livesLost) - fatalPasses,
                            {Risk::Kind::CertainLoss});
    }

    void follow(Watched& watched, const Ball& ball)
    {
        const Flight& flight = ball.flight;
        if (flight.direction().y <= 0 && watched.sights.empty() && !watched.hasPassed)
            return;
        const Vec2 position = flight.position();
        watched.x = position.x;
        if (position.y > m_state.paddle.centre.y) {
            if (!watched.sights.empty() && endDescent(watched)) {
                watched.hasPassed = true;
                ++m_game.passes;
            }
            return;
        }
        watched.hasPassed = false;
        if (flight.direction().y <= 0) {
            if (!watched.sights.empty() && ball.lastPaddleTouch >= m_state.step - 1)
                endDescent(watched);
            return watched.sights.clear();
        }
        const auto isOffObject = [](const Event& event) { return isAdded(event.body); };
        const bool hasBounced =
            flight.direction() != watched.direction && std::ranges::any_of(m_state.events, isOffObject);
        if (watched.sights.empty() || hasBounced)
            watched.sights.push_back({m_state.step, m_state.paddle.centre.x});
        if (std::ssize(watched.sights) > m_game.abilities.foresight + 1)
            watched.sights.erase(watched.sights.begin());
        watched.direction = flight.direction();
        watched.stride = flight.stride();
    }

    /// Returns whether the descent was a risk that skill decides.
    bool endDescent(Watched& watched)
    {
        const Sight sight = watched.sights.front();
        watched.sights.clear();
        const Effects& effects = m_state.effects;
        if (effects.has(PowerUp::Floor) || effects.has(PowerUp::Freeze) || effects.has(PowerUp::Ghost))
            return false;
        Risk risk;
        if (effects.has(PowerUp::Fast))
            risk.tempo = Risk::Tempo::Fast;
        else if (effects.has(PowerUp::Slow))
            risk.tempo = Risk::Tempo::Slow;
        risk.warning = static_cast<float>((m_state.step - sight.step) * watched.stride);
        risk.travel = static_cast<float>(std::abs(watched.x - sight.paddleX));
        risk.pace = static_cast<float>(watched.stride * stepsPerSecond / m_state.ballSpeed());
        risk.paddle = static_cast<float>(2 * m_state.paddle.halfWidth / m_state.startPaddleWidth());
        risk.flown = static_cast<float>(flown());
        m_game.risks.push_back(risk);
        return true;
    }

    const GameState& m_state;
    RiskedGame& m_game;
    std::vector<Watched> m_watched;
    std::uint32_t m_ballsMade;
};

/// Game::progress() counts only the bricks that are gone, so tough ones would look like no progress at all.
double shareOfHitsDone(const Board& board)
{
    double all = 0;
    double left = 0;
    const std::vector<Object>& objects = board.level()->objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (!objects[i].isRequired())
            continue;
        const Board::Condition condition = board.condition(static_cast<BodyId>(i));
        all += objects[i].hits;
        left += condition.gone ? 0 : std::min<int>(condition.hitsLeft, objects[i].hits);
    }
    return all == 0 ? 0 : 1 - left / all;
}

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
    const auto noteProgress = [&] {
        if (const double share = std::max(played.game().progress(), shareOfHitsDone(state.board));
            share > game.share) {
            game.share = share;
            lastProgress = state.step;
        }
    };
    while (played.cost() < limit && played.step()) {
        watch.followStep();
        if (!state.events.empty())
            control.check();
        if (state.step % (10 * stepsPerSecond) == 0)
            noteProgress();
    }
    noteProgress();
    const bool isGettingOn = state.step - lastProgress < stepsIn(patience) &&
                             (game.share > 0 || state.outcome == Outcome::Playing);
    if (state.outcome == Outcome::Cleared)
        game.end = RiskedGame::End::Cleared;
    else if (isGettingOn && state.outcome != Outcome::OutOfTime)
        game.end = RiskedGame::End::CutShort;
    game.flown = watch.flown();
    game.cost = played.cost();
    return game;
}

} // namespace bw
