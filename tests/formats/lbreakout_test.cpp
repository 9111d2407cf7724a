#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "formats/bricks.h"
#include "formats/lbreakout/lbreakout.h"
#include "formats/pack_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"

#include <set>

using namespace bw;
using namespace bw::test;

namespace {

QByteArray block(const QByteArray& name, const QByteArray& bricks, const QByteArray& bonuses)
{
    const auto grid = [](const QByteArray& firstRow) {
        return firstRow.leftJustified(14, '.') + '\n' + QByteArray("..............\n").repeated(17);
    };
    return "Level:\nAn author\n" + name + "\nBricks:\n" + grid(bricks) + "Bonus:\n" + grid(bonuses);
}

const QByteArray sample = "Version: 1.00\n" + block("Bonus", "E#@cvy*!d", "l..m.....b") + block("", "", "");

std::vector<Level> parsed(const QByteArray& bytes)
{
    QStringList notes;
    return readLBreakout(bytes, notes).levels;
}

/// A plain flood fill of the grid from below, which knows nothing of our geometry.
bool isSealed(const Level& level)
{
    std::set<std::pair<int, int>> shut;
    const auto cellOf = [](const Object& object) {
        return std::pair(static_cast<int>(object.position.x / 40), static_cast<int>(object.position.y / 20));
    };
    for (const Object& object : level.objects) {
        if (object.isSolid() && !object.isRequired())
            shut.insert(cellOf(object));
    }
    std::set<std::pair<int, int>> reached;
    for (std::vector<std::pair<int, int>> open{{0, 18}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (x >= 0 && x < 14 && y >= 0 && y <= 18 && !shut.contains({x, y}) && reached.insert({x, y}).second)
            open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
    }
    return std::any_of(level.objects.begin(), level.objects.end(), [&](const Object& object) {
        return object.isRequired() && !reached.contains(cellOf(object));
    });
}

/// The 36 grid rows of each level, as the game reads them.
QByteArrayList gridRows(QByteArray bytes)
{
    QByteArrayList lines = bytes.replace("\r", "").split('\n');
    if (lines.front().startsWith("Version"))
        lines.removeFirst();
    QByteArrayList rows;
    for (qsizetype i = 0; i < lines.size() / 41 * 41; ++i) {
        if (i % 41 >= 4 && i % 41 != 22)
            rows.append(lines[i].left(14).replace(' ', '.'));
    }
    return rows;
}

} // namespace

class LBreakoutTest : public QObject {
    Q_OBJECT

    std::map<QString, Pack> m_real;

private slots:
    void initTestCase()
    {
        for (const QString& name : QDir(realSets).entryList(QDir::Files))
            m_real[name] = loadPack(realSets + name).pack;
        QVERIFY2(m_real.size() == 135, "These tests need Debian's lbreakouthd-data.");
    }

    void cellsBecomeObjects()
    {
        const std::vector<Object> objects = parsed(sample).at(0).objects;
        QCOMPARE(objects.size(), 11U);
        QCOMPARE(objects[0].kind, Kind::Wall);
        QCOMPARE(objects[1].kind, Kind::Marker);
        QCOMPARE(objects[1].drop, PowerUp::ExtraLife);
        QVERIFY(objects[4].hits == 3);
        QVERIFY(objects[4].score() == 300);
        QCOMPARE(objects[4].drop, PowerUp::Energy);
        QCOMPARE(objects[5].type, BrickType::Hidden);
        QVERIFY(objects[5].hits == 4);
        QCOMPARE(objects[6].type, BrickType::Regenerating);
        QVERIFY(objects[6].score() == 400);
        QCOMPARE(objects[10].kind, Kind::Marker);
        QCOMPARE(objects[10].drop, PowerUp::ExtraBall);
        QCOMPARE(objects[10].position, (Vec2{380, 10}));
    }

    void filesAsPeopleSaveThem()
    {
        const auto with = [](const char* from, const char* to) {
            return QByteArray(sample).replace(from, to);
        };
        for (const QByteArray& bytes : QByteArrayList{
                 "\xef\xbb\xbf" + sample, with("\n", "\r\n"), with("\n", "\r"), with("\n", "  \n"),
                 with("Level:", "\n\nLEVEL:"), with("Bricks:", "bricks:"),
                 with(".", " ").replace("1 00", "1.00"), sample.chopped(1), sample + "\n\n", sample.mid(14)})
            QVERIFY(parsed(bytes) == parsed(sample));
    }

    void aCutOrBrokenFileIsNeverAShorterPack()
    {
        for (qsizetype size = sample.lastIndexOf("Level:") + 1; size < sample.size() - 1; ++size)
            VERIFY_CONTAINS(errorOf([&] { return parsed(sample.left(size)); }), "(level 2)");
        VERIFY_CONTAINS(errorOf([&] { return parsed(QByteArray(sample).replace("d.....", "d....")); }),
                        "line 6 (level 1): A row must have 14");
    }

    void whatIsApproximatedIsNoted()
    {
        QStringList notes;
        QCOMPARE(readLBreakout(block("Pel\xe9", "d?", ""), notes).levels.at(0).objects.size(), 1U);
        QCOMPARE(notes.size(), 2);
    }

    void anExportListsWhatItWouldLose()
    {
        Level level = levelOf({brick(0, 0), brick(1, 0, BrickType::Normal, 7, PowerUp::Split),
                               place(Kind::Bumper, Shape::circle(9), {99, 99})},
                              Floor::Open);
        level.objects[0].rotation = 5;
        level.settings.timeLimit = 60;
        level.settings.name = "가나다라마바사아자차카";
        QStringList losses;
        QCOMPARE(parsed(writeLBreakout({{}, {level}}, losses)).at(0).settings.name, "가나다라마바사아자차");
        for (const char* part : {"left out", "upright", "Hits", "Power-up", "Time limit", "30 bytes"})
            VERIFY_CONTAINS(losses.join(u'\n'), part);
    }

    void theRealSetsLoadToTheirKnownTotals()
    {
        std::array<std::size_t, 4> totals{};
        for (const auto& [name, pack] : m_real) {
            for (const Level& level : pack.levels) {
                const ObjectCounts counts = countObjects(level);
                totals = {totals[0] + 1, totals[1] + counts.solids, totals[2] + counts.required,
                          totals[3] + counts.drops};
            }
        }
        QCOMPARE(totals, (std::array<std::size_t, 4>{3420, 456'350, 368'720, 207'650}));
    }

    void theRealSetsComeBackWithTheSameGrids()
    {
        for (const auto& [name, pack] : m_real) {
            QStringList losses;
            const QByteArray exported = writeLBreakout(readBricks(bytesOf(pack)).pack, losses);
            QCOMPARE(gridRows(exported), gridRows(contentOf(realSets + name)));
            QCOMPARE(losses.filter("30 bytes"), losses);
        }
    }

    void onlyTwoRealLevelsHaveNoWayIn()
    {
        QStringList condemned;
        int sealed = 0;
        for (const auto& [name, pack] : m_real) {
            for (const Level& level : pack.levels) {
                sealed += isSealed(level) ? 1 : 0;
                for (const Problem& problem : findLayoutProblems(shared(level))) {
                    if (problem.code == ProblemCode::Unreachable)
                        condemned.append(QString::fromStdString(level.settings.name));
                    QVERIFY(problem.code != ProblemCode::NeedsPowerUp || isSealed(level));
                }
            }
        }
        QCOMPARE(sealed, 411);
        QCOMPARE(condemned, (QStringList{"blue city on a sunny day", "blue lightning"}));
    }

    void theExpertClearsTheUnsealedRealLevels()
    {
        int tried = 0;
        int cleared = 0;
        int seen = 0;
        for (const auto& [name, pack] : m_real) {
            for (const Level& level : pack.levels) {
                if (isSealed(level) || seen++ % effort(10, 1) != 0)
                    continue;
                bool won = false;
                for (int game = 0; game < 20 && !won; ++game)
                    won = recordGame(shared(level), {.skill = Skill::Expert}, game).result.outcome ==
                          Outcome::Cleared;
                if (!won)
                    qInfo("Not cleared: %s, level %d", qPrintable(name),
                          static_cast<int>(&level - pack.levels.data()) + 1);
                ++tried;
                cleared += won ? 1 : 0;
            }
        }
        qInfo("Cleared %d of %d", cleared, tried);
        QVERIFY(cleared >= 0.97 * tried);
    }

    void theAuthorsVersionLineComesBack()
    {
        QStringList losses;
        QVERIFY(writeLBreakout(loadPack(realSets + "Classique").pack, losses).startsWith("Version: 1.45\n"));
        QCOMPARE(losses, QStringList());
    }

    void aSetPlaysByTheOriginalsMediumRules()
    {
        Level level = loadPack(realSets + "LBreakoutHD").pack.levels.at(0);
        QVERIFY(!level.settings.showDrops);
        level.settings.floor = Floor::Closed;
        level.objects = {brick(7, 15, BrickType::Normal, 1, PowerUp::Gun), brick(0, 0)};
        Run run(level, {{{300, 380}, 0}});
        QCOMPARE(2 * run.state().paddle.halfWidth, 54);
        QVERIFY(run.waitFor(EventType::DropReleased));
        const double dropY = run.state().drops.at(0).position.y;
        run.wait(1);
        VERIFY_NEAR(run.state().drops.at(0).position.y - dropY, 50, 1e-6);
        QVERIFY(run.waitFor(EventType::DropCaught));
        run.step(Input::at(280, true));
        const double shotY = run.state().shots.at(0).y;
        run.wait(0.5);
        VERIFY_NEAR(shotY - run.state().shots.at(0).y, 100, 1e-6);
    }
};

QTEST_GUILESS_MAIN(LBreakoutTest)
#include "lbreakout_test.moc"
