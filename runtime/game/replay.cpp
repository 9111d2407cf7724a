#include "game/replay.h"

#include <bit>

namespace bw {

GameResult resultOf(const Game& game)
{
    const GameState& state = game.state();
    std::uint64_t hash = Random(state.random).next();
    const auto mix = [&](std::uint64_t bits) { hash = Random(hash ^ bits).next(); };
    const auto mixPoint = [&](Vec2 point) {
        mix(std::bit_cast<std::uint64_t>(point.x));
        mix(std::bit_cast<std::uint64_t>(point.y));
    };
    mixPoint(state.paddle.centre);
    mix(state.scoreboard.lives());
    for (const Ball& ball : state.balls) {
        mixPoint(ball.flight.position());
        mixPoint(ball.flight.direction() * ball.flight.stride());
    }
    const World& world = state.board.world();
    for (std::size_t i = 0; i < world.bodyCount(); ++i) {
        const auto body = static_cast<BodyId>(i);
        if (state.board.object(body).isDecoration())
            continue;
        mix(world.exists(body) ? state.board.condition(body).hitsLeft : 0);
        if (world.mobility(body) != Mobility::Fixed)
            mixPoint(state.board.pose(body).toWorld({1, 0}));
    }
    return {state.outcome, state.scoreboard.score(), state.step, hash};
}

Replay replayOf(const Game& game)
{
    return {currentRulesVersion, game.state().board.level(), game.start(), game.inputs().changes(),
            resultOf(game)};
}

bool stepAsRecorded(Game& game, const Replay& replay)
{
    const Step step = game.state().step;
    if (step >= replay.result.steps || game.outcome() != Outcome::Playing)
        return false;
    // The game has recorded the same changes so far, so their count is our place.
    const std::size_t next = game.inputs().size();
    game.step(next < replay.inputs.size() && replay.inputs[next].step == step ? replay.inputs[next].input
                                                                              : game.input());
    return true;
}

GameResult rerun(const Replay& replay)
{
    Game game(replay.level, replay.start);
    while (stepAsRecorded(game, replay)) {
    }
    return resultOf(game);
}

} // namespace bw
