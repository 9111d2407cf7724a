#include "analysis/difficulty.h"

#include "analysis/bot_game.h"
#include "analysis/clear_chance.h"
#include "analysis/parallel.h"
#include "analysis/problems.h"
#include "level/limits.h"

namespace bw {
namespace {

constexpr int gamesInRound = 64;
constexpr std::size_t fewestSamples = 192;
constexpr std::size_t mostSamples = 16'384;
constexpr std::uint64_t samplingBudget = 400'000'000; // See BotGame::cost().
/// With this standard error, two seeds are hardly ever 0.3 apart.
constexpr double wantedError = 0.05;

/// Returns the level with the usual paddle for its field, and with this multiple of the usual ball speed.
std::shared_ptr<Level> atPace(const Level& level, double pace)
{
    auto usual = std::make_shared<Level>(level);
    LevelSettings& settings = usual->settings;
    settings.ballSpeed = std::min(pace * usualBallSpeed(settings.size), limits::ballSpeed);
    settings.speedRamp = 0;
    settings.ownTopSpeed.reset();
    settings.paddleWidth = usualPaddleWidth(settings.size);
    return usual;
}

/// A bot counts most where it only just copes, so better ones play with a faster ball. Each of these is for
/// an equal part of the ranks.
constexpr std::array paceOfRanks{0.7, 0.8, 1.0, 1.2, 1.6, 2.2, 2.6, 3.0};

/// Returns the chance that a ball which gets past the paddle is lost. Floors and walls down there lower it.
double fatalityOf(std::span<const RiskedGame> games)
{
    double passes = 0;
    double fatalPasses = 0;
    for (const RiskedGame& game : games) {
        passes += game.passes;
        fatalPasses += game.fatalPasses;
    }
    return passes == 0 ? 0 : fatalPasses / passes;
}

/// Tries a fixed range of speeds, since the number of games must not depend on the level's own.
std::size_t gamesNeeded(std::span<const RiskedGame> games, const LevelSettings& usual, int lives)
{
    const double fatality = fatalityOf(games);
    LevelSettings settings = usual;
    settings.lives = lives;
    double worst = 0;
    for (const double factor : {0.7, 1.2, 2.0}) {
        settings.ballSpeed = usual.ballSpeed * factor;
        double squares = 0;
        for (std::size_t i = 0; i < games.size(); i += 2) {
            const double difference =
                clearChance(games[i], settings, fatality) - clearChance(games[i + 1], settings, fatality);
            squares += difference * difference;
        }
        worst = std::max(worst, squares);
    }
    const double variance = highestRank * highestRank * worst / static_cast<double>(games.size());
    return std::min(static_cast<std::size_t>(variance / (wantedError * wantedError)), mostSamples);
}

} // namespace

bool canBeWon(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    // The paddle is the usual one, so that a narrower one can never turn the answer to yes.
    auto tried = std::make_shared<Level>(*level);
    tried->settings.paddleWidth = usualPaddleWidth(level->settings.size);
    if (hasError(findLayoutProblems(tried, control)))
        return false;
    // Some levels open only after a miss, so a clumsy bot takes turns with one that never misses.
    const std::array bots{Abilities{0.03, 100, 0, 4, 1, true}, info(Skill::Novice).abilities};
    constexpr int mostTries = 600;
    constexpr std::uint64_t budgetOfTries = 40'000'000;
    const int timeLimit = level->settings.timeLimit;
    std::uint64_t spent = 0;
    for (int seed = 0; seed < mostTries && spent < budgetOfTries; ++seed) {
        const RiskedGame game = playForRisks(tried, bots[seed % 3 / 2], seed, control);
        const double seconds = game.flown * game.scaleToEnd() / level->settings.ballSpeed;
        const bool couldEndInTime = timeLimit == 0 || game.share == 0 || seconds < 3.0 * timeLimit;
        if (game.end == RiskedGame::End::Cleared || (game.end == RiskedGame::End::CutShort && couldEndInTime))
            return true;
        spent += game.cost;
    }
    return false;
}

DifficultyModel::DifficultyModel(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs,
                                 TaskControl& control)
{
    if (canBeWon(level, control))
        sample(*level, seed, jobs, control);
}

/// Plays rounds of games until the result is steady. Levels that luck decides take the most.
void DifficultyModel::sample(const Level& level, std::uint64_t seed, int jobs, TaskControl& control)
{
    const LevelSettings usual = atPace({level.settings, {}}, 1)->settings;
    std::vector<std::shared_ptr<const Level>> paced;
    for (const double pace : paceOfRanks) {
        const std::shared_ptr<Level> untimed = atPace(level, pace);
        untimed->settings.timeLimit = 0;
        paced.push_back(untimed);
    }
    std::uint64_t spent = 0;
    const auto playRound = [&] {
        const auto first = static_cast<int>(m_games.size());
        m_games.resize(first + gamesInRound);
        forEachInParallel(gamesInRound, jobs, [&](int index, int) {
            const std::uint64_t gameSeed = BotGame::seedOfGame(seed, first + index);
            const double rank = (index + Random(~gameSeed).between(0, 1)) * highestRank / gamesInRound;
            m_games[first + index] = playForRisks(paced[index * paced.size() / gamesInRound],
                                                  abilitiesAt(rank), gameSeed, control);
        });
        for (const RiskedGame& game : std::span(m_games).subspan(first))
            spent += game.cost;
    };
    std::size_t wanted = fewestSamples;
    for (int lives = steadyLives; lives >= 1; --lives) {
        while (lives >= std::min(usual.lives, steadyLives) && spent < samplingBudget) {
            if (m_games.size() >= wanted)
                wanted = gamesNeeded(m_games, usual, lives);
            if (m_games.size() >= wanted)
                break;
            playRound();
            control.report(std::min(static_cast<double>(m_games.size()) / static_cast<double>(wanted), 1.0));
        }
        m_counts[lives - 1] = m_games.size();
    }
}

double DifficultyModel::difficultyWith(const LevelSettings& settings) const
{
    if (!isWinnable())
        return impossible;
    // More games must not make fewer lives seem easier, so each count is held to the one before it.
    double share = 0;
    LevelSettings tried = settings;
    for (; tried.lives <= std::max(settings.lives, steadyLives); ++tried.lives) {
        const auto games = std::span(m_games).first(m_counts[std::min(tried.lives, steadyLives) - 1]);
        const double fatality = fatalityOf(games);
        double lost = 0;
        for (const RiskedGame& game : games)
            lost += 1 - clearChance(game, tried, fatality);
        share = std::max(share, lost / static_cast<double>(games.size()));
    }
    return std::clamp(std::round(100 * highestRank * share) / 100, 0.0, impossible - 0.1);
}

double difficultyOf(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs,
                    TaskControl& control)
{
    return DifficultyModel(level, seed, jobs, control).difficultyWith(level->settings);
}

} // namespace bw
