#include "bench/window.h"
#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/instances.h"
#include "document/mosaic.h"
#include "document/patterns.h"
#include "document/placing.h"
#include "document/search.h"
#include "formats/pack_file.h"
#include "panels/level_form.h"

#include <QLineEdit>
#include <QTableView>

namespace bw::bench {
namespace {

using Timings = std::vector<std::pair<QString, double>>;

constexpr int towerHeight = 10; // bricks

/// Each level has these many mixed objects, and below them these many instances of one tower.
Pack packWithTowers(int levels, int objects, int towers)
{
    Level tower;
    for (int i = 0; i < towerHeight; ++i)
        tower.objects.push_back(test::place(Kind::Brick, Shape::box({20, 10}), {0, 10.0 * i}));
    const Prefab prefab{"Tower", test::shared(tower)};
    Level level = mixedLevel(objects);
    const int inRow = static_cast<int>(level.settings.size.x / 40);
    Fragment all;
    for (int i = 0; i < towers; ++i) {
        const int row = i / inRow;
        const Vec2 place{20.0 + 40 * (i % inRow), level.settings.size.y + 120 * row};
        all.append(instanceOf(prefab), [place](Object& object) { object.position += place; });
    }
    level.objects.insert(level.objects.end(), all.objects.begin(), all.objects.end());
    level.logic.groups = all.groups;
    level.settings.size.y = boundsOf(level.objects).max.y + 300;
    return {{.title = {}, .author = {}, .properties = {}, .prefabs = {prefab}}, std::vector(levels, level)};
}

class PackTimer {
public:
    explicit PackTimer(Pack pack)
    {
        enlarge(m_editor);
        document().reset(std::move(pack));
        QTest::qWait(2000); // Lets the check and the thumbnails finish.
    }

    Timings run()
    {
        timePrefabs();
        timeSmallEdits();
        timeFinding();
        timePatterns();
        return m_timings;
    }

private:
    Document& document() { return m_editor.document(); }

    /// Whatever the work changes is undone between the runs.
    void time(const QString& name, const std::function<void()>& work)
    {
        const int before = m_editor.undoSteps();
        m_timings.emplace_back(name, milliseconds(work, 9, [&] { document().undoStack().setIndex(before); }));
    }

    void timePrefabs()
    {
        const ObjectId roof = m_editor.level().ids().back();
        grouping::enter(document(), m_editor.level().object(roof).group(), {roof});
        time("Change a prefab", [&] { arrange::setProperty(document(), PropertyId::Hits, 2); });
        time("Add a brick to it", [&] { m_editor.run("duplicate"); });
        grouping::leave(document());
        m_editor.run("selectAllLevels");
        time("Change the lives in all levels",
             [&] { LevelForm::apply(document(), PropertyId::Lives, 5, false); });
        time("Duplicate all levels", [&] {
            m_editor.run("selectAllLevels");
            m_editor.run("duplicateLevel");
        });
    }

    void timeSmallEdits()
    {
        const auto move = [&] { arrange::nudge(document(), {1, 0}); };
        const ObjectIds first(m_editor.level().ids().begin(), m_editor.level().ids().begin() + 5);
        document().select(withGroups(m_editor.level(), {m_editor.level().ids().back()}));
        time("Move one instance", move);
        time("Duplicate it", [&] { m_editor.run("duplicate"); });
        time("Delete it", [&] { m_editor.run("delete"); });
        document().select({first.front()});
        time("Move one loose brick", move);
        document().select(first);
        time("Group five bricks", [&] { grouping::group(document()); });
        grouping::group(document());
        time("Move that group", move);
        grouping::enter(document(), m_editor.level().object(first.front()).group(), {first.front()});
        time("Move one brick in it", move);
        grouping::leave(document());
        document().undoStack().undo();
    }

    void timeFinding()
    {
        const ObjectFilter tough{.hits = 2};
        time("Search the whole pack",
             [&] { std::ignore = search::count(document(), tough, search::Scope::Pack); });
        time("Change all that were found, a sixth of the objects", [&] {
            search::change(document(), tough, search::Scope::Pack, {{PropertyId::Hits, 3}});
        });
        document().select({m_editor.level().ids().back()});
        time("Select similar", [&] { m_editor.run("selectSimilar"); });
        document().select({});
        auto& list = m_editor.find<QTableView>("objects");
        time("Open the object list", [&] {
            list.parentWidget()->hide();
            list.parentWidget()->show();
            MainWindow::reveal(list);
        });
        auto& filter = m_editor.find<QLineEdit>("objectFilter");
        time("Filter it", [&] { filter.setText(filter.text() == u"wall" ? "brick" : "wall"); });
        filter.clear();
        time("Open the search and type a word", [&] {
            m_editor.run("search");
            auto& line = m_editor.find<QLineEdit>("searchLine");
            line.setText("tower");
            QTest::keyClick(&line, Qt::Key_Escape);
        });
    }

    void timePatterns()
    {
        Pattern run;
        run.type = PatternType::Run;
        run.points = {{0, 0}, {200, 100}, {400, 0}, {600, 100}};
        Pattern text;
        text.type = PatternType::Text;
        text.text = "Well done";
        for (const auto& [name, pattern, property] :
             {std::tuple("Reshape a run of bricks", run, PropertyId::Thickness),
              std::tuple("Reshape a text", text, PropertyId::StepX)}) {
            Edit edit(document(), {});
            edit.select(addCopies(edit, patterns::draw(pattern, {})));
            edit.commit();
            time(name,
                 [&, id = property] { patterns::setProperty(document(), id, 14.0, Edit::Merge::Never); });
        }
        document().select({});
        m_editor.run("array");
        patterns::setProperty(document(), PropertyId::Columns, 200, Edit::Merge::Never);
        time("Grow an array to 40,000",
             [&] { patterns::setProperty(document(), PropertyId::Rows, 200, Edit::Merge::Never); });
    }

    test::Editor m_editor;
    Timings m_timings;
};

} // namespace

void packs()
{
    const std::array columns{PackTimer(packWithTowers(1, 200, 10)).run(),
                             PackTimer(packWithTowers(300, 200, 10)).run(),
                             PackTimer(packWithTowers(1, 70'000, 3000)).run()};
    printHeader({"CPU ms in the window's thread", "300 objects, 10 instances", "300 such levels",
                 "100,000 objects, 3,000 instances"});
    for (std::size_t row = 0; row < columns[0].size(); ++row)
        printRow({columns[0][row].first, figure(columns[0][row].second), figure(columns[1][row].second),
                  figure(columns[2][row].second)});

    const QByteArray grid = (QByteArray("1,2,3,4,").repeated(99) + "1,2,3,4\n").repeated(250);
    QImage art(1024, 1024, QImage::Format_RGB32);
    for (int i = 0; i < 1024 * 1024; ++i)
        art.setPixel(i % 1024, i / 1024, qRgb((i % 1024 / 8 % 7) * 30, i / 8192 % 5 * 40, 0));
    printHeader({"Import", "CPU ms"});
    printRow({"A text grid of 100,000 cells",
              figure(milliseconds([&] { std::ignore = parsePack(grid, "grid.csv"); }, 5))});
    printRow({"Pixel art of 128 × 128, saved eight times as large",
              figure(milliseconds([&] { std::ignore = bricksOnGrid(asPixelArt(art).value(), {}, {}); }, 5))});
}

} // namespace bw::bench
