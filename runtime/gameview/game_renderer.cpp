#include "gameview/game_renderer.h"

#include "gameview/notices.h"
#include "render/scenery.h"

#include <numbers>
#include <set>

namespace bw {
namespace {

constexpr std::size_t maxRepairs = 4000; // Past this, the whole layer is quicker.

bool changesLooks(EventType type)
{
    using enum EventType;
    return type == BrickDamaged || type == BrickDestroyed || type == BrickHealed || type == BrickGrown ||
           type == BrickRevealed || type == PickupCollected || type == Appeared || type == Vanished;
}

bool isInPlay(const Board& board, BodyId body)
{
    const Object& object = board.object(body);
    return object.isDecoration() ? board.groupStates().isInPlay(board.groups().of(object))
                                 : board.world().exists(body);
}

} // namespace

void GameRenderer::setReducedMotion(bool reduced)
{
    m_reduced = reduced;
    m_particles.setReducedMotion(reduced);
}

void GameRenderer::follow(const GameState& state)
{
    for (const Event& event : state.events) {
        if (changesLooks(event.type) && state.board.world().mobility(event.body) == Mobility::Fixed &&
            m_stale.size() <= maxRepairs)
            m_stale.push_back(state.board.world().bounds(event.body));
    }
    m_particles.react(state);
    m_actors.follow(state);
}

void GameRenderer::start(const GameState& state, PixelSize size)
{
    const LevelSettings& settings = state.settings();
    m_view = {std::max(size.width / settings.size.x, size.height / settings.size.y), {}};
    for (Image* image : {&m_backdrop, &m_layer, &m_frame})
        *image = Image(size);
    m_overlaid = DirtyTiles(size);
    LevelPainter painter(m_backdrop.view(), m_view, m_backdrop.rect());
    paintField(painter, settings);
    m_badges = Badges(state.board.level()->logic, state.board.groups());
    m_decorations = Decorations(state.board);
    m_moving = m_decorations.moving();
    for (std::size_t i = 0; i < state.board.world().bodyCount(); ++i) {
        if (state.board.world().mobility(static_cast<BodyId>(i)) != Mobility::Fixed)
            m_moving.push_back(static_cast<BodyId>(i));
    }
    std::sort(m_moving.begin(), m_moving.end());
    m_stale = {settings.field()};
}

const Image& GameRenderer::paint(const GameState& state, PixelSize room, double blend)
{
    const LevelSettings& settings = state.settings();
    // The size that was painted last must give itself again, although it was rounded.
    if (room != m_frame.size() && room.fitting(settings.size) != m_frame.size())
        start(state, room.fitting(settings.size));
    repairLayer(state);
    for (const PixelRect& pixels : m_overlaid.rects())
        copyPixels(m_layer.view(), m_frame.view(), pixels);
    m_changed = m_overlaid;
    m_overlaid.clear();

    LevelPainter painter(m_frame.view(), m_view, m_frame.rect(), &m_textures);
    painter.track(m_overlaid);
    if (state.effects.has(PowerUp::Darkness)) {
        painter.fill(0xff05060c);
    } else {
        paintMovingBodies(painter, state, (1 - blend) * stepSeconds);
        paintWarnings(painter, state);
    }
    if (state.effects.has(PowerUp::Floor)) {
        const double left = std::min((state.effects.end(PowerUp::Floor) - state.step) * stepSeconds, 1.0);
        painter.spot({{settings.size.x / 2, settings.size.y}, {}}, {settings.size.x, 8}, 0,
                     withAlpha(selectionColor, static_cast<unsigned>(40 + 200 * left)));
    }
    m_particles.paint(painter, state);
    paintHint(painter, state);
    m_actors.paint(painter, state, blend, m_reduced);
    m_changed.add(m_overlaid);
    return m_frame;
}

void GameRenderer::repairLayer(const GameState& state)
{
    const Board& board = state.board;
    for (const Rect& area : m_decorations.takeChanges(board))
        m_stale.push_back(area);
    if (m_stale.size() > maxRepairs)
        m_stale = {state.settings().field()};
    for (const Rect& area : m_stale) {
        const PixelRect pixels = m_view.pixelsOf(area) & m_layer.rect();
        copyPixels(m_backdrop.view(), m_layer.view(), pixels);
        m_overlaid.mark(pixels);
        LevelPainter painter(m_layer.view(), m_view, pixels, &m_textures);
        if (pixels != m_layer.rect()) {
            for (const BodyId body : stillBodiesNear(board, painter.visibleArea()))
                paintBody(painter, board, body, board.pose(body));
            continue;
        }
        auto nextMoving = m_moving.begin();
        for (std::size_t i = 0; i < board.world().bodyCount(); ++i) {
            const auto body = static_cast<BodyId>(i);
            if (nextMoving != m_moving.end() && *nextMoving == body)
                ++nextMoving;
            else if (isInPlay(board, body))
                paintBody(painter, board, body, board.pose(body));
        }
    }
    m_stale.clear();
}

/// Returns those that are in play, in the order in which they are drawn.
std::vector<BodyId> GameRenderer::stillBodiesNear(const Board& board, const Rect& area) const
{
    std::vector<BodyId> bodies = board.world().bodiesNear(area);
    if (!m_decorations.isEmpty()) {
        std::ranges::copy(m_decorations.stillNear(area), std::back_inserter(bodies));
        std::sort(bodies.begin(), bodies.end());
    }
    std::erase_if(bodies, [&](BodyId body) {
        return board.world().mobility(body) != Mobility::Fixed || !isInPlay(board, body);
    });
    return bodies;
}

/// Returns those that are in play, `lag` seconds before the last step, in the order in which they are drawn.
std::vector<GameRenderer::Placed> GameRenderer::movingBodiesAt(const GameState& state, double lag) const
{
    const Board& board = state.board;
    const auto motion =
        m_decorations.moving().empty() ? std::nullopt : std::optional(Decorations::motionAt(state, lag));
    std::vector<Placed> placed;
    for (const BodyId body : m_moving) {
        if (!isInPlay(board, body))
            continue;
        if (motion && board.object(body).isDecoration()) {
            placed.push_back({body, motion->poseOf(board.object(body))});
            continue;
        }
        const Placement now = board.world().placement(body);
        const Vec2 axis =
            Rotation::degrees(-now.spin * lag * 180 / std::numbers::pi)(now.pose.rotation({1, 0}));
        placed.push_back({body, {now.pose.position - now.velocity * lag, {axis.x, axis.y}}});
    }
    return placed;
}

void GameRenderer::paintBody(LevelPainter& painter, const Board& board, BodyId body, const Pose& pose,
                             unsigned opacity) const
{
    const Object& object = board.object(body);
    if (const Board::Condition condition = board.condition(body); !condition.concealed)
        painter.object(object, {.pose = pose,
                                .hitsLeft = condition.hitsLeft,
                                .opacity = opacity,
                                .showsDrop = board.settings().showDrops,
                                .badge = m_badges.of(board.groups(), indexOf(body), object)});
}

/// What is about to appear shows faintly, and more clearly as its time comes.
void GameRenderer::paintWarnings(LevelPainter& painter, const GameState& state) const
{
    constexpr Step warningSteps = 2 * stepsPerSecond;
    const Board& board = state.board;
    std::set<GroupId> shown;
    for (const auto& [due, index] : state.triggers.pending()) {
        if (due > state.step + warningSteps)
            break;
        const Trigger& trigger = state.trigger(index);
        if (trigger.action != TriggerAction::Appear && trigger.action != TriggerAction::Toggle)
            continue;
        const GroupNode& target = board.groups().at(trigger.target);
        if (board.groupStates().of(target).present || !board.groupStates().isInPlay(target.outer) ||
            !shown.insert(target.id).second)
            continue;
        const double nearness = 1 - static_cast<double>(due - state.step) / warningSteps;
        const double pulse = m_reduced ? 0 : Rotation::degrees(6 * (due - state.step)).cos;
        for (const std::size_t member : target.members) {
            const auto body = static_cast<BodyId>(member);
            bool comesWithIt = !board.condition(body).gone || board.object(body).isDecoration();
            for (const GroupNode* group = board.groups().of(board.object(body)); group != &target;
                 group = group->outer)
                comesWithIt = comesWithIt && board.groupStates().of(*group).present;
            if (comesWithIt)
                paintBody(painter, board, body, board.pose(body),
                          static_cast<unsigned>(45 + 45 * nearness + 25 * pulse));
        }
    }
}

/// What moves is painted over all that stands still. That would be wrong for a cloud that drifts behind the
/// bricks, and for a brick that passes behind a pillar, so such places are painted anew in the right order.
void GameRenderer::paintMovingBodies(LevelPainter& painter, const GameState& state, double lag)
{
    const Board& board = state.board;
    const std::vector<Placed> moving = movingBodiesAt(state, lag);
    std::vector<Rect> bounds;
    DirtyTiles covered(m_decorations.isEmpty() ? PixelSize() : m_frame.size());
    for (const auto& [body, pose] : moving) {
        if (!m_decorations.isEmpty() &&
            isCovered(board, body, bounds.emplace_back(board.object(body).shape.bounds(pose))))
            covered.mark(m_view.pixelsOf(bounds.back()) & m_frame.rect());
        else
            paintBody(painter, board, body, pose);
    }
    for (const PixelRect& pixels : covered.rects()) {
        copyPixels(m_backdrop.view(), m_frame.view(), pixels);
        m_overlaid.mark(pixels);
        LevelPainter part(m_frame.view(), m_view, pixels, &m_textures);
        std::vector<Placed> shown;
        for (const BodyId body : stillBodiesNear(board, part.visibleArea()))
            shown.push_back({body, board.pose(body)});
        for (std::size_t i = 0; i < moving.size(); ++i) {
            if (bounds[i].meets(part.visibleArea()))
                shown.push_back(moving[i]);
        }
        std::ranges::sort(shown, {}, &Placed::body);
        for (const auto& [body, pose] : shown)
            paintBody(part, board, body, pose);
    }
}

/// Returns whether something still is drawn after it and near it, where either of the two is a decoration.
bool GameRenderer::isCovered(const Board& board, BodyId mover, const Rect& bounds) const
{
    const std::vector<BodyId> near =
        board.object(mover).isDecoration() ? stillBodiesNear(board, bounds) : m_decorations.stillNear(bounds);
    return !near.empty() && near.back() > mover;
}

} // namespace bw
