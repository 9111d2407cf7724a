#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/pack_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/tiled.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

// Declared apart from its body, since moc cannot read raw strings.
class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void anExportComesBackEqualAfterTiledSavesIt();
    void aMoveInTiledWinsOverTheExactValues();
    void aPackBecomesNumberedMaps();
    void tilesBecomeBricksInEveryEncoding();
    void anInfiniteMapCoversTheChunksThatTiledShows();
    void objectsGroupsAndTemplates();
    void layersAreGuessedAndCanBeMapped();
    void badMapsAreRefusedByName();
    void tiledsOwnExamplesLoadOrAreRefusedForTheirOrientation();
};

namespace {

QString mapWith(const QByteArray& body, const QByteArray& attributes = "")
{
    return written(folder().filePath("지도.tmx"),
                   R"(<?xml version="1.0" encoding="UTF-8"?><!-- a comment -->
            <map version="1.8" orientation="orthogonal" width="3" height="2" tilewidth="40" tileheight="20" )" +
                       attributes + R"(>
            <tileset firstgid="1" source="art/set.tsx"/>)" +
                       body + "</map>");
}
QString layerWith(const QByteArray& data)
{
    return mapWith(R"(<layer name="Tile Layer 1" width="3" height="2">)" + data + "</layer>");
}
std::vector<Object> objectsOf(const QString& path, const MappingEditor& edit = {})
{
    return loadPack(path, edit).pack.levels.at(0).objects;
}

} // namespace

void TiledTest::initTestCase()
{
    written(folder().filePath("art/set.tsx"),
            R"(<tileset name="set" tilewidth="40" tileheight="20" spacing="2" margin="1">
            <image source="sheet.png" width="84" height="22"/>
            <tile id="1"><properties><property name="Health" type="int" value="3"/><property name="power_up" value="multi ball"/>
            <property name="sound" value="clang"/></properties></tile></tileset>)");
    QImage sheet(84, 22, QImage::Format_RGB32);
    for (int i = 0; i < 84 * 22; ++i)
        sheet.setPixel(i % 84, i / 84, i % 84 < 42 ? 0xffff0000 : 0xff0000ff);
    QVERIFY(sheet.save(folder().filePath("art/sheet.png")));
    written(folder().filePath("art/block.tx"), R"(<template><tileset firstgid="7" source="set.tsx"/>
            <object gid="8" width="40" height="20"><properties><property name="score" type="int" value="5"/></properties></object></template>)");
}

void TiledTest::anExportComesBackEqualAfterTiledSavesIt()
{
    Random random(1);
    Pack pack{{"제목 <&>", "someone", {{"title", "clash"}}}, {randomLevel(random, 150)}};
    LevelSettings& settings = pack.levels[0].settings;
    settings.name = "a\x01\r\nb";
    settings.size = {555.5, 461};
    settings.speedRamp = 0.123456789;
    settings.properties = {{"ball.speed", "x"}};
    pack.levels[0].objects.push_back(brick(1, 1));
    CustomProperties& custom = pack.levels[0].objects.back().details.edit().properties;
    custom = {{"hits", "7", CustomProperty::Form::Json},
              {"big", "12345678901234567890", CustomProperty::Form::Json},
              {"half", "1.50", CustomProperty::Form::Json},
              {"list", "[1,{\"a\":null}]", CustomProperty::Form::Json},
              {"on", "true", CustomProperty::Form::Json},
              {"digits", "12"},
              {"health", " two\nlines "},
              {"", ""},
              {"class", "c"},
              {"name", "n"}};
    sortByName(custom);
    for (const Format format : {Format::Tmx, Format::Tmj}) {
        const QString path = folder().filePath(format == Format::Tmx ? "out.tmx" : "out.tmj");
        writeAtomically(prepareExport(pack, format, path).files);
        QCOMPARE(bytesOf(loadPack(path).pack).split('\n'), bytesOf(pack).split('\n'));
        for (const char* again : {"tmx", "json"}) {
            const LoadedPack loaded = loadPack(throughTiled(path, again));
            QCOMPARE(bytesOf(loaded.pack).split('\n'), bytesOf(pack).split('\n'));
            QCOMPARE(loaded.notes, QStringList());
        }
    }
}

void TiledTest::aMoveInTiledWinsOverTheExactValues()
{
    const Object capsule = place(Kind::Wall, Shape::capsule({80, 10}), {100.123456789, 50}, 30);
    QByteArray bytes = prepareExport({{}, {levelOf({capsule})}}, Format::Tmx, "x").files.at(0).bytes;
    const Object moved =
        objectsOf(written(folder().filePath("moved.tmx"), bytes.replace("x=\"100.123456789\"", "x=\"200\"")))
            .at(0);
    QCOMPARE(moved.position, (Vec2{200, 50}));
    QVERIFY(moved.shape == capsule.shape);
    QVERIFY(moved.details->properties.empty());
}

void TiledTest::aPackBecomesNumberedMaps()
{
    Pack pack{{}, {levelOf({}), levelOf({})}};
    pack.levels[0].settings.name = "../../escape";
    const Export prepared = prepareExport(pack, Format::Tmj, "/a/b.c.tmj");
    QCOMPARE(prepared.files.at(0).path, "/a/b.c-01.tmj");
    QCOMPARE(prepared.files.at(1).path, "/a/b.c-02.tmj");
}

void TiledTest::tilesBecomeBricksInEveryEncoding()
{
    const std::vector<Object> expected =
        objectsOf(layerWith("<data encoding=\"csv\">1,0,0,\n<!-- row two -->0,0,2147483650</data>"));
    QCOMPARE(expected.size(), 2U);
    QCOMPARE(expected[1].position, (Vec2{100, 30}));
    QVERIFY(expected[0].color() == Color{0xff0000});
    QVERIFY(expected[1].color() == Color{0x0000ff});
    QCOMPARE(expected[1].kind, Kind::Brick);
    QVERIFY(expected[1].hits == 3);
    QCOMPARE(expected[1].drop, PowerUp::Split);
    QVERIFY((expected[1].details->properties == CustomProperties{{"sound", "clang"}}));

    const QByteArray raw = QByteArray::fromHex("01000000"
                                               "00000000"
                                               "00000000"
                                               "00000000"
                                               "00000000"
                                               "02000080");
    const QByteArray zstd =
        QByteArray::fromHex("28b52ffd2018c10000") + raw; // One block that is stored as it is.
    const auto base64 = [](const QByteArray& compression, const QByteArray& bytes) -> QByteArray {
        return R"(<data encoding="base64" compression=")" + compression + "\">\n " + bytes.toBase64() +
               "\n</data>";
    };
    for (const QByteArray& data :
         {base64("", raw), base64("zlib", qCompress(raw).mid(4)), base64("gzip", gzipped(raw)),
          base64("zstd", zstd),
          QByteArray(
              R"(<data><tile gid="1"/><tile/><tile/><tile/><tile/><tile gid="2147483650"/></data>)")}) {
        QVERIFY2(objectsOf(layerWith(data)) == expected, data.constData());
        QVERIFY2(objectsOf(throughTiled(layerWith(data), "json")) == expected, data.constData());
    }
}

void TiledTest::anInfiniteMapCoversTheChunksThatTiledShows()
{
    const QString path = mapWith(
        R"(<layer name="a" width="3" height="2"><data encoding="csv"><chunk x="-16" y="-4" width="2" height="1">0,1</chunk>
            <chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>)",
        "infinite=\"1\"");
    for (const QString& each : {path, throughTiled(path, "json")}) {
        const Level level = loadPack(each).pack.levels.at(0);
        QCOMPARE(level.objects.at(0).position, (Vec2{60, 250}));
        QCOMPARE(level.objects.at(1).position, (Vec2{660, 330}));
        QCOMPARE(level.settings.size, (Vec2{1280, 640}));
    }
}

void TiledTest::objectsGroupsAndTemplates()
{
    const QString path = mapWith(
        R"(<group offsetx="5"><group offsetx="-5" offsety="10"><objectgroup name="Walls" offsety="-10">
            <object id="1" x="60" y="60" width="40" height="20" rotation="90"/>
            <object id="2" gid="1" type="Brick" x="160" y="60" rotation="90"/>
            <object id="3" template="art/block.tx" type="brick" x="0" y="20"/>
            <object id="4" type="bumper" x="0" y="0" width="20" height="20"><ellipse/></object>
            <object id="5" x="0" y="0"><polyline points="0,0 10,0 10,10"/></object>
            <object id="6" x="0" y="0"><point/></object></objectgroup></group></group>)");
    for (const QString& each : {path, throughTiled(path, "json")}) {
        const std::vector<Object> objects = objectsOf(each);
        QCOMPARE(objects.size(), 6U);
        QVERIFY((objects[0].kind == Kind::Wall && objects[0].bounds() == Rect{{40, 60}, {60, 100}}));
        QVERIFY((objects[1].kind == Kind::Brick && objects[1].bounds() == Rect{{160, 60}, {180, 100}}));
        QVERIFY((objects[2].color() == Color{0x0000ff} && objects[2].score() == 5 &&
                 objects[2].position == Vec2{20, 10}));
        QCOMPARE(objects[3].kind, Kind::Bumper);
        QVERIFY(objects[3].shape == Shape::circle(10));
        for (const char* part : {"Polylines", "Points"})
            VERIFY_CONTAINS(loadPack(each).notes.join(u' '), part);
    }
}

void TiledTest::layersAreGuessedAndCanBeMapped()
{
    const auto layer = [](const QByteArray& name, const QByteArray& cells) -> QByteArray {
        return "<layer name=\"" + name + R"(" width="3" height="2"><data encoding="csv">)" + cells +
               ",0,0,0,0</data></layer>";
    };
    const QString path =
        mapWith(layer("Background", "1,1") + layer("Blocks", "1,0") + layer("Power-ups", "2,0"));
    const std::vector<Object> guessed = objectsOf(path);
    QCOMPARE(guessed.at(2).kind, Kind::Brick);
    QCOMPARE(guessed[2].drop, PowerUp::Split);
    VERIFY_CONTAINS(loadPack(path).notes.join(u' '), "Layer \"Background\": 2 × Decoration");
    const std::vector<Object> mapped = objectsOf(path, [](ImportMapping& mapping) {
        mapping.layers = {{"Background", {Meaning::of(Kind::Hazard)}},
                          {"Blocks", {}},
                          {"Power-ups", {Meaning::of(Kind::Brick)}}};
        mapping.properties.at("Health") = PropertyId::Score;
    });
    QCOMPARE(mapped.size(), 4);
    QCOMPARE(mapped[0].kind, Kind::Hazard);
    QCOMPARE(mapped[2].kind, Kind::Decoration);
    QVERIFY(mapped[3].score() == 3);
}

void TiledTest::badMapsAreRefusedByName()
{
    const auto errorFor = [](const QString& path) { return errorOf([&] { return loadPack(path); }); };
    const QByteArray good = contentOf(layerWith("<data encoding=\"csv\">1,0,0,0,0,0</data>"));
    const auto changed = [&](const char* from, const char* to) {
        return written(folder().filePath("bad.tmx"), QByteArray(good).replace(from, to));
    };
    VERIFY_CONTAINS(errorFor(changed("orthogonal", "isometric")), "\"isometric\"");
    VERIFY_CONTAINS(errorFor(changed("1,0,", "1,")), "line 3");
    VERIFY_CONTAINS(errorFor(changed("</layer></map>", "")), "cut short");
    VERIFY_CONTAINS(errorFor(changed("1\" width=\"3\" height=\"2", "1\" width=\"999999\" height=\"999999")),
                    "limit");
    VERIFY_CONTAINS(errorFor(layerWith(R"(<data encoding="base64" compression="gzip">)" +
                                       gzipped(QByteArray(20'000'000, 0)).toBase64() + "</data>")),
                    "inflates past");
    VERIFY_CONTAINS(
        errorFor(mapWith(QByteArray("<group>").repeated(50'000) + QByteArray("</group>").repeated(50'000))),
        "nested deeper");
}

void TiledTest::tiledsOwnExamplesLoadOrAreRefusedForTheirOrientation()
{
    int loaded = 0;
    for (QDirIterator examples("/usr/share/doc/tiled", {"*.tmx", "*.tmx.gz"}, QDir::Files,
                               QDirIterator::Subdirectories);
         examples.hasNext();) {
        const QString path = examples.next();
        const QString error = errorOf([&] { return readBricks(bytesOf(loadPack(path).pack)); });
        QVERIFY2(error.isEmpty() || error.contains("orientation"), qPrintable(error));
        loaded += error.isEmpty() ? 1 : 0;
    }
    if (loaded == 0)
        QSKIP("This system leaves out packages' documentation.");
}

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
