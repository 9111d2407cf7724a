#include "formats/bricks.h"
#include "formats/pack_file.h"
#include "formats/report_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/reports.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace bw;
using namespace bw::test;

class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QByteArray out;
        QString errors;

        QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    };

    QTemporaryDir m_folder;

    /// With no display, and 1 GB of memory.
    Result run(const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setEnvironment({"LC_ALL=C.UTF-8"});
#ifndef __SANITIZE_ADDRESS__ // That sanitizer reserves terabytes of addresses.
        process.setChildProcessModifier([] {
            const rlimit limit{1 << 30, 1 << 30};
            setrlimit(RLIMIT_AS, &limit);
        });
#endif
        process.start(BUILD_DIR "/bin/brickwright-cli", QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void store(const QString& name, std::vector<Level> levels) const
    {
        written(m_folder.filePath(name), bytesOf({{}, std::move(levels)}));
    }

private slots:
    void aPackIsPlayedThroughFittedAndOrdered()
    {
        const std::vector levels{rowOfBricks(3, 700), rowOfBricks(3, 200)};
        store("two.bricks", levels);
        const QJsonDocument runs =
            run("playtest two.bricks --campaign --games 20 --skill novice --json").json();
        QCOMPARE(runs["games"], 20);
        QCOMPARE(runs["levels"][0]["reached"], 20);
        QVERIFY(runs["finished"].toInt(99) <= runs["levels"][1]["reached"].toInt());
        QVERIFY(runs["levels"][1]["reached"].toInt() < 20);

        const Result fitted = run("balance two.bricks fitted.bricks --from 2 --to 5 --json");
        QCOMPARE(fitted.status, 0);
        const QJsonDocument rated = run("playtest fitted.bricks --games 1 --seed 9 --json").json();
        for (const auto& [index, target] : {std::pair(0, 2), std::pair(1, 5)}) {
            QCOMPARE(fitted.json()["levels"][index]["target"], target);
            QCOMPARE(fitted.json()["levels"][index]["changes"]["ball.speed"]["from"],
                     levels[index].settings.ballSpeed);
            QVERIFY(std::abs(rated["levels"][index]["difficulty"].toDouble() - target) <= 0.5);
        }
        const Result limited = run("balance two.bricks out.bricks --from 2 --to 9 --level 2 --max-speed 250");
        QCOMPARE(limited.status, 1);
        VERIFY_CONTAINS(QString(limited.out), "cannot get harder");
        QCOMPARE(run("balance two.bricks out.bricks --from 2 --to 5 --order").status, 0);
        QVERIFY(loadPack(m_folder.filePath("out.bricks")).pack.levels == (std::vector{levels[1], levels[0]}));
        QCOMPARE(run("balance two.bricks out.bricks --from 2 --to 11").status, 2);
    }

    void reportsAreCountedAndADamagedOneIsNamed()
    {
        const Level level = rowOfBricks(2);
        store("tested.bricks", {rowOfBricks(5), level});
        Attempt skipped = botAttempt(shared(level), 2, Skill::Novice, 99, {{{60, "Dull\x1b[2J"}}});
        skipped.end = AttemptEnd::Skipped;
        saveReport(m_folder.filePath("a"), reportOn(level, 1, {botAttempt(shared(level), 1), skipped}));
        written(m_folder.filePath("b"), "no");
        const Result result = run("report tested.bricks a b a --json");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "b: ");
        const QJsonValue second = result.json()["levels"][1];
        QCOMPARE(second["attempts"], 2);
        QCOMPARE(second["cleared"], 1);
        QCOMPARE(second["skipped"], 1);
        QVERIFY(second["median_seconds"].toDouble() > 1);
        QCOMPARE(second["notes"][0]["seconds"], 0.5);
        QVERIFY(result.json()["levels"][0]["median_seconds"].isNull());
        const Result plain = run("report tested.bricks a");
        QCOMPARE(plain.status, 0);
        QVERIFY(plain.out.contains("Dull") && !plain.out.contains('\x1b'));
        QCOMPARE(run("report tested.bricks b").status, 2);
    }

    void initTestCase()
    {
        Level first = levelOf({brick(3, 3, BrickType::Normal, 1, PowerUp::Gun), brick(4, 3, BrickType::Metal),
                               place(Kind::Zone, Shape::circle(9), {400, 200})},
                              Floor::Open);
        first.settings.name = "\x1b[31m한글";
        Level second = levelOf(room({{100, 100}, {200, 200}}));
        second.objects.push_back(brick(3, 7));
        store("두 개.bricks", {first, second});
        store("a.bricks", {first, second});
    }

    void info()
    {
        const QJsonValue level = run("info \"두 개.bricks\" --json").json()[u"levels"][0];
        QCOMPARE(level[u"name"], "\x1b[31m한글");
        QVERIFY(level[u"solids"] == 2);
        QVERIFY(level[u"required"] == 1);
        QVERIFY(level[u"drops"] == 1);
        const QByteArray text = run("info a.bricks").out;
        QVERIFY(text.contains("[31m한글"));
        QVERIFY(!text.contains('\x1b'));
        QCOMPARE(run("info a.bricks --level 2 --json").json()[u"levels"].toArray().size(), 1);
    }

    void convertRefusesToLoseAnything()
    {
        const Result refused = run("convert a.bricks set --to lbreakout");
        QVERIFY(refused.status == 2);
        QVERIFY(!QFile::exists(m_folder.filePath("set")));
        VERIFY_CONTAINS(refused.errors, "--lossy");
        QCOMPARE(run("convert a.bricks set --to lbreakout --lossy").status, 0);
        QCOMPARE(run("convert set back.bricks --level 1").status, 0);
        QCOMPARE(loadPack(m_folder.filePath("back.bricks")).pack.levels.at(0).objects.size(), 2U);
        QCOMPARE(run("convert a.bricks map.tmx").out, "map-01.tmx\nmap-02.tmx\n");
        QCOMPARE(run("convert a.bricks a.bricks --level 1").status, 2);
    }

    void tiledNamesAreMappedByOptions()
    {
        written(
            m_folder.filePath("m.tmx"),
            R"(<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16"><objectgroup name="a=b">
            <object width="9" height="9"><properties><property name="tough" value="4"/></properties></object></objectgroup></map>)");
        QCOMPARE(run("convert m.tmx m.bricks --map-layer a=b=brick --map-property tough=hits").status, 0);
        QCOMPARE(loadPack(m_folder.filePath("m.bricks")).pack.levels.at(0).objects.at(0).hits, 4);
        QCOMPARE(run("convert m.tmx m.tmx").status, 2);
        VERIFY_CONTAINS(run("info m.tmx --map-layer nope=brick").errors, "\"nope\"");
    }

    void render()
    {
        QCOMPARE(run("render a.bricks -o a.png --width 280").status, 0);
        const QImage picture(m_folder.filePath("a.png"));
        QCOMPARE(picture.size(), QSize(280, 230));
        QVERIFY(picture.pixelColor(63, 35).red() > 200);
        QVERIFY(picture.pixelColor(30, 35).red() < 60);
    }

    void trace()
    {
        const QJsonDocument path =
            run("trace a.bricks --from 140,186 --angle 0 --speed 300 --seconds 5 --json").json();
        VERIFY_NEAR(path[u"bounces"][0][u"t"].toDouble(), 1.0 / 3, 1e-13);
        QVERIFY(path[u"bounces"][0][u"y"] == 86);
        QVERIFY(path[u"bounces"][0][u"vy"] == 300);
        QCOMPARE(path[u"end"][u"reason"], "floor");
    }

    void separate()
    {
        store("heap.bricks", {levelOf({brick(3, 3), brick(3, 3)})});
        QCOMPARE(run("separate heap.bricks tidy.bricks").status, 0);
        VERIFY_CONTAINS(run("check tidy.bricks").out, "no problems");
        store("full.bricks",
              {levelOf(std::vector(3, place(Kind::Brick, Shape::box({500, 400}), {280, 230})))});
        VERIFY_CONTAINS(run("separate full.bricks tidy.bricks").errors, "no room for 2");
    }

    void check()
    {
        QCOMPARE(run("check a.bricks --level 1").status, 0);
        const Result result = run("check a.bricks --json");
        const QJsonValue problem = result.json()[u"levels"][1][u"problems"][0];
        QVERIFY(result.status == 1);
        QCOMPARE(problem[u"code"], "unreachable");
        QCOMPARE(problem[u"severity"], "error");
        QVERIFY(problem[u"objects"] == QJsonArray{4});
    }

    void playtestAndReplay()
    {
        const Result one = run("playtest a.bricks --level 1 --games 9 --seed 3 --jobs 1 --json --record "
                               "a.replay --heatmap heat.png");
        QCOMPARE(run("playtest a.bricks --level 1 --games 9 --seed 3 --jobs 4 --json").out, one.out);
        QVERIFY(one.json()[u"levels"][0][u"cleared"].toInt() > 0);
        QVERIFY(!QImage(m_folder.filePath("heat.png")).isNull());
        const Result verified = run("replay a.replay --json");
        QVERIFY(verified.status == 0);
        QVERIFY(verified.json()[u"matches"] == true);
        QCOMPARE(verified.json()[u"outcome"], "cleared");

        const QByteArray text = readBytes(m_folder.filePath("a.replay"));
        written(m_folder.filePath("other.replay"),
                QByteArray(text).replace("\"speed\": 270", "\"speed\": 271"));
        QCOMPARE(run("replay other.replay").status, 1);
        written(m_folder.filePath("old.replay"),
                QByteArray(text)
                    .replace("\"speed\": 270", "\"speed\": 99")
                    .replace("\"rules\":" + QByteArray::number(currentRulesVersion), "\"rules\":0"));
        written(
            m_folder.filePath("same.replay"),
            QByteArray(text).replace("\"rules\":" + QByteArray::number(currentRulesVersion), "\"rules\":0"));
        QCOMPARE(run("replay same.replay").errors, "");
        const Result old = run("replay old.replay --json");
        VERIFY_CONTAINS(old.errors, "version 0 of the rules");
        QCOMPARE(old.json()[u"score"], verified.json()[u"score"]);
    }

    void badUsageExitsWithTwoAndSaysWhy_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("chek a.bricks") << "\"check\"?";
        QTest::newRow("info") << "Usage";
        QTest::newRow("info missing.bricks") << "missing.bricks";
        QTest::newRow("info /dev/zero") << "256 MB";
        QTest::newRow("info a.bricks --level 3") << "from 1 to 2";
        QTest::newRow("convert a.bricks a.txt") << "--to";
        QTest::newRow("render a.bricks -o a.bricks") << "input file";
        QTest::newRow("render a.bricks -o big.png --width 99999") << "--width";
        QTest::newRow("trace a.bricks --from 1") << "--from";
        QTest::newRow("playtest a.bricks --skill expret") << "\"expert\"?";
        QTest::newRow("replay a.bricks") << "not a replay";
    }

    void badUsageExitsWithTwoAndSaysWhy()
    {
        QFETCH(QString, message);
        const Result result = run(QTest::currentDataTag());
        QVERIFY(result.status == 2);
        QVERIFY(result.out.isEmpty());
        VERIFY_CONTAINS(result.errors, message);
    }

    void aMillionObjectsFitInAGigabyte()
    {
        Level level;
        level.settings.size = {40'000, 20'200};
        for (int i = 0; i < 1'000'000; ++i)
            level.objects.push_back(
                brick(i % 1000, i / 1000, i % 8 == 0 ? BrickType::Metal : BrickType::Normal));
        store("million.bricks", {level});
        QCOMPARE(run("check million.bricks").status, 0);
        QCOMPARE(run("convert million.bricks million.bricks").status, 0);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
