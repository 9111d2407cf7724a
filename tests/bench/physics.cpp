#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "bench/peer.h"
#include "campaign/playable_pack.h"
#include "support/levels.h"

namespace bw::bench {
namespace {

constexpr int rounds = 5;
constexpr std::array peers{box2d, chipmunkTree, chipmunkHash};

Scene sceneA(std::uint64_t seed)
{
    return blockScene("A: 252 bricks, 1 ball", 14, 18, 1, 200'000, seed);
}

Shape convexShape(Random& random, double across)
{
    const std::uint32_t pick = random.below(3);
    std::vector<Vec2> corners(3 + random.below(4));
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] =
            heading(360.0 * static_cast<double>(i) / static_cast<double>(corners.size())) * (across / 2);
    return pick == 0   ? Shape::box(Vec2{0.85, 0.5} * across)
           : pick == 1 ? Shape::circle(across / 2)
                       : Shape::polygon(corners);
}

/// One shape in each cell of a grid, and 50 balls on the cells' corners.
Scene scatteredScene(const QString& name, int columns, int rows, double cell, double smallest, double largest,
                     const std::function<void(Object&, int)>& change = {})
{
    Random random(3);
    Level level = test::levelOf({});
    level.settings.size = Vec2{static_cast<double>(columns), static_cast<double>(rows)} * cell;
    level.settings.ballSpeed = 400;
    for (int i = 0; i < columns * rows; ++i) {
        const Shape shape = convexShape(random, random.between(smallest, largest));
        const int row = i / columns;
        level.objects.push_back(test::place(Kind::Wall, shape, Vec2{i % columns + 0.5, row + 0.5} * cell,
                                            random.between(0, 360)));
        if (change)
            change(level.objects.back(), i);
    }
    std::vector<BallStart> balls(50);
    for (BallStart& ball : balls)
        ball = {Vec2{1.0 + random.below(columns - 1), 1.0 + random.below(rows - 1)} * cell,
                random.between(0, 360)};
    return {name, test::shared(level), balls, 7200};
}

Scene machineryScene()
{
    return scatteredScene("50 movers, 50 crates, 50 balls", 10, 10, 120, 30, 60, [](Object& object, int i) {
        if (i % 2 == 0)
            object.kind = Kind::Crate;
        else if (i % 4 == 1)
            object.details.edit().spin = 90;
        else
            object.details.edit().path = {{-90, 0}};
    });
}

Scene hugeAndTinyScene()
{
    Scene scene = scatteredScene("4 huge shapes among 20,000 tiny, 50 balls", 160, 125, 30, 4, 8);
    Level level = *scene.level;
    for (int i = 0; i < 4; ++i)
        level.objects.push_back(
            test::wall({1200.0 + 2400 * (i % 2), i < 2 ? 950.0 : 2800.0}, {1900, 500}, 25 + 30 * i));
    std::erase_if(scene.balls, [&](const BallStart& ball) {
        return std::any_of(level.objects.end() - 4, level.objects.end(), [&](const Object& huge) {
            return distanceBetween(ball.position, huge.figure()) < 8;
        });
    });
    while (scene.balls.size() < 50)
        scene.balls.push_back(
            {scene.balls[scene.balls.size() % 7].position, 7.0 * static_cast<double>(scene.balls.size())});
    scene.level = test::shared(level);
    return scene;
}

struct Tally {
    double seconds = 0;
    double steps = 0;
    double contacts = 0;
};

/// The design's simple bot: the paddle under the ball, with an offset that changes at every return.
class SimpleBot {
public:
    double aim(double ballX, bool contact)
    {
        if (contact)
            m_offset = m_random.between(-35, 35);
        return ballX + m_offset;
    }

private:
    Random m_random{1};
    double m_offset = 0;
};

/// Fire is held, so a ball that the stall rescue returns flies again in the next step.
void runOurs(const Scene& scene, WithPaddle steering, Tally& tally)
{
    std::optional<Game> game;
    const auto setUp = [&] { game.emplace(scene.level, Start{.balls = scene.balls, .testRun = true}); };
    const double setUpSeconds = seconds(setUp);
    long contacts = 0;
    tally.seconds +=
        (steering == WithPaddle::Yes ? setUpSeconds : 0) + seconds([&, &played = *game] {
            SimpleBot bot;
            Input input{played.input().target, true};
            const GameState& state = played.state();
            for (int step = 0, steps = scene.steps; step < steps && played.outcome() == Outcome::Playing;
                 ++step) {
                if (steering == WithPaddle::Yes && !state.balls.empty())
                    input =
                        Input::at(bot.aim(state.balls[0].flight.position().x, !state.events.empty()), true);
                played.step(input);
                contacts += std::ssize(state.events);
            }
        });
    tally.steps += game->state().step;
    tally.contacts += static_cast<double>(contacts);
}

void runPeer(decltype(&box2d) create, const Scene& scene, WithPaddle steering, Tally& tally)
{
    std::unique_ptr<Peer> peer;
    const double setUpSeconds = seconds([&] { peer = create(scene, steering); });
    const bool hasBricks = peer->bricksLeft > 0;
    int step = 0;
    tally.seconds +=
        (steering == WithPaddle::Yes ? setUpSeconds : 0) + seconds([&] {
            SimpleBot bot;
            for (long seen = 0; step < scene.steps && (!hasBricks || peer->bricksLeft > 0); ++step)
                peer->step(
                    steering == WithPaddle::Yes
                        ? bot.aim(peer->firstBallX(), std::exchange(seen, peer->contacts) != peer->contacts)
                        : 0);
        });
    tally.steps += step;
    tally.contacts += static_cast<double>(peer->contacts);
}

struct Race {
    double ours, box2d, chipmunk;      ///< CPU ns for one ball for one step.
    double ourContacts, box2dContacts; ///< In 1,000 of those.
};

/// The engines take turns, round after round; each figure is a median.
Race race(const std::vector<Scene>& scenes, WithPaddle steering = WithPaddle::No)
{
    std::array<std::vector<double>, 4> times;
    std::array<Tally, 4> tallies;
    const auto balls = static_cast<double>(scenes[0].balls.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t engine = 0; engine < 4; ++engine) {
            Tally& tally = tallies[engine] = {};
            for (const Scene& scene : scenes)
                engine == 0 ? runOurs(scene, steering, tally)
                            : runPeer(peers[engine - 1], scene, steering, tally);
            times[engine].push_back(1e9 * tally.seconds / tally.steps / balls);
        }
    }
    const auto contacts = [&](const Tally& tally) { return 1000 * tally.contacts / tally.steps / balls; };
    return {median(times[0]), median(times[1]), std::min(median(times[2]), median(times[3])),
            contacts(tallies[0]), contacts(tallies[1])};
}

std::vector<Scene> gamesOfA()
{
    std::vector<Scene> games;
    for (int seed = 1; seed <= 20; ++seed)
        games.push_back(sceneA(seed));
    return games;
}

void compareMemory()
{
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
                 "Events in 1,000: ours, Box2D's"});
    const std::vector<std::pair<std::vector<Scene>, double>> races{
        {gamesOfA(), 15},
        {{blockScene("B: 10,000 bricks, 100 balls", 100, 100, 100, 3600, 1)}, 15},
        {{blockScene("C: 100,000 bricks, 1,000 balls", 400, 250, 1000, 1200, 1)}, 15},
        {{scatteredScene("D: 500 turned shapes, 50 balls", 25, 20, 60, 16, 40)}, 8},
        {{machineryScene()}, 1},
        {{hugeAndTinyScene()}, 1},
    };
    for (const auto& [scenes, target] : races) {
        const Race result = race(scenes);
        printRow({scenes[0].name, figure(result.ours), figure(result.box2d), figure(result.chipmunk),
                  ratio(std::min(result.box2d, result.chipmunk) / result.ours, target),
                  figure(result.ourContacts) + ", " + figure(result.box2dContacts)});
    }
    compareMemory();
}

void bots()
{
    const Race simple = race(gamesOfA(), WithPaddle::Yes);
    const auto pace = [](double nanosecondsPerStep) { return stepSeconds / nanosecondsPerStep * 1e9; };
    const auto test = [](const std::shared_ptr<const Level>& level, int jobs, Clock clock) {
        double steps = 0;
        const double time = medianSeconds(
            rounds,
            [&] {
                steps = 0;
                for (const GameSummary& game :
                     playtest(level, {.games = 1000, .skill = Skill::Expert, .jobs = jobs}).games)
                    steps += game.steps;
            },
            clock);
        return std::pair(time, steps * stepSeconds);
    };
    const auto [expertTime, expertSimulated] = test(sceneA(1).level, 1, Clock::Thread);
    printHeader({"Whole games on scene A", "Simulated s for each CPU s", "Ratio (target)"});
    printRow({"Box2D, simple bot", figure(pace(simple.box2d)), ""});
    printRow({"Chipmunk, simple bot", figure(pace(simple.chipmunk)), ""});
    printRow({"Ours, simple bot", figure(pace(simple.ours)),
              ratio(std::min(simple.box2d, simple.chipmunk) / simple.ours, 15) + " the faster peer"});
    printRow({"Ours, expert", figure(expertSimulated / expertTime),
              figure(pace(simple.ours) * expertTime / expertSimulated) + "× slower than that (at most 3×)"});

    printHeader(
        {"Shipped level", "1,000 expert games on one core, s", "On two, s", "Gain (target)", "Check, ms"});
    const std::vector<PlayablePack> packs = shippedPacks();
    for (const auto& level : {packs[1].levels[0], packs[1].levels[6], packs[2].levels[1]}) {
        const double one = test(level, 1, Clock::Wall).first;
        const double two = test(level, 2, Clock::Wall).first;
        printRow({QString::fromStdString(level->settings.name), figure(one), figure(two),
                  ratio(one / two, 1.8),
                  figure(1000 * medianSeconds(rounds, [&] { std::ignore = findProblems(level); }))});
    }
}

} // namespace bw::bench
