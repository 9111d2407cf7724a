#include "bench/baseline.h"
#include "bench/bench.h"
#include "player/play_widget.h"
#include "player/round_view.h"
#include "support/art.h"
#include "support/levels.h"

#include <QTest>

#include <numeric>

namespace bw::bench {
namespace {

using namespace std::chrono_literals;

constexpr QSize screenSize(1920, 1080);
constexpr int frameCount = 600;

struct FrameTimes {
    double mean;
    double worst; ///< The 99th percentile.
};

FrameTimes timeFrames(const std::function<void()>& frame)
{
    std::vector<double> times(frameCount);
    std::generate(times.begin(), times.end(), [&] { return 1000 * seconds(frame); });
    std::sort(times.begin(), times.end());
    return {std::accumulate(times.begin(), times.end(), 0.0) / frameCount, times[frameCount * 99 / 100]};
}

double underFirstBall(const GameState& state)
{
    return state.balls.empty() ? state.paddle.centre.x : state.balls[0].flight.position().x + 9;
}

FrameTimes ours(const Game& start)
{
    RoundView view;
    view.resize(screenSize);
    view.show();
    view.begin(start);
    view.setRunning(true);
    std::ignore = QTest::qWaitForWindowExposed(&view);
    QTest::keyPress(&view, Qt::Key_Space);
    return timeFrames([&] {
        const QPointF place = view.fromLevel({underFirstBall(view.game()->state()), 0});
        QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&view, &move);
        view.advance(16'666'667ns);
        QCoreApplication::sendPostedEvents();
    });
}

/// Our game behind one item for each brick and ball, with no HUD, trails or sparks.
FrameTimes baseline(Game game)
{
    Baseline usual(*game.state().board.level(), screenSize);
    std::vector<QGraphicsItem*> balls;
    std::ignore = QTest::qWaitForWindowExposed(&usual.view);
    return timeFrames([&] {
        for (int step = 0; step < 2; ++step) {
            game.step(Input::at(underFirstBall(game.state()), true));
            for (const Event& event : game.events()) {
                if (event.type == EventType::BrickDestroyed)
                    delete std::exchange(usual.items[indexOf(event.body)], nullptr);
            }
        }
        while (balls.size() < game.state().balls.size())
            balls.push_back(usual.scene.addEllipse(-6, -6, 12, 12, Qt::NoPen, Qt::black));
        for (std::size_t i = 0; i < game.state().balls.size(); ++i)
            balls[i]->setPos(toQt(game.state().balls[i].flight.position()));
        for (int pass = 0; pass < 3; ++pass) // The scene tells the view, which tells the window.
            QCoreApplication::sendPostedEvents();
    });
}

enum class Looks { Shaded, Pictures, PicturesOverWheel };

Game largeGame(Looks looks = Looks::Shaded)
{
    const Scene scene = blockScene({}, 100, 100, 100, 0, 1);
    Level level = *scene.level;
    Random random(2);
    for (Object& brick : level.objects) {
        brick.type = random.chance(0.3) ? BrickType::Explosive : BrickType::Normal;
        brick.ownColor = Color{random.below(1 << 24)};
    }
    if (looks != Looks::Shaded) {
        std::vector<Asset> pictures(50);
        for (std::size_t i = 0; i < pictures.size(); ++i)
            pictures[i] = test::pictureOf(std::to_string(i), test::noise(256, i));
        for (Object& brick : level.objects)
            brick.setImage(pictures[random.below(pictures.size())]);
        level.settings.background = test::pictureOf("background", test::noise(2000, 1));
        level.settings.ballImage = level.settings.paddleImage = pictures[0];
    }
    if (looks == Looks::PicturesOverWheel) {
        Object wheel = test::place(Kind::Decoration, Shape::circle(level.settings.size.y / 2),
                                   level.settings.field().centre());
        wheel.details.edit().spin = 20;
        level.objects.insert(level.objects.begin(), test::showing(wheel, level.settings.background));
    }
    return Game(test::shared(level), {.balls = scene.balls});
}

} // namespace

void frames()
{
    printHeader({"CPU ms a frame at 1920 × 1080", "Ours", "99th percentile (limit)", "One item each",
                 "Lead (target)"});
    const FrameTimes small = ours(Game(shippedPacks()[2].levels[8], {}));
    printRow({"Grandfather Clock", figure(small.mean), figure(small.worst) + " (8.33)", "", ""});
    const FrameTimes large = ours(largeGame());
    const FrameTimes usual = baseline(largeGame());
    printRow({"10,000 bricks, 30% explosive, 100 balls", figure(large.mean), figure(large.worst) + " (16.7)",
              figure(usual.mean), ratio(usual.mean / large.mean, 5)});
    const FrameTimes pictured = ours(largeGame(Looks::Pictures));
    printRow({"The same, with 50 pictures on them and a background", figure(pictured.mean),
              figure(pictured.worst) + " (16.7)", "", ""});
    const FrameTimes wheeled = ours(largeGame(Looks::PicturesOverWheel));
    printRow({"And a turning picture as high as the field behind them", figure(wheeled.mean),
              figure(wheeled.worst) + " (16.7)", "", ""});

    PlayWidget player;
    player.setPacks(shippedPacks());
    player.show();
    const auto idle = [] {
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
    };
    for (const QString state : {"The menu", "Pause"}) {
        idle();
        printRow(
            {state + ", CPU ms in one second", figure(1000 * seconds(idle, Clock::Process)), "", "", ""});
        player.playTest(largeGame(), {});
        QTest::keyClick(&player, Qt::Key_Escape);
        QTest::qWait(50);
        QTest::keyClick(&player, Qt::Key_P);
    }
}

} // namespace bw::bench
