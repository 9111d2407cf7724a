#include "controller/trails.h"

#include <QLineF>

#include <map>

namespace bw {

Trails findTrails(const Replay& replay, TaskControl& control)
{
    constexpr std::size_t mostPoints = 4000;
    struct Course {
        std::size_t way;
        Vec2 direction;
    };
    Trails trails;
    std::map<BallId, Course> courses;
    std::size_t points = 0;
    Game game(replay.level, replay.start);
    while (stepAsRecorded(game, replay)) {
        control.check();
        for (const Event& event : game.events()) {
            if (event.type == EventType::BallLost)
                trails.losses.push_back(replay.level->settings.field().nearest(event.position));
        }
        for (const Ball& ball : game.state().balls) {
            if (points > mostPoints)
                break;
            const QPointF here(ball.flight.position().x, ball.flight.position().y);
            const Vec2 direction = ball.flight.direction();
            const auto course = courses.find(ball.id);
            const double longestStep = 2 * ball.flight.stride() + paddleThickness; // A portal jumps further.
            if (course == courses.end() ||
                QLineF(trails.ways[course->second.way].back(), here).length() > longestStep) {
                courses[ball.id] = {trails.ways.size(), direction};
                trails.ways.push_back({here, here});
            } else if (std::exchange(course->second.direction, direction) == direction) {
                trails.ways[course->second.way].back() = here;
            } else {
                trails.ways[course->second.way] << here << here;
                ++points;
            }
        }
    }
    return trails;
}

} // namespace bw
