#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "formats/replay_file.h"
#include "player/play_widget.h"
#include "player/replay_widget.h"
#include "player/round_view.h"
#include "render/pictures.h"
#include "support/checks.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/levels.h"
#include "wording/language.h"
#include "wording/pack_text.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextBrowser>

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
    void waitForCard() { QTRY_VERIFY(widget.findChild<Prompt*>()->isVisible()); }
    void choose(const char* option)
    {
        waitForCard();
        auto* button = widget.findChild<Prompt*>()->findChild<QPushButton*>(option);
        QVERIFY2(button, option);
        button->click();
        QTest::qWait(1);
    }
    /// From the menu, with Play and not Continue.
    void playLevel(int row)
    {
        auto* levels = widget.findChild<QListView*>("levelChoices");
        levels->setCurrentIndex(levels->model()->index(row, 0));
        levels->setFocus();
        key(Qt::Key_Return);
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
    void cleanup() { useLanguage(QLocale::c()); }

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
        player.key(Qt::Key_Space); // A late press that was meant for the ball.
        QCOMPARE(player.state(), State::GameOver);
        player.waitForCard();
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
            player.choose("restart");
            QVERIFY(player.scores().score() == 100 && player.scores().lives() == 7);
        }
        Player player(levels);
        player.key(Qt::Key_Return); // Continue has the focus.
        QVERIFY(*player.widget.game()->state().board.level() == levels[1] && player.scores().lives() == 7);
        player.key(Qt::Key_P);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            player.key(key);
        QVERIFY(*player.widget.game()->state().board.level() == levels[2]);
        player.playOut();
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(!record.progress);
        QVERIFY(record.scores.at(0).score == 200 && record.scores.at(0).completed);
        QVERIFY(record.clears.size() == 2 && record.clears.at("#2").score == 100);
    }

    void anotherRunLeavesTheSavedGameAloneUntilItIsToldOrAhead()
    {
        const Progress saved{2, Difficulty::Hard, 600, 2};
        const auto stored = [] { return Records(Records::usualPath()).of("key"); };
        Records(Records::usualPath()).setProgress("key", saved);
        Player player(std::vector(4, easyLevel()));
        for (const int level : {0, 3}) {
            player.playLevel(level);
            player.playOut();
            player.key(Qt::Key_Escape);
            QVERIFY(stored().progress == saved);
        }
        QCOMPARE(stored().scores.size(), 2U);

        player.playLevel(0);
        player.playOut();
        player.choose("replaceSave");
        QVERIFY(stored().progress == (Progress{1, Difficulty::Normal, 100, 3}));
        QCOMPARE(stored().scores.at(0).score, 600);

        player.widget.stop();
        QTRY_COMPARE(player.state(), State::Menu);
        player.playLevel(2);
        player.playOut();
        QVERIFY(stored().progress == (Progress{3, Difficulty::Normal, 100, 3}));
    }

    void restartingKeepsLostLivesLost()
    {
        Player player({deadlyLevel()});
        player.key(Qt::Key_Return);
        player.key(Qt::Key_Space);
        for (int tenth = 0; tenth < 20; ++tenth)
            player.widget.roundView().advance(100ms);
        player.key(Qt::Key_P);
        player.choose("restart");
        QVERIFY(player.state() == State::Playing && !player.widget.game()->state().firstLaunch);
        QCOMPARE(player.scores().lives(), 2);
    }

    void runningOutOfTimeCostsOneLife()
    {
        Level timed = levelOf({brick(0, 0)});
        timed.rules.timeLimit = 1;
        timed.rules.lives = 2;
        Player player({timed});
        player.key(Qt::Key_Return);
        for (const int livesAfter : {1, 2}) { // The second time ends the run, and a new one has them all.
            player.playOut();
            player.choose("restart");
            QCOMPARE(player.scores().lives(), livesAfter);
        }
    }

    void skippingTheLastLevelShowsTheScoresAndOffersTheReplay()
    {
        Records(Records::usualPath()).addScore("key", {5, Difficulty::Easy, 0, {}, false, "<i>Me"});
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        player.widget.roundView().advance(100ms);
        player.key(Qt::Key_P);
        player.choose("skip");
        QCOMPARE(player.state(), State::GameOver);
        VERIFY_CONTAINS(player.widget.findChild<QLabel*>("scores")->text(), "&lt;i&gt;Me");
        Dialogs dialogs;
        dialogs.choose(m_home->filePath("mine"));
        player.choose("saveReplay");
        QVERIFY(rerun(loadReplay(m_home->filePath("mine.replay"))) == resultOf(*player.widget.game()));
    }

    void theFirstRecordsFileStillOpens()
    {
        written(
            Records::usualPath(),
            R"({"version": 1, "packs": {"key": {"progress": {"level": 3, "difficulty": "easy", "score": 7},
        "scores": [{"level": 2, "difficulty": "hard", "score": 9, "date": "2027-01-01"}]}}})");
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(record.progress == (Progress{2, Difficulty::Easy, 7}) && record.scores.at(0).score == 9);
    }

    void thePointerIsHeldFromTheLaunchUntilAPause()
    {
        Player player({levelOf({brick(0, 0)})});
        player.key(Qt::Key_Return);
        RoundView& view = player.widget.roundView();
        QTest::mouseMove(player.widget.windowHandle(), QPoint(300, 300));
        view.advance(20ms);
        QVERIFY(!QWidget::mouseGrabber());
        player.key(Qt::Key_Space);
        view.advance(20ms);
        QCOMPARE(QWidget::mouseGrabber(), &view);
        player.key(Qt::Key_P);
        QVERIFY(!QWidget::mouseGrabber());
    }

    void shippedLevelsSpeakEveryLanguage()
    {
        const std::vector<PlayablePack> english = shippedPacks();
        for (const char* code : {"de", "ko"}) {
            useLanguage(QLocale(code));
            for (std::size_t pack = 0; pack < english.size(); ++pack) {
                QVERIFY(shippedPacks()[pack].title != english[pack].title);
                for (const auto& level : english[pack].levels) {
                    const Rules& rules = level->rules;
                    QVERIFY(titleForPlayer(rules, 0).toStdString() != rules.name);
                    QVERIFY(rules.hint.empty() || hintForPlayer(rules).toStdString() != rules.hint);
                }
            }
        }
    }

    void aPlayersThumbnailShowsNoHiddenBricks()
    {
        QCOMPARE(renderLevel(levelOf({brick(3, 3, BrickType::Hidden)}), {280, 230}, Audience::Player),
                 renderLevel(levelOf({}), {280, 230}));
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

    void aSaveFromAnotherWindowIsKeptAndAReplacedOneKeepsItsScore()
    {
        Player player(std::vector(3, easyLevel()));
        player.key(Qt::Key_Return);
        const Progress theirs{2, Difficulty::Normal, 150};
        Records(Records::usualPath()).setProgress("key", theirs);
        player.playOut();
        QVERIFY(Records(Records::usualPath()).of("key").progress == theirs);
        player.choose("restart");
        player.playOut();
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(record.progress == (Progress{2, Difficulty::Normal, 200, 3}) &&
                record.scores.at(0).score == 150);
    }

    void aRunThatIsGivenUpUnsavedEntersTheScores()
    {
        Level level = easyLevel();
        level.objects.push_back(brick(0, 0, BrickType::Normal, 99));
        Player player({level});
        player.key(Qt::Key_Return);
        player.key(Qt::Key_Space);
        for (int tenth = 0; tenth < 6; ++tenth)
            player.widget.roundView().advance(100ms);
        player.key(Qt::Key_P);
        player.choose("leave");
        QCOMPARE(Records(Records::usualPath()).of("key").scores.at(0).score, 100);
    }

    void aCardTakesOneAnswer()
    {
        Player player(std::vector(4, easyLevel()));
        player.key(Qt::Key_Return);
        player.key(Qt::Key_P);
        for (const char* option : {"skip", "skip", "leave"})
            player.widget.findChild<QPushButton*>(option)->click();
        QTRY_VERIFY(player.widget.roundView().hud().title.startsWith("2/4"));
        QCOMPARE(player.state(), State::Playing);
    }

    void aFinishedPackLeadsToTheNextAndThePauseToTheGuide()
    {
        Player player({easyLevel()});
        player.widget.setPacks(
            {{"one", "One", {shared(easyLevel())}}, {"two", "Two", {shared(deadlyLevel())}}});
        player.key(Qt::Key_Return);
        player.playOut();
        player.choose("nextPack");
        QVERIFY(*player.widget.game()->state().board.level() == deadlyLevel());
        player.key(Qt::Key_P);
        player.choose("guide");
        const auto* guide = player.widget.findChild<QDialog*>()->findChild<QTextBrowser*>();
        VERIFY_CONTAINS(guide->toPlainText(), "Gun · 5 s");
    }

    void aCardWaitsForClicksToEnd()
    {
        Player player({easyLevel(), easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        for (int click = 0; click < 30; ++click) {
            QTest::mouseClick(&player.widget.roundView(), Qt::LeftButton);
            QTest::qWait(50);
        }
        QVERIFY(!player.widget.findChild<Prompt*>()->isVisible());
        player.waitForCard();
    }

    void aClearedMarkFollowsItsLevelThroughAReordering()
    {
        std::vector levels{easyLevel(), easyLevel()};
        levels[0].rules.name = "Won";
        {
            Player player(levels);
            player.key(Qt::Key_Return);
            player.playOut();
        }
        Player player({levels[1], levels[0]});
        const QAbstractItemModel* shown = player.widget.findChild<QListView*>("levelChoices")->model();
        QVERIFY(!shown->index(0, 0).data().toString().contains("✓"));
        VERIFY_CONTAINS(shown->index(1, 0).data().toString(), "✓ 100");
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
