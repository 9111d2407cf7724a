#include "document/arrange.h"
#include "document/clipboard.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/patterns.h"
#include "document/pieces.h"
#include "document/placing.h"
#include "document/trigger_edits.h"
#include "formats/bricks.h"
#include "support/checks.h"
#include "support/levels.h"
#include "wording/logic_text.h"

#include <QSignalSpy>

using namespace bw;
using namespace bw::test;

namespace {

constexpr ObjectId keyObject{0};
constexpr ObjectId doorObject{1};

Level keyAndDoor()
{
    Level level = levelOf({inGroup(brick(1, 8), 1), inGroup(wall({280, 100}, {80, 10}), 2)});
    groupOf(level, 1).name = "Key";
    groupOf(level, 2).name = "Door";
    addTrigger(level, TriggerCause::Cleared, 1, TriggerAction::Vanish, 2);
    return level;
}

QStringList sentencesOf(const Document& document)
{
    QStringList sentences;
    for (const Trigger& trigger : document.level().logic().triggers)
        sentences.append(describe(trigger, document.level().groups()));
    return sentences;
}

ObjectIds someOf(const EditableLevel& level, Random& random)
{
    ObjectIds ids = level.ids();
    std::erase_if(
        ids, [&](ObjectId id) { return !level.isInEnteredGroup(level.object(id)) || random.chance(0.75); });
    return random.chance(0.8) ? withGroups(level, ids) : ids;
}

/// Says whether the level knows its groups as it would after being saved and opened.
bool knowsItsGroups(const EditableLevel& level)
{
    const GroupTree fresh(*level.snapshot());
    const auto isKnown = [&](const GroupNode& wanted) {
        const GroupNode* own = level.groups().find(wanted.id);
        const auto idOf = [&](std::size_t index) { return level.ids()[index]; };
        const auto factsOf = [](const GroupNode& group) {
            return std::tie(static_cast<const Group&>(group), group.bounds.min, group.bounds.max,
                            group.playedBounds.min, group.playedBounds.max, group.pivot, group.clearable,
                            group.required, group.isCarried, group.isSwitched, group.isHalted, group.wave,
                            group.triggers, group.incoming);
        };
        return own && factsOf(*own) == factsOf(wanted) &&
               std::ranges::equal(membersOf(*own), wanted.members, {}, {}, idOf);
    };
    return fresh.nodes().size() == level.groups().nodes().size() &&
           std::ranges::all_of(fresh.nodes(), isKnown);
}

} // namespace

/// Groups and triggers stay right through every edit.
class LogicEditsTest : public QObject {
    Q_OBJECT

    TaskRunner m_tasks;

private slots:
    void aCopyOfBothEndsHasItsOwnTrigger()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        arrange::selectAll(document);
        clipboard::copy(document, m_tasks);
        clipboard::paste(document, m_tasks, Vec2{300, 300});
        QCOMPARE(sentencesOf(document), QStringList({"When Key is cleared, Door vanishes.",
                                                     "When Key 2 is cleared, Door 2 vanishes."}));
        Document other;
        clipboard::paste(other, m_tasks, {});
        QCOMPARE(sentencesOf(other), QStringList{"When Key is cleared, Door vanishes."});
    }

    void aCopyOfOneEndKeepsItsTriggerOnlyInItsOwnLevel()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        document.select({doorObject});
        arrange::duplicate(document);
        QCOMPARE(sentencesOf(document).last(), "When Key is cleared, Door 2 vanishes.");
        document.select({keyObject});
        clipboard::cut(document, m_tasks);
        QCOMPARE(sentencesOf(document), QStringList());
        clipboard::paste(document, m_tasks, {});
        QCOMPARE(sentencesOf(document), QStringList({"When Key is cleared, Door vanishes.",
                                                     "When Key is cleared, Door 2 vanishes."}));
        Document other;
        other.reset({{}, {keyAndDoor()}});
        clipboard::paste(other, m_tasks, {});
        QCOMPARE(sentencesOf(other).size(), 1);
    }

    void deletingAGroupTakesItsTriggersAndUndoBringsThemBack()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        const QSignalSpy told(&document, &Document::statusMessage);
        for (const auto command : {arrange::remove, grouping::ungroup}) {
            document.select({doorObject});
            command(document);
            QCOMPARE(document.level().logic().groups.size(), 1U);
            QCOMPARE(sentencesOf(document), QStringList());
            document.undoStack().undo();
            QVERIFY(*document.level().snapshot() == keyAndDoor());
        }
        QCOMPARE(told.count(), 2);
    }

    void anEnteredGroupCanBeEmptiedAndDrawnAnew()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        grouping::enter(document, GroupId{2}, {doorObject});
        arrange::remove(document);
        Edit edit(document, "Draw");
        edit.add(wall({280, 100}, {40, 10}));
        edit.commit();
        QCOMPARE(sentencesOf(document), QStringList{"When Key is cleared, Door vanishes."});
        arrange::selectAll(document);
        arrange::remove(document);
        QVERIFY(grouping::leave(document));
        QCOMPARE(sentencesOf(document), QStringList());
        QCOMPARE(document.level().count(), 1U);
    }

    void aPlainGroupThatIsEmptiedWhileEnteredStillSaves()
    {
        Level level = keyAndDoor();
        level.logic.groups.clear();
        Document document;
        document.reset({{}, {level}});
        grouping::enter(document, GroupId{1}, {keyObject});
        arrange::remove(document);
        QCOMPARE(bricks::parsePack(document.bytes()).levels.front().logic.triggers.size(), 1U);
    }

    void aPastedTriggerNeverLeadsToAStranger()
    {
        Level level = keyAndDoor();
        level.objects.push_back(brick(9, 9));
        Document document;
        document.reset({{}, {level}});
        document.select({keyObject});
        clipboard::copy(document, m_tasks);
        document.select({doorObject});
        arrange::remove(document);
        document.select({ObjectId{2}});
        grouping::group(document);
        clipboard::paste(document, m_tasks, {});
        QCOMPARE(sentencesOf(document), QStringList());
    }

    void aDoorFitsTheGapThatItIsPutIn()
    {
        const auto rail = [](Vec2 from, Vec2 to) {
            Object object = wall({}, {1, 1});
            object.layBetween(from, to, 8);
            return object;
        };
        Document document;
        document.reset({{},
                        {levelOf({rail({200, 0}, {200, 60}), rail({200, 120}, {200, 200}),
                                  rail({200, 200}, {400, 200})})}});
        const Fragment fitted = doorAt(Piece::KeyAndDoor, document.level(), {207, 81}, {});
        VERIFY_NEAR(fitted.objects[0].bounds().min, (Vec2{190, 60}), 1);
        VERIFY_NEAR(fitted.objects[0].bounds().max, (Vec2{210, 120}), 1);
        QVERIFY(!isOccupied(document.level(), fitted.objects[1].figure()));
        QCOMPARE(doorAt(Piece::KeyAndDoor, document.level(), {451, 41}, {460, 40}).objects[0].position,
                 (Vec2{460, 40}));
    }

    void aMirroredKeyOpensTheDoorOnTheAxis()
    {
        const Level level = keyAndDoor();
        Document document;
        Edit edit(document, "Stamp");
        addCopies(edit, withImages(Fragment::of(level), {SymmetryMode::LeftRight}, level.settings));
        edit.commit();
        QCOMPARE(document.level().count(), 3U);
        QCOMPARE(sentencesOf(document), QStringList({"When Key is cleared, Door vanishes.",
                                                     "When Key 2 is cleared, Door vanishes."}));
    }

    void eachCopyInARingHasItsOwnTurnedPath()
    {
        Level level = levelOf({inGroup(brick(1, 1), 7)});
        groupOf(level, 7).path = {{0, -50}};
        Document document;
        document.reset({{}, {level}});
        arrange::selectAll(document);
        patterns::makeRing(document, {}, 360);
        const EditableLevel& ring = document.level();
        QCOMPARE(ring.count(), 12U);
        const GroupNode& atTheRight = *ring.groups().of(ring.object(ring.ids()[3]));
        QCOMPARE(atTheRight.members.size(), 1U);
        QCOMPARE(atTheRight.path.front(), (Vec2{50, 0}));
    }

    void aGroupTakesItsPathAndPivotAlong()
    {
        Level level = levelOf({inGroup(brick(1, 1), 1), inGroup(brick(2, 1), 1)});
        Group& group = groupOf(level, 1);
        group.path = {{100, 20}};
        group.spin = 30;
        group.ownPivotX = 40;
        Document document;
        document.reset({{}, {level}});
        arrange::selectAll(document);
        arrange::nudge(document, {10, 5});
        arrange::flip(document, Axis::Horizontal);
        arrange::resize(document, {160, 20}, Edit::Merge::Never);
        const GroupNode& now = document.level().groups().at(GroupId{1});
        QCOMPARE(now.pivot, (Vec2{170, 35}));
        QCOMPARE(now.path.front(), (Vec2{-200, 20}));
        QCOMPARE(now.spin, -30.0);
        QCOMPARE(document.level().object(ObjectId{0}).shape, Shape::box({80, 20}));
        arrange::align(document, Axis::Horizontal, 0);
        QCOMPARE(document.level().groups().at(GroupId{1}).pivot, (Vec2{160, 35}));
    }

    void groupsNestOnlyAsDeepAsAFileAllows()
    {
        Document document;
        Level level;
        for (int i = 0; i < 20; ++i)
            level.objects.push_back(brick(i % 10, i / 10));
        document.reset({{}, {level}});
        const QSignalSpy refusals(&document, &Document::refused);
        for (std::uint32_t i = 0; i < 17; ++i) {
            document.select(withGroups(document.level(), {ObjectId{0}, ObjectId{i + 1}}));
            grouping::group(document);
        }
        QCOMPARE(document.undoStack().count(), 16);
        QCOMPARE(refusals.count(), 1);
        QCOMPARE(document.level().object(ObjectId{17}).group(), GroupId::None);
        triggers::connect(document, {{{ObjectId{0}}, {ObjectId{19}}}}, TriggerAction::Vanish);
        QCOMPARE(document.undoStack().count(), 16);
    }

    void wavesFollowEachOtherAndMayShareAPlace()
    {
        Document document;
        document.reset({{}, {levelOf({brick(5, 5)})}});
        for (const std::size_t count : {2U, 3U}) {
            addWave(document);
            Edit edit(document, "Paint");
            layBrick(edit, brick(5, 5));
            edit.commit();
            QCOMPARE(document.level().count(), count);
            grouping::enter(document, GroupId::None, {ObjectId{0}}); // The first wave stays the first.
        }
        document.select({});
        QCOMPARE(sentencesOf(document), QStringList({"When Wave 1 is cleared, Wave 2 appears after 1 s.",
                                                     "When Wave 2 is cleared, Wave 3 appears after 1 s."}));
        const Level before = *document.level().snapshot();
        arrange::separate(document, m_tasks);
        QVERIFY(*document.level().snapshot() == before);
    }

    void onlyChangesToPlayOutdateWhatWasFoundOut()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        document.select({doorObject});
        const std::uint64_t revision = document.level().revision();
        const QString hash = hashOfPlay(*document.level().snapshot());
        grouping::setProperty(document, PropertyId::GroupName, std::string("Gate"), Edit::Merge::Never);
        QCOMPARE(document.level().revision(), revision);
        QCOMPARE(hashOfPlay(*document.level().snapshot()), hash);
        triggers::setProperty(document, 0, PropertyId::Delay, 2.0, Edit::Merge::Never);
        QVERIFY(document.level().revision() != revision);
        QVERIFY(hashOfPlay(*document.level().snapshot()) != hash);
    }

    void aGroupsBoundsFollowEachMember()
    {
        Document document;
        document.reset(
            {{}, {levelOf({inGroup(brick(1, 1), 1), inGroup(brick(4, 4), 1), inGroup(brick(7, 7), 1)})}});
        grouping::enter(document, GroupId{1}, {ObjectId{1}});
        for (const double step : {10, 200, -200}) {
            arrange::nudge(document, {step, 0});
            QVERIFY(knowsItsGroups(document.level()));
        }
    }

    void movingAGroupRepaintsOnlyItsMembers()
    {
        Level level = keyAndDoor();
        groupOf(level, 2).ownPivotX = 280;
        groupOf(level, 2).ownPivotY = 90;
        Document document;
        document.reset({{}, {level}});
        document.select({doorObject});
        bool repaintsAll = false;
        connect(&document, &Document::changed,
                [&](const DocumentChange& change) { repaintsAll = repaintsAll || change.damage.everything; });
        arrange::nudge(document, {5, 0});
        QCOMPARE(document.level().groups().at(GroupId{2}).pivot.x, 285);
        QVERIFY(!repaintsAll);
        arrange::remove(document); // The key loses its badge.
        QVERIFY(repaintsAll);
    }

    void scrubbingTheSpinOfAPlainGroupIsOneStep()
    {
        const Level level = levelOf({inGroup(brick(1, 1), 1), inGroup(brick(2, 1), 1)});
        Document document;
        document.reset({{}, {level}});
        arrange::selectAll(document);
        for (const double spin : {5, 0, -5})
            grouping::setProperty(document, PropertyId::Spin, spin, Edit::mergeKey(PropertyId::Spin));
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QVERIFY(*document.level().snapshot() == level);
        document.undoStack().redo();
        QCOMPARE(document.level().groups().at(GroupId{1}).spin, -5);
    }

    void anEditThatChangesOneGroupAndThenAddsAnotherUndoesWhole()
    {
        Document document;
        document.reset({{}, {keyAndDoor()}});
        Edit edit(document, {});
        grouping::changeGroup(edit, GroupId{2}, [](Group& group) { group.spin = 30; });
        QVERIFY(*edit.levelBefore() == keyAndDoor());
        grouping::makeGroup(edit, {keyObject, doorObject}, "Both");
        edit.commit();
        document.undoStack().undo();
        QVERIFY(*document.level().snapshot() == keyAndDoor());
    }

    void anyRunOfEditsSavesLeavesNothingDanglingAndUndoesWhole()
    {
        Random random(14);
        for (int round = 0; round < 60; ++round) {
            Level level = randomLevel(random, 16);
            addRandomLogic(random, level);
            Document document;
            document.reset({{}, {level}});
            const EditableLevel& edited = document.level();
            const auto connectEnds = [&](Document&) {
                if (const ObjectIds target = someOf(edited, random); !target.empty())
                    triggers::connect(document, {{edited.selection(), target}},
                                      static_cast<TriggerAction>(random.below(6)));
            };
            const std::vector<std::function<void(Document&)>> commands{
                arrange::remove,
                arrange::duplicate,
                grouping::group,
                grouping::ungroup,
                grouping::addToGroup,
                grouping::takeOutOfGroup,
                grouping::spinAsOne,
                grouping::leave,
                triggers::add,
                connectEnds,
                [](Document& own) { arrange::turn(own, 90); },
                [](Document& own) { addWave(own); },
                [](Document& own) {
                    arrange::nudge(own, {3, 0});
                },
                [](Document& own) {
                    if (!own.undoStack().canUndo())
                        return;
                    own.undoStack().undo();
                    QVERIFY(knowsItsGroups(own.level()));
                    own.undoStack().redo();
                },
                [](Document& own) {
                    Edit edit(own, {});
                    edit.sendToBack(own.level().selection().back());
                    edit.commit();
                },
                [this](Document& own) { clipboard::cut(own, m_tasks); },
                [this](Document& own) { clipboard::paste(own, m_tasks, {}); },
                [](Document& own) { own.undoStack().setIndex(0); },
                [](Document& own) {
                    grouping::enter(own, own.level().object(own.level().selection().front()).group());
                }};
            for (int step = 0; step < 40; ++step) {
                document.select(someOf(edited, random));
                if (edited.selection().empty() || edited.count() > 300)
                    continue;
                commands[random.below(commands.size())](document);
                QVERIFY(knowsItsGroups(edited));
                QVERIFY(!findFault(edited.logic(), edited.snapshot()->objects));
                QCOMPARE(edited.ids().size(), edited.count());
                QVERIFY(std::ranges::is_sorted(edited.ids(), {},
                                               [&](ObjectId id) { return edited.slot(id).order; }));
                if (const GroupNode* entered = edited.groups().find(edited.enteredGroup());
                    entered && entered->members.empty())
                    grouping::enter(document, GroupId::None);
                const Level& now = *edited.snapshot();
                QVERIFY(bricks::parsePack(document.bytes()).levels.front() == now);
                const GroupTree wasThere(level);
                for (const GroupNode& group : edited.groups().nodes()) {
                    const GroupNode* old = wasThere.find(group.id);
                    QVERIFY2(!group.members.empty() || (old && old->members.empty()),
                             qPrintable(QString("round %1, step %2").arg(round).arg(step)));
                }
            }
            document.undoStack().setIndex(0);
            QVERIFY(*edited.snapshot() == level);
            QVERIFY(knowsItsGroups(edited));
        }
    }
};

QTEST_MAIN(LogicEditsTest)
#include "logic_edits_test.moc"
