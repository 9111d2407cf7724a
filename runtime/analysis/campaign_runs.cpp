#include "analysis/campaign_runs.h"

#include "analysis/bot_game.h"
#include "analysis/parallel.h"
#include "game/campaign_rules.h"

#include <atomic>

namespace bw {
namespace {

void runOnce(std::span<const std::shared_ptr<const Level>> levels, const PlaytestOptions& options, int index,
             CampaignRuns& runs, TaskControl& control)
{
    Random seeds(BotGame::seedOfGame(options.seed, index));
    Progress progress;
    RoundEnd end = RoundEnd::NextLevel;
    // A bot that catches a life before each time-out could try for ever.
    constexpr int mostTries = 20;
    int tries = 0;
    while (end == RoundEnd::NextLevel || end == RoundEnd::LifeLost) {
        BotGame played(levels[progress.level], progress.start(seeds.next()), info(options.skill).abilities,
                       options.timeLimit * stepsPerSecond);
        const Game& game = played.game();
        CampaignRuns::Stage& stage = runs.levels[progress.level];
        if (end == RoundEnd::NextLevel) {
            tries = 0;
            ++stage.reached;
            stage.livesBrought += game.state().scoreboard.lives();
        }
        while (played.step()) {
            if (!game.events().empty())
                control.check();
        }
        const bool givesUp = game.outcome() == Outcome::OutOfTime && ++tries == mostTries;
        if (givesUp || (game.outcome() == Outcome::Playing && !game.mayMoveOn())) {
            ++stage.stuck;
            return;
        }
        const RoundVerdict verdict = judgeRound(progress, game, levels.size());
        end = verdict.end;
        progress = verdict.next;
    }
    runs.finished += end == RoundEnd::PackComplete ? 1 : 0;
}

} // namespace

CampaignRuns runCampaigns(std::span<const std::shared_ptr<const Level>> levels,
                          const PlaytestOptions& options, TaskControl& control)
{
    assert(!levels.empty() && options.games > 0 && options.timeLimit > 0);
    CampaignRuns result{options.games, 0, std::vector<CampaignRuns::Stage>(levels.size())};
    std::vector<CampaignRuns> shares(threadsFor(options.games, options.jobs), result);
    std::atomic<int> done = 0;
    forEachInParallel(options.games, options.jobs, [&](int index, int thread) {
        runOnce(levels, options, index, shares[thread], control);
        control.report(static_cast<double>(++done) / options.games);
    });
    for (const CampaignRuns& share : shares) {
        result.finished += share.finished;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            result.levels[i].reached += share.levels[i].reached;
            result.levels[i].livesBrought += share.levels[i].livesBrought;
            result.levels[i].stuck += share.levels[i].stuck;
        }
    }
    return result;
}

} // namespace bw
