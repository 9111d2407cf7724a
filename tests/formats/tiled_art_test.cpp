#include "formats/pack_file.h"
#include "level/asset_uses.h"
#include "render/pictures.h"
#include "support/art.h"
#include "support/levels.h"
#include "support/tiled.h"

using namespace bw;
using namespace bw::test;

/// Pictures come from Tiled as it shows them, and go to it.
class TiledArtTest : public QObject {
    Q_OBJECT

    static QImage byTiled(const QString& map)
    {
        const QString path = folder().filePath("theirs.png");
        QProcess::execute("tmxrasterizer", {"--no-smoothing", map, path});
        return QImage(path);
    }

    /// Returns the share of the pixels that Tiled drew in which we differ from it.
    static double difference(const QImage& theirs, const Level& level)
    {
        const QImage ours = renderLevel(level, QSizeF(level.settings.size.x, level.settings.size.y).toSize(),
                                        Audience::Player);
        double drawn = 0;
        double different = 0;
        for (int y = 0; y < theirs.height(); ++y) {
            for (int x = 0; x < theirs.width(); ++x) {
                const QRgb a = theirs.pixel(x, y);
                const QRgb b = ours.pixel(x, y);
                drawn += qAlpha(a) == 255 ? 1 : 0;
                different += qAlpha(a) == 255 && std::abs(qRed(a) - qRed(b)) +
                                                         std::abs(qGreen(a) - qGreen(b)) +
                                                         std::abs(qBlue(a) - qBlue(b)) >
                                                     12
                                 ? 1
                                 : 0;
            }
        }
        return different / drawn;
    }

    static QString mapOf(const QString& layers, const QString& tiles = {})
    {
        noise(40, 1).save(folder().filePath("sheet.png"));
        return written(folder().filePath("map.tmx"),
                       ("<map version='1.8' orientation='orthogonal' width='8' height='2' tilewidth='20' "
                        "tileheight='20'>"
                        "<tileset firstgid='1' name='set' tilewidth='20' tileheight='20' columns='2' "
                        "tilecount='4'><image source='sheet.png' width='40' height='40'/>" +
                        tiles + "</tileset>" + layers + "</map>")
                           .toUtf8());
    }

    static QString layer(const QString& attributes, const QString& cells)
    {
        return "<layer width='8' height='2' " + attributes + "><data encoding='csv'>" + cells +
               "</data></layer>";
    }

    /// The first row shows one tile with each of the eight flips.
    static QString everyFlip()
    {
        QStringList cells;
        for (std::uint32_t flips = 0; flips < 8; ++flips)
            cells.append(QString::number(2 | flips << 29));
        return cells.join(u',') + ",0,0,0,0,0,0,0,0";
    }

private slots:
    void tilesAndSceneryLookAsTheyDoInTiled()
    {
        halves(0xff204060, 0xff602040, {160, 40}).save(folder().filePath("sky.png"));
        const QString map = mapOf(
            "<imagelayer name='Far'><image source='sky.png'/></imagelayer>" +
            layer("name='Background' tintcolor='#80ff80'", "0,0,0,0,0,0,0,0,3,4,0,0,0,0,0,0") +
            layer("name='Bricks'", everyFlip()) + layer("name='Moss'", "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1"));
        const Pack pack = loadPack(map).pack;
        const Level& level = pack.levels.at(0);
        QCOMPARE(std::ranges::count(level.objects, Kind::Brick, &Object::kind), 8);
        QCOMPARE(std::ranges::count(level.objects, Kind::Decoration, &Object::kind), 4);
        QCOMPARE(difference(byTiled(map), level), 0.0);
        QCOMPARE(pack.header.assets.all().size(), 6U); // The eight flips need two.
    }

    void aCollisionShapeShowsThePartOfItsTileThatItCovers()
    {
        const QString map = mapOf(
            layer("name='Bricks'", everyFlip()),
            "<tile id='1'><objectgroup><object x='2' y='0' width='18' height='10'/></objectgroup></tile>");
        const Level level = loadPack(map).pack.levels.at(0);
        QImage theirs = byTiled(map);
        for (int i = 0; i < theirs.width() * theirs.height(); ++i) {
            const QPoint pixel(i % theirs.width(), i / theirs.width());
            if (std::ranges::none_of(level.objects, [&](const Object& brick) {
                    return brick.bounds().contains(Vec2{pixel.x() + 0.5, pixel.y() + 0.5});
                }))
                theirs.setPixel(pixel, 0);
        }
        QCOMPARE(difference(theirs, level), 0.0);
    }

    void imageLayersKeepTheirFilesAndRepeatWithoutFlooding()
    {
        noise(2, 1).save(folder().filePath("dots.png"));
        noise(40, 2).save(folder().filePath("photo.jpg"));
        halves(0xff000000, 0xffffffff, {9000, 2}).save(folder().filePath("wide.png"));
        const QString map =
            mapOf("<imagelayer name='a' repeatx='1' repeaty='1'><image source='dots.png'/></imagelayer>"
                  "<imagelayer name='b'><image source='photo.jpg'/></imagelayer>"
                  "<imagelayer name='c'><image source='wide.png'/></imagelayer>");
        const LoadedPack loaded = loadPack(map);
        const std::vector<Object>& objects = loaded.pack.levels.at(0).objects;
        QCOMPARE(objects.size(), 2U);
        QCOMPARE(QByteArray::fromStdString(objects[1].image().data()->bytes),
                 contentOf(folder().filePath("photo.jpg")));
        VERIFY_CONTAINS(loaded.notes.join(u' '), "wide.png: The picture has 9,000");
    }

    void aForeignTileAmongOurDecorationsLosesNoneOfThem()
    {
        const Level level =
            levelOf({showing(place(Kind::Decoration, {}, {100, 100}), flatPicture("two\nlines", 0xffff0000)),
                     place(Kind::Decoration, {}, {200, 100})});
        const QString path = folder().filePath("ours.tmx");
        writeAtomically(prepareExport({{}, {level}}, Format::Tmx, path).files);
        noise(40, 1).save(folder().filePath("sheet.png"));
        QByteArray text = contentOf(path);
        text.insert(
            text.indexOf("<objectgroup"),
            "<tileset firstgid='9' tilewidth='20' tileheight='20'><image source='sheet.png'/></tileset>");
        text.insert(text.indexOf("</objectgroup"), "<object id='50' gid='9' x='5' y='50'/>");
        const std::vector<Object> back = loadPack(written(path, text)).pack.levels.at(0).objects;
        QCOMPARE(back.size(), 3U);
        QVERIFY(back[0] == level.objects[0]);
        QVERIFY(back[1] == level.objects[1]);
    }

    void sceneryCanStillBeLeftOut()
    {
        const QString map =
            mapOf(layer("name='Background'", everyFlip()) + layer("name='Bricks'", everyFlip()));
        const auto skip = [](ImportMapping& mapping) {
            mapping.layers.at("Background").meaning = {Meaning::Role::LeftOut};
        };
        QCOMPARE(loadPack(map, skip).pack.levels.at(0).objects.size(), 8U);
    }

    void ourArtGoesOutAndComesBackEqualAfterTiledSavesIt()
    {
        Random random(3);
        Pack pack{{}, {randomLevel(random, 60)}};
        Level& level = pack.levels[0];
        const std::array pictures{pictureOf("돌 <1>", noise(8, 1)), flatPicture("moss", 0xff00ff00)};
        for (Object& object : std::span(level.objects).first(50)) {
            object.setImage(pictures[random.below(2)]);
            object.details.edit().imageFlipX = random.chance(0.5);
            object.details.edit().imageFlipY = random.chance(0.5);
        }
        level.settings.background = pack.header.cover = flatPicture("hall", 0xff000080);
        level.settings.music = tone("tune");
        pack.header.ending = "The\nend";
        for (const auto& [format, name] : {std::pair(Format::Tmx, "out.tmx"), {Format::Tmj, "out.tmj"}}) {
            const Export prepared = prepareExport(pack, format, folder().filePath(name));
            QCOMPARE(prepared.files.size(), 5U);
            writeAtomically(prepared.files);
            for (const QString& path :
                 {folder().filePath(name),
                  throughTiled(folder().filePath(name), format == Format::Tmx ? "json" : "tmx")}) {
                const LoadedPack back = loadPack(path);
                QCOMPARE(back.notes, QStringList());
                QCOMPARE(bytesOf(back.pack).split('\n'), bytesOf(pack).split('\n'));
            }
        }
        QVERIFY(QFile::remove(folder().filePath("out-asset-01.png")));
        VERIFY_CONTAINS(loadPack(folder().filePath("out.tmx")).notes.join(u' '), "\"hall\" was left out");
    }

    void tiledShowsOurPictures()
    {
        Level level = levelOf(
            {showing(brick(2, 2), pictureOf("two", halves(0xffff0000, 0xff0000ff))),
             showing(place(Kind::Bumper, Shape::circle(20), {300, 100}), flatPicture("green", 0xff00ff00))});
        level.objects[0].details.edit().imageFlipX = true;
        level.settings.background = pictureOf("hall", halves(0xff404040, 0xff404040, {56, 46}));
        writeAtomically(prepareExport({{}, {level}}, Format::Tmx, folder().filePath("shown.tmx")).files);
        const QImage theirs = byTiled(folder().filePath("shown.tmx"));
        QCOMPARE(theirs.pixel(85, 50), 0xff0000ff);
        QCOMPARE(theirs.pixel(300, 100), 0xff00ff00);
        QCOMPARE(theirs.pixel(500, 300), 0xff404040);
    }
};

QTEST_GUILESS_MAIN(TiledArtTest)
#include "tiled_art_test.moc"
