#include "bench/physics_scenes.h"
#include "bench/race.h"
#include "support/levels.h"

namespace bw::bench {
namespace {

void report(const QString& name, const std::vector<Scene>& scenes, double target)
{
    const Race result = race(scenes);
    const QStringList contacts{figure(result.ours.contacts), figure(result.box2d.contacts),
                               figure(result.chipmunk.contacts)};
    printRow({name, figure(result.ours.nanoseconds), figure(result.box2d.nanoseconds),
              figure(result.chipmunk.nanoseconds), ratio(result.lead(), target), contacts.join(", ")});
}

void report(const std::vector<Scene>& scenes, double target)
{
    report(scenes[0].name, scenes, target);
}

void compareMemory()
{
    constexpr std::array peers{box2d, chipmunkTree, chipmunkHash};
    const double empty = heapMegabytes();
    const Scene scene = blockScene({}, 400, 250, 1000, 0, 1);
    const double withLevel = heapMegabytes();
    std::array<double, peers.size()> theirs{};
    for (std::size_t i = 0; i < peers.size(); ++i) {
        const double before = heapMegabytes();
        const auto peer = peers[i](scene, WithPaddle::No);
        for (int step = 0; step < 120; ++step)
            peer->step(0);
        theirs[i] = heapMegabytes() - before;
    }
    const double before = heapMegabytes();
    Game game(scene.level, {.balls = scene.balls});
    for (int step = 0; step < 120; ++step)
        game.step(game.input());
    const double ours = heapMegabytes() - before + withLevel - empty;
    printRow({"C: heap MB, ours with its level", figure(ours), figure(theirs[0]),
              figure(std::min(theirs[1], theirs[2])),
              ratio(*std::min_element(theirs.begin(), theirs.end()) / ours, 2), ""});
}

} // namespace

void physics()
{
    printHeader({"CPU ns for one ball for one step", "Ours", "Box2D", "Chipmunk", "Lead (target)",
                 "Contacts in 1,000, in that order"});
    report(gamesOfA(), 13);
    report({blockScene("B: 10,000 bricks, 100 balls", 100, 100, 100, 3600, 1)}, 19);
    report({blockScene("C: 100,000 bricks, 1,000 balls", 400, 250, 1000, 1200, 1)}, 38);
    report(turnedShapes(), 10);
    report(hugeAndTinyShapes(), 1);
    report(movingGroups(), 8);
    // Each of these two divides our steps much more finely. The peers make one step as before.
    const auto addThinCrate = [](Level& level) {
        level.objects.push_back(test::place(Kind::Crate, Shape::box({40, 1}), {600, 540}));
    };
    const auto addFastSpinner = [](Level& level) {
        level.objects.emplace_back(test::wall({600, 540}, {60, 10})).details.edit().spin = 1440;
    };
    report(moversAlone(), 8);
    report("The same, and one crate 1 px thin", moversAlone(addThinCrate), 1);
    report("The same, and one spinner at 1,440° a second", moversAlone(addFastSpinner), 1);
    report(moversAndCrates(), 4);
    report("The same, and one crate 1 px thin", moversAndCrates(addThinCrate), 1);
    compareMemory();
}

} // namespace bw::bench
