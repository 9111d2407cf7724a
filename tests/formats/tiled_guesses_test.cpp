#include "formats/compression.h"
#include "formats/pack_file.h"
#include "formats/replay_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

/// Maps as people make them for their own games, imported without any option.
// Declared apart from its body, since moc cannot read raw strings.
class TiledGuessesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void objectsAreWhatAndWhereTiledShows_data();
    void objectsAreWhatAndWhereTiledShows();
    void thePaddleAndTheBallAreNoBricks();
    void unknownTilesAreNoBricksOnceTheBricksAreKnown();
    void aWeakSignLosesNothing_data();
    void aWeakSignLosesNothing();
    void aBonusAmongBricksIsABrick();
    void anObjectCanBeMappedByItsName();
    void collisionShapesFollowFlipsAndTurns();
    void classDefaultsComeFromAProjectInAFolderAbove();
    void picturesAndLayersGiveColours();
    void listsAreTheSameInBothSyntaxes();
    void aFileOpensByItsContentAndKeepsItsWholeName();
};

namespace {

const QString cases = QStringLiteral(SOURCE_DIR "/tests/cases/tiled/");

Level levelIn(const QString& path, const MappingEditor& edit = {})
{
    return loadPack(path, edit).pack.levels.at(0);
}

/// Such as "brick/metal*3 80,40 32x16": the kind, a special type, hits, the middle and the size.
QStringList shown(const Level& level)
{
    QStringList lines;
    for (const Object& object : level.objects) {
        QString line = info(object.kind).key.data();
        if (object.type != BrickType::Normal)
            line += u'/' + QString(info(object.type).key.data());
        if (object.hits > 1)
            line += u'*' + QString::number(object.hits);
        const Rect bounds = object.bounds();
        lines.append(line + QString(" %1,%2 %3x%4")
                                .arg(bounds.centre().x)
                                .arg(bounds.centre().y)
                                .arg(bounds.size().x)
                                .arg(bounds.size().y));
    }
    return lines;
}

/// Tile 1 is plain, and tile 2 collides only in a strip at its top left.
QString mapWith(const QByteArray& body, const QString& name = "a.tmx")
{
    return written(folder().filePath(name),
                   R"(<map orientation="orthogonal" width="10" height="20" tilewidth="32" tileheight="16">
        <tileset firstgid="1" tilewidth="32" tileheight="16">
        <tile id="1"><objectgroup><object x="0" y="0" width="8" height="4"/></objectgroup></tile></tileset>)" +
                       body + "</map>");
}

QByteArray layerWith(const QByteArray& name, const QByteArray& firstCell)
{
    return "<layer name=\"" + name + R"(" width="1" height="1"><data encoding="csv">)" + firstCell +
           "</data></layer>";
}

} // namespace

void TiledGuessesTest::initTestCase()
{
    QLocale::setDefault(QLocale::English);
}

void TiledGuessesTest::objectsAreWhatAndWhereTiledShows_data()
{
    QTest::addColumn<QStringList>("objects");
    QTest::newRow("paddle-and-ball.tmx")
        << QStringList{"brick 80,40 32x16", "brick 112,40 32x16", "decoration 16,192 32x16"};
    QTest::newRow("bonus-block.tmx") << QStringList{"brick 16,24 32x16", "brick 48,24 32x16",
                                                    "brick 80,24 32x16"};
    QTest::newRow("background-wall.tmx") << QStringList{"decoration 192,160 384x320", "brick 80,56 32x16"};
    QStringList metal{"brick 16,24 32x16"};
    for (int x = 48; x <= 208; x += 32)
        metal.append(QString("brick/metal %1,24 32x16").arg(x));
    QTest::newRow("layer-indestructible.tmx") << metal;
    QTest::newRow("zero-size-tile-object.tmx") << QStringList{"brick 80,88 32x16"};
    QTest::newRow("collision-shape.tmx") << QStringList{"wall 128,64 128x16"};
    QTest::newRow("class-default.tmx") << QStringList{"brick*3 80,88 32x16", "brick*5 112,88 32x16"};
    QTest::newRow("offset-scaled.tmx") << QStringList{"brick 136,120 96x48"};
    QTest::newRow("aspect-fit.tmx") << QStringList{"brick 16,8 16x16", "brick 112,88 16x16"};
    QTest::newRow("infinite.tmx") << QStringList{"brick 80,72 32x16", "brick 112,72 32x16",
                                                 "brick 144,72 32x16", "brick 176,72 32x16"};
}

void TiledGuessesTest::objectsAreWhatAndWhereTiledShows()
{
    QFETCH(QStringList, objects);
    const Level level = levelIn(cases + QTest::currentDataTag());
    QCOMPARE(shown(level), objects);
    QCOMPARE(level.settings.size.y, 320);
}

void TiledGuessesTest::thePaddleAndTheBallAreNoBricks()
{
    const LoadedPack loaded = loadPack(cases + "paddle-and-ball.tmx");
    QCOMPARE(loaded.notes, (QStringList{"Layer \"ball\": 1 × Ball", "Layer \"deco\": 1 × Decoration",
                                        "Layer \"things\": 2 × Brick, 1 × Paddle",
                                        "Objects named \"paddle\": 1 × Paddle"}));
    const LevelSettings& settings = loaded.pack.levels[0].settings;
    QCOMPARE(settings.paddleWidth, 48);
    QCOMPARE(settings.paddleY(), 286);
    QCOMPARE(settings.ballRadius, 6);
}

void TiledGuessesTest::unknownTilesAreNoBricksOnceTheBricksAreKnown()
{
    const QByteArray unknown = layerWith("Tile Layer 2", "1") + R"(<objectgroup name="Stuff">
        <object gid="1" x="0" y="100"/><object gid="1" type="Bumper" x="64" y="100"/></objectgroup>)";
    QCOMPARE(shown(levelIn(mapWith(unknown))),
             (QStringList{"brick 16,8 32x16", "brick 16,92 32x16", "bumper 80,92 32x16"}));
    const QString path =
        mapWith(unknown + R"(<objectgroup name="Blocks"><object gid="1" x="128" y="16"/></objectgroup>)");
    QCOMPARE(shown(levelIn(path)), (QStringList{"bumper 80,92 32x16", "brick 144,8 32x16"}));
    QVERIFY(loadPack(path).notes.contains("Layer \"Tile Layer 2\": 1 × Left out"));

    // A layer of bricks that cannot be broken does not say where the others are.
    QCOMPARE(levelIn(mapWith(layerWith("Tile Layer 2", "1") + layerWith("Steel", "1"))).objects.size(), 2U);
}

void TiledGuessesTest::aWeakSignLosesNothing_data()
{
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("kinds");
    const auto objectOn = [](const QByteArray& layer, const QByteArray& attributes,
                             const QByteArray& content = {}) -> QByteArray {
        return "<objectgroup name=\"" + layer + R"("><object x="64" y="64" width="32" height="16" )" +
               attributes + '>' + content + "</object></objectgroup>";
    };
    const QByteArray plain = layerWith("Tile Layer 1", "1");
    QTest::newRow("a word across a space") << layerWith("Top Layer", "1") << "brick";
    QTest::newRow("decorated") << layerWith("Decorated bricks", "1") << "brick";
    QTest::newRow("a blocker") << plain + objectOn("a", "name=\"Blocker\"") << "brick wall";
    QTest::newRow("lives")
        << plain +
               objectOn("a", "", R"(<properties><property name="lives" type="int" value="3"/></properties>)")
        << "brick wall";
    QTest::newRow("bonus blocks") << plain + objectOn("Bonus blocks", "gid=\"1\"") << "brick brick";
    QTest::newRow("a power-up's class") << objectOn("Bricks", R"(gid="1" type="ball_x3")") << "brick";
    QTest::newRow("a ball stopper") << objectOn("a", "name=\"Ball stopper\"") << "wall";
    QTest::newRow("a shape beside a tile")
        << layerWith("Bricks", "1") + objectOn("a", "", R"(</object><object gid="1">)") << "brick wall";
    QTest::newRow("not breakable") << layerWith("Not breakable", "1") << "brick/metal";
    QTest::newRow("named for a type") << objectOn("Bricks", "name=\"bomb\"") << "brick/explosive";
    QTest::newRow("a group's type") << "<group name=\"Unbreakable\">" + layerWith("Bricks", "1") + "</group>"
                                    << "brick/metal";
    QTest::newRow("a group of scenery")
        << "<group name=\"Background\">" + layerWith("Walls", "1") + "</group>" + plain << "brick";
}

void TiledGuessesTest::aWeakSignLosesNothing()
{
    QFETCH(QByteArray, body);
    QFETCH(QString, kinds);
    QStringList found;
    for (const QString& line : shown(levelIn(mapWith(body))))
        found.append(line.section(u' ', 0, 0));
    QCOMPARE(found.join(u' '), kinds);
}

void TiledGuessesTest::aBonusAmongBricksIsABrick()
{
    const Level level = levelIn(mapWith(R"(<objectgroup name="Bricks"><object gid="1" x="0" y="16"/>
        <object gid="1" type="powerup_laser" x="0" y="16"/><object gid="1" type="bonus_life" x="64" y="16"/></objectgroup>)"));
    QCOMPARE(shown(level), (QStringList{"brick 16,8 32x16", "brick 80,8 32x16"}));
    QCOMPARE(level.objects[0].drop, PowerUp::Gun);
    QCOMPARE(level.objects[1].drop, PowerUp::ExtraLife);
}

void TiledGuessesTest::anObjectCanBeMappedByItsName()
{
    const QString path = mapWith(R"(<objectgroup name="Bricks"><object gid="1" name="mine 1" x="0" y="16"/>
        <object gid="1" name="mine 2" x="32" y="16"/><object gid="1" name="gate keeper" x="64" y="16"/></objectgroup>)");
    const Level level = levelIn(path, [](ImportMapping& mapping) {
        QCOMPARE(mapping.names.at("mine").count, 2U);
        mapping.names.at("mine").meaning = Meaning::of(Kind::Hazard);
    });
    QCOMPARE(shown(level), (QStringList{"hazard 16,8 32x16", "hazard 48,8 32x16", "brick 80,8 32x16"}));
}

void TiledGuessesTest::collisionShapesFollowFlipsAndTurns()
{
    const auto wallOf = [](std::uint32_t flips) {
        return shown(levelIn(mapWith(layerWith("walls", QByteArray::number(flips | 2))))).join(u' ');
    };
    QCOMPARE(wallOf(0), "wall 4,2 8x4");
    QCOMPARE(wallOf(0x80000000), "wall 28,2 8x4");
    QCOMPARE(wallOf(0x40000000), "wall 4,14 8x4");
    QCOMPARE(wallOf(0xa0000000),
             "wall 14,-12 4x8"); // A quarter turn clockwise, about the cell's bottom left.
    QCOMPARE(
        shown(levelIn(mapWith(
            R"(<objectgroup name="walls"><object gid="2" x="100" y="100" width="64" height="16" rotation="90"/></objectgroup>)"))),
        QStringList{"wall 114,108 4x16"});
}

void TiledGuessesTest::classDefaultsComeFromAProjectInAFolderAbove()
{
    const QString project =
        written(folder().filePath("game/game.tiled-project"), contentOf(cases + "game.tiled-project"));
    const QString path =
        mapWith(R"(<objectgroup name="a"><object gid="1" class="HardBrick" x="0" y="16"/></objectgroup>)",
                "game/maps/b.tmx");
    QCOMPARE(shown(levelIn(path)), QStringList{"brick*3 16,8 32x16"});
    written(project, "{ broken");
    QCOMPARE(shown(levelIn(path)), QStringList{"brick 16,8 32x16"});
    VERIFY_CONTAINS(loadPack(path).notes.join(u' '), "game.tiled-project");
}

void TiledGuessesTest::picturesAndLayersGiveColours()
{
    QCOMPARE(levelIn(cases + "embedded.tmx").objects.at(0).color().rgb, 0xd94040U);
    const Level drawn = levelIn(cases + "drawn-in-tiled.tmx");
    QCOMPARE(drawn.objects.at(2).color().rgb, 0x4a8df0U);
    QVERIFY(!drawn.objects.at(1).ownColor);
}

void TiledGuessesTest::listsAreTheSameInBothSyntaxes()
{
    const Object fromJson = levelIn(cases + "list.tmj").objects.at(0);
    const Object fromXml = levelIn(cases + "list.tmx").objects.at(0);
    QCOMPARE(fromJson.details->path, fromXml.details->path);
    QVERIFY(fromJson.details->properties == fromXml.details->properties);
    QCOMPARE(fromJson.details->path, (std::vector<Vec2>{{80, 0}}));
    QCOMPARE(fromJson.details->properties.at(0).value, std::string("[10,\"text\"]"));
}

void TiledGuessesTest::aFileOpensByItsContentAndKeepsItsWholeName()
{
    const QByteArray map = contentOf(mapWith(layerWith("bricks", "1")));
    QCOMPARE(levelIn(written(folder().filePath("level.1.tmx"), map)).settings.name, std::string("level.1"));
    QCOMPARE(levelIn(written(folder().filePath("level.2.tmx.gz"), gzipped(map))).settings.name,
             std::string("level.2"));

    Pack pack{{}, {levelOf({brick(1, 1)})}};
    pack.levels[0].settings.properties = {{"tilewidth", "levels"}};
    for (const Format format : {Format::Bricks, Format::LBreakout, Format::Tmx, Format::Tmj}) {
        const QByteArray bytes = prepareExport(pack, format, "a").files.at(0).bytes;
        for (const char* name : {"x.bricks", "x.tmx", "x.tmj", "x.lbreakout", "x.replay", "x"}) {
            const QString path = written(folder().filePath(name), bytes);
            QCOMPARE(levelIn(path).objects.size(), 1U);
            QVERIFY(!isReplayFile(path));
        }
    }
    saveReplay(folder().filePath("game.bricks"), replayOf(Game(shared(pack.levels[0]), {})));
    QVERIFY(isReplayFile(folder().filePath("game.bricks")));
}

QTEST_GUILESS_MAIN(TiledGuessesTest)
#include "tiled_guesses_test.moc"
