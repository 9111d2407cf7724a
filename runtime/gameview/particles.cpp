#include "gameview/particles.h"

#include "wording/labels.h"

#include <QCoreApplication>
#include <QLocale>

namespace bw {
namespace {

constexpr std::size_t maxShards = 1200;
constexpr std::size_t maxFlashes = 200;
constexpr std::size_t maxRings = 40;
constexpr std::size_t maxCaptions = 14;
constexpr double flashSeconds = 0.16;
constexpr double ringSeconds = 0.38;
constexpr double captionSeconds = 0.95;
constexpr double gravity = 520; // px/s²

unsigned alphaOf(double share)
{
    return static_cast<unsigned>(255 * std::clamp(share, 0.0, 1.0));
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
        const QRgb color = object ? opaque(object->color()) : white;
        const Vec2 size = object ? object->shape.size() : Vec2{};
        const Vec2 contact = event.position - event.normal * radius;
        switch (event.type) {
        case EventType::BrickDestroyed:
            scatter(event.position, size, 9, color, 110);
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
                caption(event.position - Vec2{0, 26}, label(event.powerUp).name,
                        mixed(colorOf(info(event.powerUp).nature), white, 150));
            break;
        case EventType::BallNudged:
        case EventType::BallReturned:
            ring(event.position, 6 * radius, white);
            caption(event.position,
                    event.type == EventType::BallNudged
                        ? QCoreApplication::translate("Sparks", "Nudge")
                        : QCoreApplication::translate("Sparks", "Back to the paddle"),
                    white);
            break;
        case EventType::LifeLost:
            ring(event.position, 70, 0xffff6a5a);
            if (const int lives = state.scoreboard.lives(); lives > 0)
                caption(event.position - Vec2{0, 44},
                        lives == 1 ? QCoreApplication::translate("Sparks", "Last life!")
                                   : QCoreApplication::translate("Sparks", "%1 lives left").arg(lives),
                        0xffff9a8a);
            break;
        case EventType::BallLost:
            scatter(state.settings().field().nearest(event.position), {}, 16, 0xffff6a5a, 190);
            break;
        default:
            break;
        }
        if (event.points > 0 && m_captions.size() < maxCaptions)
            caption(event.position - Vec2{0, event.type == EventType::DropCaught ? 26.0 : 0},
                    QLocale().toString(event.points), gold);
    }
    if (state.outcome == Outcome::Cleared)
        celebrate(state.settings().size);
}

void Particles::celebrate(Vec2 fieldSize)
{
    for (const QRgb color : {gold, selectionColor, 0xffff6482, 0xff6fdc8c, 0xffd58aff, 0xffff9550}) {
        const Vec2 place = scaled(fieldSize, {m_random.between(0.15, 0.85), m_random.between(0.15, 0.5)});
        const std::size_t before = m_shards.size();
        scatter(place, {14, 14}, 40, color, 230);
        for (Shard& shard : std::span(m_shards).subspan(before))
            shard.life *= 2;
        ring(place, 60, color);
    }
}

void Particles::scatter(Vec2 centre, Vec2 area, int count, QRgb color, double speed)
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

void Particles::ring(Vec2 centre, double radius, QRgb color)
{
    if (!m_reduced && m_rings.size() < maxRings)
        m_rings.push_back({centre, radius, color, ringSeconds});
}

void Particles::caption(Vec2 position, const QString& text, QRgb color)
{
    constexpr Vec2 room{70, 13}; // px
    const auto covers = [&](const Caption& other) {
        return Rect::around(other.position, room).grown(-0.5).contains(position);
    };
    // Scores may crowd each other, but a power-up's name must be read.
    while (color != gold && std::ranges::any_of(m_captions, covers))
        position.y -= room.y;
    if (m_captions.size() < 2 * maxCaptions)
        m_captions.push_back({position, text, color, captionSeconds});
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
}

void Particles::paint(LevelPainter& painter, const GameState& state, double scale) const
{
    for (const Flash& flash : m_flashes) {
        if (state.board.world().exists(flash.body))
            painter.painter().fillPath(
                outlineOf(state.board.figure(flash.body)),
                QColor::fromRgba(withAlpha(white, alphaOf(0.7 * flash.life / flashSeconds))));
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
    if (m_captions.empty())
        return;
    // Captions are drawn in the image's pixels, so that text stays readable on a huge field and the glyph
    // cache serves it.
    QPainter& text = painter.painter();
    text.save();
    const QTransform toImage = text.transform();
    const QRectF field = toImage.mapRect(toQt(state.settings().field()));
    text.resetTransform();
    QFont font = text.font();
    font.setPixelSize(
        static_cast<int>(std::clamp(10 * scale, field.height() / 60 + 2, field.height() / 30 + 2)));
    font.setBold(true);
    text.setFont(font);
    for (const Caption& floating : m_captions) {
        const double width = text.fontMetrics().horizontalAdvance(floating.text);
        QPointF start = toImage.map(toQt(floating.position)) - QPointF(width / 2, 0);
        start = {std::round(std::max(std::min(start.x(), field.right() - width), field.left())),
                 std::round(std::max(start.y(), field.top() + font.pixelSize()))};
        const unsigned alpha = alphaOf(floating.life * 3);
        text.setPen(QColor::fromRgba(withAlpha(night, alpha * 3 / 4)));
        text.drawText(start + QPointF(1, 1), floating.text);
        text.setPen(QColor::fromRgba(withAlpha(floating.color, alpha)));
        text.drawText(start, floating.text);
    }
    text.restore();
}

} // namespace bw
