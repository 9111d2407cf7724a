#include "gameview/game_renderer.h"

#include "game/ball_rules.h"

#include <cstring>
#include <numbers>
#include <set>

namespace bw {
namespace {

constexpr std::size_t trailSteps = 14;
constexpr std::size_t maxRepairs = 4000; // Past this, the whole layer is quicker.

bool changesLooks(EventType type)
{
    using enum EventType;
    return type == BrickDamaged || type == BrickDestroyed || type == BrickHealed || type == BrickGrown ||
           type == BrickRevealed || type == PickupCollected || type == Appeared || type == Vanished;
}

void copyPixels(const QImage& from, QImage& to, const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::memcpy(to.scanLine(y) + 4 * area.left(), from.constScanLine(y) + 4 * area.left(),
                    4 * static_cast<std::size_t>(area.width()));
}

QRgb ballColor(const Effects& effects)
{
    return effects.has(PowerUp::Energy)      ? 0xff58e8ff
           : effects.has(PowerUp::Explosive) ? 0xffff8a30
           : effects.has(PowerUp::Weak)      ? 0xff8a8f9c
           : effects.has(PowerUp::Chaos)     ? 0xffd58aff
                                             : white;
}

void paintAimLine(LevelPainter& painter, const GameState& state, Vec2 from, Vec2 direction)
{
    const double radius = state.settings().ballRadius;
    const Ray ray(from, direction);
    const double length = std::min(state.board.world().sweepFixed(ray, radius, {{}, true}).distance,
                                   state.settings().size.y * 0.45);
    const double pitch = std::max(2 * radius, length / 40);
    for (int dot = 1; dot * pitch < length; ++dot)
        painter.spot({ray.at(dot * pitch), {}}, Vec2{0.5, 0.5} * radius, radius,
                     withAlpha(white, static_cast<unsigned>(190 - 150 * dot * pitch / length)));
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
    m_paddleBefore = std::exchange(m_paddleNow, state.paddle.centre.x);
    if (!state.events.empty()) {
        std::map<BallId, std::deque<Vec2>> flying;
        for (const Ball& ball : state.balls)
            flying.insert(m_trails.extract(ball.id));
        m_trails = std::move(flying);
    }
    for (const Ball& ball : state.balls) {
        std::deque<Vec2>& trail = m_trails[ball.id];
        const Vec2 position = ball.flight.position();
        if (!trail.empty() && length(position - trail.front()) >
                                  2 * ball.flight.stride() + paddleThickness) // The ball took a portal.
            trail.clear();
        trail.push_front(position);
        if (trail.size() > trailSteps)
            trail.pop_back();
    }
}

const QImage& GameRenderer::paint(const GameState& state, QSize size, double blend)
{
    const LevelSettings& settings = state.settings();
    size = QSizeF(settings.size.x, settings.size.y)
               .scaled(size, Qt::KeepAspectRatio)
               .toSize()
               .expandedTo({1, 1});
    const bool resized = m_frame.size() != size;
    if (resized) {
        m_view = {std::max(size.width() / settings.size.x, size.height() / settings.size.y), {}};
        for (QImage* image : {&m_backdrop, &m_layer, &m_frame})
            *image = QImage(size, QImage::Format_RGB32);
        LevelPainter(m_backdrop, m_view, m_backdrop.rect()).field(settings, Backdrop::Scenic);
        m_badges = Badges(state.board.level()->logic, state.board.groups());
        m_moving.clear();
        for (std::size_t i = 0; i < state.board.world().bodyCount(); ++i) {
            if (state.board.world().mobility(static_cast<BodyId>(i)) != Mobility::Fixed)
                m_moving.push_back(static_cast<BodyId>(i));
        }
    }
    if (resized || m_stale.size() > maxRepairs)
        m_stale = {settings.field()};
    for (const Rect& area : std::exchange(m_stale, {}))
        paintLayer(state, m_view.pixelsOf(area) & m_layer.rect());

    const bool dark = state.effects.has(PowerUp::Darkness);
    copyPixels(m_layer, m_frame, dark ? QRect() : m_frame.rect());
    LevelPainter painter(m_frame, m_view, m_frame.rect());
    const double lag = (1 - blend) * stepSeconds;
    if (dark) {
        painter.fill(0xff05060c);
    } else {
        paintWarnings(painter, state);
        paintMovingBodies(painter, state, lag);
    }
    if (state.effects.has(PowerUp::Floor)) {
        const double left = std::min((state.effects.end(PowerUp::Floor) - state.step) * stepSeconds, 1.0);
        painter.spot({{settings.size.x / 2, settings.size.y}, {}}, {settings.size.x, 8}, 0,
                     withAlpha(selectionColor, static_cast<unsigned>(40 + 200 * left)));
    }
    m_particles.paint(painter, state, m_view.scale);
    for (const Vec2 shot : state.shots)
        painter.spot({shot + Vec2{0, 5 + settings.size.y * lag}, {}}, {3, 12}, 2, 0xffffe27a);
    for (const Drop& drop : state.drops)
        painter.drop(drop.powerUp, drop.position - Vec2{0, state.settings().dropSpeed() * lag}, dropSize);
    paintPaddle(painter, state, blend);
    paintBalls(painter, state, blend);
    return m_frame;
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
            bool comesWithIt = !board.condition(body).gone;
            for (const GroupNode* group = board.groups().of(board.object(body)); group != &target;
                 group = group->outer)
                comesWithIt = comesWithIt && board.groupStates().of(*group).present;
            if (comesWithIt)
                paintBody(painter, board, body, board.pose(body),
                          static_cast<unsigned>(45 + 45 * nearness + 25 * pulse));
        }
    }
}

void GameRenderer::paintLayer(const GameState& state, const QRect& pixels)
{
    copyPixels(m_backdrop, m_layer, pixels);
    LevelPainter painter(m_layer, m_view, pixels);
    const Board& board = state.board;
    const auto paintStill = [&](BodyId body) {
        if (board.world().exists(body) && board.world().mobility(body) == Mobility::Fixed)
            paintBody(painter, board, body, board.pose(body));
    };
    if (pixels == m_layer.rect()) {
        for (std::size_t i = 0; i < board.world().bodyCount(); ++i)
            paintStill(static_cast<BodyId>(i));
    } else {
        for (const BodyId body : board.world().bodiesNear(painter.visibleArea()))
            paintStill(body);
    }
}

void GameRenderer::paintMovingBodies(LevelPainter& painter, const GameState& state, double lag) const
{
    const World& world = state.board.world();
    for (const BodyId body : m_moving) {
        if (!world.exists(body))
            continue;
        const Placement now = world.placement(body);
        const Vec2 axis =
            Rotation::degrees(-now.spin * lag * 180 / std::numbers::pi)(now.pose.rotation({1, 0}));
        paintBody(painter, state.board, body, {now.pose.position - now.velocity * lag, {axis.x, axis.y}});
    }
}

void GameRenderer::paintPaddle(LevelPainter& painter, const GameState& state, double blend) const
{
    const Paddle& paddle = state.paddle;
    const Vec2 shift{(m_paddleBefore.value_or(paddle.centre.x) - paddle.centre.x) * (1 - blend), 0};
    const Effects& effects = state.effects;
    if (effects.has(PowerUp::Gun))
        painter.spot({paddle.centre + shift - Vec2{0, paddle.radius + 1}, {}}, {6, 10}, 1.5, 0xffffe27a);
    const QRgb color = effects.has(PowerUp::Freeze)   ? 0xff7fd8ff
                       : effects.has(PowerUp::Sticky) ? 0xff9be86a
                                                      : paddleColor;
    painter.paddle(paddle.centre + shift, 2 * paddle.halfWidth, color, paddle.solid ? 256 : 60);
    for (const HeldBall& ball : state.held) {
        if (state.outcome != Outcome::Playing)
            break;
        paintAimLine(painter, state, state.positionOf(ball) + shift, launchDirection(state, ball));
        painter.ball(state.positionOf(ball) + shift, state.settings().ballRadius, ballColor(effects));
    }
}

void GameRenderer::paintBalls(LevelPainter& painter, const GameState& state, double blend) const
{
    const double radius = state.settings().ballRadius;
    const QRgb color = ballColor(state.effects);
    const QRgb trailColor = color == white ? colorsOf(state.settings().theme).accent : color;
    for (const Ball& ball : state.balls) {
        Vec2 centre = ball.flight.position();
        if (const auto found = m_trails.find(ball.id); found != m_trails.end() && found->second.size() > 1) {
            const std::deque<Vec2>& trail = found->second;
            centre = lerp(trail[1], trail[0], blend);
            for (std::size_t i = trail.size() - 1; i > 1 && !m_reduced; --i) {
                const double fresh = 1 - static_cast<double>(i) / trailSteps;
                painter.spot({lerp(trail[i], trail[i - 1], blend), {}},
                             Vec2{2, 2} * (radius * (0.3 + 0.7 * fresh)), radius,
                             withAlpha(trailColor, static_cast<unsigned>(70 * fresh)));
            }
        }
        painter.ball(centre, radius, color);
    }
}

} // namespace bw
