#include "app/settings.h"
#include "campaign/records.h"
#include "controller/recovery.h"
#include "formats/replay_file.h"
#include "screens/preferences.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QDockWidget>
#include <QTest>

using namespace bw;
using namespace bw::test;

namespace {

const QString release = QStringLiteral(SOURCE_DIR "/tests/release/0.1.0/");

/// The text of a released pack, as today's writer would give it.
QByteArray withTodaysVersion(QByteArray text)
{
    return text.replace("\"version\": 1,", "\"version\": " + QByteArray::number(bricksVersion) + ',');
}

} // namespace

/// What users stored with a release opens, whole, in this build.
class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void everyReplayPlaysAndMatches()
    {
        std::map<Outcome, int> outcomes;
        for (const QFileInfo& file : QDir(release + "replays").entryInfoList(QDir::Files)) {
            const Replay replay = loadReplay(file.filePath());
            QVERIFY2(rerun(replay) == replay.result, qPrintable(file.fileName()));
            ++outcomes[replay.result.outcome];
        }
        QCOMPARE(outcomes[Outcome::Cleared], 80);
        QCOMPARE(outcomes[Outcome::OutOfLives], 90);
        QCOMPARE(outcomes[Outcome::OutOfTime], 8);
        QCOMPARE(outcomes[Outcome::Playing], 11);
    }

    void aReplayOfAMendedFaultKeepsItsLevelAndResult()
    {
        const Replay chain = loadReplay(release + "changed/last-ball-mid-chain.replay");
        QCOMPARE(chain.level->objects.size(), 14U);
        QCOMPARE(chain.result.outcome, Outcome::OutOfLives);
        QCOMPARE(chain.result.score, 1000);
        const Replay mover = loadReplay(release + "changed/slowed-mover.replay");
        QCOMPARE(mover.level->objects.size(), 3U);
        QCOMPARE(mover.result.steps, 3727);
    }

    void packsOpenWhole()
    {
        for (const char* name : {"every-key.bricks", "three.bricks", "clockwork.bricks"}) {
            const LoadedPack loaded = loadPack(release + "packs/" + name);
            QCOMPARE(loaded.notes, QStringList());
            QCOMPARE(bytesOf(loaded.pack), withTodaysVersion(contentOf(release + "packs/" + name)));
        }
        Pack second = loadPack(release + "packs/every-key.bricks").pack;
        second.levels = {second.levels[1]};
        QCOMPARE(bytesOf(loadPack(release + "packs/every-key.tmx").pack), bytesOf(second));
    }

    void scoresAndTheSavedGameOpenAndSurviveASave()
    {
        const QString path = written(folder().filePath("records.json"), contentOf(release + "records.json"));
        Records(path).setProgress("another pack", Progress{1});

        const Records records(path);
        QCOMPARE(records.errorMessage(), "");
        const PackRecord three = records.of("/packs/three.bricks");
        QVERIFY(three.progress == Progress({2, Difficulty::Normal, 300, 3}));
        QCOMPARE(three.scores.size(), 1U);
        QCOMPARE(three.scores[0].score, 600);
        QCOMPARE(three.scores[0].name, "Ada");
        QCOMPARE(three.scores[0].date, QDate(2027, 1, 2));
        QCOMPARE(three.clears.at("Two#0").score, 300);
        QCOMPARE(three.clears.at("Two#0").seconds, 6);
        QCOMPARE(records.of(":/levels/first-steps.bricks").scores.at(0).score, 1575);
    }

    void settingsOpen()
    {
        useHome(folder().filePath("settings"));
        written(QSettings().fileName(), contentOf(release + "settings.conf"));
        QCOMPARE(settings::setAsideIfDamaged(), "");
        QCOMPARE(settings::recentFiles(), QStringList{"/packs/three.bricks"});
        QVERIFY(settings::playedPacks().contains("/packs/three.bricks"));
        QCOMPARE(Preferences::load().name, "Ada");
        QVERIFY(Preferences::load().reducedMotion);
        MainWindow window;
        auto* levels = window.findChild<QDockWidget*>("levelsDock");
        QVERIFY(window.tabifiedDockWidgets(levels).contains(window.findChild<QDockWidget*>("objectsDock")));
        QVERIFY(window.restoreState(QSettings().value("window/layout").toByteArray()));
    }

    void aRecoveryCopyIsRestoredWhole()
    {
        for (const char* name : {"recovery/copy.bricks", "recovery/copy.json"})
            written(folder().filePath(name), contentOf(release + name));
        Document document;
        TaskRunner tasks;
        Storage storage(document, tasks);
        Recovery recovery(document, storage, folder().filePath("recovery"));
        const auto orphans = recovery.orphans();
        QCOMPARE(orphans.size(), 1U);
        recovery.restore(orphans.front(), Recovery::read(orphans.front(), TaskControl::none()));
        QCOMPARE(bytesOf(document.pack()), withTodaysVersion(contentOf(release + "recovery/copy.bricks")));
        QCOMPARE(storage.origin().path, "/packs/three.bricks");
        QCOMPARE(document.currentIndex(), 1U);
        QVERIFY(document.isModified());
    }
};

QTEST_MAIN(ReleaseTest)
#include "release_test.moc"
