#include "formats/asset_file.h"
#include "formats/pack_file.h"
#include "formats/replay_file.h"
#include "level/limits.h"
#include "media/music_stream.h"
#include "support/art.h"
#include "support/files.h"
#include "support/levels.h"

#include <QBuffer>

#include <sndfile.h>

using namespace bw;
using namespace bw::test;

/// Pictures and sounds in packs, replays and files of their own.
class AssetFilesTest : public QObject {
    Q_OBJECT

    static Pack packWithArt()
    {
        Level level = levelOf({showing(brick(1, 1), flatPicture("stone", 0xff808080))});
        level.settings.background = flatPicture("hall \"1\"", 0xff102030);
        level.settings.music = tone("tune");
        level.objects[0].details.edit().imageFlipY = true;
        Pack pack{{}, {level}};
        pack.header.cover = level.settings.background;
        pack.header.description = "Two\nlines";
        pack.header.assets.insert(flatPicture("spare", 0xffffffff));
        return pack;
    }

    static QString errorWith(const QByteArray& type, const QByteArray& data,
                             const QByteArray& use = "\"background\": \"mine\"")
    {
        return errorOf([&] {
            return readBricks("{\"format\": \"brickwright\", \"version\": 2, \"levels\": [{\"width\": 500, "
                              "\"height\": 400, " +
                              use + "}],\n\"assets\": {\"mine\": {\"type\": \"" + type + "\", \"data\": \"" +
                              data + "\"}}}");
        });
    }

    static QByteArray base64Of(const std::string& bytes)
    {
        return QByteArray::fromStdString(bytes).toBase64();
    }

    static QByteArray encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

    /// Writes a second of a stereo tone.
    static QString soundFile(const QString& name, int format)
    {
        QString path = folder().filePath(name);
        SF_INFO layout{0, 48'000, 2, format, 0, 0};
        std::vector<float> samples;
        for (int i = 0; i < layout.samplerate; ++i)
            samples.insert(samples.end(), {static_cast<float>(0.5 * std::sin(i * 0.05)), 0});
        SNDFILE* file = sf_open(QFile::encodeName(path).constData(), SFM_WRITE, &layout);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return path;
    }

private slots:
    void aPackKeepsItsAssetsByteForByteAndOneToALine()
    {
        const Pack pack = packWithArt();
        const QByteArray text = bytesOf(pack);
        const Pack back = readBricks(text).pack;
        QVERIFY(back.levels == pack.levels);
        QCOMPARE(back.header.assets.all().size(), 4U);
        QVERIFY(back.header.cover.data() == back.levels[0].settings.background.data());
        QVERIFY(back.levels[0].settings.music.data()->bytes == tone("tune").data()->bytes);
        QCOMPARE(bytesOf(back), text);
        const QByteArrayList lines = text.trimmed().split('\n');
        QCOMPARE(lines[lines.size() - 7], "  \"assets\": {");
        QCOMPARE(lines[lines.size() - 3], "    \"tune\": {\"type\": \"audio/wav\", \"data\": \"" +
                                              base64Of(tone("tune").data()->bytes) + "\"}");
    }

    void dataAsToolsWriteItIsRead()
    {
        const std::string png = encodePng(noise(20, 1));
        const QByteArray plain = base64Of(png);
        QCOMPARE(errorWith("image/png", plain), "");
        QCOMPARE(errorWith("image/png", QByteArray(plain).insert(76, "\\r\\n")), "");
        QCOMPARE(errorWith("image/png", "data:image/png;base64," + plain), "");
        QCOMPARE(errorWith("image/png", QByteArray::fromStdString(png).toBase64(
                                            QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)),
                 "");
        QCOMPARE(errorWith("image/jpg", plain), "");
    }

    void whatIsMissingOrBrokenIsNamed()
    {
        const std::string png = encodePng(noise(50, 1));
        const QByteArray jpeg = encoded(noise(200, 1), "jpeg");
        QCOMPARE(errorWith("image/jpeg", jpeg.toBase64()), "");
        VERIFY_CONTAINS(errorWith("image/png", base64Of(png), "\"background\": \"mien\""),
                        "\"mien\" is not in \"assets\". Did you mean \"mine\"?");
        VERIFY_CONTAINS(errorWith("image/png", base64Of(png), "\"music\": \"mine\""),
                        "\"mine\" is a picture, but a sound");
        VERIFY_CONTAINS(errorWith("image/gif", base64Of(png)), "\"mine\" has the type \"image/gif\"");
        VERIFY_CONTAINS(errorWith("image/png", "no base64!"), "\"mine\" is not base64");
        for (const QByteArray& data :
             {QByteArray(), base64Of("words"), base64Of(png.substr(0, png.size() / 2)),
              jpeg.left(jpeg.size() / 2).toBase64()})
            VERIFY_CONTAINS(errorWith("image/png", data), "\"mine\": The picture is damaged");
        VERIFY_CONTAINS(errorWith("audio/ogg", base64Of("OggS and no more"), "\"music\": \"mine\""),
                        "\"mine\": The sound is damaged");
    }

    void whatIsTooLargeIsRefusedByItsHeaderAlone()
    {
        QImage wide(limits::pictureSide + 1, 1, QImage::Format_RGB32);
        wide.fill(Qt::black);
        const std::string png = encodePng(wide);
        VERIFY_CONTAINS(errorWith("image/png", base64Of(png.substr(0, png.size() - 20))),
                        "past the limit of 8,192");
        VERIFY_CONTAINS(errorWith("image/png", QByteArray(limits::assetBytes / 3 * 4 + 8, 'A')),
                        "\"mine\" is larger than the limit of 32 MB");
        VERIFY_CONTAINS(
            errorOf([&] { return loadAsset(written(folder().filePath("wide.bmp"), encoded(wide, "bmp"))); }),
            "wide.bmp: The picture has 8,193");
    }

    void aPackCannotMakeUsReadAnotherFile()
    {
        VERIFY_CONTAINS(errorWith("image/png\", \"stored\": \"secret.png", ""),
                        "\"stored\" is not a known key");
    }

    void pngAndJpegStayAsTheyAreAndOthersBecomePng()
    {
        const QByteArray jpeg = encoded(noise(30, 1), "jpeg");
        const Asset photo = loadAsset(written(folder().filePath("My photo.png"), jpeg));
        QCOMPARE(photo.name(), "My photo");
        QCOMPARE(photo.data()->type, MediaType::Jpeg);
        QCOMPARE(QByteArray::fromStdString(photo.data()->bytes), jpeg);

        const QByteArray svg = "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 "
                               "10'><rect width='10' height='10' fill='red'/></svg>";
        for (const QString& path :
             {written(folder().filePath("a.svg"), svg),
              written(folder().filePath("a.webp"), encoded(halves(0xffff0000, 0), "webp"))}) {
            const Asset asset = loadAsset(path);
            QCOMPARE(asset.data()->type, MediaType::Png);
            const QImage image = decodePicture(*asset.data());
            QCOMPARE(image.width(), 2 * image.height());
            QVERIFY(qRed(image.pixel(3, 3)) > 240);
            QCOMPARE(qAlpha(image.pixel(image.width() - 3, 3)), 0);
        }
        VERIFY_CONTAINS(
            errorOf([] { return loadAsset(written(folder().filePath("notes.png"), "just words")); }),
            "notes.png: This is no picture");
    }

    void everySortOfMusicPlaysOnPastItsEnd()
    {
        for (const auto& [name, format, type] :
             {std::tuple("a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, MediaType::Ogg),
              {"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, MediaType::Mp3},
              {"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_24, MediaType::Wav}}) {
            const Asset music = loadAsset(soundFile(name, format));
            QCOMPARE(music.data()->type, type);
            MusicStream stream(music.data(), 44'100);
            MusicStream::Frame peak;
            for (int i = 0; i < 110'000; ++i) {
                const MusicStream::Frame frame = stream.next();
                if (i > 100'000) // This is in the third time round.
                    peak = {std::max(peak.left, frame.left), std::max(peak.right, frame.right)};
            }
            QVERIFY2(std::abs(peak.left - 0.5) < 0.06, name);
            QVERIFY2(peak.right < 0.05, name);
        }
    }

    void aLoopHasNoGapAndKeepsItsPitch()
    {
        MusicStream stream(tone("a").data(), 44'100); // It holds 110 whole waves.
        for (int i = 0; i < 44'100; ++i) {
            const double wanted = 0.5 * std::sin(2 * std::numbers::pi * 440 * i / 44'100);
            QVERIFY2(std::abs(stream.next().left - wanted) < 0.005, qPrintable(QString::number(i)));
        }
    }

    void aReplayKeepsItsAimAndItsPicturesButNoMusic()
    {
        Game game(shared(packWithArt().levels[0]), {});
        for (int step = 0; step < 400; ++step)
            game.step({game.input().target, step > 50, static_cast<std::int16_t>(std::max(-step, -45))});
        saveReplay(folder().filePath("a.replay"), replayOf(game));
        Replay back = loadReplay(folder().filePath("a.replay"));
        QVERIFY(rerun(back) == resultOf(game));
        QVERIFY(back.level->objects[0].image());
        QVERIFY(!back.level->settings.music);
        back.inputs = {{51, game.input().target, true}};
        QVERIFY(rerun(back) != resultOf(game));
    }

    void anLBreakoutSetListsTheArtAsLost()
    {
        const QString losses = prepareExport(packWithArt(), Format::LBreakout, "set").losses.join(u'\n');
        VERIFY_CONTAINS(losses, "pictures or music");
        VERIFY_CONTAINS(losses, "Background");
    }
};

QTEST_GUILESS_MAIN(AssetFilesTest)
#include "asset_files_test.moc"
