#include "bench/race.h"

namespace bw::bench {
namespace {

bool isContact(EventType type)
{
    return type == EventType::Bounced || type == EventType::PaddleHit || type == EventType::CrateHit ||
           type == EventType::BrickDamaged || type == EventType::BrickDestroyed;
}

struct Tally {
    double seconds = 0;
    double steps = 0;
    double contacts = 0;
};

/// Keeps the paddle under the ball, with an offset that changes at every return.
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
                for (const Event& event : state.events)
                    contacts += isContact(event.type) ? 1 : 0;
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

} // namespace

Race race(const std::vector<Scene>& scenes, WithPaddle steering)
{
    constexpr std::array peers{box2d, chipmunkTree, chipmunkHash};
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
    const auto resultOf = [&](std::size_t engine) {
        return EngineResult{median(times[engine]),
                            1000 * tallies[engine].contacts / tallies[engine].steps / balls};
    };
    return {resultOf(0), resultOf(1), resultOf(median(times[2]) < median(times[3]) ? 2 : 3)};
}

} // namespace bw::bench
