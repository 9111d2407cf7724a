#include "analysis/playtest.h"
#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/pack_file.h"
#include "formats/replay_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

// Declared apart from its body, since moc cannot read raw strings.
class BricksTest : public QObject {
    Q_OBJECT

private slots:
    void whatWeWroteComesBackByteForByteInAnyLocale();
    void everythingElseHasADefault();
    void filesAsPeopleSaveThem_data();
    void filesAsPeopleSaveThem();
    void anUndecodableByteKeepsItsLevelAndGetsANote();
    void badInputNamesThePlaceAndTheCause_data();
    void badInputNamesThePlaceAndTheCause();
    void aFileOverTheLimitIsRefusedUnread();
    void noCutFileLoads();
    void whatLoadsAfterDamageIsValidJsonAndPlays();
    void aReplayFileIsSmallAndHoldsItsLevel();
};

namespace {

const QByteArray sample = R"({
  "format": "brickwright",
  "version": 2,
  "title": "첫 걸음",
  "levels": [
    {
      "name": "Funnel",
      "width": 560,
      "height": 460,
      "floor": "open",
      "lives": 3,
      "ball": {"radius": 6, "speed": 270, "angle": 20},
      "paddle": {"width": 72, "y": 430},
      "objects": [
        {"kind": "brick", "shape": "box", "x": 100.5, "y": 50, "width": 40, "height": 20, "color": "#d94040", "hits": 2, "score": 250},
        {"kind": "wall", "shape": "capsule", "x": 90, "y": 260, "width": 160, "height": 8, "rotation": 30},
        {"kind": "bumper", "shape": "circle", "x": 280, "y": 220, "radius": 24, "properties": {"big": 12345678901234567890, "list": [1.50,{"a":null}], "text": "a\"\n"}},
        {"kind": "wall", "shape": "polygon", "x": 450, "y": 250, "points": [[0, -30], [40, 30], [0, 10], [-40, 30]]}
      ]
    }
  ]
}
)";

QByteArray changed(const char* from, const QByteArray& to)
{
    return QByteArray(sample).replace(from, to);
}

QByteArray rewritten(const QByteArray& bytes)
{
    return bytesOf(readBricks(bytes).pack);
}

} // namespace

void BricksTest::whatWeWroteComesBackByteForByteInAnyLocale()
{
    QLocale::setDefault(QLocale(QLocale::German));
    QCOMPARE(rewritten(sample), sample);
    QLocale::setDefault(QLocale::c());
    Random random(1);
    const Pack pack{{"\t\x01", "\\", {}}, {randomLevel(random, 500), levelOf({})}};
    QVERIFY(readBricks(bytesOf(pack)).pack == pack);
}

void BricksTest::everythingElseHasADefault()
{
    const Pack pack =
        readBricks(R"({"format":"brickwright","version":1,"levels":[{"width":300,"height":200,"objects":[
            {"kind":"brick","shape":"circle","x":1,"y":2,"radius":3,"hits":2}]}]})")
            .pack;
    QCOMPARE(pack.levels[0].settings.paddleY(), 170.0);
    QCOMPARE(pack.levels[0].objects[0].score(), 200);
}

void BricksTest::filesAsPeopleSaveThem_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + sample;
    QTest::newRow("CRLF and spaces") << changed("\n", " \r\n");
    QTest::newRow("letter case") << changed("\"brick\"", "\"Brick\"")
                                        .replace("\"ball\"", "\"BALL\"")
                                        .replace("\"radius\"", "\"Radius\"")
                                        .replace("#d9", "#D9");
    QTest::newRow("number forms") << changed("\"hits\": 2", "\"hits\": 2.0").replace("560", "5.6e2");
    QTest::newRow("key order") << changed("\"kind\": \"wall\", \"shape\": \"capsule\", ", "")
                                      .replace("\"rotation\": 30",
                                               R"("rotation": 30, "shape": "capsule", "kind": "wall")")
                                      .replace("\"version\": 2,", "")
                                      .replace("  ]\n}", "], \"version\": 2}");
}

void BricksTest::filesAsPeopleSaveThem()
{
    QFETCH(QByteArray, bytes);
    QCOMPARE(rewritten(bytes), sample);
}

void BricksTest::anUndecodableByteKeepsItsLevelAndGetsANote()
{
    const BricksFile file = readBricks(changed("Funnel", "Pel\xe9"));
    QCOMPARE(file.pack.levels[0].objects.size(), 4U);
    VERIFY_CONTAINS(file.notes.join(u' '), "line 7");
}

void BricksTest::badInputNamesThePlaceAndTheCause_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    QTest::newRow("key")
        << changed("\"rotation\"", "\"rotaton\"")
        << R"(line 16, column 92 (level 1, object 1): "rotaton" is not a known key. Did you mean "rotation"?)";
    QTest::newRow("inner key") << changed("\"speed\"", "\"sped\"") << R"(Did you mean "speed"?)";
    QTest::newRow("value") << changed("\"bumper\"", "\"bumpr\"") << R"(Did you mean "bumper"?)";
    QTest::newRow("key of another kind") << changed("\"rotation\"", "\"hits\"") << R"(has no "hits")";
    QTest::newRow("twice") << changed("\"lives\": 3", R"("lives": 3, "Lives": 4)") << "given twice";
    QTest::newRow("type") << changed("100.5", "\"100,5\"") << R"("x" must be a number)";
    QTest::newRow("missing") << changed(", \"radius\": 24", "")
                             << R"((level 1, object 2): "radius" is missing)";
    QTest::newRow("fraction") << changed("\"hits\": 2", "\"hits\": 2.5") << "whole number";
    QTest::newRow("size") << changed("\"height\": 8", "\"height\": -8") << "limits";
    QTest::newRow("coordinate") << changed("450", "1000001") << "limits of -1000000 to 1000000";
    QTest::newRow("speed") << changed("270", "1e30") << "\"speed\"";
    QTest::newRow("colour") << changed("#d94040", "#d9404") << "colour";
    QTest::newRow("polygon") << changed("[0, 10]", "[0, -50]").replace("[-40, 30]", "[-40, 30], [40, 0]")
                             << "crosses";
    QTest::newRow("paddle") << changed("430", "500") << "paddle";
    QTest::newRow("newer") << changed("\"version\": 2", R"("novelty": 1, "version": 3)") << "version 3";
    QTest::newRow("comma") << changed("\"lives\": 3,", "\"lives\": 3") << "line 12";
    QTest::newRow("comment") << changed("\"lives\": 3,", "\"lives\": 3, // it's \"easy")
                             << "line 11, column 19: JSON does not allow comments";
    QTest::newRow("first comment") << "/* mine */\n" + sample
                                   << "line 1, column 1: JSON does not allow comments";
    QTest::newRow("curly key") << changed("\"lives\"", "“lives”") << "line 11, column 7: JSON needs straight";
    QTest::newRow("curly end") << changed("\"lives\"", "\"lives”")
                               << "line 11, column 13: JSON needs straight";
    QTest::newRow("curly value") << changed("\"bumper\"", "„bumper“") << "JSON needs straight";
    QTest::newRow("single quotes") << changed("\"lives\"", "'lives'") << "JSON needs straight";
    QTest::newRow("last comma") << changed("[0, 10]", "[0, 10,]") << "comma after the last item";
    QTest::newRow("comment in a map") << QByteArray("{\"tilewidth\": 8 // px\n}") << "comments";
    QTest::newRow("after the end") << sample + "{}"
                                   << "line 23";
    QTest::newRow("nesting") << changed("null", QByteArray(100'000, '[') + QByteArray(100'000, ']'))
                             << "nested deeper";
    QTest::newRow("points") << changed("[0, 10]", QByteArray("[0, 10], ").repeated(10'000) + "[0, 9]")
                            << "limit of 10";
    QTest::newRow("objects") << changed("\"objects\": [",
                                        "\"objects\": [" + QByteArray("{},").repeated(1'000'000))
                             << "objects in a level";
    QTest::newRow("levels") << changed("\"levels\": [",
                                       "\"levels\": [" +
                                           QByteArray(R"({"width":99,"height":99},)").repeated(10'000))
                            << "levels.";
    QTest::newRow("other JSON") << QByteArray("{\"a\": 1}") << "not a Brickwright pack";
    QTest::newRow("empty") << QByteArray() << "empty";
    QTest::newRow("UTF-16") << QByteArray("\xff\xfe{\0", 4) << "UTF-8";
}

void BricksTest::badInputNamesThePlaceAndTheCause()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const QString path = written(folder().filePath("나쁜.bricks"), bytes);
    const QString error = errorOf([&] { return loadPack(path); });
    VERIFY_CONTAINS(error, path + ": ");
    VERIFY_CONTAINS(error, message);
}

void BricksTest::aFileOverTheLimitIsRefusedUnread()
{
    QFile huge(folder().filePath("huge.bricks"));
    QVERIFY(huge.open(QIODevice::WriteOnly));
    QVERIFY(huge.resize(qint64{8} << 30));
    VERIFY_CONTAINS(errorOf([&] { return loadPack(huge.fileName()); }), "256 MB");
}

void BricksTest::noCutFileLoads()
{
    for (qsizetype size = 0; size < sample.size() - 1; ++size)
        VERIFY_CONTAINS(errorOf([&] { return readBricks(sample.left(size)); }), "line ");
}

void BricksTest::whatLoadsAfterDamageIsValidJsonAndPlays()
{
    Random random(2);
    int loaded = 0;
    for (int i = 0; i < 6000; ++i) {
        QByteArray bytes = sample;
        bytes[random.below(bytes.size())] = "0123456789-.e,:[]{}\" x"[random.below(22)];
        errorOf([&] {
            const Pack pack = readBricks(bytes).pack;
            QVERIFY2(QJsonDocument::fromJson(QString::fromUtf8(bytes).toUtf8()).isObject(),
                     bytes.constData());
            QVERIFY(readBricks(bytesOf(pack)).pack == pack);
            QVERIFY(recordGame(shared(pack.levels[0]), {.timeLimit = 2}, 0).result.steps > 0);
            ++loaded;
        });
    }
    QVERIFY(loaded > 200);
}

void BricksTest::aReplayFileIsSmallAndHoldsItsLevel()
{
    const Level level = loadPack(SOURCE_DIR "/levels/arcade.bricks").pack.levels[1];
    const Replay replay = recordGame(shared(level), {}, 0);
    const QString path = folder().filePath("game.replay");
    saveReplay(path, replay);
    QVERIFY2(QFileInfo(path).size() < 5000, qPrintable(QString::number(QFileInfo(path).size())));
    const Replay loaded = loadReplay(path);
    QVERIFY(*loaded.level == level);
    QVERIFY(loaded.start == replay.start);
    QVERIFY(loaded.inputs == replay.inputs);
    QVERIFY(rerun(loaded) == replay.result);
    QVERIFY(loadPack(path).pack.levels[0] == level);
    VERIFY_CONTAINS(errorOf([&] { return loadReplay(written(path, contentOf(path).chopped(9))); }),
                    "cut short");
}

QTEST_GUILESS_MAIN(BricksTest)
#include "bricks_test.moc"
