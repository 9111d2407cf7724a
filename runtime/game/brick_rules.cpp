#include "game/brick_rules.h"

#include "game/blast_search.h"

#include <cassert>

namespace bw {
namespace {

constexpr Step blastDelay = stepsPerSecond * 150 / 1000;
constexpr Step healDelay = 4 * stepsPerSecond;
constexpr std::array<Color, 6> grownColors{
    {{0x4cc76b}, {0x4a8df0}, {0xe8cf45}, {0xcf5fd6}, {0xc9d0dc}, {0x7b8496}}};

void scheduleHeal(GameState& state, BodyId brick)
{
    const Step due = state.step + healDelay;
    state.heals.push_back({due, brick});
    state.healDue[brick] = due;
    state.wakeAt(due);
}

void heal(GameState& state, BodyId brick)
{
    const int most = std::max<int>(regeneratedHits, state.board.object(brick).hits);
    Board::Condition& condition = state.board.condition(brick);
    if (condition.hitsLeft >= most)
        return;
    ++condition.hitsLeft;
    state.report({EventType::BrickHealed, state.board.middleOf(brick), brick});
    scheduleHeal(state, brick);
}

PowerUp randomDrop(GameState& state)
{
    const LevelSettings& settings = state.settings();
    if (settings.dropTable.empty() || !state.random.chance(settings.dropPercent / 100))
        return state.effects.has(PowerUp::GoldShower) ? PowerUp::Points1000 : PowerUp::None;
    int total = 0;
    for (const DropWeight& row : settings.dropTable)
        total += row.weight;
    auto pick = static_cast<int>(state.random.below(total));
    for (const DropWeight& row : settings.dropTable) {
        if ((pick -= row.weight) < 0)
            return row.powerUp;
    }
    return PowerUp::None;
}

void growAround(GameState& state, BodyId parent)
{
    Board& board = state.board;
    const Object model = board.object(parent);
    const double rotation =
        board.groups().moves(model) ? headingOf(board.pose(parent).rotation({0, -1})) : model.rotation;
    for (const Pose& place : board.placesAround(parent)) {
        const Figure figure{model.shape, place};
        const auto inTheWay = [&](const Ball& ball) {
            return !ball.gone &&
                   distanceBetween(ball.flight.position(), figure) < state.settings().ballRadius;
        };
        if (board.overlapsSolid(figure) || std::any_of(state.balls.begin(), state.balls.end(), inTheWay))
            continue;
        Object brick;
        brick.shape = model.shape;
        brick.position = place.position;
        brick.rotation = rotation;
        brick.ownColor = grownColors[state.random.below(grownColors.size())];
        if (const auto marker = board.markerAt(place.position)) {
            brick.drop = board.object(*marker).drop;
            board.remove(*marker);
        }
        state.report({EventType::BrickGrown, place.position, board.grow(std::move(brick))});
    }
    for (Ball& ball : state.balls)
        ball.flight.forgetNextImpact();
}

void blastAround(GameState& state, BodyId brick, BlastSearch& search)
{
    const Step due = state.step + blastDelay;
    const BlastSearch::Victims victims = search.find(state.board, state.board.figure(brick));
    for (const BodyId victim : victims.unlit) {
        state.board.condition(victim).lit = true;
        state.blasts.push_back({due, victim});
    }
    // A timer for the brick itself breaks nothing. Recorded games need the timers to be looked at then.
    if (victims.any && victims.unlit.empty())
        state.blasts.push_back({due, brick});
    state.wakeAt(due);
}

void removeBrick(GameState& state, BodyId brick, BrickType behaviour, BlastSearch* search = nullptr)
{
    const Object& object = state.board.object(brick);
    const Vec2 position = state.board.middleOf(brick);
    const PowerUp drop = object.drop != PowerUp::None ? object.drop : randomDrop(state);
    state.board.remove(brick);
    state.lastDamage = state.step;
    state.report({EventType::BrickDestroyed, position, brick});
    if (drop != PowerUp::None) {
        state.drops.push_back({drop, position});
        state.report({EventType::DropReleased, position, brick, {}, drop});
        state.wakeAt(state.step + 1);
    }
    if (behaviour == BrickType::Explosive) {
        state.report({EventType::BrickExploded, position, brick});
        BlastSearch own;
        blastAround(state, brick, search ? *search : own);
    } else if (behaviour == BrickType::Growing) {
        growAround(state, brick);
    }
}

} // namespace

void damageBrick(GameState& state, BodyId brick, Vec2 point, Vec2 normal)
{
    assert(state.board.object(brick).isRequired());
    Board::Condition& condition = state.board.condition(brick);
    if (condition.hitsLeft <= 1) {
        destroyBrick(state, brick);
        return;
    }
    --condition.hitsLeft;
    condition.concealed = false;
    state.report({EventType::BrickDamaged, point, brick, normal});
    if (state.board.object(brick).type == BrickType::Regenerating)
        scheduleHeal(state, brick);
    else
        state.lastDamage = state.step;
}

void destroyBrick(GameState& state, BodyId brick)
{
    removeBrick(state, brick, state.board.object(brick).type);
}

void detonateBrick(GameState& state, BodyId brick)
{
    removeBrick(state, brick, BrickType::Explosive);
}

void revealBricks(GameState& state)
{
    for (std::size_t i = 0; i < state.board.world().bodyCount(); ++i) {
        const auto body = static_cast<BodyId>(i);
        if (state.board.world().exists(body) && std::exchange(state.board.condition(body).concealed, false))
            state.report({EventType::BrickRevealed, state.board.middleOf(body), body});
    }
}

void startRegeneration(GameState& state)
{
    for (std::size_t i = 0; i < state.board.level()->objects.size(); ++i)
        startRegeneration(state, static_cast<BodyId>(i));
}

void startRegeneration(GameState& state, BodyId body)
{
    if (state.board.object(body).type == BrickType::Regenerating)
        scheduleHeal(state, body);
}

bool isBlastUnderWay(const GameState& state)
{
    return std::any_of(state.blasts.begin(), state.blasts.end(),
                       [&](const BrickTimer& due) { return state.board.world().exists(due.brick); });
}

Step runBrickTimers(GameState& state)
{
    const auto keep = [&](std::deque<BrickTimer>& queue, const auto& act) {
        while (!queue.empty() && queue.front().step <= state.step) {
            const BrickTimer due = queue.front();
            queue.pop_front();
            act(due);
        }
        return queue.empty() ? never : queue.front().step;
    };
    const World& world = state.board.world();
    BlastSearch search;
    const Step nextBlast = keep(state.blasts, [&](const BrickTimer& due) {
        state.board.condition(due.brick).lit = false;
        if (world.exists(due.brick))
            removeBrick(state, due.brick, state.board.object(due.brick).type, &search);
    });
    const Step nextHeal = keep(state.heals, [&](const BrickTimer& due) {
        if (world.exists(due.brick) && state.healDue[due.brick] == due.step)
            heal(state, due.brick);
    });
    return std::min(nextBlast, nextHeal);
}

} // namespace bw
