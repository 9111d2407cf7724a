#include "analysis/trial.h"

#include "analysis/bot_game.h"

namespace bw {
namespace {

/// More games would call a level fine that only a freak game can win.
constexpr int mostGames = 8;
constexpr std::uint64_t budget = 12'000'000; // This is for all games together; see BotGame::cost().
/// A game that has come no nearer to the goal for this long is stuck, and not just long.
constexpr Step stuckSteps = 60 * stepsPerSecond;

struct Attempt {
    double progress;  ///< It runs from 0 to 1.
    bool wasCutShort; ///< It was still getting somewhere when its time or the budget ran out.
    std::uint64_t cost;
};

Attempt play(BotGame& played, std::uint64_t allowance, TaskControl& control)
{
    const GameState& state = played.game().state();
    double progress = 0;
    Step lastProgress = 0;
    while (played.cost() < allowance && played.step()) {
        control.check();
        if (!state.events.empty() && played.game().progress() > progress) {
            progress = played.game().progress();
            lastProgress = state.step;
        }
    }
    const bool wasCutShort = state.outcome == Outcome::Playing && state.step - lastProgress < stuckSteps;
    return {played.game().progress(), wasCutShort, played.cost()};
}

Problem whatWasLeft(const GameState& state)
{
    Problem problem{state.outcome == Outcome::OutOfTime ? ProblemCode::TimeLimit : ProblemCode::NotCleared,
                    Severity::Warning};
    if (state.settings().goal == Goal::Score) {
        problem.have = static_cast<double>(state.scoreboard.score());
        problem.need = state.settings().goalScore;
        return problem;
    }
    problem.have = static_cast<double>(state.board.requiredLeft());
    const std::vector<Object>& objects = state.board.level()->objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (objects[i].isRequired() && !state.board.condition(static_cast<BodyId>(i)).gone)
            problem.objects.push_back(i);
    }
    return problem;
}

} // namespace

std::optional<Problem> tryToWin(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    Problem verdict{ProblemCode::TooLargeToTry, Severity::Warning};
    if (BotGame::costOfStart(*level) > budget / 2)
        return verdict;
    double bestProgress = -1;
    std::uint64_t spent = 0;
    for (int index = 0; index < mostGames && spent < budget; ++index) {
        BotGame played(level, {.skill = Skill::Expert}, index);
        const Attempt attempt = play(played, budget - spent, control);
        if (played.game().outcome() == Outcome::Cleared)
            return std::nullopt;
        spent += attempt.cost;
        if (attempt.wasCutShort && attempt.progress < 0.5)
            break; // Another game would not get to the end either.
        if (!attempt.wasCutShort && attempt.progress > bestProgress) {
            bestProgress = attempt.progress;
            verdict = whatWasLeft(played.game().state());
        }
    }
    return verdict;
}

} // namespace bw
