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

QSize GameRenderer::sizeWithin(const LevelSettings& settings, QSize room)
{
    return QSizeF(settings.size.x, settings.size.y)
        .scaled(room, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({1, 1});
}

void GameRenderer::start(const GameState& state, QSize size)
{
    const LevelSettings& settings = state.settings();
    m_view = {std::max(size.width() / settings.size.x, size.height() / settings.size.y), {}};
    for (QImage* image : {&m_backdrop, &m_layer, &m_frame})
        *image = QImage(size, QImage::Format_RGB32);
    m_overlaid = DirtyTiles(size);
    LevelPainter painter(m_backdrop, m_view, m_backdrop.rect());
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

const QImage& GameRenderer::paint(const GameState& state, QSize room, double blend)
{
    const LevelSettings& settings = state.settings();
    // The size that was painted last must give itself again, although it was rounded.
    if (room != m_frame.size() && sizeWithin(settings, room) != m_frame.size())
        start(state, sizeWithin(settings, room));
    repairLayer(state);
    for (const QRect& pixels : m_overlaid.rects())
        copyPixels(m_layer, m_frame, pixels);
    m_changed = m_overlaid;
    m_overlaid.clear();

    LevelPainter painter(m_frame, m_view, m_frame.rect());
    painter.track(m_overlaid);
    if (state.effects.has(PowerUp::Darkness)) {
        painter.fill(0xff05060c);
    } else {
        paintWarnings(painter, state);
        paintMovingBodies(painter, state, (1 - blend) * stepSeconds);
    }
    if (state.effects.has(PowerUp::Floor)) {
        const double left = std::min((state.effects.end(PowerUp::Floor) - state.step) * stepSeconds, 1.0);
        painter.spot({{settings.size.x / 2, settings.size.y}, {}}, {settings.size.x, 8}, 0,
                     withAlpha(selectionColor, static_cast<unsigned>(40 + 200 * left)));
    }
    m_particles.paint(painter, state);
    m_actors.paint(painter, state, blend, m_reduced);
    paintHint(painter, state);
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
        const QRect pixels = m_view.pixelsOf(area) & m_layer.rect();
        copyPixels(m_backdrop, m_layer, pixels);
        m_overlaid.mark(pixels);
        LevelPainter painter(m_layer, m_view, pixels);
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

Pose GameRenderer::poseAt(const Board& board, BodyId body, const Moment& moment)
{
    if (moment.decorations && board.object(body).isDecoration())
        return moment.decorations->poseOf(board.object(body));
    if (board.world().mobility(body) == Mobility::Fixed)
        return board.pose(body);
    const Placement now = board.world().placement(body);
    const Vec2 axis =
        Rotation::degrees(-now.spin * moment.lag * 180 / std::numbers::pi)(now.pose.rotation({1, 0}));
    return {now.pose.position - now.velocity * moment.lag, {axis.x, axis.y}};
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

void GameRenderer::paintMovingBodies(LevelPainter& painter, const GameState& state, double lag)
{
    const Board& board = state.board;
    Moment moment{lag, {}};
    if (!m_decorations.moving().empty())
        moment.decorations.emplace(Decorations::motionAt(state, lag));
    for (const BodyId body : m_moving) {
        if (isInPlay(board, body))
            paintBody(painter, board, body, poseAt(board, body, moment));
    }
    if (m_decorations.isEmpty())
        return;
    for (const BodyId body : m_moving) {
        if (isInPlay(board, body))
            restoreOrderAround(body, board, moment);
    }
}

/// What moves has been painted over all that stands still. That is wrong for a cloud that drifts behind the
/// bricks, and for a brick that passes behind a pillar, so such a place is painted anew.
void GameRenderer::restoreOrderAround(BodyId mover, const Board& board, const Moment& moment)
{
    const Object& object = board.object(mover);
    const QRect pixels = m_view.pixelsOf(object.shape.bounds(poseAt(board, mover, moment))) & m_frame.rect();
    if (pixels.isEmpty())
        return;
    LevelPainter painter(m_frame, m_view, pixels);
    const Rect& area = painter.visibleArea();
    std::vector<BodyId> bodies = stillBodiesNear(board, area);
    const auto covers = [&](BodyId other) {
        return other > mover && (object.isDecoration() || board.object(other).isDecoration());
    };
    if (std::none_of(bodies.begin(), bodies.end(), covers))
        return;
    std::ranges::copy_if(board.world().bodiesNear(area), std::back_inserter(bodies),
                         [&](BodyId body) { return board.world().mobility(body) != Mobility::Fixed; });
    std::ranges::copy(m_decorations.moving(), std::back_inserter(bodies));
    std::sort(bodies.begin(), bodies.end());
    copyPixels(m_backdrop, m_frame, pixels);
    m_overlaid.mark(pixels);
    for (const BodyId body : bodies) {
        if (isInPlay(board, body))
            paintBody(painter, board, body, poseAt(board, body, moment));
    }
}

} // namespace bw
