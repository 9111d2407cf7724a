#include "analysis/clear_chance.h"

#include <numeric>

namespace bw {
namespace {

// These are fitted to bots' real games on the shipped levels. A long test holds the model to those.
constexpr double errorThatCounts = 0.85; // The field's sides stop a paddle that would go too far.
constexpr double radiiOfMargin = 2;      // A slanted ball still meets the paddle's end.
constexpr double usualDelay = 0.8;       // In reaction times. A bot may be about to think anyway.
constexpr double spreadOfDelay = 0.15;   // In reaction times.

/// Returns the chance that a bot's misjudgement, which is the sum of three even draws from -1 to 1, exceeds
/// `limit`.
double chanceBeyond(double limit)
{
    const double size = std::abs(limit);
    const double rest = std::max(3 - size, 0.0);
    const double tail = size >= 1 ? rest * rest * rest / 48 : 0.5 - size * (9 - size * size) / 24;
    return limit >= 0 ? tail : 1 - tail;
}

/// Returns the ball's speed in px/s, without power-ups, when it has flown so many pixels.
double speedAfter(double flown, const LevelSettings& settings)
{
    // Each lost life takes the speed back to where it began.
    const double flownInLife = flown / settings.lives;
    return std::min(std::sqrt(settings.ballSpeed * settings.ballSpeed + 2 * settings.speedRamp * flownInLife),
                    std::max(settings.topSpeed(), settings.ballSpeed));
}

double speedOf(const Risk& descent, const LevelSettings& settings)
{
    switch (descent.tempo) {
    case Risk::Tempo::Fast:
        return descent.pace * std::max(settings.topSpeed(), settings.ballSpeed);
    case Risk::Tempo::Slow:
        return descent.pace * settings.ballSpeed * settings.slowPercent / 100;
    case Risk::Tempo::Usual:
        break;
    }
    return descent.pace * speedAfter(descent.flown, settings);
}

/// This mirrors Bot::meet(): the bot either misjudges where the ball lands, or cannot get there in time.
double missChance(const Risk& descent, const Abilities& bot, const LevelSettings& settings)
{
    const double speed = speedOf(descent, settings);
    const double half = descent.paddle * settings.paddleWidth / 2;
    if (2 * half >= settings.size.x)
        return 0;
    const double spread = errorThatCounts * bot.error * speed * 2 * bot.reactionSeconds;
    // The bot means to meet the ball off the paddle's middle, and further off when it aims.
    const double widestOffset = std::lerp(0.5, 0.85, bot.aiming);
    double misjudged = 0;
    for (const double offset : {-0.75, -0.25, 0.25, 0.75})
        misjudged += chanceBeyond((half * (1 + offset * widestOffset) + radiiOfMargin * settings.ballRadius) /
                                  spread) /
                     2;
    const double paddleSpeed = bot.paddleSpeed * settings.size.x;
    const double seconds = std::max(descent.warning / speed - usualDelay * bot.reactionSeconds, 0.0);
    const double toSpare = paddleSpeed * seconds + half + settings.ballRadius - descent.travel;
    const double late = chanceBeyond(toSpare / (spreadOfDelay * paddleSpeed * bot.reactionSeconds));
    return 1 - (1 - std::min(misjudged, 1.0)) * (1 - late);
}

/// Holds the chance of having each number of lives and spare balls left.
class LivesLeft {
public:
    explicit LivesLeft(int lives) : m_chances(lives, 0.0) { m_chances.back() = 1; }

    void lose(double chance)
    {
        if (chance == 0)
            return;
        for (std::size_t i = 0; i < m_chances.size(); ++i) {
            const double oneMore = i + 1 < m_chances.size() ? m_chances[i + 1] : 0;
            m_chances[i] += chance * (oneMore - m_chances[i]);
        }
    }
    void gain()
    {
        constexpr std::size_t most = 150; // This bounds the work, and no game is lost from so many.
        if (m_chances.size() == most) {
            m_chances[most - 2] += m_chances.back();
            m_chances.pop_back();
        }
        m_chances.insert(m_chances.begin(), 0.0);
    }
    double chanceOfAny() const { return std::accumulate(m_chances.begin(), m_chances.end(), 0.0); }

private:
    std::vector<double> m_chances; ///< The first is for one life.
};

double chanceInTime(const RiskedGame& game, const LevelSettings& settings)
{
    if (settings.timeLimit == 0)
        return 1;
    // The lives are left out of this, since a ball that stays in play for longer also gets faster.
    LevelSettings oneLife = settings;
    oneLife.lives = 1;
    const double flown = game.flown * game.scaleToEnd();
    const double seconds = flown / speedAfter(flown / 2, oneLife);
    // The edge is softened by a few percent, which steadies the result between seeds.
    return chanceBeyond((seconds / settings.timeLimit - 1) / 0.05);
}

} // namespace

double clearChance(const RiskedGame& game, const LevelSettings& settings, double fatality)
{
    if (game.end == RiskedGame::End::Stuck)
        return 0;
    // The rest of a game that was cut short is taken to go as its start did.
    constexpr double mostRepeats = 100;
    const auto count = static_cast<std::size_t>(static_cast<double>(game.risks.size()) *
                                                std::min(game.scaleToEnd(), mostRepeats));
    LivesLeft lives(settings.lives);
    for (std::size_t i = 0; i < count; ++i) {
        const Risk& risk = game.risks[i % game.risks.size()];
        switch (risk.kind) {
        case Risk::Kind::Descent:
            lives.lose(fatality * missChance(risk, game.abilities, settings));
            break;
        case Risk::Kind::CertainLoss:
            lives.lose(1);
            break;
        case Risk::Kind::Gain:
            lives.gain();
            break;
        }
    }
    return lives.chanceOfAny() * chanceInTime(game, settings);
}

} // namespace bw
