#include "analysis/playtest.h"

#include "analysis/bot_game.h"
#include "analysis/parallel.h"

#include <atomic>

namespace bw {
namespace {

void countStanding(const GameState& state, std::vector<std::uint32_t>& counts)
{
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const auto body = static_cast<BodyId>(i);
        counts[i] += !state.board.condition(body).gone && state.board.object(body).isRequired() ? 1 : 0;
    }
}

GameSummary play(BotGame& played, Playtest& share, TaskControl& control)
{
    const GameState& state = played.game().state();
    const bool mapping = share.options.heatMaps;
    GameSummary summary;
    std::optional<Step> tailStart;
    while (played.step()) {
        if (mapping)
            share.maps.count(state);
        if (state.events.empty())
            continue;
        control.check();
        for (const Event& event : state.events)
            summary.livesLost += event.type == EventType::LifeLost ? 1 : 0;
        if (!tailStart && state.board.requiredLeft() <= tailBricks) {
            tailStart = state.step;
            countStanding(state, share.lastStanding);
        }
    }
    // What a bot could not get in all its time is what went last, too.
    if (!tailStart && state.outcome == Outcome::Playing)
        countStanding(state, share.lastStanding);
    summary.outcome = state.outcome;
    summary.steps = state.step;
    summary.tailSteps = state.step - tailStart.value_or(state.step);
    summary.score = state.scoreboard.score();
    return summary;
}

} // namespace

Playtest playtest(const std::shared_ptr<const Level>& level, const PlaytestOptions& options,
                  TaskControl& control)
{
    assert(options.games > 0 && options.timeLimit > 0);
    Playtest result{options, {}, {}, {}};
    if (options.heatMaps) {
        result.maps = BallMaps(level->settings.size);
        result.lastStanding.resize(level->objects.size());
    }
    // Each thread counts into maps of its own. Sums of whole numbers do not depend on who played what.
    std::vector<Playtest> shares(threadsFor(options.games, options.jobs), result);
    result.games.resize(options.games);
    std::atomic<int> done = 0;
    forEachInParallel(options.games, options.jobs, [&](int index, int thread) {
        BotGame played(level, options, index);
        result.games[index] = play(played, shares[thread], control);
        control.report(static_cast<double>(++done) / options.games);
    });
    for (const Playtest& share : shares) {
        result.maps.add(share.maps);
        std::transform(share.lastStanding.begin(), share.lastStanding.end(), result.lastStanding.begin(),
                       result.lastStanding.begin(), std::plus());
    }
    return result;
}

Replay recordGame(const std::shared_ptr<const Level>& level, const PlaytestOptions& options, int index,
                  TaskControl& control)
{
    BotGame played(level, options, index);
    while (played.step())
        control.check();
    return replayOf(played.game());
}

} // namespace bw
