#include "screens/tile_list.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/player_fixture.h"

#include <QLabel>
#include <QLineEdit>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;

/// What is kept of a player's games, and under which name.
class RecordsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    static PackRecord stored() { return Records(Records::usualPath()).of("key"); }

    static QString bestShownFor(const Level& level)
    {
        const Player player({level});
        const QAbstractItemModel* shown = player.widget.findChild<QListView*>("levelChoices")->model();
        return shown->index(0, 0).data(TileList::BestRole).toString();
    }

    static QString headingOf(Player& player)
    {
        player.waitForCard();
        return player.widget.findChild<CardOverlay*>()->findChild<QLabel*>("cardHeading")->text();
    }

private slots:
    void init() { useHome(m_home.emplace().path()); }

    void aFileThatCannotBeReadForAMomentIsLeftAlone()
    {
        const QString path = m_home->filePath("records.json");
        Records(path).addScore("key", {500, Difficulty::Normal, 0, {}, false, "A"});
        // A folder in its place cannot be read by anybody, not even by root.
        QVERIFY(QFile::rename(path, path + ".away"));
        QVERIFY(QDir().mkdir(path));
        Records records(path);
        VERIFY_CONTAINS(records.errorMessage(), "just now");
        records.addScore("key", {700, Difficulty::Normal, 0, {}, false, "B"});
        QVERIFY(QDir().rmdir(path));
        QVERIFY(QFile::rename(path + ".away", path));

        records.reload();
        QCOMPARE(records.errorMessage(), "");
        const std::vector<HighScore> scores = Records(path).of("key").scores;
        QCOMPARE(scores.size(), 2U);
        QCOMPARE(scores[0].score, 700);
        QCOMPARE(scores[1].score, 500);
        QCOMPARE(QDir(m_home->path()).entryList({"*.damaged*"}), QStringList());
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = "{\"version\": 2, \"players\": []}";
        const QString path = written(m_home->filePath("records.json"), newer);
        Records records(path);
        records.setProgress("key", Progress{1});
        VERIFY_CONTAINS(records.errorMessage(), "newer");
        QVERIFY(records.of("key").progress == Progress{1});
        QCOMPARE(contentOf(path), newer);
    }

    void aBestBelongsToTheLevelAsItWasPlayed()
    {
        {
            Player player({easyLevel()});
            player.key(Qt::Key_Return);
            player.playOut();
        }
        Level recoloured = easyLevel();
        recoloured.objects[0].ownColor = Color{0x123456};
        recoloured.settings.theme = Theme::Ember;
        Level redesigned = easyLevel();
        redesigned.objects.push_back(brick(1, 1));
        QCOMPARE(bestShownFor(redesigned), "");
        VERIFY_CONTAINS(bestShownFor(recoloured), "100");
        // Records keep this hash, so a change to it would hide every player's bests.
        QCOMPARE(hashOfPlay(easyLevel()), "a36cd89be8c340dd");
    }

    void aBestFromTheFirstReleaseStaysUntilItsLevelChanges()
    {
        written(
            Records::usualPath(),
            contentOf(SOURCE_DIR "/tests/release/0.1.0/records.json").replace("/packs/three.bricks", "key"));
        Level level = easyLevel();
        level.settings.name = "Two";
        QCOMPARE(bestShownFor(level), "300 · 0:06");
        QCOMPARE(bestShownFor(level), "300 · 0:06");
        level.settings.lives = 1;
        QCOMPARE(bestShownFor(level), "");
    }

    void onlyARunThroughEveryLevelFinishesThePack()
    {
        Player player({easyLevel(), easyLevel()});
        player.playLevel(1);
        player.playOut();
        player.choose("finish");
        QCOMPARE(headingOf(player), "End of the pack");
        QVERIFY(!stored().scores.at(0).completed);

        player.choose("leave");
        player.playLevel(0);
        player.playOut();
        player.choose("restart");
        player.playOut();
        player.choose("finish");
        QCOMPARE(headingOf(player), "Pack complete");
        QVERIFY(stored().scores.at(0).completed);
    }

    void movingOnPassesALevelWithoutABest()
    {
        Level level = easyLevel();
        level.objects.push_back(brick(0, 0, BrickType::Normal, 99));
        level.settings.moveOnPercent = 40;
        Player player({level});
        player.key(Qt::Key_Return);
        player.key(Qt::Key_Return);
        QCOMPARE(player.state(), PlayStateMachine::State::Playing);
        player.key(Qt::Key_Space);
        for (int tenth = 0; tenth < 6; ++tenth)
            player.widget.roundView().advance(100ms);
        VERIFY_CONTAINS(QString::fromStdString(player.widget.roundView().hud().advice), "move on");
        player.key(Qt::Key_Return);
        QCOMPARE(headingOf(player), "Pack complete");
        QCOMPARE(stored().clears.size(), 0U);
    }

    void aFirstHighScoreAsksForAName()
    {
        Player player({easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        player.choose("finish");
        auto* name = player.widget.findChild<QLineEdit*>("scoreName");
        QVERIFY(name->hasFocus());
        QTest::keyClicks(name, "Pam");
        player.key(Qt::Key_Return);
        QCOMPARE(stored().scores.at(0).name, "Pam");
        VERIFY_CONTAINS(player.widget.findChild<CardOverlay*>()->findChild<QLabel*>("scores")->text(), "Pam");

        player.choose("leave");
        player.playLevel(0);
        player.playOut();
        player.choose("finish");
        QVERIFY(!name->isVisible());
        QCOMPARE(stored().scores.at(1).name, "Pam");
    }

    void aLevelWonAfterTheLastBallLeavesALife()
    {
        Level fuse = levelOf({}, Floor::Open);
        for (int column = 0; column < 14; ++column)
            fuse.objects.push_back(brick(column, 16, BrickType::Explosive));
        fuse.settings.lives = 1;
        Player player({fuse, easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        player.choose("restart");
        QCOMPARE(player.scores().lives(), 1);
        QCOMPARE(stored().progress.value().lives, std::optional(1));
    }
};

QTEST_MAIN(RecordsTest)
#include "records_test.moc"
