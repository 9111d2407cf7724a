#include "analysis/difficulty.h"

#include "analysis/bot_game.h"
#include "analysis/clear_chance.h"
#include "analysis/parallel.h"
#include "analysis/problems.h"

namespace bw {
namespace {

constexpr int gamesInRound = 64;
constexpr int fewestSamples = 2 * gamesInRound;
constexpr int mostSamples = 128 * gamesInRound;
constexpr std::uint64_t samplingBudget = 400'000'000; // See BotGame::cost().
/// With this standard error, two seeds are hardly ever 0.3 apart.
constexpr double wantedError = 0.06;

std::shared_ptr<const Level> atUsualPace(const Level& level, double ballSpeed)
{
    auto usual = std::make_shared<Level>(level);
    LevelSettings& settings = usual->settings;
    settings.ballSpeed = ballSpeed;
    settings.speedRamp = 0;
    settings.ownTopSpeed.reset();
    settings.paddleWidth = usualPaddleWidth(settings.size);
    return usual;
}

} // namespace

bool canBeWon(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    if (hasError(findLayoutProblems(level, control)))
        return false;
    constexpr Abilities perfect{0.03, 100, 0, 4, 1, true};
    constexpr int tries = 40;
    for (int seed = 0; seed < tries; ++seed) {
        if (playForRisks(level, perfect, seed, control).share > 0)
            return true;
    }
    return false;
}

DifficultyModel::DifficultyModel(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs,
                                 TaskControl& control)
{
    if (!bw::canBeWon(level, control))
        return;
    sample(atUsualPace(*level, usualBallSpeed(level->settings.size)), seed, jobs, control);
    // A door that is open only for a moment may need the level's own speed.
    if (std::ranges::all_of(m_games, [](const RiskedGame& game) { return game.share == 0; }))
        sample(atUsualPace(*level, level->settings.ballSpeed), seed, jobs, control);
}

/// Plays rounds of games until the result is steady. Levels that luck decides take the most.
void DifficultyModel::sample(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs,
                             TaskControl& control)
{
    auto untimed = std::make_shared<Level>(*level);
    untimed->settings.timeLimit = 0;
    m_games.clear();
    std::uint64_t spent = 0;
    for (int wanted = fewestSamples; std::ssize(m_games) < wanted && spent < samplingBudget;) {
        const auto first = static_cast<int>(m_games.size());
        m_games.resize(first + gamesInRound);
        forEachInParallel(gamesInRound, jobs, [&](int index, int) {
            const std::uint64_t gameSeed = BotGame::seedOfGame(seed, first + index);
            const double rank = (index + Random(~gameSeed).between(0, 1)) * highestRank / gamesInRound;
            m_games[first + index] = playForRisks(untimed, abilitiesAt(rank), gameSeed, control);
        });
        for (const RiskedGame& game : std::span(m_games).subspan(first))
            spent += game.cost;
        const auto played = static_cast<double>(m_games.size());
        if (played >= wanted) {
            const double excess = worstStandardError(level->settings) / wantedError;
            wanted = static_cast<int>(std::min<double>(played * excess * excess, mostSamples));
        }
        control.report(std::min(played / std::max(wanted, fewestSamples), 1.0));
    }
}

/// Tries a fixed range of lives and speeds, since the number of games must not depend on the level's own.
double DifficultyModel::worstStandardError(const LevelSettings& usual) const
{
    const double fatal = fatality();
    LevelSettings settings = usual;
    double worst = 0;
    for (const int lives : {1, 3, 6}) {
        for (const double factor : {0.7, 1.2, 2.0}) {
            settings.lives = lives;
            settings.ballSpeed = usual.ballSpeed * factor;
            double variance = 0;
            for (std::size_t i = 0; i < m_games.size(); i += 2) {
                const double difference =
                    clearChance(m_games[i], settings, fatal) - clearChance(m_games[i + 1], settings, fatal);
                variance += difference * difference;
            }
            worst = std::max(worst, variance);
        }
    }
    return highestRank * std::sqrt(worst) / static_cast<double>(m_games.size());
}

/// Returns the chance that a ball which gets past the paddle is lost. Floors and walls down there lower it.
double DifficultyModel::fatality() const
{
    double passes = 0;
    double fatalPasses = 0;
    for (const RiskedGame& game : m_games) {
        passes += game.passes;
        fatalPasses += game.fatalPasses;
    }
    return passes == 0 ? 0 : fatalPasses / passes;
}

double DifficultyModel::difficultyWith(const LevelSettings& settings) const
{
    if (!canBeWon())
        return impossible;
    const double fatal = fatality();
    double lost = 0;
    for (const RiskedGame& game : m_games)
        lost += 1 - clearChance(game, settings, fatal);
    const double difficulty = highestRank * lost / static_cast<double>(m_games.size());
    return std::clamp(std::round(100 * difficulty) / 100, 0.0, impossible - 0.1);
}

double difficultyOf(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs,
                    TaskControl& control)
{
    return DifficultyModel(level, seed, jobs, control).difficultyWith(level->settings);
}

} // namespace bw
