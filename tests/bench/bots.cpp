#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "bench/physics_scenes.h"
#include "bench/race.h"
#include "campaign/playable_pack.h"
#include "support/levels.h"

namespace bw::bench {
namespace {

struct Games {
    double seconds;
    double simulatedSeconds;

    double pace() const { return simulatedSeconds / seconds; }
};

Games playExpert(const std::shared_ptr<const Level>& level, int games, int jobs = 1)
{
    double steps = 0;
    const auto play = [&] {
        for (const GameSummary& game :
             playtest(level, {.games = games, .skill = Skill::Expert, .jobs = jobs}).games)
            steps += game.steps;
    };
    const double time = seconds(play);
    return {time, steps * stepSeconds};
}

void compareWithPeers()
{
    const Race simple = race(gamesOfA(), WithPaddle::Yes);
    const auto pace = [](const EngineResult& engine) { return stepSeconds / engine.nanoseconds * 1e9; };
    std::vector<double> expert(rounds);
    std::ranges::generate(expert, [level = gamesOfA()[0].level] { return playExpert(level, 200).pace(); });
    printHeader({"Whole games on scene A", "Simulated s for each CPU s", "Ratio (target)"});
    printRow({"Box2D, simple bot", figure(pace(simple.box2d)), ""});
    printRow({"Chipmunk, simple bot", figure(pace(simple.chipmunk)), ""});
    printRow({"Ours, simple bot", figure(pace(simple.ours)), ratio(simple.lead(), 20) + " the faster peer"});
    printRow({"Ours, expert", figure(median(expert)),
              cost(pace(simple.ours) / median(expert), 3) + " the cost of that"});
}

void compareWithStandingStill()
{
    const std::array levels{test::shared(botsLevel(Machinery::Still)),
                            test::shared(botsLevel(Machinery::Movers)),
                            test::shared(botsLevel(Machinery::MoversAndCrates))};
    std::array<std::vector<double>, 3> paces;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < levels.size(); ++i)
            paces[i].push_back(playExpert(levels[i], 40).pace());
    }
    const double still = median(paces[0]);
    printHeader({"The expert on 120 bricks and 40 walls", "Simulated s for each CPU s", "Cost (target)"});
    printRow({"Standing still", figure(still), ""});
    printRow({"The walls move", figure(median(paces[1])), cost(still / median(paces[1]), 4)});
    printRow({"With 20 crates too", figure(median(paces[2])), cost(still / median(paces[2]), 10)});
}

void timeShippedLevels()
{
    printHeader(
        {"Shipped level", "1,000 expert games on one core, s", "On two, s", "Gain (target)", "Check, ms"});
    const std::vector<PlayablePack> packs = shippedPacks();
    for (const auto& level : {packs[1].levels[0], packs[1].levels[6], packs[2].levels[1]}) {
        const auto secondsWith = [&](int jobs) {
            return medianSeconds(
                3, [&] { playExpert(level, 1000, jobs); }, Clock::Wall);
        };
        const double one = secondsWith(1);
        const double two = secondsWith(2);
        printRow({QString::fromStdString(level->settings.name), figure(one), figure(two),
                  ratio(one / two, 1.8),
                  figure(1000 * medianSeconds(rounds, [&] { std::ignore = findProblems(level); }))});
    }
}

} // namespace

void bots()
{
    compareWithPeers();
    compareWithStandingStill();
    timeShippedLevels();
}

} // namespace bw::bench
