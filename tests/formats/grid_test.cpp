#include "formats/pack_file.h"
#include "support/checks.h"
#include "support/files.h"

using namespace bw;
using namespace bw::test;

class GridTest : public QObject {
    Q_OBJECT

    static Level read(const QByteArray& text, const MappingEditor& editMapping = {})
    {
        return parsePack(text, "grid.txt", editMapping).pack.levels.at(0);
    }

private slots:
    void eachValueIsASortOfBrickOnTheGrid()
    {
        const LoadedPack loaded = parsePack("1,0,2\n0,2,2\n", "maze.csv");
        const std::vector<Object>& bricks = loaded.pack.levels.at(0).objects;
        QCOMPARE(bricks.size(), 4U);
        QCOMPARE(bricks[0].position, (Vec2{220, 10}));
        QCOMPARE(bricks[2].position, (Vec2{260, 30}));
        QCOMPARE(bricks[0].shape.size(), (Vec2{40, 20}));
        QVERIFY(bricks[0].color() != bricks[1].color());
        QVERIFY(bricks[1].color() == bricks[3].color());
        QCOMPARE(loaded.pack.header.title, "maze");
        VERIFY_CONTAINS(loaded.notes.join(u'\n'), "3 × Brick");
    }

    void everyUsualSpellingGivesTheSameLevel_data()
    {
        QTest::addColumn<QByteArray>("text");
        int row = 0;
        for (const char* text : {"1;0;2\r\n0;2;2\r\n",
                                 "1\t0\t2\n0\t2\t2",
                                 "1|0|2\n0|2|2",
                                 "1 0 2\n0 2 2",
                                 "  1  0  2\n  0  2  2\n",
                                 "1, 0, 2 \n0, 2, 2\n\n",
                                 "\uFEFF1,,2\n,2,2",
                                 "1\t\t2\n\t2\t2\n",
                                 "\"1\",\"\",\"2\"\n\"0\",\"2\",\"2\"",
                                 "sep=;\n1,0;0;2\n0;2,0;2",
                                 "1.0,0.0,2.0\n0.0,2.0,2.0",
                                 "1,0,2,\n0,2,2",
                                 "1,0,2\n\n0,2,2",
                                 "１,０,２\n０,２,２",
                                 "102\n022",
                                 "1.2\r.22\r",
                                 "1 2\n 22",
                                 "\n\nA.B\n.BB\n",
                                 "a,.,b\n.,b,b",
                                 "10,0,20\n0,20,20",
                                 "#.*\n.**",
                                 "<.>\n.>>",
                                 "🟥.🟦\n.🟦🟦",
                                 "[[1, 0, 2], [0, 2, 2]]",
                                 R"([["a", null, "b"], ["", "b", "b"]])",
                                 R"(["A.B", ".BB"])"})
            QTest::addRow("%d", ++row) << QByteArray(text);
    }

    void everyUsualSpellingGivesTheSameLevel()
    {
        QFETCH(QByteArray, text);
        QVERIFY(read(text) == read("1,0,2\n0,2,2\n"));
    }

    void blanksThatAnEditorDroppedAreEmptyCells()
    {
        QVERIFY(read("  #\n ###\n\n#####\n") == read("..#..\n.###.\n.....\n#####\n"));
        QVERIFY(read("111 111\n1     1\n") == read("1110111\n1000001\n"));
    }

    void theMappingChangesWhatAValueIs()
    {
        const Level level = read("#1x\n#1x", [](ImportMapping& mapping) {
            QCOMPARE(mapping.values.at("#").count, 2U);
            mapping.values.at("#").meaning = Meaning::of(Kind::Wall);
            mapping.values.at("1").meaning = Meaning::of(Kind::Brick, BrickType::Explosive);
            mapping.values.at("x").meaning = {Meaning::Role::LeftOut};
        });
        QCOMPARE(level.objects.size(), 4U);
        QCOMPARE(level.objects[0].kind, Kind::Wall);
        QCOMPARE(level.objects[1].type, BrickType::Explosive);
    }

    void aLargeGridGetsAFieldToSuitIt()
    {
        const Level level = read((QByteArray(30, '#') + '\n').repeated(40));
        QCOMPARE(level.settings.size, (Vec2{1200, 1000}));
        QVERIFY(level.settings.field().contains(boundsOf(level.objects)));
        VERIFY_CONTAINS(errorOf([] { read(QByteArray(30'000, '#')); }), "at most 20,000");
    }

    void proseAndOtherTablesAreRefused()
    {
        for (const char* text :
             {"hello", "hello\nworld", "Dear Bob\nHi there\n", "THE QUICK BROWN FOX\nJUMPS OVER THE DOGS\n",
              "Yes, it is.\nNo, it is not.", "name,age\nAda,36\n",
              "벽돌을 깨는 게임입니다\n공을 놓치지 마세요 제발", R"([{"x": 1}])", R"(["apple", "melon"])",
              "[]", "12.14", "// A level\n[[1, 0], [0, 1]]"})
            VERIFY_CONTAINS(errorOf([&] { read(text); }) + text, "This is not a Brickwright pack");
    }

    void aCellThatIsNoValueIsNamed()
    {
        VERIFY_CONTAINS(errorOf([] { read("1,1\n1,#N/A\n1,1"); }), "Row 2 has \"#N/A\"");
        VERIFY_CONTAINS(errorOf([] { read("My level\n1,1\n1,1"); }), "Row 1 has \"My level\"");
    }

    void aShortRowIsNamed()
    {
        for (const char* text : {"1,1,1\n1,1,1\n1,1\n1,1,1", "###\n###\n##\n###", "[[1,1,1],[1,1,1],[1,1]]"})
            VERIFY_CONTAINS(errorOf([&] { read(text); }), "Row 3 has 2 cells, but the first has 3");
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "grid_test.moc"
