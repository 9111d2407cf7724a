#include "document/assets.h"
#include "document/prefabs.h"
#include "document/transforms.h"
#include "formats/bricks.h"
#include "gameview/game_renderer.h"
#include "render/qt_types.h"
#include "support/art.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace bw;
using namespace bw::test;

/// The designer's own pictures and music, in the real window.
class ArtTest : public QObject {
    Q_OBJECT

    static QString saved(Editor& editor, const QString& name, const QImage& image)
    {
        image.save(editor.path(name));
        return editor.path(name);
    }

    /// Drops the file at this place of the level, and takes a choice from the menu that opens.
    static void drop(Editor& editor, const QString& path, Vec2 point, const char* choice)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        Canvas& canvas = editor.window().canvas();
        const QPoint place = canvas.viewport()->mapTo(&editor.window(), canvas.mapFromScene(toQt(point)));
        bool isAnswered = false;
        QTimer look;
        connect(&look, &QTimer::timeout, [&] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                if (auto* action = menu->findChild<QAction*>(choice))
                    action->trigger();
                menu->close();
                isAnswered = true;
            }
        });
        look.start(2);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &dropped);
        QTRY_VERIFY(isAnswered);
    }

    static QStringList namesOf(Editor& editor)
    {
        QStringList names;
        for (const Asset& asset : editor.document().header().assets.all())
            names.append(QString::fromStdString(asset.name()));
        return names;
    }

    static QTreeWidget& panel(Editor& editor)
    {
        editor.find<QDockWidget>("assetsDock").raise();
        QTest::qWait(20);
        return editor.find<QTreeWidget>("assets");
    }

private slots:
    void aDroppedPictureBecomesALookADecorationOrTheBackground()
    {
        Editor editor({brick(3, 3), brick(5, 3)});
        const QString stone = saved(editor, "stone.png", halves(0xffff0000, 0xff0000ff));
        drop(editor, stone, {140, 70}, "asLook");
        QCOMPARE(editor.colorAt({130, 70}), QColor(Qt::red));
        QCOMPARE(editor.colorAt({150, 70}), QColor(Qt::blue));
        QVERIFY(!editor.objects()[1].image());

        drop(editor, stone, {300, 250}, "asDecoration");
        QCOMPARE(editor.objects().back().kind, Kind::Decoration);
        QCOMPARE(editor.objects().back().shape.size(), (Vec2{40, 20}));
        drop(editor, saved(editor, "hall.png", halves(0xff336699, 0xff336699)), {300, 350}, "asBackground");
        QCOMPARE(editor.colorAt({500, 350}), QColor(0x336699));
        QCOMPARE(namesOf(editor), QStringList({"hall", "stone"}));

        QCOMPARE(editor.undoSteps(), 3);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(namesOf(editor), QStringList());
        QVERIFY(editor.colorAt({500, 350}) != QColor(0x336699));
    }

    void aPictureGivesAnObjectItsOutlineInOneStepAndAFlipTakesBothAlong()
    {
        Editor editor({wall({200, 200}, {100, 40})});
        QImage picture = triangle();
        QPainter(&picture).fillRect(15, 110, 20, 8, Qt::red);
        drop(editor, saved(editor, "roof.png", picture), {200, 200}, "asLookAndOutline");
        QCOMPARE(editor.undoSteps(), 1);
        const Object roof = editor.objects()[0];
        VERIFY_NEAR(roof.shape.size(), (Vec2{100, 100}), 3);
        QVERIFY(distanceBetween({200, 160}, roof.figure()) < 0);
        QVERIFY(distanceBetween({160, 160}, roof.figure()) > 20);
        QCOMPARE(editor.colorAt({200, 170}), QColor(Qt::green));
        QCOMPARE(editor.colorAt({166, 244}), QColor(Qt::red));

        Edit edit(editor.document(), "Flip");
        edit.modify(editor.level().ids(), [](Object& object) { flip(object, Axis::Horizontal, {200, 200}); });
        edit.commit();
        QCOMPARE(editor.colorAt({234, 244}), QColor(Qt::red));
    }

    void aPictureInSeveralPartsStaysOneBrick()
    {
        Editor editor;
        QImage picture = triangle();
        QPainter(&picture).fillRect(150, 150, 40, 40, Qt::red);
        drop(editor, saved(editor, "two.png", picture), {200, 200}, "asBrick");
        QCOMPARE(editor.objects().size(), 1U);
        QVERIFY(editor.objects()[0].shape.asPolygon());
        QVERIFY(distanceBetween({200, 200}, editor.objects()[0].figure()) < 0);
    }

    void theCanvasShowsWhatTheGameShows()
    {
        Editor editor({showing(place(Kind::Decoration, Shape::circle(60), {200, 200}),
                               pictureOf("a", halves(0x80ff0000, 0xff00ff00)))});
        editor.run("grid");
        const QImage played =
            toQt(GameRenderer().paint(GameState(editor.level().snapshot(), {.testRun = true}), {560, 460}, 1))
                .copy();
        for (const Vec2 point : {Vec2{170, 200}, {230, 200}, {400, 300}})
            VERIFY_NEAR(qGray(editor.colorAt(point).rgb()), qGray(played.pixel(toQt(point).toPoint())), 3);
    }

    void whatTheGameCutsOffADecorationIsFaintOnTheCanvas()
    {
        Editor editor({showing(place(Kind::Decoration, Shape::box({100, 100}), {0, 200}),
                               flatPicture("a", 0xffff0000))});
        for (int grouped = 0; grouped < 2; ++grouped) {
            QCOMPARE(editor.colorAt({20, 210}), QColor(Qt::red));
            QVERIFY(editor.colorAt({-4, 210}).red() < 100);
            QVERIFY(editor.colorAt({-4, 210}).red() > editor.colorAt({-4, 300}).red() + 20);
            editor.run("selectAll");
            prefabs::make(editor.document(), "Banner");
            editor.document().select({});
        }
    }

    void theBrushPaintsWithAPictureAndTheCanvasShowsThePaddles()
    {
        Editor editor;
        auto& picture = editor.find<QComboBox>("image", "paletteDock");
        editor.dialogs.choose(saved(editor, "stone.png", halves(0xffff0000, 0xffff0000)));
        emit picture.activated(picture.count() - 1);
        QCOMPARE(picture.currentText(), "stone");
        editor.drag({20, 70}, {100, 70});
        QCOMPARE(editor.colorAt({60, 70}), QColor(Qt::red));
        QCOMPARE(namesOf(editor), QStringList({"stone"}));
        drop(editor, saved(editor, "raft.png", halves(0xff00ff00, 0xff00ff00)), {300, 300}, "asPaddle");
        QVERIFY(editor.colorAt({260, 430}).green() > editor.colorAt({260, 430}).red() + 200);
    }

    void aFileThatIsDroppedOnATextFieldIsOpenedAndNotTyped()
    {
        Editor editor;
        auto& name = editor.find<QLineEdit>("name", "inspectorDock");
        const auto dropOnName = [&](const QMimeData& data) {
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&name, &enter);
            QApplication::sendEvent(&name, &dropped);
        };
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(
            written(editor.path("one.bricks"), bytesOf({{}, {levelOf({brick(1, 1)})}})))});
        file.setText(file.urls().at(0).toString()); // A drag between programs has this too.
        dropOnName(file);
        QVERIFY(!name.text().contains("one.bricks"));
        QTRY_COMPARE(editor.objects().size(), 1U);

        QMimeData text;
        text.setText("Cellar");
        dropOnName(text);
        VERIFY_CONTAINS(name.text(), "Cellar");
    }

    void aBrokenFileIsNamedAndChangesNothing()
    {
        Editor editor;
        editor.dialogs.click("OK");
        editor.window().addArt(
            {written(editor.path("cut.png"), QByteArray::fromStdString(encodePng(noise(50, 1))).left(900))});
        VERIFY_CONTAINS(editor.dialogs.lastText, "cut.png: The picture is damaged");
        QCOMPARE(editor.undoSteps(), 0);
    }

    void thePanelShowsUsesAndReplacesAndRemovesAllOverThePack()
    {
        Editor editor;
        const Asset stone = flatPicture("stone", 0xffff0000);
        Level first =
            levelOf({showing(brick(3, 3), stone), showing(place(Kind::Decoration, {}, {300, 300}), stone)});
        Level second = levelOf({showing(brick(1, 1), stone)});
        second.settings.name = "Cellar";
        second.settings.ballImage = stone;
        editor.document().reset(Pack{{}, {first, second}});
        editor.run("selectAll");
        prefabs::make(editor.document(), "Block");
        editor.document().select({});
        QTreeWidget& tree = panel(editor);
        QTreeWidgetItem* row = tree.topLevelItem(0);
        QCOMPARE(row->childCount(), 3);
        QCOMPARE(row->child(0)->text(0), "Prefab Block");
        VERIFY_CONTAINS(row->child(2)->text(0), "Cellar: Ball, 1 object");

        tree.setCurrentItem(row);
        editor.dialogs.choose(saved(editor, "new.png", halves(0xff0000ff, 0xff0000ff)));
        editor.find<QPushButton>("replaceAsset").click();
        QCOMPARE(editor.colorAt({140, 70}), QColor(Qt::blue));
        const Asset replaced = editor.document().header().assets.find("stone");
        QVERIFY(editor.document().levels()[1]->settings().ballImage == replaced);
        QVERIFY(editor.document().header().prefabs.at(0).content->objects[0].image() == replaced);
        QVERIFY(replaced != stone);

        const std::string before = editor.document().bytes();
        editor.find<QPushButton>("removeAsset").click();
        QCOMPARE(editor.objects().size(), 1U);
        QCOMPARE(editor.document().header().prefabs.at(0).content->objects.size(), 1U);
        QVERIFY(editor.document().bytes().find("stone") == std::string::npos);
        editor.run("undo");
        QVERIFY(editor.document().bytes() == before);
    }

    void copyingBetweenPacksBringsTheAssetsAlongOnce()
    {
        Editor editor({showing(brick(3, 3), flatPicture("stone", 0xffff0000))});
        editor.run("selectAll");
        editor.run("copy");
        editor.run("new");
        assets::add(editor.document(), {flatPicture("stone", 0xff00ff00)});
        editor.run("paste");
        editor.run("paste");
        QCOMPARE(namesOf(editor), QStringList({"stone", "stone 2"}));
        for (const Object& object : editor.objects())
            QVERIFY(object.image().data() == editor.document().header().assets.find("stone 2").data());
        QCOMPARE(editor.colorAt({140, 70}), QColor(Qt::red));

        editor.run("copyLevel");
        editor.run("previousTab");
        editor.run("pasteLevel");
        QCOMPARE(namesOf(editor), QStringList({"stone"}));
        QCOMPARE(editor.objects().at(1).image().name(), "stone");
    }

    void theInspectorSetsMusicAndThePacksTexts()
    {
        Editor editor;
        auto& music = editor.find<QComboBox>("music", "inspectorDock");
        editor.dialogs.choose(
            written(editor.path("tune.wav"), QByteArray::fromStdString(wavOfTone(440, 0.1, 8000))));
        emit music.activated(music.count() - 1);
        QCOMPARE(editor.level().settings().music.name(), "tune");
        QTRY_COMPARE(music.currentText(), "tune");

        auto& ending = editor.find<QPlainTextEdit>("ending", "inspectorDock");
        ending.insertPlainText("Well\ndone");
        QFocusEvent left(QEvent::FocusOut);
        QApplication::sendEvent(&ending, &left);
        QCOMPARE(editor.document().header().ending, "Well\ndone");
    }

    void theParCanBeTakenFromTheBot()
    {
        Editor editor({brick(3, 3), brick(9, 3)});
        editor.find<QPushButton>("testLevel").click();
        QTRY_VERIFY_WITH_TIMEOUT(editor.findings().botRun.has_value(), 60'000);
        editor.find<QPushButton>("takePar").click();
        VERIFY_NEAR(editor.level().settings().par,
                    editor.findings().botRun.value().statistics.medianSeconds.value(), 1);
        QCOMPARE(editor.findings().botRun.value().revision, editor.level().revision());
    }

    void aRecoveryCopyWritesEachAssetOnceAndComesBackWhole()
    {
        Editor editor({brick(3, 3)});
        assets::useInLevels(editor.document(), PropertyId::Background, pictureOf("hall", noise(200, 1)));
        editor.window().pack().recovery().writeNow();
        const QFileInfo copy = QDir(Recovery::usualFolder()).entryInfoList({"*.bricks"}).at(0);
        const QString stem = copy.path() + u'/' + copy.completeBaseName();
        const QString stored = QDir(stem + ".assets").entryInfoList(QDir::Files).at(0).filePath();
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000);
        QFile file(stored);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(longAgo, QFile::FileModificationTime));

        editor.run("selectAll");
        editor.run("delete");
        editor.window().pack().recovery().writeNow();
        QCOMPARE(QFileInfo(stored).lastModified(), longAgo);
        QVERIFY(QFileInfo(copy.filePath()).size() < 2000);
        const OpenedFile back = Recovery::read({stem, {}, 0, {}, nullptr}, TaskControl::none());
        QVERIFY(*back.pack.levels.at(0)->snapshot() == *editor.level().snapshot());

        editor.document().undoStack().setIndex(0);
        QTRY_VERIFY(!QFileInfo::exists(stem + ".assets"));
    }

    void damagedAssetsInARecoveryCopyAreNamedAndTheRestComesBack()
    {
        const Asset stone = flatPicture("stone", 0xffff0000);
        const Asset hall = pictureOf("hall", noise(50, 1));
        const Asset tune("tune", MediaType::Wav, wavOfTone(440, 0.1, 8000));
        Level level =
            levelOf({showing(brick(3, 3), stone), showing(place(Kind::Decoration, {}, {300, 300}), hall)});
        level.settings.music = tune;
        Editor editor;
        const QString stem = Recovery::usualFolder() + "/lost";
        const auto stored = [&](const Asset& asset) {
            return stem + ".assets/" + QString::fromStdString(bricks::storedNameOf(asset));
        };
        QDir().mkpath(stem + ".assets");
        written(stem + ".bricks", QByteArray::fromStdString(writeBricks({}, std::array{&std::as_const(level)},
                                                                        {}, bricks::AssetForm::Stored)));
        written(stored(stone), QByteArray::fromStdString(stone.data()->bytes));
        written(stored(hall), QByteArray::fromStdString(hall.data()->bytes).left(900));

        editor.dialogs.click("Restore");
        editor.dialogs.click("OK");
        editor.window().start({}, {});
        VERIFY_CONTAINS(editor.dialogs.lastText, "\"hall\" was damaged");
        VERIFY_CONTAINS(editor.dialogs.lastText, "\"tune\" was damaged");
        QCOMPARE(namesOf(editor), QStringList({"hall", "stone"}));
        QCOMPARE(editor.colorAt({140, 70}), QColor(Qt::red));
        QCOMPARE(editor.colorAt({300, 300}), QColor(Qt::gray));
        QVERIFY(!editor.level().settings().music);
        QCOMPARE(readBricks(QByteArray::fromStdString(editor.document().bytes())).notes, QStringList());
    }
};

QTEST_MAIN(ArtTest)
#include "art_test.moc"
