#include "analysis/problems.h"
#include "controller/recovery.h"
#include "document/arrange.h"
#include "document/clipboard.h"
#include "document/from_picture.h"
#include "document/grouping.h"
#include "document/mosaic.h"
#include "document/placing.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

namespace {

TaskRunner& tasks()
{
    static auto* const runner = new TaskRunner;
    return *runner;
}

/// Gives, for each portal from left to right, the x of the portal that it leads to.
std::vector<double> exitsOf(const Document& document)
{
    const std::vector<Object>& objects = document.level().snapshot()->objects;
    std::map<double, double> exits;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        std::size_t next = (i + 1) % objects.size();
        while (objects[next].details->link != objects[i].details->link)
            next = (next + 1) % objects.size();
        exits[objects[i].position.x] = objects[next].position.x;
    }
    std::vector<double> result;
    result.reserve(exits.size());
    for (const auto& [from, to] : exits)
        result.push_back(to);
    return result;
}

void add(Document& document, const Object& object)
{
    Edit edit(document, {});
    edit.add(object);
    edit.commit();
}

void editAtRandom(Document& document, Random& random)
{
    const EditableLevel& level = document.level();
    ObjectIds chosen = level.ids();
    std::erase_if(chosen, [&](ObjectId) { return !random.chance(0.2); });
    if (random.chance(0.7))
        document.select(chosen);
    const auto axis = static_cast<Axis>(random.below(2));
    const std::size_t index = random.below(document.levels().size());
    const double number = random.between(1, 90);
    const std::vector<std::function<void()>> edits{
        [&] { add(document, randomLevel(random, 1).objects[0]); },
        [&] {
            Edit stroke(document, {});
            for (int column = 0; column < 4; ++column)
                layBrick(stroke, brick(column * static_cast<int>(index), static_cast<int>(number) % 9));
            if (number > 20) // Otherwise it is cancelled.
                stroke.commit();
        },
        [&] { arrange::remove(document); },
        [&] { level.count() < 60 ? arrange::duplicate(document) : arrange::remove(document); },
        [&] {
            arrange::nudge(document, {number / 10, -1});
        },
        [&] { arrange::flip(document, axis); },
        [&] { arrange::turn(document, number); },
        [&] { arrange::align(document, axis, 0.5); },
        [&] { arrange::distribute(document, axis); },
        [&] { arrange::reorder(document, static_cast<arrange::Order>(random.below(4))); },
        [&] { number < 45 ? grouping::group(document) : grouping::ungroup(document); },
        [&] { number < 45 ? arrange::lock(document) : arrange::unlockAll(document); },
        [&] { number < 45 ? arrange::hide(document) : arrange::showAll(document); },
        [&] {
            number < 10 ? arrange::separate(document, tasks())
                        : arrange::setProperty(document, PropertyId::Width, number,
                                               Edit::mergeKey(PropertyId::Width));
        },
        [&] {
            arrange::setProperty(document, PropertyId::Kind, static_cast<Choice>(random.below(kinds.size())));
        },
        [&] { arrange::setProperty(document, PropertyId::Shape, static_cast<Choice>(random.below(4))); },
        [&] {
            number < 45 ? clipboard::cut(document, tasks())
                        : clipboard::paste(document, tasks(), std::nullopt);
        },
        [&] {
            Edit edit(document, {});
            LevelSettings settings = level.settings();
            settings.ballSpeed = 10 * number;
            edit.setSettings(settings);
            edit.commit();
        },
        [&] {
            document.setHeader({std::to_string(number), {}, {}});
        },
        [&] {
            document.levels().size() < 4 ? document.insertLevels(index, {randomLevel(random, 30)}, {})
                                         : document.removeLevels({index});
        },
        [&] { document.moveLevels({index}, 0); },
        [&] { document.setCurrent(index); },
    };
    edits[random.below(edits.size())]();
}

/// What the editor that is killed does.
int editUntilKilled(const QString& folder)
{
    Document document;
    Storage storage(document, tasks());
    const Recovery recovery(document, storage, folder);
    add(document, brick(2, 2));
    QTimer::singleShot(60'000, QCoreApplication::quit);
    return QCoreApplication::exec();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    static std::vector<Vec2> positions(const Document& document)
    {
        std::vector<Vec2> result;
        for (const Object& object : document.level().snapshot()->objects)
            result.push_back(object.position);
        return result;
    }

    static void startWithAllSelected(Document& document, std::vector<Object> objects)
    {
        document.reset({{}, {levelOf(std::move(objects))}});
        arrange::selectAll(document);
    }

private slots:
    void thousandsOfEditsUndoAndRedoToTheSameBytes()
    {
        Random random(1);
        Document document;
        QUndoStack& stack = document.undoStack();
        std::vector<std::string> history{document.bytes()};
        for (int i = 0; i < 5000; ++i) {
            const int before = stack.index();
            const bool undoing = random.chance(0.1);
            undoing ? stack.undo() : editAtRandom(document, random);
            QVERIFY(stack.index() <= before + 1);
            QVERIFY(!undoing || document.bytes() == history[stack.index()]);
            history.resize(stack.index() + 1);
            history.back() = document.bytes();
            const EditableLevel& level = document.level();
            QCOMPARE(level.idsNear(Rect::around({}, 1e7)), level.ids());
        }
        const int last = stack.index();
        QVERIFY(last > 2000);
        for (int step = 0; step < 2 * last; ++step) {
            step < last ? stack.undo() : stack.redo();
            QVERIFY(document.bytes() == history[stack.index()]);
        }
        QVERIFY(
            errorOf([&] { return parsePack(QByteArray::fromStdString(document.bytes()), {}); }).isEmpty());
    }

    void whatAFileCouldNotHoldIsRefused()
    {
        Document document;
        startWithAllSelected(document, {brick(1, 1)});
        const QSignalSpy refused(&document, &Document::refused);
        arrange::nudge(document, {2e6, 0});
        Edit edit(document, {});
        LevelSettings settings;
        settings.paddleWidth = 5000;
        edit.setSettings(settings);
        edit.commit();
        QCOMPARE(refused.size(), 2);
        QVERIFY(!document.isModified());
    }

    void alignDistributeFlipAndOrder()
    {
        Document document;
        startWithAllSelected(document, {brick(0, 0), brick(1, 3), brick(6, 5)});
        arrange::distribute(document, Axis::Horizontal);
        arrange::align(document, Axis::Vertical, 1);
        QCOMPARE(positions(document), (std::vector<Vec2>{{20, 110}, {140, 110}, {260, 110}}));
        arrange::flip(document, Axis::Horizontal);
        document.select({ObjectId{0}});
        arrange::reorder(document, arrange::Order::Front);
        QCOMPARE(positions(document), (std::vector<Vec2>{{140, 110}, {20, 110}, {260, 110}}));
    }

    void copiesGetTheirOwnGroupsAndPortalPairs()
    {
        Document document;
        const Object portal = place(Kind::Portal, Shape::circle(9), {50, 50});
        startWithAllSelected(document, {portal, portal});
        grouping::group(document);
        clipboard::copy(document, tasks());
        Document other;
        clipboard::paste(other, tasks(), std::nullopt);
        QCOMPARE(positions(other), positions(document));
        clipboard::paste(document, tasks(), Vec2{210, 110});
        const std::vector<Object>& objects = document.level().snapshot()->objects;
        QCOMPARE(objects.at(3).position, (Vec2{210, 110}));
        QVERIFY(objects[2].details->link == objects[3].details->link);
        QVERIFY(objects[2].details->link != objects[0].details->link);
        QVERIFY(objects[2].details->group == objects[3].details->group);
        QVERIFY(objects[2].details->group != objects[0].details->group);
    }

    void symmetryMirrorsEverythingAndMakesNoDoubles()
    {
        const LevelSettings settings;
        Object gate = place(Kind::Gate, Shape::polygon({{0, 0}, {30, 0}, {0, 10}}), {100, 100}, 20);
        gate.details.edit().path = {{10, 5}};
        const std::vector<Object> images = Symmetry{SymmetryMode::Both}.images(gate, settings);
        QCOMPARE(images.size(), 4U);
        const Vec2 tip = gate.pose().toWorld({30, 0});
        VERIFY_NEAR(plainDistance({560 - tip.x, 360 - tip.y}, images[3].shape, images[3].pose()), 0, 1e-5);
        VERIFY_NEAR(images[3].pose().rotation(heading(images[3].details->direction)), -heading(20), 1e-9);
        QCOMPARE(images[1].details->path.at(0), (Vec2{-10, 5}));
        QCOMPARE(Symmetry{SymmetryMode::LeftRight}.images(wall({280, 50}, {80, 8}), settings).size(), 1U);
        QCOMPARE(Symmetry{SymmetryMode::LeftRight}.images(wall({280, 50}, {80, 8}, 30), settings).size(), 2U);
        QCOMPARE((Symmetry{SymmetryMode::Radial, 6}
                      .images(place(Kind::Bumper, Shape::circle(9), {280, 180}), settings)
                      .size()),
                 1U);
    }

    void picturesBecomeMosaicsAndOutlines()
    {
        QImage picture(100, 100, QImage::Format_ARGB32);
        picture.fill(0);
        QPainter painter(&picture);
        painter.fillRect(0, 0, 50, 100, Qt::red);
        painter.fillRect(50, 50, 50, 50, Qt::blue);
        painter.fillRect(90, 0, 8, 8, Qt::blue);
        painter.end();
        const std::vector<Object> bricks = mosaic(picture, {{0, 0}, {200, 200}}, {.columns = 2}, {});
        QCOMPARE(bricks.size(), 3U);
        QVERIFY((bricks[2].position == Vec2{150, 150} && bricks[2].color() == Color{0x0000ff}));
        const std::vector<Object> parts = traceOutlines(picture, 200, 1.5, {});
        QCOMPARE(parts.size(), 2U);
        const Shape& outline = parts[0].shape;
        QVERIFY(outline.asPolygon()->points().size() <= 8);
        QVERIFY(plainDistance({50, -50}, outline, {}) > 45);
        QVERIFY(plainDistance({50, 50}, outline, {}) < -45);
        VERIFY_NEAR(parts[1].position, (Vec2{88, -92}), 1);
        picture.fill(0);
        QVERIFY(traceOutlines(picture, 200, 1, {}).empty());
    }

    void aKilledEditorsWorkIsOfferedButARunningOnesIsNot()
    {
        const QTemporaryDir folder;
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--edit-until-killed", folder.path()});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder.path()).entryList({"*.bricks"}).isEmpty(), 20'000);
        Document document;
        Storage storage(document, tasks());
        Recovery recovery(document, storage, folder.path());
        QVERIFY(recovery.orphans().empty());
        other.kill();
        QVERIFY(other.waitForFinished());
        const auto orphans = recovery.orphans();
        QCOMPARE(orphans.size(), 1U);
        QVERIFY(recovery.orphans().empty());
        recovery.restore(orphans[0], Recovery::read(orphans[0], TaskControl::none()));
        QVERIFY(document.isModified());
        QVERIFY(document.level().snapshot()->objects == std::vector{brick(2, 2)});
        QCOMPARE(QDir(folder.path()).entryList({"*.bricks"}).size(), 1);
        QVERIFY(storage.save(folder.filePath("saved")));
        QTRY_VERIFY(QDir(folder.path()).entryList({"*.bricks"}).isEmpty());
    }

    void aPlainBackgroundIsLeftOutButNotWhatItsColourEncloses()
    {
        QImage picture(9, 9, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QVERIFY(!withoutBackground(picture));
        QPainter(&picture).fillRect(3, 3, 3, 3, Qt::red);
        picture.setPixel(4, 4, 0xffffffff);
        picture.setPixel(1, 1, 0xfff0f4f0);
        const QImage cut = withoutBackground(picture).value_or(picture);
        QCOMPARE(cut.size(), QSize(3, 3));
        QCOMPARE(cut.pixel(1, 1), 0xffffffff);
        picture.setPixel(8, 8, 0xff000000);
        QVERIFY(!withoutBackground(picture));
    }

    void aDuplicateGoesWhereThereIsRoom()
    {
        Document document;
        document.reset({{}, {levelOf({brick(1, 1), brick(2, 1), brick(1, 2)})}});
        document.select({ObjectId{0}});
        arrange::duplicate(document);
        QVERIFY(document.level().snapshot()->objects.back() == brick(0, 1));
    }

    void onlyAChangeToHowALevelPlaysOutdatesItsFindings()
    {
        Document document;
        const std::uint64_t before = document.level().revision();
        LevelSettings settings = document.level().settings();
        for (const int lives : {3, 4}) {
            settings.name += "x";
            settings.lives = lives;
            Edit edit(document, {});
            edit.setSettings(settings);
            edit.commit();
            QCOMPARE(document.level().revision() == before, lives == 3);
            QVERIFY(document.level().snapshot()->settings == settings);
        }
    }

    void separateLeavesThePaddlesLaneFree()
    {
        Document document;
        document.reset({{}, {levelOf(std::vector(30, brick(6, 19)))}});
        arrange::separate(document, tasks());
        QVERIFY(findProblems(document.level().snapshot()).empty());
    }

    void aChangedNameTakesItsOldTranslationsAlong()
    {
        Level level;
        level.settings.properties = {{"hint:de", "Tipp"}, {"name:de", "Alt"}, {"name:mine", "kept"}};
        Document document;
        document.reset({{}, {level}});
        LevelSettings settings = level.settings;
        settings.name = "New";
        Edit edit(document, {});
        edit.setSettings(settings);
        edit.commit();
        QVERIFY((document.level().settings().properties ==
                 CustomProperties{{"hint:de", "Tipp"}, {"name:mine", "kept"}}));
        document.undoStack().undo();
        QVERIFY(document.level().settings() == level.settings);
    }

    void aRingOfPortalsSurvivesCutAndPaste()
    {
        std::vector<Object> ring;
        for (const double x : {100, 200, 300})
            ring.push_back(place(Kind::Portal, Shape::circle(16), {x, 200}));
        for (const ObjectIds& chosen : {ObjectIds{ObjectId{1}}, ObjectIds{ObjectId{0}, ObjectId{1}},
                                        ObjectIds{ObjectId{0}, ObjectId{1}, ObjectId{2}}}) {
            Document document;
            document.reset({{}, {levelOf(ring)}});
            document.select(chosen);
            clipboard::cut(document, tasks());
            clipboard::paste(document, tasks(), std::nullopt);
            QCOMPARE(exitsOf(document), (std::vector<double>{200, 300, 100}));
        }
        Document document;
        startWithAllSelected(document, ring);
        clipboard::copy(document, tasks());
        clipboard::paste(document, tasks(), Vec2{240, 300});
        QCOMPARE(exitsOf(document), (std::vector<double>{200, 240, 300, 340, 100, 140}));
    }

    void anEditLeavesLockedObjectsAlone()
    {
        Document document;
        startWithAllSelected(document, {brick(1, 1)});
        arrange::lock(document);
        const std::string locked = document.bytes();
        const QSignalSpy refused(&document, &Document::refused);
        {
            Edit edit(document, {});
            edit.modify({ObjectId{0}}, [](Object& object) { object.hits = 3; });
            edit.replace(ObjectId{0}, brick(2, 2));
            edit.remove(ObjectId{0});
            edit.commit();
        }
        QVERIFY(document.bytes() == locked);
        QCOMPARE(refused.size(), 1);
        arrange::unlockAll(document);
        arrange::remove(document);
        QCOMPARE(document.level().count(), 0U);
    }

    void undoForgetsItsOldestStepsToStayInItsBudget()
    {
        Document document;
        QUndoStack& stack = document.undoStack();
        startWithAllSelected(document, std::vector(1000, brick(1, 1)));
        document.history().setBudget(6 * 1000 * sizeof(Slot));
        for (int step = 1; step <= 20; ++step) {
            arrange::nudge(document, {1, 0}, Edit::Merge::Never);
            QVERIFY(document.isModified());
            if (step == 18)
                stack.setClean();
        }
        QCOMPARE(stack.count(), 5);
        stack.setIndex(3);
        QVERIFY(!document.isModified());
        QVERIFY(positions(document)[0].x == 78);
        stack.setIndex(0);
        QVERIFY(document.isModified());
        QVERIFY(positions(document)[0].x == 75);
    }
};

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--edit-until-killed")
        return editUntilKilled(QCoreApplication::arguments().value(2));
    DocumentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "document_test.moc"
