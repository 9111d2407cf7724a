#include "formats/replay_file.h"
#include "screens/score_table.h"
#include "screens/tile_list.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/player_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;
using State = PlayStateMachine::State;

class CampaignTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { useHome(m_home.emplace().path()); }

    void aCampaignCarriesScoreAndLivesAndResumes()
    {
        Level first = easyLevel();
        first.settings.lives = 7;
        const std::vector levels{first, deadlyLevel(), easyLevel()};
        {
            Player player(levels);
            player.key(Qt::Key_Return);
            player.playOut();
            player.choose("restart");
            QCOMPARE(player.scores().score(), easyScore + 4 * 250);
            QVERIFY(player.scores().lives() == 7);
        }
        Player player(levels);
        player.key(Qt::Key_Return); // Continue has the focus.
        QVERIFY(*player.widget.game()->state().board.level() == levels[1]);
        QVERIFY(player.scores().lives() == 7);
        player.key(Qt::Key_P);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            player.key(key);
        QVERIFY(*player.widget.game()->state().board.level() == levels[2]);
        player.playOut();
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(!record.progress);
        QCOMPARE(record.scores.at(0).score, 2 * (easyScore + 4 * 250));
        QVERIFY(!record.scores.at(0).completed); // The second level was skipped.
        QCOMPARE(record.clears.size(), 2U);
        QCOMPARE(record.clears.at("#2@" + hashOfPlay(levels[2])).score, 100);
    }

    void anotherRunLeavesTheSavedGameAloneUntilItIsToldOrAhead()
    {
        const Progress saved{2, Difficulty::Hard, 60'000, 2};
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
        QVERIFY(stored().progress == (Progress{1, Difficulty::Normal, easyScore, 3}));
        QCOMPARE(stored().scores.at(0).score, 60'000);

        player.widget.stop();
        QTRY_COMPARE(player.state(), State::Title);
        player.playLevel(2);
        player.playOut();
        QVERIFY(stored().progress == (Progress{3, Difficulty::Normal, easyScore, 3, 2}));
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
        QCOMPARE(player.state(), State::Playing);
        QVERIFY(!player.widget.game()->state().firstLaunch);
        QCOMPARE(player.scores().lives(), 2);
    }

    void runningOutOfTimeCostsOneLife()
    {
        Level timed = levelOf({brick(0, 0)});
        timed.settings.timeLimit = 1;
        timed.settings.lives = 2;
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
        VERIFY_CONTAINS(player.widget.findChild<CardOverlay*>()->findChild<QLabel*>("scores")->text(),
                        "&lt;i&gt;Me");
        Dialogs dialogs;
        dialogs.choose(m_home->filePath("mine"));
        player.choose("saveReplay");
        QVERIFY(rerun(loadReplay(m_home->filePath("mine.replay"))) == resultOf(*player.widget.game()));
    }

    void aHighScoreStaysOnOneLineBesideAWideName()
    {
        QLocale::setDefault(QLocale::English);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QTextDocument table;
        table.setHtml(scoreTable({{1'234'567, Difficulty::Hard, 0, {}, true, "WWWWWWWWWWWW"}}, {}));
        table.setTextWidth(200);
        QVERIFY(table.size().height() > 0); // Lays it out.
        const QTextCursor score = table.find("1,234,567");
        QVERIFY(!score.isNull());
        QCOMPARE(score.block().layout()->lineCount(), 1);
    }

    void theFirstRecordsFileStillOpens()
    {
        written(
            Records::usualPath(),
            R"({"version": 1, "packs": {"key": {"progress": {"level": 3, "difficulty": "easy", "score": 7},
        "scores": [{"level": 2, "difficulty": "hard", "score": 9, "date": "2027-01-01"}]}}})");
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(record.progress == (Progress{2, Difficulty::Easy, 7}));
        QVERIFY(record.scores.at(0).score == 9);
    }

    void damagedRecordsAreSetAside()
    {
        written(Records::usualPath(), "{\"version\": 1, \"pac");
        Records records(Records::usualPath());
        VERIFY_CONTAINS(records.errorMessage(), "set aside");
        QCOMPARE(records.addScore("key", {5, Difficulty::Easy, 0, {}}), 1);
        QCOMPARE(contentOf(Records::usualPath() + ".damaged"), "{\"version\": 1, \"pac");
    }

    void aSaveFromAnotherWindowIsKeptAndAReplacedOneKeepsItsScore()
    {
        Player player(std::vector(3, easyLevel()));
        player.key(Qt::Key_Return);
        const Progress theirs{2, Difficulty::Normal, easyScore + 50};
        Records(Records::usualPath()).setProgress("key", theirs);
        player.playOut();
        QVERIFY(Records(Records::usualPath()).of("key").progress == theirs);
        player.choose("restart");
        player.playOut();
        const PackRecord record = Records(Records::usualPath()).of("key");
        QVERIFY(record.progress == (Progress{2, Difficulty::Normal, 2 * easyScore, 3}));
        QVERIFY(record.scores.at(0).score == easyScore + 50);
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

    void aFinishedPackLeadsToTheNextAndThePauseToTheGuide()
    {
        Player player({easyLevel()});
        player.widget.setPacks(
            {{"one", "One", {shared(easyLevel())}}, {"two", "Two", {shared(deadlyLevel())}}});
        QTRY_COMPARE(player.state(), State::Menu);
        player.key(Qt::Key_Return);
        player.key(Qt::Key_Return);
        player.playOut();
        player.choose("finish");
        player.choose("nextPack");
        QCOMPARE(player.state(), State::Title);
        player.key(Qt::Key_Return);
        QVERIFY(*player.widget.game()->state().board.level() == deadlyLevel());
        player.key(Qt::Key_P);
        player.choose("guide");
        const auto* guide = player.widget.findChild<QDialog*>()->findChild<QTextBrowser*>();
        VERIFY_CONTAINS(guide->toPlainText(), "Gun · 5 s");
    }

    void aClearedMarkFollowsItsLevelThroughAReordering()
    {
        std::vector levels{easyLevel(), easyLevel()};
        levels[0].settings.name = "Won";
        {
            Player player(levels);
            player.key(Qt::Key_Return);
            player.playOut();
        }
        Player player({levels[1], levels[0]});
        const QAbstractItemModel* shown = player.widget.findChild<QListView*>("levelChoices")->model();
        QCOMPARE(shown->index(0, 0).data(TileList::StarsRole).toInt(), 0);
        QCOMPARE(shown->index(1, 0).data(TileList::StarsRole).toInt(), 3);
        VERIFY_CONTAINS(shown->index(1, 0).data(TileList::BestRole).toString(), "100 · 0:00");
    }
};

QTEST_MAIN(CampaignTest)
#include "campaign_test.moc"
