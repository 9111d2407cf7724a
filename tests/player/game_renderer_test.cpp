#include "analysis/playtest.h"
#include "campaign/playable_pack.h"
#include "gameview/game_view.h"
#include "player/round_view.h"
#include "render/pictures.h"
#include "render/qt_types.h"
#include "support/levels.h"

#include <QTest>

using namespace bw;
using namespace bw::test;

class GameRendererTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayersThumbnailShowsNoHiddenBricks()
    {
        QCOMPARE(renderLevel(levelOf({brick(3, 3, BrickType::Hidden)}), {280, 230}, Audience::Player),
                 renderLevel(levelOf({}), {280, 230}));
    }

    void theRepairedLayerEqualsAFreshOne()
    {
        const Replay replay = recordGame(shippedPacks().at(1).levels.at(4), {.timeLimit = 25}, 0);
        Game game(replay.level, replay.start);
        GameRenderer followed;
        followed.setReducedMotion(true);
        while (stepAsRecorded(game, replay)) {
            followed.follow(game.state());
            followed.particles().advance(1);
            if (game.state().step % 100 == 1)
                followed.paint(game.state(), {777, 700}, 1);
        }
        QVERIFY(game.progress() > 0.1);
        const QImage repaired = toQt(followed.paint(game.state(), {777, 700}, 1)).copy();
        const QImage fresh = toQt(GameRenderer().paint(game.state(), {777, 700}, 1)).copy();
        for (int i = 0; i < fresh.width() * fresh.height(); ++i) {
            const QPoint pixel(i % fresh.width(), i / fresh.width());
            QVERIFY(std::abs(qGray(repaired.pixel(pixel)) - qGray(fresh.pixel(pixel))) <= 2);
        }
    }

    void darknessAndHiddenBricksHide()
    {
        const auto redAt = [](const GameState& state) {
            return qRed(toQt(GameRenderer().paint(state, {560, 460}, 1)).copy().pixel(130, 70));
        };
        GameState state(shared(levelOf({brick(3, 3)})), {});
        QVERIFY(redAt(state) > 200);
        state.effects.start(PowerUp::Darkness, 0);
        QVERIFY(redAt(state) < 10);
        QCOMPARE(redAt(GameState(shared(levelOf({brick(3, 3, BrickType::Hidden)})), {})),
                 redAt(GameState(shared(levelOf({})), {})));
    }

    void everyPowerUpAndBrickTypeHasItsOwnShape()
    {
        QList<QImage> pictures;
        for (const PowerUpInfo& row : realPowerUps)
            pictures.append(QImage(Glyph(row.id).mask(24).row(0), 24, 24, QImage::Format_Alpha8).copy());
        for (const BrickTypeInfo& row : brickTypes) {
            Object grey = brick(0, 0, row.id);
            grey.ownColor = Color{0x808080};
            pictures.append(renderObject(grey, 40));
        }
        for (const QImage& picture : std::as_const(pictures))
            QCOMPARE(pictures.count(picture), 1);
    }

    void soundsAreAudibleAndEndInSilence()
    {
        for (int sound = 0; sound <= static_cast<int>(Sound::GameOver); ++sound) {
            const std::vector<float> samples = synthesise(static_cast<Sound>(sound));
            const float peak = *std::max_element(samples.begin(), samples.end());
            QVERIFY(peak > 0.08F);
            QVERIFY(peak < 1);
            QVERIFY(std::abs(samples.back()) < 1e-4F);
        }
        Mixer mixer;
        mixer.start({Sound::Paddle}, 1);
        QVERIFY(mixer.read(4 * sampleRate).count('\0') < 4 * sampleRate - 10'000);
        QCOMPARE(mixer.read(400), QByteArray(400, 0));
    }

    void aLevelCanHideWhatItsBricksHold()
    {
        Level plain = levelOf({brick(3, 3)});
        Level holding = levelOf({brick(3, 3, BrickType::Normal, 1, PowerUp::Gun)});
        const auto inPlay = [](const Level& level) {
            const Game game(shared(level), {});
            GameView view;
            view.resize(700, 600);
            view.setGame(&game);
            view.present(1);
            return view.grab().toImage();
        };
        QVERIFY(inPlay(holding) != inPlay(plain));
        holding.settings.showDrops = false;
        QVERIFY(inPlay(holding) == inPlay(plain));
        QVERIFY(renderLevel(holding, {560, 460}, Audience::Player) ==
                renderLevel(plain, {560, 460}, Audience::Player));
        QVERIFY(renderLevel(holding, {560, 460}, Audience::Designer) !=
                renderLevel(plain, {560, 460}, Audience::Designer));
    }

    void aWaveIsSeenComingAndADoorLeavesNoTrace()
    {
        Level level = levelOf({inGroup(brick(3, 3), 1), inGroup(wall({400, 70}, {80, 20}), 2)});
        groupOf(level, 1).present = false;
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Appear, 1, 3);
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Vanish, 2, 3);
        Game game(shared(level), {});
        GameRenderer renderer;
        renderer.setReducedMotion(true);
        const auto pictureAt = [&](Step step) {
            while (game.state().step < step) {
                game.step(game.input());
                renderer.follow(game.state());
            }
            return toQt(renderer.paint(game.state(), {560, 460}, 1)).copy();
        };
        const QImage empty =
            toQt(GameRenderer().paint(GameState(shared(levelOf({})), {}), {560, 460}, 1)).copy();
        QCOMPARE(pictureAt(60).pixel(130, 70), empty.pixel(130, 70));
        const int warning = qRed(pictureAt(350).pixel(130, 70));
        QVERIFY(warning > qRed(empty.pixel(130, 70)) + 40);
        QVERIFY(qRed(pictureAt(360).pixel(130, 70)) > warning + 60);
        QCOMPARE(pictureAt(360).pixel(400, 70), empty.pixel(400, 70));
    }

    void aKeyLooksLikeItsDoorAndUnlikeAnother()
    {
        Level level;
        for (int group = 1; group <= 4; ++group)
            level.objects.push_back(inGroup(brick(2 * group, 3), group));
        addTrigger(level, TriggerCause::Cleared, 1, TriggerAction::Break, 3);
        addTrigger(level, TriggerCause::Cleared, 2, TriggerAction::Break, 4);
        const QImage frame = toQt(GameRenderer().paint(GameState(shared(level), {}), {560, 460}, 1)).copy();
        const auto lookOf = [&](int group) { return frame.copy(80 * group + 6, 64, 28, 12); };
        QCOMPARE(lookOf(1), lookOf(3));
        QCOMPARE(lookOf(2), lookOf(4));
        QVERIFY(lookOf(1) != lookOf(2));
    }
};

QTEST_MAIN(GameRendererTest)
#include "game_renderer_test.moc"
