#include "document/arrange.h"
#include "document/clipboard.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/instances.h"
#include "document/patterns.h"
#include "document/placing.h"
#include "document/prefabs.h"
#include "document/search.h"
#include "formats/pack_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"
#include "wording/logic_text.h"

#include <QSignalSpy>

using namespace bw;
using namespace bw::test;

class PrefabsTest : public QObject {
    Q_OBJECT

    static constexpr Color red{0xff0000};

    static void placeInstance(Document& document, Vec2 position)
    {
        Fragment instance = instanceOf(document.header().prefabs.at(0));
        instance.transform([position](Object& object) { object.position += position; });
        Edit edit(document, {});
        edit.select(addCopies(edit, std::move(instance)));
        edit.commit();
    }

    /// The tower has two bricks and a roof, and stands once in each of three levels.
    static void buildTowers(Document& document)
    {
        const Object roof = place(Kind::Brick, Shape::polygon({{-20, 10}, {20, 10}, {-10, -10}}), {100, 70});
        document.reset({{}, {levelOf({brick(2, 5), brick(2, 4), roof}), {}, {}}});
        arrange::selectAll(document);
        prefabs::make(document, "Tower");
        for (const std::size_t level : {1, 2}) {
            document.setCurrent(level);
            placeInstance(document, {300, 200});
        }
        document.setCurrent(0);
    }

    static const std::vector<Object>& objectsOf(const Document& document, std::size_t level)
    {
        return document.levels().at(level)->snapshot()->objects;
    }

    static void enterAndSelect(Document& document, std::size_t object)
    {
        const EditableLevel& level = document.level();
        const ObjectId id = level.ids().at(object);
        grouping::enter(document, instanceRound(level.groups().of(level.object(id)))->id, {id});
    }

    static void verifyThatAllMatch(Document& document)
    {
        for (const auto& level : document.levels()) {
            level->open();
            for (const GroupNode& group : level->groups().nodes()) {
                if (instanceRound(&group) != &group || group.members.empty())
                    continue;
                const Prefab* prefab = document.header().findPrefab(group.pattern.prefab);
                QVERIFY(prefab);
                QVERIFY(areAlike(contentOf(*level, group), *prefab->content));
            }
        }
    }

    static Pack reread(const Document& document)
    {
        return parsePack(QByteArray::fromStdString(document.bytes()), {}).pack;
    }

    void editAtRandom(Document& document, Random& random)
    {
        const EditableLevel& level = document.level();
        if (level.count() > 0 && random.chance(0.6)) {
            const ObjectId id = level.ids()[random.below(level.count())];
            grouping::enter(document, random.chance(0.5) ? level.object(id).group() : GroupId::None);
            if (isEditable(level.object(id)))
                document.select(random.chance(0.8) ? withGroups(level, {id}) : ObjectIds{id});
        }
        const double number = random.between(1, 90);
        const bool hasRoom = level.count() < 80;
        const std::vector<std::function<void()>> edits{
            [&] {
                arrange::nudge(document, {number, -3});
            },
            [&] { arrange::turn(document, number); },
            [&] { arrange::flip(document, number < 45 ? Axis::Horizontal : Axis::Vertical); },
            [&] { arrange::setProperty(document, PropertyId::Hits, static_cast<int>(number)); },
            [&] { hasRoom ? arrange::duplicate(document) : arrange::remove(document); },
            [&] { arrange::remove(document); },
            [&] { number < 60 ? grouping::group(document) : grouping::ungroup(document); },
            [&] { number < 20 ? arrange::lock(document) : arrange::unlockAll(document); },
            [&] { arrange::reorder(document, static_cast<arrange::Order>(random.below(4))); },
            [&] { number < 70 ? prefabs::make(document, "Part") : prefabs::detachSelection(document); },
            [&] {
                number < 45 || !hasRoom ? clipboard::copy(document, m_tasks)
                                        : clipboard::paste(document, m_tasks, {});
            },
            [&] {
                hasRoom&& level.selection().size() < 6 ? patterns::makeArray(document, brick(1, 1))
                                                       : arrange::remove(document);
            },
            [&] {
                search::change(document, {.hits = 1}, search::Scope::Level,
                               {{PropertyId::Color, Color{random.below(99)}}});
            },
            [&] { document.setCurrent(random.below(3)); },
        };
        edits[random.below(edits.size())]();
    }

    TaskRunner m_tasks;

private slots:
    void changingOneChangesAllAsOneStep()
    {
        Document document;
        buildTowers(document);
        const std::string before = document.bytes();
        const int steps = document.undoStack().index();
        enterAndSelect(document, 2);
        arrange::setProperty(document, PropertyId::Color, red);
        for (std::size_t level = 0; level < 3; ++level)
            QCOMPARE(objectsOf(document, level).at(2).color(), red);
        QCOMPARE(document.undoStack().index(), steps + 1);
        QVERIFY(reread(document) == document.pack());
        document.undoStack().undo();
        QCOMPARE(document.bytes(), before);
    }

    void aTurnedAndFlippedInstanceStaysSo()
    {
        Document document;
        buildTowers(document);
        document.setCurrent(1);
        arrange::flip(document, Axis::Horizontal);
        arrange::turn(document, 90);
        const std::vector<Object> turned = objectsOf(document, 1);
        QCOMPARE(objectsOf(document, 2).at(2).rotation, 0.0);
        document.setCurrent(0);
        enterAndSelect(document, 2);
        arrange::nudge(document, {5, -10});
        VERIFY_NEAR(objectsOf(document, 1).at(2).position, turned[2].position + (Vec2{10, -5}), 1e-5);
        QVERIFY(objectsOf(document, 1).at(2).shape == turned[2].shape);
        QVERIFY(objectsOf(document, 1).at(0) == turned[0]);
    }

    void objectsAreAddedAndRemovedEverywhere()
    {
        Document document;
        buildTowers(document);
        enterAndSelect(document, 0);
        arrange::duplicate(document);
        QCOMPARE(objectsOf(document, 2).size(), 4U);
        enterAndSelect(document, 2);
        arrange::remove(document);
        QCOMPARE(objectsOf(document, 1).size(), 3U);
        QVERIFY(!objectsOf(document, 1).at(2).shape.asPolygon());
    }

    void aDetachedOrStretchedInstanceNoLongerFollows()
    {
        Document document;
        buildTowers(document);
        document.setCurrent(1);
        prefabs::detachSelection(document);
        document.setCurrent(2);
        const QSignalSpy messages(&document, &Document::statusMessage);
        arrange::resize(document, {80, 60}, Edit::Merge::Never);
        VERIFY_CONTAINS(messages.at(0).at(0).toString(), "plain group");
        QCOMPARE(objectsOf(document, 0).at(0).shape.size().x, 40.0);
        document.setCurrent(0);
        enterAndSelect(document, 2);
        arrange::setProperty(document, PropertyId::Color, red);
        QCOMPARE(prefabs::countInstances(document, "Tower"), 1);
        QVERIFY(objectsOf(document, 1).at(2).color() != red);
    }

    void anInstanceThatWasChangedInAnotherProgramKeepsThatChange()
    {
        Document document;
        buildTowers(document);
        Pack pack = document.pack();
        pack.levels[1].objects[0].hits = 9;
        document.reset(pack);
        document.setCurrent(1);
        arrange::setHidden(document, {ObjectId{1}}, true);
        QVERIFY(document.header() == pack.header);
        document.setCurrent(0);
        enterAndSelect(document, 2);
        arrange::setProperty(document, PropertyId::Color, red);
        QCOMPARE(objectsOf(document, 1).at(0).hits, 9);
        QCOMPARE(objectsOf(document, 2).at(2).color(), red);
    }

    void deletingAnInstanceWithALockedBrickLeavesTheOthersWhole()
    {
        Document document;
        buildTowers(document);
        arrange::setLocked(document, {ObjectId{0}}, true);
        arrange::selectAll(document);
        arrange::remove(document);
        QCOMPARE(objectsOf(document, 0).size(), 1U);
        QCOMPARE(objectsOf(document, 1).size(), 3U);
        QCOMPARE(prefabs::countInstances(document, "Tower"), 2);
    }

    void oneLockedBrickDetachesOnlyItsOwnInstance()
    {
        Document document;
        buildTowers(document);
        arrange::setLocked(document, {ObjectId{0}}, true);
        search::change(document, {}, search::Scope::Pack, {{PropertyId::Color, red}});
        QCOMPARE(prefabs::countInstances(document, "Tower"), 2);
        QCOMPARE(document.header().prefabs[0].content->objects[0].color(), red);
    }

    void noEditMakesAPrefabThatCannotBeReadAgain()
    {
        Document document;
        buildTowers(document);
        enterAndSelect(document, 0);
        arrange::setProperty(document, PropertyId::X, -1e6);
        QCOMPARE(errorOf([&] { return reread(document); }), "");
    }

    void aPrefabThatWasWrittenByHandCanBePlaced()
    {
        Pack pack{{}, {{}}};
        pack.header.prefabs = {{"Pair", shared(levelOf({inGroup(brick(0, 0), 7), brick(1, 0)}))}};
        Document document;
        document.reset(pack);
        placeInstance(document, {100, 100});
        QCOMPARE(document.header().prefabs.size(), 1U);
        QCOMPARE(selectedGroup(document.level())->members.size(), 2U);
    }

    void groupsTriggersAndPortalsBelongToEachInstance()
    {
        const Object portal = place(Kind::Portal, Shape::circle(9), {50, 200});
        Level level = levelOf(
            {inGroup(brick(1, 1), 1), inGroup(brick(2, 1), 2), inGroup(brick(3, 1), 3), portal, portal});
        groupOf(level, 2).name = "Key";
        groupOf(level, 3).name = "Door";
        addTrigger(level, TriggerCause::Cleared, 2, TriggerAction::Vanish, 3);
        Document document;
        document.reset({{}, {level}});
        arrange::selectAll(document);
        prefabs::make(document, "Lock");
        placeInstance(document, {400, 200});
        const EditableLevel& now = document.level();
        {
            Edit edit(document, {});
            Logic logic = now.logic();
            logic.triggers.push_back({TriggerCause::Hit, GroupId{2}, 1000, TriggerAction::Toggle,
                                      objectsOf(document, 0).at(7).group()});
            edit.setLogic(logic);
            edit.commit();
        }
        enterAndSelect(document, 0);
        arrange::remove(document);
        QStringList sentences;
        for (const Trigger& trigger : now.logic().triggers)
            sentences.append(describe(trigger, now.groups()));
        sentences.sort();
        QCOMPARE(sentences.size(), 3);
        QCOMPARE(sentences[0], "When Key 2 is cleared, Door 2 vanishes.");
        VERIFY_CONTAINS(sentences[2], "When Key is hit, Door 2");
        QCOMPARE(countPortals(now), (PortalCounts{{1, 2}, {2, 2}}));
        QCOMPARE(now.count(), 8U);
        verifyThatAllMatch(document);
    }

    void aPrefabTravelsWithItsInstances()
    {
        Document document;
        buildTowers(document);
        clipboard::copyPrefab(document.header().prefabs[0], {200, 200}, m_tasks);
        Document other;
        clipboard::paste(other, m_tasks, {});
        other.insertLevels(1, {document.pack().levels[1]}, {});
        QCOMPARE(other.header().prefabs.size(), 1U);
        QCOMPARE(prefabs::countInstances(other, "Tower"), 2);

        enterAndSelect(document, 2);
        arrange::setProperty(document, PropertyId::Color, red);
        other.insertLevels(2, document.pack().levels, {});
        QCOMPARE(prefabs::countInstances(other, "Tower 2"), 3);
        verifyThatAllMatch(other);
        other.undoStack().setIndex(0);
        QVERIFY(other.header().prefabs.empty());
    }

    void anOldCopyFromTheSamePackCatchesUp()
    {
        Document document;
        buildTowers(document);
        arrange::selectAll(document);
        clipboard::copy(document, m_tasks);
        enterAndSelect(document, 2);
        arrange::setProperty(document, PropertyId::Color, red);
        document.setCurrent(1);
        clipboard::paste(document, m_tasks, {});
        QCOMPARE(document.header().prefabs.size(), 1U);
        QCOMPARE(objectsOf(document, 1).at(5).color(), red);
    }

    void renamingAndDeletingReachEveryLevel()
    {
        Document document;
        buildTowers(document);
        prefabs::rename(document, "Tower", "Keep");
        QCOMPARE(prefabs::countInstances(document, "Keep"), 3);
        prefabs::remove(document, "Keep");
        QVERIFY(!QByteArray::fromStdString(document.bytes()).contains("prefab"));
        QCOMPARE(objectsOf(document, 2).size(), 3U);
    }

    void aMapFromTiledBringsItsPrefabBack()
    {
        Document document;
        buildTowers(document);
        Document other;
        other.reset(
            parsePack(
                prepareExport(document.pack(), Format::Tmx, folder().filePath("a.tmx")).files.at(1).bytes,
                "a.tmx")
                .pack);
        QVERIFY(other.header().prefabs == document.header().prefabs);
    }

    void faultyPrefabsAndColoursAreNamed()
    {
        const auto errorFor = [](const QByteArray& keys) {
            return errorOf([&] {
                return parsePack(R"({"format": "brickwright", "version": 2, )" + keys +
                                     R"(, "levels": [{"width": 560, "height": 460}]})",
                                 {});
            });
        };
        const QByteArray one =
            R"({"name": "A", "objects": [{"kind": "wall", "shape": "circle", "x": 0, "y": 0, "radius": 5}]})";
        QCOMPARE(errorFor(R"("colors": ["#102030"], "prefabs": [)" + one + ']'), "");
        VERIFY_CONTAINS(errorFor(R"("prefabs": [)" + one + ',' + one + ']'),
                        "An earlier prefab has the name \"A\"");
        VERIFY_CONTAINS(errorFor(R"("prefabs": [{"name": "A"}])"), "\"objects\" is missing");
        VERIFY_CONTAINS(errorFor(R"("prefabs": [{"nmae": "A"}])"), "nmae");
        VERIFY_CONTAINS(errorFor(R"("colors": ["#12"])"), "#12");
    }

    void anyEditsKeepInstancesAlikeAndUndoExactly()
    {
        for (int seed = 0; seed < effort(6, 100); ++seed) {
            Random random(seed);
            Level level = randomLevel(random, 12);
            addRandomLogic(random, level);
            Document document;
            document.reset({{}, {level, {}, {}}});
            arrange::selectAll(document);
            prefabs::make(document, "All");
            for (const std::size_t index : {1, 2}) {
                document.setCurrent(index);
                placeInstance(document, {250, 200});
            }
            QUndoStack& stack = document.undoStack();
            std::map<int, std::string> history{{stack.index(), document.bytes()}};
            for (int step = 0; step < 80 && !QTest::currentTestFailed(); ++step) {
                editAtRandom(document, random);
                history[stack.index()] = document.bytes();
                verifyThatAllMatch(document);
                QCOMPARE(errorOf([&] { return reread(document); }), "");
            }
            for (auto state = history.rbegin(); state != history.rend(); ++state) {
                stack.setIndex(state->first);
                QVERIFY(document.bytes() == state->second);
            }
        }
    }
};

QTEST_MAIN(PrefabsTest)
#include "prefabs_test.moc"
