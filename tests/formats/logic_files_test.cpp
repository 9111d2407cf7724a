#include "formats/bricks.h"
#include "formats/pack_file.h"
#include "support/files.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

/// Tests groups and triggers in each format.
class LogicFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theKeysMeanWhatTheManualSays();
    void aFaultNamesItsPlace_data();
    void aFaultNamesItsPlace();
    void randomLogicComesBackFromBricksAndTiled();
    void aGroupThatWasDeletedInTiledTakesItsTriggerWithANote();
    void lbreakoutListsThemAsLosses();
};

namespace {

const QByteArray vault = R"({"format": "brickwright", "version": 2, "levels": [{
  "width": 800, "height": 460,
  "groups": [
    {"id": 1, "name": "Key"},
    {"id": 2, "name": "Door", "x": 400, "y": 150, "path": [[100, 0]], "path_mode": "once", "moving": false},
    {"id": 3, "name": "Second wave", "present": false}
  ],
  "triggers": [
    {"when": "cleared", "source": 1, "do": "start", "target": 2},
    {"when": "cleared", "source": 1, "do": "appear", "target": 3, "delay": 2},
    {"when": "hit", "source": 9, "do": "say", "text": "Ow"}
  ],
  "objects": [
    {"kind": "brick", "shape": "box", "x": 100, "y": 250, "width": 40, "height": 20, "group": 1},
    {"kind": "wall", "shape": "box", "x": 400, "y": 150, "width": 80, "height": 8, "group": 2},
    {"kind": "brick", "shape": "box", "x": 400, "y": 60, "width": 40, "height": 20, "group": 3},
    {"kind": "wall", "shape": "circle", "x": 700, "y": 60, "radius": 9, "group": 9}
  ]}]})";

QByteArray changed(const char* from, const QByteArray& to)
{
    return QByteArray(vault).replace(from, to);
}

QString errorOf(const QByteArray& bytes)
{
    try {
        std::ignore = parsePack(bytes, "input");
    } catch (const FileError& error) {
        return error.message();
    }
    return "no error";
}

} // namespace

void LogicFilesTest::theKeysMeanWhatTheManualSays()
{
    const Logic logic = readBricks(vault).pack.levels.front().logic;
    QCOMPARE(logic.groups[0].ownPivotX, std::nullopt);
    QCOMPARE(logic.groups[1].ownPivotY, 150.0);
    QCOMPARE(logic.groups[1].pathMode, PathMode::Once);
    QVERIFY(!logic.groups[1].moving);
    QVERIFY(!logic.groups[2].present);
    QVERIFY(logic.triggers[1] == (Trigger{.cause = TriggerCause::Cleared,
                                          .source = GroupId{1},
                                          .action = TriggerAction::Appear,
                                          .target = GroupId{3},
                                          .delay = 2}));
}

void LogicFilesTest::aFaultNamesItsPlace_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("cause");
    QTest::newRow("source") << changed(R"("source": 9)", R"("source": 8)") << "line 11, column 5"
                            << R"("source" of this trigger is 8)";
    QTest::newRow("target") << changed(R"("target": 3)", R"("target": 4)") << "line 10, column 5"
                            << R"("target" of this trigger is 4)";
    QTest::newRow("no target") << changed(R"(, "target": 2)", "") << "line 9"
                               << "target";
    QTest::newRow("stray target") << changed(R"("text": "Ow")", R"("target": 1)") << "line 11"
                                  << R"(has no "target")";
    QTest::newRow("typo") << changed("appear", "apear") << "line 10"
                          << R"(Did you mean "appear")";
    QTest::newRow("twice") << changed(R"("id": 3)", R"("id": 1)") << "line 6"
                           << "id 1";
    QTest::newRow("in itself") << changed(R"("id": 2)", R"("id": 2, "group": 2)") << "line 5"
                               << "lies in itself";
    QTest::newRow("in each other") << changed(R"("id": 2)", R"("id": 2, "group": 3)")
                                          .replace(R"("id": 3)", R"("id": 3, "group": 2)")
                                          .replace(R"("id": 1)", R"("id": 1, "group": 2)")
                                   << "line 5"
                                   << "lies in itself";
    QTest::newRow("wait") << changed(R"("moving": false)", R"("path_waits": [-1])") << "line 5"
                          << "path_waits";
    QByteArray chain = R"("groups": [)";
    for (int id = 101; id <= 116; ++id)
        chain += QStringLiteral(R"({"id": %1, "group": %2},)").arg(id).arg(id + 1).toUtf8();
    QTest::newRow("deep") << changed(R"("groups": [)", chain) << "line 3"
                          << "limit of 16";
    QTest::newRow("many") << changed(R"("triggers": [)",
                                     R"("triggers": [)" +
                                         QByteArray(R"({"when": "start", "do": "win"},)").repeated(9998))
                          << "line 8"
                          << "triggers in a level";
}

void LogicFilesTest::aFaultNamesItsPlace()
{
    QFETCH(const QByteArray, bytes);
    QFETCH(const QString, place);
    QFETCH(const QString, cause);
    VERIFY_CONTAINS(errorOf(bytes), place);
    VERIFY_CONTAINS(errorOf(bytes), cause);
}

void LogicFilesTest::randomLogicComesBackFromBricksAndTiled()
{
    Random random(14);
    for (int round = 0; round < 30; ++round) {
        Pack pack{{}, {randomLevel(random, 12)}};
        addRandomLogic(random, pack.levels.front());
        pack.levels.front().objects.front().details.edit().pathWaits = {0.5, 0, 2};
        for (const Format format : {Format::Bricks, Format::Tmx, Format::Tmj}) {
            const Export written = prepareExport(pack, format, "level");
            QCOMPARE(written.losses, QStringList());
            QVERIFY(parsePack(written.files.front().bytes, "level").pack == pack);
        }
        QVERIFY(bricks::writtenSize(pack.levels.front().logic) + bricks::write(Level{}).size() >=
                bricks::write(Level{{}, {}, pack.levels.front().logic}).size());
    }
}

void LogicFilesTest::aGroupThatWasDeletedInTiledTakesItsTriggerWithANote()
{
    Pack pack = readBricks(vault).pack;
    pack.levels.front().objects.pop_back();
    const LoadedPack back = parsePack(prepareExport(pack, Format::Tmx, "level").files.front().bytes, "level");
    QCOMPARE(back.pack.levels.front().logic.triggers.size(), 2U);
    VERIFY_CONTAINS(back.notes.join(u' '), "no longer in the map");
}

void LogicFilesTest::lbreakoutListsThemAsLosses()
{
    const QString losses = prepareExport(readBricks(vault).pack, Format::LBreakout, "set").losses.join(u'\n');
    VERIFY_CONTAINS(losses, "3 group");
    VERIFY_CONTAINS(losses, "3 trigger");
}

QTEST_GUILESS_MAIN(LogicFilesTest)
#include "logic_files_test.moc"
