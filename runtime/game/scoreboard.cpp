#include "game/scoreboard.h"

#include "level/limits.h"

namespace bw {

Scoreboard::Scoreboard(const LevelSettings& settings, const Start& start)
    : m_score(start.score), m_lives(start.lives.value_or(
                                std::clamp(settings.lives + info(start.difficulty).lives, 1, limits::lives))),
      m_percent(info(start.difficulty).scorePercent)
{
}

void Scoreboard::react(Event& event, const Board& board)
{
    int points = 0;
    switch (event.type) {
    case EventType::BrickDestroyed:
        points = board.object(event.body).score() * multiplier();
        ++m_combo;
        break;
    case EventType::BumperHit:
    case EventType::PickupCollected:
        points = board.object(event.body).score();
        break;
    case EventType::DropCaught:
        points = info(event.powerUp).points;
        if (event.powerUp == PowerUp::ExtraLife)
            m_lives = std::min(m_lives + 1, limits::lives);
        break;
    case EventType::LifeLost:
        m_lives = std::max(m_lives - 1, 0);
        [[fallthrough]];
    case EventType::PaddleHit:
    case EventType::BallReturned:
        m_combo = 0;
        return;
    default:
        return;
    }
    event.points = points * m_percent / 100;
    m_score += event.points;
}

} // namespace bw
