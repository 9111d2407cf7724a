#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "player/play_widget.h"
#include "player/replay_widget.h"
#include "player/round_view.h"
#include "render/pictures.h"
#include "support/checks.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/levels.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;
using State = Flow::State;

namespace {

/// The first launch clears it.
Level easyLevel()
{
    return levelOf({place(Kind::Brick, Shape::box({560, 20}), {280, 300})}, Floor::Open);
}

/// Every launch ends in a hazard.
Level deadlyLevel()
{
    return levelOf({place(Kind::Hazard, Shape::box({560, 20}), {280, 300}), brick(0, 0)}, Floor::Open);
}

struct Player {
    explicit Player(const std::vector<Level>& levels)
    {
        PlayablePack pack{"key", "Pack", {}};
        for (const Level& level : levels)
            pack.levels.push_back(shared(level));
        widget.setPacks({pack});
        widget.resize(900, 700);
        widget.show();
        widget.activateWindow();
        if (!QTest::qWaitForWindowActive(&widget))
            qFatal("The window did not become active");
    }

    void key(Qt::Key key)
    {
        QTest::keyClick(widget.windowHandle(), key);
        QTest::qWait(1);
    }
    /// Launches, and lets time pass faster than the clock does, until the round is over.
    void playOut()
    {
        for (int tenth = 0; tenth < 600 && widget.game()->outcome() == Outcome::Playing; ++tenth) {
            QTest::keyClick(widget.windowHandle(), Qt::Key_Space);
            widget.roundView().advance(100ms);
        }
        widget.roundView().advance(1ms);
        QTest::qWait(5);
    }
    State state() const { return widget.flow().state(); }
    const Scoreboard& scores() const { return widget.game()->state().scoreboard; }

    PlayWidget widget;
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { useHome(m_home.emplace().path()); }

    void theKeyboardLeadsThroughEveryState()
    {
        Player player({deadlyLevel(), easyLevel()});
        const QSignalSpy began(&player.widget.flow(), &Flow::roundBegan);
        const QSignalSpy ended(&player.widget.flow(), &Flow::roundEnded);
        QVERIFY(player.state() == State::Menu && !player.widget.game());
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), State::Playing);
        QTRY_VERIFY(player.widget.game()->state().step > 0);

        player.key(Qt::Key_P);
        QCOMPARE(player.state(), State::Paused);
        const Step paused = player.widget.game()->state().step;
        QTest::qWait(60);
        QCOMPARE(player.widget.game()->state().step, paused);
        player.key(Qt::Key_Escape);
        QTRY_VERIFY(player.widget.game()->state().step > paused);
        QVERIFY(began.size() == 1 && ended.isEmpty());

        player.playOut();
        QCOMPARE(player.state(), State::GameOver);
        player.key(Qt::Key_Return);
        QVERIFY(player.state() == State::Playing && player.scores().lives() == 3);
        player.playOut();
        player.key(Qt::Key_Escape);
        QVERIFY(player.state() == State::Menu && began.size() == 2 && ended.size() == 2);

        player.key(Qt::Key_Right);
        player.key(Qt::Key_Return);
        player.playOut();
        QCOMPARE(player.state(), State::Cleared);
    }

    void losingTheFocusPauses()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(player.state(), State::Paused);
    }

    void aCampaignCarriesScoreAndLivesAndResumes()
    {
        Level first = easyLevel();
        first.rules.lives = 7;
        const std::vector levels{first, deadlyLevel(), easyLevel()};
        {
            Player player(levels);
            player.key(Qt::Key_Return);
            player.playOut();
            player.key(Qt::Key_Return);
            QVERIFY(player.scores().score() == 100 && player.scores().lives() == 7);
        }
        Player player(levels);
        player.key(Qt::Key_Return); // Continue has the focus.
        QVERIFY(*player.widget.game()->state().board.level() == levels[1] && player.scores().lives() == 7);
        player.key(Qt::Key_P);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            player.key(key);
        QVERIFY(*player.widget.game()->state().board.level() == levels[2]);
        player.playOut();
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(!record.progress);
        QCOMPARE(record.scores.at(0).score, 200);
    }

    void aWayOutIsOfferedWhenNothingBreaks()
    {
        Player player({levelOf({wall({280, 200}, {560, 10}), brick(0, 0)})});
        player.key(Qt::Key_Return);
        player.playOut();
        VERIFY_CONTAINS(player.widget.roundView().hud().advice, "skip");
    }

    void damagedRecordsAreSetAside()
    {
        written(Records::usualPath(), "{\"version\": 1, \"pac");
        Records records(Records::usualPath());
        VERIFY_CONTAINS(records.trouble(), "set aside");
        QCOMPARE(records.addScore("key", {5, Difficulty::Easy, 0, {}}), 1);
        QCOMPARE(contentOf(Records::usualPath() + ".damaged"), "{\"version\": 1, \"pac");
    }

    void theMouseAndTheKeysMoveThePaddle()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        const Paddle& paddle = view.game()->state().paddle;
        QTest::mouseMove(player.widget.windowHandle(), view.fromLevel({100, 400}).toPoint());
        view.advance(20ms);
        VERIFY_NEAR(paddle.centre.x, 100, 1);
        QTest::keyPress(&view, Qt::Key_Right);
        for (int tenth = 0; tenth < 5; ++tenth)
            view.advance(100ms);
        VERIFY_NEAR(paddle.centre.x, 410, 20);
        const Step before = view.game()->state().step;
        QTest::keyPress(&view, Qt::Key_F);
        view.advance(100ms);
        QCOMPARE(view.game()->state().step - before, 36);
    }

    void theSamePaddlePathGivesTheSameGame()
    {
        Random random(1);
        const auto level = shared(randomLevel(random, 30));
        Game byKeys(level, {});
        Game byMouse(level, {});
        Controls keys;
        Controls mouse;
        keys.setFire(true);
        mouse.setFire(true);
        for (int step = 0; step < 3000; ++step) {
            if (step % 50 == 0) {
                keys.setKey(Qt::Key_Left, step % 100 == 0);
                keys.setKey(Qt::Key_Right, step % 100 != 0);
            }
            byKeys.step(keys.next(byKeys));
            mouse.pointAt(byKeys.input().x());
            byMouse.step(mouse.next(byMouse));
        }
        QVERIFY(resultOf(byKeys) == resultOf(byMouse) && byKeys.state().scoreboard.score() > 0);
    }

    void theFrameRateDoesNotChangeTheGame()
    {
        std::vector<GameResult> results;
        for (const int hertz : {30, 60, 144}) {
            RoundView view;
            view.begin(Game(shared(levelOf({brick(3, 3), brick(9, 1)})), {.balls = {{{200, 300}, 33}}}));
            view.setRunning(true);
            for (int frame = 0; frame < 3 * hertz; ++frame)
                view.advance(1'000'000'000ns / hertz + 1ns);
            results.push_back(resultOf(*view.game()));
            view.advance(5s);
            QCOMPARE(view.game()->state().step, 360 + 12);
        }
        QVERIFY(results[0] == results[1] && results[1] == results[2]);
    }

    void theRepairedLayerEqualsAFreshOne()
    {
        const Replay replay = recordGame(shippedPacks().at(1).levels.at(4), {.timeLimit = 25}, 0);
        Game game(replay.level, replay.start);
        Stage followed;
        followed.setReducedMotion(true);
        while (stepAsRecorded(game, replay)) {
            followed.follow(game.state());
            followed.sparks().advance(1);
            if (game.state().step % 100 == 1)
                followed.paint(game.state(), {777, 700}, 1);
        }
        QVERIFY(game.progress() > 0.1);
        const QImage repaired = followed.paint(game.state(), {777, 700}, 1);
        const QImage fresh = Stage().paint(game.state(), {777, 700}, 1);
        for (int i = 0; i < fresh.width() * fresh.height(); ++i) {
            const QPoint pixel(i % fresh.width(), i / fresh.width());
            QVERIFY(std::abs(qGray(repaired.pixel(pixel)) - qGray(fresh.pixel(pixel))) <= 2);
        }
    }

    void darknessAndHiddenBricksHide()
    {
        const auto redAt = [](const GameState& state) {
            return qRed(Stage().paint(state, {560, 460}, 1).pixel(130, 70));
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
        for (const PowerUpInfo& row : std::span(powerUps).subspan(1))
            pictures.append(Glyph(row.id).picture(24, white));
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
            QVERIFY(peak > 0.08F && peak < 1 && std::abs(samples.back()) < 1e-4F);
        }
        Mixer mixer;
        mixer.start({Sound::Paddle}, 1);
        QVERIFY(mixer.read(4 * sampleRate).count('\0') < 4 * sampleRate - 10'000);
        QCOMPARE(mixer.read(400), QByteArray(400, 0));
    }

    void aReplayCanBeScrubbedSteppedAndTakenOver()
    {
        const Replay replay = recordGame(shippedPacks().at(0).levels.at(0), {}, 0);
        ReplayWidget widget;
        widget.open(replay);
        widget.seek(replay.result.steps);
        QVERIFY(resultOf(*widget.game()) == replay.result);
        widget.seek(500);
        widget.findChild<QPushButton*>("stepBack")->click();
        QCOMPARE(widget.game()->state().step, 499);
        widget.findChild<QPushButton*>("contact")->click();
        QVERIFY(widget.game()->state().step > 499 && !widget.game()->events().empty());
        std::optional<Game> taken;
        connect(&widget, &ReplayWidget::takenOver, this, [&](const Game& game) { taken = game; });
        widget.findChild<QPushButton*>("takeOver")->click();
        QVERIFY(taken);
        for (int step = 0; step < 500; ++step)
            taken->step(Input::at(step, true));
        QVERIFY(rerun(replayOf(*taken)) == resultOf(*taken));
    }

    void everyShippedLevelIsSoundAndTheExpertClearsIt()
    {
        std::size_t levels = 0;
        for (const PlayablePack& pack : shippedPacks()) {
            for (const auto& level : pack.levels) {
                QVERIFY2(findProblems(level).empty(), level->rules.name.c_str());
                int cleared = 0;
                for (int game = 0; game < 5; ++game)
                    cleared +=
                        recordGame(level, {.skill = Skill::Expert}, game).result.outcome == Outcome::Cleared
                            ? 1
                            : 0;
                QVERIFY2(cleared >= 3, level->rules.name.c_str());
                ++levels;
            }
        }
        QVERIFY(levels >= 24);
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
