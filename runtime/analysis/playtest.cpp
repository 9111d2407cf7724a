#include "analysis/playtest.h"

#include "analysis/bot_game.h"
#include "geometry/tolerances.h"

#include <atomic>
#include <future>
#include <thread>

namespace bw {
namespace {

void countStanding(const GameState& state, std::vector<std::uint32_t>& counts)
{
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const auto body = static_cast<BodyId>(i);
        counts[i] += !state.board.condition(body).gone && state.board.object(body).isRequired() ? 1 : 0;
    }
}

GameSummary play(BotGame& played, Playtest& maps, TaskControl& control)
{
    const GameState& state = played.game().state();
    const bool mapping = maps.options.heatMaps;
    GameSummary summary;
    std::optional<Step> tailStart;
    while (played.step()) {
        if (state.step % 4 == 0 && mapping) {
            for (const Ball& ball : state.balls)
                maps.traffic.count(ball.flight.position());
        }
        if (state.events.empty())
            continue;
        control.check();
        for (const Event& event : state.events) {
            summary.livesLost += event.type == EventType::LifeLost ? 1 : 0;
            if (event.type == EventType::BallLost && mapping)
                maps.losses.count(event.position);
        }
        if (!tailStart && state.board.requiredLeft() <= tailBricks) {
            tailStart = state.step;
            countStanding(state, maps.lastStanding);
        }
    }
    // What a bot could not get in all its time is what went last, too.
    if (!tailStart && state.outcome == Outcome::Playing)
        countStanding(state, maps.lastStanding);
    summary.outcome = state.outcome;
    summary.steps = state.step;
    summary.tailSteps = state.step - tailStart.value_or(state.step);
    summary.score = state.scoreboard.score();
    return summary;
}

} // namespace

HeatMap::HeatMap(Vec2 fieldSize, int cellsAlongLongerSide)
    : cellSize(std::max(fieldSize.x, fieldSize.y) / cellsAlongLongerSide),
      columns(static_cast<int>(std::ceil(fieldSize.x / cellSize - tolerance::rounding))),
      rows(static_cast<int>(std::ceil(fieldSize.y / cellSize - tolerance::rounding))),
      counts(static_cast<std::size_t>(columns) * rows)
{
}

void HeatMap::count(Vec2 point)
{
    const int column = std::clamp(static_cast<int>(point.x / cellSize), 0, columns - 1);
    const int row = std::clamp(static_cast<int>(point.y / cellSize), 0, rows - 1);
    ++counts[row * columns + column];
}

void HeatMap::add(const HeatMap& other)
{
    std::transform(counts.begin(), counts.end(), other.counts.begin(), counts.begin(), std::plus());
}

Playtest playtest(const std::shared_ptr<const Level>& level, const PlaytestOptions& options,
                  TaskControl& control)
{
    assert(options.games > 0 && options.timeLimit > 0);
    Playtest result{options, {}, {}, {}, {}};
    if (options.heatMaps) {
        result.traffic = HeatMap(level->settings.size, 140);
        result.losses = HeatMap(level->settings.size, 28);
        result.lastStanding.resize(level->objects.size());
    }
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    const int jobs = std::clamp(options.jobs > 0 ? options.jobs : cores, 1, std::max(options.games, 1));
    // Each thread counts into maps of its own. Sums of whole numbers do not depend on who played what.
    std::vector<Playtest> shares(jobs, result);
    result.games.resize(options.games);
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    const auto work = [&](Playtest& share) {
        for (int index = next++; index < options.games; index = next++) {
            BotGame played(level, options, index);
            result.games[index] = play(played, share, control);
            control.report(static_cast<double>(++done) / options.games);
        }
    };
    {
        std::vector<std::future<void>> helpers;
        // Where the system has no more threads, a helper's share waits for get().
        for (int job = 1; job < jobs; ++job)
            helpers.push_back(
                std::async(std::launch::async | std::launch::deferred, work, std::ref(shares[job])));
        work(shares[0]);
        for (std::future<void>& helper : helpers)
            helper.get(); // This passes on what the helper threw.
    }
    for (const Playtest& share : shares) {
        result.traffic.add(share.traffic);
        result.losses.add(share.losses);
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
