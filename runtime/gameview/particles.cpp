#include "gameview/particles.h"

#include "gameview/combo_heat.h"
#include "wording/game_words.h"

namespace bw {
namespace {

constexpr std::size_t maxShards = 1200;
constexpr std::size_t maxFlashes = 200;
constexpr std::size_t maxRings = 40;
constexpr std::size_t maxCaptions = 14;
constexpr double flashSeconds = 0.16;
constexpr double ringSeconds = 0.38;
constexpr double captionSeconds = 0.95;
constexpr double alarmSeconds = 0.9;
constexpr double gravity = 520; // px/s²

unsigned alphaOf(double share)
{
    return static_cast<unsigned>(255 * std::clamp(share, 0.0, 1.0));
}

Rgb shardColorOf(const Object* object)
{
    if (!object)
        return white;
    return object->image() ? textureOf(object->image())->meanColor : opaque(object->color());
}

template <class Items>
void age(Items& items, double seconds)
{
    for (auto& item : items)
        item.life -= seconds;
    std::erase_if(items, [](const auto& item) { return item.life <= 0; });
}

} // namespace

void Particles::react(const GameState& state)
{
    const double radius = state.settings().ballRadius;
    m_signs.react(state);
    for (const Event& event : state.events) {
        const Object* object = isAdded(event.body) ? &state.board.object(event.body) : nullptr;
        const Rgb color = shardColorOf(object);
        const Vec2 size = object ? object->shape.size() : Vec2{};
        const Vec2 contact = event.position - event.normal * radius;
        switch (event.type) {
        case EventType::BrickDestroyed:
            shatter(state, size, event.position, color);
            break;
        case EventType::BrickExploded:
            ring(event.position, 1.5 * std::max(size.x, size.y), 0xffffa040);
            scatter(event.position, size, 6, 0xffffe080, 240);
            break;
        case EventType::BrickDamaged:
        case EventType::BumperHit:
        case EventType::CrateHit:
            scatter(contact, {}, 3, color, 80);
            [[fallthrough]];
        case EventType::Appeared:
        case EventType::BrickHealed:
        case EventType::BrickGrown:
        case EventType::BrickRevealed:
            if (!m_reduced && m_flashes.size() < maxFlashes)
                m_flashes.push_back({event.body, flashSeconds});
            break;
        case EventType::Vanished:
            scatter(event.position, size, 8, color, 40);
            break;
        case EventType::PaddleHit:
            scatter(contact, {}, 3, selectionColor, 70);
            break;
        case EventType::PickupCollected:
        case EventType::Teleported:
            ring(event.position, 4 * radius, color);
            break;
        case EventType::DropCaught:
            ring(event.position, 46, mixed(colorOf(info(event.powerUp).nature), white, 80));
            if (event.points == 0)
                caption(event.position - Vec2{0, 26}, nameOfPowerUp(event.powerUp),
                        mixed(colorOf(info(event.powerUp).nature), white, 150));
            break;
        case EventType::BallNudged:
        case EventType::BallReturned:
            ring(event.position, 6 * radius, white);
            caption(event.position,
                    event.type == EventType::BallNudged ? translate("Sparks", "Nudge")
                                                        : translate("Sparks", "Back to the paddle"),
                    white);
            break;
        case EventType::LifeLost:
            ring(event.position, 70, 0xffff6a5a);
            scatter(state.paddle.centre, {2 * state.paddle.halfWidth, paddleThickness}, 26, paddleColor, 200);
            m_alarm = m_reduced ? 0 : alarmSeconds;
            if (const int lives = state.scoreboard.lives(); lives > 0)
                caption(scaled(state.settings().size, {0.5, 0.66}),
                        lives == 1 ? translate("Sparks", "Last life!")
                                   : filled(translate("Sparks", "%1 lives left"), {numberText(lives)}),
                        0xffff9a8a, 2.4);
            break;
        case EventType::BallLost:
            scatter(state.settings().field().nearest(event.position), {}, 16, 0xffff6a5a, 190);
            break;
        default:
            break;
        }
        if (event.points > 0 && m_captions.size() < maxCaptions)
            caption(event.position - Vec2{0, event.type == EventType::DropCaught ? 26.0 : 0},
                    numberText(event.points), gold, 1 + 0.5 * comboHeat(state.scoreboard));
    }
    followCombo(state);
    if (state.outcome == Outcome::Cleared)
        celebrate(state.settings().size);
}

void Particles::shatter(const GameState& state, Vec2 size, Vec2 place, Rgb color)
{
    const double heat = comboHeat(state.scoreboard);
    scatter(place, size, 9 + static_cast<int>(9 * heat), color, 110 + 110 * heat);
    if (heat > 0)
        ring(place, std::min(size.x, size.y) * (0.8 + 1.2 * heat), comboColor(state));
}

void Particles::followCombo(const GameState& state)
{
    const int multiplier = state.scoreboard.multiplier();
    const auto broken = std::ranges::find(state.events, EventType::BrickDestroyed, &Event::type);
    if (multiplier > m_multiplier && broken != state.events.end())
        caption(broken->position + Vec2{0, 30}, "×" + numberText(multiplier),
                mixed(comboColor(state), white, 40), 1.6 + comboHeat(state.scoreboard));
    m_multiplier = multiplier;
}

void Particles::celebrate(Vec2 fieldSize)
{
    for (const Rgb color : {gold, selectionColor, 0xffff6482, 0xff6fdc8c, 0xffd58aff, 0xffff9550}) {
        const Vec2 place = scaled(fieldSize, {m_random.between(0.15, 0.85), m_random.between(0.15, 0.5)});
        const std::size_t before = m_shards.size();
        scatter(place, {14, 14}, 40, color, 230);
        for (Shard& shard : std::span(m_shards).subspan(before))
            shard.life *= 2;
        ring(place, 60, color);
    }
}

void Particles::scatter(Vec2 centre, Vec2 area, int count, Rgb color, double speed)
{
    for (int i = 0; i < count && !m_reduced && m_shards.size() < maxShards; ++i) {
        const Vec2 place{m_random.between(-0.4, 0.4) * area.x, m_random.between(-0.4, 0.4) * area.y};
        const double angle = m_random.between(0, 360);
        const Vec2 velocity = heading(angle) * (speed * m_random.between(0.3, 1)) + place * 2 - Vec2{0, 40};
        const double size =
            area == Vec2{} ? 2.2 : std::min(std::min(area.x, area.y) * m_random.between(0.14, 0.36), 10.0);
        m_shards.push_back({centre + place, velocity, angle, size, mixed(color, white, m_random.below(90)),
                            m_random.between(0.35, 0.7)});
    }
}

void Particles::ring(Vec2 centre, double radius, Rgb color)
{
    if (!m_reduced && m_rings.size() < maxRings)
        m_rings.push_back({centre, radius, color, ringSeconds});
}

void Particles::caption(Vec2 position, const std::string& text, Rgb color, double size)
{
    constexpr Vec2 room{70, 13}; // px
    const auto covers = [&](const Caption& other) {
        return Rect::around(other.position, room).grown(-0.5).contains(position);
    };
    // Scores may crowd each other, but a power-up's name must be read.
    while (color != gold && std::ranges::any_of(m_captions, covers))
        position.y -= room.y;
    if (m_captions.size() < 2 * maxCaptions)
        m_captions.push_back({position, text, color, captionSeconds, size});
}

void Particles::advance(double seconds)
{
    for (Shard& shard : m_shards) {
        shard.velocity.y += gravity * seconds;
        shard.position += shard.velocity * seconds;
        shard.angle += shard.velocity.x * 6 * seconds;
    }
    for (Caption& text : m_captions)
        text.position.y -= m_reduced ? 0 : 30 * seconds;
    age(m_shards, seconds);
    age(m_flashes, seconds);
    age(m_rings, seconds);
    age(m_captions, seconds);
    m_signs.advance(seconds);
    m_alarm = std::max(m_alarm - seconds, 0.0);
}

void Particles::paint(LevelPainter& painter, const GameState& state) const
{
    const Rect field = state.settings().field();
    if (m_alarm > 0)
        painter.box({{0, field.max.y / 2}, field.max}, 0x00ff2840,
                    withAlpha(0xffff2840, alphaOf(0.55 * m_alarm / alarmSeconds)));
    for (const Flash& flash : m_flashes) {
        if (state.board.world().exists(flash.body))
            painter.silhouette(state.board.figure(flash.body),
                               withAlpha(white, alphaOf(0.7 * flash.life / flashSeconds)));
    }
    for (const Shard& shard : m_shards)
        painter.spot({shard.position, Rotation::degrees(shard.angle)}, {shard.size * 1.4, shard.size}, 0,
                     withAlpha(shard.color, alphaOf(shard.life * 4)));
    for (const Ring& wave : m_rings) {
        const double left = wave.life / ringSeconds;
        painter.ring(wave.centre, wave.radius * (1 - 0.8 * left * left), 0.5 + 3 * left,
                     withAlpha(wave.color, alphaOf(left)));
    }
    m_signs.paint(painter, state, m_reduced);
    paintCaptions(painter, field);
}

void Particles::paintCaptions(LevelPainter& painter, const Rect& field) const
{
    const double scale = painter.view().scale;
    const double height = field.size().y * scale;
    const double usualPixels = std::clamp(10.5 * scale, height / 60 + 2, height / 30 + 2);
    for (const Caption& floating : m_captions) {
        const TextStyle style{static_cast<int>(usualPixels * floating.size), true};
        const Vec2 middle =
            floating.position +
            field.moveInside(Rect::around(floating.position, painter.sizeOf(floating.text, style) / 2));
        const unsigned alpha = alphaOf(floating.life * 3);
        const double edge = std::max(std::round(style.pixels / 14.0), 1.0) /
                            scale; // It keeps the text readable on bright art.
        for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            painter.text(floating.text, style, middle + corner * edge, anchor::centre,
                         withAlpha(night, alpha * alpha / 320));
        painter.text(floating.text, style, middle, anchor::centre, withAlpha(floating.color, alpha));
    }
}

} // namespace bw
