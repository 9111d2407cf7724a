#include "gameview/game_screen.h"
#include "render/blending.h"
#include "render/qt_types.h"
#include "render/scenery.h"
#include "support/art.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

/// What a game looks like: pictures, scenery and the HUD.
class GameArtTest : public QObject {
    Q_OBJECT

    static QImage fieldOf(const GameState& state)
    {
        return toQt(GameRenderer().paint(state, {560, 460}, 1)).copy();
    }

    static QImage sceneryOf(Theme theme, QSize size)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        LevelPainter painter = painterOn(image);
        paintScenery(painter, theme, fromQt(QRectF(image.rect())));
        return image;
    }

    /// Returns the share of the pixels whose brightness differs by more than `tolerance`.
    static double shareApart(const QImage& a, const QImage& b, int tolerance)
    {
        double count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > tolerance ? 1 : 0;
        }
        return count / (a.width() * a.height());
    }

    static QImage wholeOf(const GameScreen& screen)
    {
        QImage image = toQt(screen.surroundings()).copy();
        QPainter(&image).drawImage(toQt(screen.fieldPlace()).topLeft(), toQt(screen.field()));
        return image;
    }

    static void play(Game& game, GameRenderer& renderer, Step until)
    {
        while (game.state().step < until) {
            game.step(game.input());
            renderer.follow(game.state());
        }
    }

private slots:
    void aPictureFillsItsShapeAndTurnsWithIt()
    {
        const Asset two = pictureOf("two", halves(0xffff0000, 0xff0000ff));
        const QImage frame = fieldOf(
            GameState(shared(levelOf({showing(wall({100, 100}, {80, 40}, 90), two),
                                      showing(place(Kind::Bumper, Shape::circle(40), {300, 100}), two)})),
                      {}));
        QCOMPARE(frame.pixel(100, 70), 0xffff0000);
        QCOMPARE(frame.pixel(100, 130), 0xff0000ff);
        QCOMPARE(frame.pixel(270, 100), 0xffff0000);
        QVERIFY(qRed(frame.pixel(264, 64)) < 60); // The corner lies outside the circle.
    }

    void aPictureCoversWhatItsPlainBodyWouldAtAnyTurn()
    {
        const auto blank = textureOf(flatPicture("blank", white));
        for (const double degrees : {0.01, 30.0, 90.0, 135.0, 250.0}) {
            for (const auto& [half, radius] :
                 {std::pair(Vec2{70, 30}, 12.0), {{35, 35}, 35.0}, {{90, 0.3}, 0.1}}) {
                const Pose pose{{40.3, 50.6}, Rotation::degrees(degrees)};
                QImage image(100, 100, QImage::Format_RGB32);
                image.fill(Qt::black);
                Shader(pixelsOf(image), fromQt(image.rect()))
                    .texturedBox({*blank, pose, -half, half * 2}, half, radius);
                for (int i = 0; i < 100 * 100; ++i) {
                    const QPoint pixel(i % 100, i / 100);
                    const Vec2 local = pose.toLocal({pixel.x() + 0.5, pixel.y() + 0.5});
                    const Vec2 beyond =
                        Vec2{std::abs(local.x), std::abs(local.y)} - half + Vec2{radius, radius};
                    const float distance =
                        distanceToRoundedBox(float(beyond.x), float(beyond.y), float(radius));
                    // The last trace of an edge may lie outside the box's bounds.
                    if (distance < 0 || distance > 0.5)
                        VERIFY_NEAR(qGreen(image.pixel(pixel)), 255 * std::clamp(0.5 - distance, 0.0, 1.0),
                                    2);
                }
            }
        }
    }

    void eachHitShowsOnLightAndDarkPictures()
    {
        for (const QRgb color : {0xfff0f0f0, 0xff101010}) {
            GameState state(
                shared(levelOf({showing(brick(3, 3, BrickType::Normal, 3), flatPicture("a", color))})), {});
            QImage before = fieldOf(state).copy(120, 60, 40, 20);
            QCOMPARE(before.pixel(5, 10), color);
            for (int hit = 0; hit < 2; ++hit) {
                --state.board.condition(BodyId{0}).hitsLeft;
                const QImage after = fieldOf(state).copy(120, 60, 40, 20);
                QVERIFY(shareApart(before, after, 25) > 0.02);
                before = after;
            }
        }
    }

    void bricksWithOnePictureStillShowWhatTheyAre()
    {
        QList<QImage> looks;
        for (const auto& [type, hits] : {std::pair(BrickType::Normal, 1),
                                         {BrickType::Normal, 3},
                                         {BrickType::Metal, 1},
                                         {BrickType::Explosive, 1}})
            looks.append(fieldOf(GameState(
                shared(levelOf({showing(brick(3, 3, type, hits), flatPicture("a", 0xffb09060))})), {})));
        for (const QImage& look : std::as_const(looks))
            QCOMPARE(looks.count(look), 1);
    }

    void aBackgroundCanBeDarkened()
    {
        Level level = levelOf({});
        level.settings.background = flatPicture("snow", 0xffffffff);
        QCOMPARE(fieldOf(GameState(shared(level), {})).pixel(50, 50), 0xffffffff);
        level.settings.backgroundShade = 50;
        VERIFY_NEAR(qGray(fieldOf(GameState(shared(level), {})).pixel(50, 50)), 135, 5);
    }

    void theBallAndThePaddleShowTheirPictures()
    {
        Level level = levelOf({brick(0, 0)});
        level.settings.ballImage = flatPicture("ball", 0xffff00ff);
        level.settings.paddleImage = flatPicture("paddle", 0xff00ff00);
        const QImage frame = fieldOf(Game(shared(level), {}).state());
        QCOMPARE(frame.pixel(280, 417), 0xffff00ff);
        QCOMPARE(frame.pixel(255, 430), 0xff00ff00);
    }

    void aMovingDecorationStaysBehindWhatIsDrawnAfterIt()
    {
        Object cloud = showing(place(Kind::Decoration, Shape::box({100, 100}), {40, 70}),
                               flatPicture("cloud", 0xffffffff));
        cloud.details.edit().path = {{300, 0}};
        cloud.details.edit().pathSpeed = 100;
        Game game(shared(levelOf({cloud, showing(brick(3, 3), flatPicture("red", 0xffff0000))})), {});
        GameRenderer renderer;
        renderer.paint(game.state(), {560, 460}, 1);
        play(game, renderer, stepsPerSecond);
        const QImage frame = toQt(renderer.paint(game.state(), {560, 460}, 1)).copy();
        QCOMPARE(frame.pixel(140, 100), 0xffffffff);
        QCOMPARE(frame.pixel(140, 70), 0xffff0000);
        QVERIFY(qGray(frame.pixel(40, 100)) < 100);
    }

    void aDecorationRidesAndVanishesWithItsGroup()
    {
        const auto sign = [](Vec2 position, int group) {
            return inGroup(showing(place(Kind::Decoration, Shape::box({20, 20}), position),
                                   flatPicture("sign", 0xffffff00)),
                           group);
        };
        Level level = levelOf(
            {brick(0, 0), inGroup(wall({100, 200}, {40, 40}), 1), sign({100, 200}, 1), sign({400, 100}, 2)});
        groupOf(level, 1).path = {{300, 0}};
        groupOf(level, 1).moving = false;
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Start, 1, 1);
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Stop, 1, 2);
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Vanish, 2, 1);
        Game game(shared(level), {});
        GameRenderer renderer;
        QCOMPARE(toQt(renderer.paint(game.state(), {560, 460}, 1)).copy().pixel(400, 100), 0xffffff00);
        play(game, renderer, 3 * stepsPerSecond);
        const Vec2 carried = game.state().board.pose(BodyId{1}).position;
        QVERIFY(carried.x > 130);
        VERIFY_NEAR(Decorations::motionAt(game.state(), 0).poseOf(level.objects[2]).position, carried, 1e-6);
        renderer.particles().advance(5);
        const QImage frame = toQt(renderer.paint(game.state(), {560, 460}, 1)).copy();
        QCOMPARE(frame.pixel(toQt(carried).toPoint()), 0xffffff00);
        QVERIFY(frame.pixel(400, 100) != 0xffffff00);
    }

    void sceneryFillsAnyScreenAndNoTwoThemesHaveTheSameShapes()
    {
        std::vector<QImage> pictures;
        for (const Theme theme :
             {Theme::Midnight, Theme::Ocean, Theme::Forest, Theme::Ember, Theme::Dusk, Theme::Slate}) {
            for (const QSize size : {QSize(640, 100), QSize(100, 400)}) {
                const QImage image = sceneryOf(theme, size);
                QCOMPARE(std::ranges::count(std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                                      size.width() * size.height()),
                                            0xffff00ff),
                         0);
            }
            const QImage picture = sceneryOf(theme, {320, 180});
            for (const QImage& other : pictures)
                QVERIFY(shareApart(picture, other, 12) > 0.4);
            pictures.push_back(picture);
        }
    }

    void sceneryThatIsPaintedInStripsHasNoSeams()
    {
        for (const Theme theme :
             {Theme::Midnight, Theme::Ocean, Theme::Forest, Theme::Ember, Theme::Dusk, Theme::Slate}) {
            QImage pieced(400, 225, QImage::Format_RGB32);
            for (int i = 0; i < 25; ++i) {
                LevelPainter painter(pixelsOf(pieced), {}, PixelRect::at(i % 5 * 80, i / 5 * 45, {80, 45}));
                paintScenery(painter, theme, fromQt(QRectF(pieced.rect())));
            }
            QCOMPARE(shareApart(pieced, sceneryOf(theme, pieced.size()), 4), 0.0);
        }
    }

    void aFieldPaintsNothingOutsideItself()
    {
        QImage image(100, 460, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        const QImage before = image.copy();
        for (const double offset : {150, -600}) {
            LevelPainter painter(pixelsOf(image), {1, {offset, 0}}, PixelRect::at(20, 0, {40, 460}));
            paintField(painter, {});
        }
        QCOMPARE(image, before);
    }

    void theHudUsesTheSpareRoomAndNeverCoversTheField()
    {
        for (const Vec2 field : {Vec2{560, 460}, {1600, 460}, {300, 900}}) {
            LevelSettings settings;
            settings.size = field;
            for (const QSize size :
                 {QSize(1920, 1080), QSize(3440, 1440), QSize(800, 600), QSize(390, 844)}) {
                const HudLayout layout = HudLayout::of(settings, fromQt(size));
                QVERIFY(QRect({}, size).contains(toQt(layout.field)));
                for (const PixelRect& panel : layout.panels) {
                    QVERIFY(QRect({}, size).contains(toQt(panel)));
                    QVERIFY((panel & layout.field).isEmpty());
                }
            }
        }
        const HudLayout wide = HudLayout::of({}, {1920, 1080});
        QVERIFY(wide.isBeside);
        QVERIFY(wide.field.height() > 1030);
    }

    void nothingChangesOnTheScreenThatIsNotReported()
    {
        for (const QSize size : {QSize(640, 360), QSize(400, 400)}) {
            Random random(size.width());
            Game game(shared(randomLevel(random, 40)), {.balls = {{{200, 380}, 30}}});
            GameScreen screen;
            QImage shown(size, QImage::Format_RGB32);
            for (int frame = 0; frame < 60; ++frame) {
                for (int step = 0; step < 9; ++step) {
                    game.step(Input::at(9.0 * frame, true));
                    screen.renderer().follow(game.state());
                }
                screen.renderer().particles().advance(0.08);
                const std::vector<PixelRect> changes =
                    screen.paint(game, {"1/2", "Name", frame % 20 < 10 ? "Advice" : ""}, fromQt(size), 1);
                QImage whole = wholeOf(screen);
                for (const PixelRect& pixels : changes)
                    copyPixels(pixelsOf(whole), pixelsOf(shown), pixels);
                QVERIFY2(shown == whole, qPrintable(QString::number(frame)));
            }
        }
    }

    void effectsGrowWithTheComboAndReducedMotionCalmsThem()
    {
        const auto debrisOf = [](int combo, bool reduced) {
            GameState state(shared(levelOf({brick(6, 8)})), {});
            Event broken{EventType::BrickDestroyed, {260, 170}, BodyId{0}};
            GameRenderer renderer;
            renderer.setReducedMotion(reduced);
            for (int i = 0; i < combo; ++i)
                state.scoreboard.react(broken, state.board);
            renderer.follow(state);
            broken.points = 0;
            state.events = {broken};
            renderer.follow(state);
            renderer.particles().advance(0.15);
            return shareApart(toQt(renderer.paint(state, {560, 460}, 1)), fieldOf(state), 10);
        };
        QVERIFY(debrisOf(1, false) > 0);
        QVERIFY(debrisOf(20, false) > 2 * debrisOf(1, false));
        QCOMPARE(debrisOf(20, true), 0.0);
    }
};

QTEST_MAIN(GameArtTest)
#include "game_art_test.moc"
