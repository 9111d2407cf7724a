#include "gameview/trigger_signs.h"

#include "game/trigger_rules.h"
#include "gameview/notices.h"
#include "wording/game_words.h"

namespace bw {
namespace {

constexpr std::size_t maxSparks = 16;
constexpr std::size_t maxMessages = 3;
constexpr std::size_t longestMessage = 600;
constexpr double flightSeconds = 0.3;
constexpr double sparkSeconds = 0.8;

} // namespace

void TriggerSigns::react(const GameState& state)
{
    for (const Event& event : state.events) {
        if (event.type != EventType::TriggerFired && event.type != EventType::TriggerActed)
            continue;
        const Trigger& trigger = state.trigger(event.trigger);
        if (event.type == EventType::TriggerFired && needsSource(trigger.cause) &&
            needsTarget(trigger.action) && m_sparks.size() < maxSparks)
            m_sparks.push_back(
                {event.position, middleOf(state.board, state.board.groups().at(trigger.target))});
        if (event.type != EventType::TriggerActed || trigger.text.empty())
            continue;
        const std::string text = firstLetters(trigger.text, longestMessage);
        std::erase_if(m_messages, [&](const Message& shown) { return shown.text == text; });
        if (m_messages.size() == maxMessages)
            m_messages.erase(m_messages.begin());
        constexpr double lettersPerSecond = 15;
        const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
        m_messages.push_back({text, 2 + static_cast<double>(letters) / lettersPerSecond});
    }
}

void TriggerSigns::advance(double seconds)
{
    for (Spark& spark : m_sparks)
        spark.age += seconds;
    std::erase_if(m_sparks, [](const Spark& spark) { return spark.age >= sparkSeconds; });
    for (Message& message : m_messages)
        message.life -= seconds;
    std::erase_if(m_messages, [](const Message& message) { return message.life <= 0; });
}

void TriggerSigns::paint(LevelPainter& painter, const GameState& state, bool reducedMotion) const
{
    const double radius = state.settings().ballRadius;
    for (const Spark& spark : m_sparks) {
        const double flown = reducedMotion ? 1 : std::min(spark.age / flightSeconds, 1.0);
        const double left = 1 - spark.age / sparkSeconds;
        const Vec2 head = lerp(spark.from, spark.to, flown);
        const Vec2 along = normalized(spark.to - spark.from);
        const Rgb color = withAlpha(gold, static_cast<unsigned>(230 * left));
        painter.spot({(spark.from + head) / 2, {along.x, along.y}},
                     {length(head - spark.from) + 1, radius / 3}, 0, color);
        if (flown < 1)
            painter.spot({head, {}}, Vec2{1.4, 1.4} * radius, radius, gold);
        else
            painter.ring(head, radius * (reducedMotion ? 4 : 9 - 10 * left + 4 * left * left), 2, color);
    }
    if (!m_messages.empty())
        paintMessages(painter, state.settings().field());
}

void TriggerSigns::paintMessages(LevelPainter& painter, const Rect& field) const
{
    std::string lines;
    double life = 0;
    for (const Message& message : m_messages) {
        lines += message.text + '\n';
        life = std::max(life, message.life);
    }
    paintNotice(painter, field, trimmed(lines), 0.68,
                withAlpha(gold, static_cast<unsigned>(255 * std::min(3 * life, 1.0))));
}

} // namespace bw
