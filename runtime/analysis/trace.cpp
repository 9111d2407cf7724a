#include "analysis/trace.h"

#include "physics/ball_push.h"

namespace bw {
namespace {

class Tracer {
public:
    Tracer(const Board& board, const Shot& shot, Vec2 start)
        : m_board(board), m_shot(shot), m_ball(start, heading(shot.angle))
    {
        m_trace.strokes.push_back({start});
    }

    Trace run() &&
    {
        for (const BodyId sensor : enterBodiesAround(m_board.world(), m_ball)) {
            if (isFlying())
                follow({.normal = {}, .body = sensor});
        }
        // The ball flies in the game's steps, so that it takes the game's path.
        for (double step = 1; m_seconds < m_shot.seconds && isFlying(); ++step)
            flyUntil(std::min(step * stepSeconds, m_shot.seconds));
        m_trace.end = here();
        m_trace.strokes.back().push_back(m_ball.position());
        return std::move(m_trace);
    }

private:
    bool isFlying() const { return m_trace.reason == TraceEnd::Time; }
    TracePoint here() const { return {m_seconds, m_ball.position(), m_ball.direction() * m_shot.speed}; }

    void flyUntil(double seconds)
    {
        double distance = (seconds - m_seconds) * m_shot.speed;

        // A step has no cap on contacts, which would cost distance; the shot's own limit ends an endless
        // rattle.
        while (const auto impact = m_ball.advance(m_board.world(), nullptr, distance)) {
            m_seconds = std::max(m_seconds, seconds - distance / m_shot.speed);
            meet(*impact);
            if (!isFlying())
                return;
        }
        m_seconds = seconds;
    }

    void meet(const Impact& impact)
    {
        m_trace.strokes.back().push_back(m_ball.position());
        if (impact.body == BodyId::Pit) {
            m_trace.reason = TraceEnd::Floor;
        } else if (++m_contacts > m_shot.maxBounces) {
            m_trace.reason = TraceEnd::TooManyBounces;
        } else {
            follow(impact);
        }
    }

    void follow(const Impact& impact)
    {
        const BallResponse response = m_board.deflect(m_ball, impact, BallType::Plain);
        if (response == BallResponse::Kills)
            m_trace.reason = TraceEnd::Hazard;
        else if (m_board.world().surface(impact.body) != Surface::Sensor)
            m_trace.bounces.push_back(here());
        if (response != BallResponse::Teleports)
            return;
        m_trace.strokes.push_back({m_ball.position()});
        for (const BodyId other : enterBodiesAround(m_board.world(), m_ball)) {
            if (responseOf(m_board.object(other)) == BallResponse::Kills)
                m_trace.reason = TraceEnd::Hazard;
        }
    }

    const Board& m_board;
    const Shot& m_shot;
    Flight m_ball;
    double m_seconds = 0;
    std::size_t m_contacts = 0;
    Trace m_trace{};
};

} // namespace

std::optional<Trace> trace(const Board& board, const Shot& shot)
{
    const auto start = nearestFreePlace(board.world(), shot.from);
    return start ? std::optional(Tracer(board, shot, *start).run()) : std::nullopt;
}

} // namespace bw
