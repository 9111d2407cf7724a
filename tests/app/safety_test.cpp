#include "app/application.h"
#include "document/edit.h"
#include "formats/compression.h"
#include "level/limits.h"
#include "support/editor_fixture.h"
#include "support/files.h"

#include <QSignalSpy>

using namespace bw;
using namespace bw::test;

namespace {

void add(Document& document, const Object& object)
{
    Edit edit(document, "Add");
    edit.add(object);
    edit.commit();
}

QFileInfoList recoveryCopies()
{
    return QDir(Recovery::usualFolder()).entryInfoList({"*.bricks"}, QDir::Files);
}

/// What an editor leaves behind when it is killed on another machine that shares our home folder.
void leaveCopy(const QString& name, const QString& path, int bricks)
{
    const QString stem = Recovery::usualFolder() + u'/' + name;
    written(stem + ".bricks", bytesOf({{}, {levelOf(std::vector(bricks, brick(0, 0)))}}));
    written(stem + ".json", "{\"path\": \"" + path.toUtf8() + "\"}");
    written(stem + ".lock", "4242\nbrickwright\nelsewhere\n0123456789abcdef0123456789abcdef\n\n");
}

} // namespace

/// Nothing ends the program or loses work.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureInAHandlerBecomesAMessageAndARecoveryCopy()
    {
        Editor editor;
        add(editor.document(), brick(1, 1));
        editor.dialogs.click("OK");
        QTimer::singleShot(0, &editor.window(), [&] {
            Edit edit(editor.document(), "Half done");
            edit.add(brick(2, 2));
            throw std::bad_alloc();
        });
        QTRY_VERIFY(editor.dialogs.allAnswered());
        VERIFY_CONTAINS(editor.dialogs.lastText, "not enough memory");
        QVERIFY(editor.objects() == std::vector{brick(1, 1)});
        QCOMPARE(recoveryCopies().size(), 1);
        QVERIFY(loadPack(recoveryCopies()[0].filePath()).pack == editor.document().pack());
    }

    void noEditMakesAPackTooLargeToSave()
    {
        std::vector<Vec2> points(limits::points);
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = heading(0.036 * static_cast<double>(i)) * 100;
        const Object gear = place(Kind::Wall, Shape::polygon(points), {200, 200});
        const std::size_t fitting = limits::fileBytes / bricks::writtenSize(gear);

        Document document;
        const QSignalSpy refusals(&document, &Document::refused);
        const auto addGears = [&](std::size_t count) {
            Edit edit(document, "Array");
            for (std::size_t i = 0; i < count; ++i)
                edit.add(gear);
            edit.commit();
        };
        addGears(1600);
        QCOMPARE(document.level().count(), 0U);
        VERIFY_CONTAINS(refusals.at(0).at(0).toString(), "too large to save");
        addGears(fitting);
        QCOMPARE(document.level().count(), fitting);
        addGears(1);
        document.insertLevels(1, {levelOf({gear})}, "Import");
        QCOMPARE(refusals.count(), 3);
        QCOMPARE(document.undoStack().count(), 1);
        QVERIFY(document.bytes().size() > limits::fileBytes - bricks::writtenSize(gear));
    }

    void theSizeOfAPackIsNeverUnderestimated()
    {
        const Pack pack = loadPack(SOURCE_DIR "/tests/release/0.1.0/packs/every-key.bricks").pack;
        std::size_t size = bricks::writtenSize(pack.header);
        for (const Level& level : pack.levels) {
            QVERIFY(bricks::mostWrittenSize(level.settings) >= bricks::writtenSize(level.settings));
            size += bricks::writtenSize(level.settings);
            for (const Object& object : level.objects) {
                QVERIFY(bricks::mostWrittenSize(object) >= bricks::writtenSize(object));
                size += bricks::writtenSize(object);
            }
        }
        QVERIFY(size >= writeBricks(pack).size());
        QVERIFY(size < writeBricks(pack).size() + 100);
    }

    void aRecoveryCopyIsPrivateAndHoldsNoPreview()
    {
        Editor editor;
        add(editor.document(), brick(1, 1));
        add(editor.document(), brick(2, 1));
        const Pack committed = editor.document().pack();
        Edit preview(editor.document(), "Preview");
        preview.add(brick(5, 5));
        preview.replace(editor.level().ids().front(), brick(9, 9));
        preview.remove(editor.level().ids().front());
        preview.preview();
        QTRY_COMPARE(recoveryCopies().size(), 1);
        QVERIFY(loadPack(recoveryCopies()[0].filePath()).pack == committed);
        for (const QFileInfo& file : QDir(Recovery::usualFolder()).entryInfoList({"*.bricks", "*.json"}))
            QVERIFY(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void everyCrashedEditorsWorkIsOfferedAtOnce()
    {
        Editor editor;
        const QString first = written(editor.path("first.bricks"), bytesOf({{}, {Level()}}));
        leaveCopy("one", first, 1);
        leaveCopy("two", editor.path("second.bricks"), 2);
        editor.dialogs.click("Restore all");
        editor.window().start({first}, {});
        VERIFY_CONTAINS(editor.dialogs.lastText, "first.bricks");
        VERIFY_CONTAINS(editor.dialogs.lastText, "second.bricks");
        std::map<QString, std::size_t> objectsByName;
        for (const auto& pack : editor.window().workspace().packs())
            objectsByName[pack->displayName()] += pack->level().count();
        QCOMPARE(editor.window().pack().displayName(), "first.bricks");
        QVERIFY(objectsByName == (std::map<QString, std::size_t>{{"first.bricks", 1}, {"second.bricks", 2}}));
    }

    void openingAFileOffersTheWorkThatWasLostOnIt()
    {
        Editor editor;
        const QString path = written(editor.path("a.bricks"), bytesOf({{}, {Level()}}));
        leaveCopy("one", path, 3);
        leaveCopy("other", editor.path("b.bricks"), 1);
        editor.dialogs.click("Restore");
        QVERIFY(editor.window().files().open(path));
        QCOMPARE(editor.objects().size(), 3U);
    }

    void aGzippedPackStaysGzipped()
    {
        Editor editor;
        const QString path = written(editor.path("x.bricks.gz"), gzipped(bytesOf({{}, {Level()}})));
        QVERIFY(editor.window().files().open(path));
        add(editor.document(), brick(1, 1));
        editor.run("save");
        QVERIFY(isGzip(contentOf(path)));
        QVERIFY(loadPack(path).pack == editor.document().pack());
        QVERIFY(!editor.window().pack().storage().isChangedOnDisk());
    }

    void aFileThatIsRemovedAndPutBackIsWatchedAgain()
    {
        Editor editor;
        const QByteArray original = bytesOf({{}, {levelOf({brick(1, 1)})}});
        const QString path = written(editor.path("branch/a.bricks"), original);
        QVERIFY(editor.window().files().open(path));
        QVERIFY(QDir(editor.path("branch")).removeRecursively());
        QTRY_VERIFY(editor.document().isModified());
        written(path, original);
        QTRY_VERIFY(!editor.document().isModified());

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(editor.document().isModified());
        editor.dialogs.click("Yes");
        written(path, bytesOf({{}, {levelOf({brick(1, 1), brick(2, 1)})}}));
        QTRY_COMPARE(editor.objects().size(), 2U);
        QVERIFY(!editor.dialogs.lastText.contains("unsaved"));
    }
};

int main(int argc, char** argv)
{
    const Application application(argc, argv);
    SafetyTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "safety_test.moc"
