#include "document/fixes.h"

#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/placing.h"

#include <QCoreApplication>

namespace bw {
namespace {

struct Fixes {
    Q_DECLARE_TR_FUNCTIONS(Fixes)
};

void addPartners(Edit& edit, const ObjectIds& portals)
{
    const LevelSettings& settings = edit.level().settings();
    ObjectIds added;
    for (const ObjectId id : portals) {
        Object partner = edit.level().object(id);
        const Vec2 own = partner.position;
        partner.position.x = settings.size.x - own.x;
        if (std::abs(partner.position.x - own.x) < 2 * partner.shape.size().x)
            partner.position.x = own.x / 3;
        if (const auto partnerId = edit.add(partner))
            added.push_back(*partnerId);
    }
    edit.select(added);
}

/// They move as one, with their groups, until all of their way is above the line.
void moveAbove(Edit& edit, const ObjectIds& ids, double y)
{
    const EditableLevel& level = edit.level();
    ObjectIds all = withGroups(level, ids);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    double bottom = y;
    for (const ObjectId id : all)
        bottom = std::max(bottom, level.groups().roamingBounds(level.object(id)).max.y);
    edit.moveEach({{all, {0, y - bottom}}});
}

/// A group that moves is brought inside as one, with all of its way.
void moveInside(Edit& edit, const ObjectIds& ids)
{
    const EditableLevel& level = edit.level();
    std::vector<Edit::Move> moves;
    std::set<const GroupNode*> seen;
    for (const ObjectId id : ids) {
        const GroupNode* group = level.groups().of(level.object(id));
        while (group && group->outer && group->outer->isCarried)
            group = group->outer;
        const bool isCarried = group && group->isCarried;
        if (isCarried && !seen.insert(group).second)
            continue;
        const ObjectIds members = isCarried ? membersOf(*group) : ObjectIds{id};
        Rect area;
        for (const ObjectId member : members)
            area = area.united(level.groups().roamingBounds(level.object(member)));
        moves.push_back({members, level.settings().field().moveInside(area)});
    }
    edit.moveEach(moves);
}

} // namespace

QString fixText(const Problem& problem)
{
    switch (problem.code) {
    case ProblemCode::Unreachable:
        return Fixes::tr("Delete these bricks");
    case ProblemCode::GoalImpossible:
        return problem.have >= 1 && problem.need <= 100 ? Fixes::tr("Lower the goal") : QString();
    case ProblemCode::GoalNeedsLuck:
        return problem.have >= 1 ? Fixes::tr("Lower the goal") : QString();
    case ProblemCode::LaunchBlocked:
    case ProblemCode::LaneBlocked:
    case ProblemCode::BelowPaddle:
        return Fixes::tr("Move it up");
    case ProblemCode::TargetNotWaiting:
        return Fixes::tr("Make it wait for the trigger");
    case ProblemCode::Overlap:
        return Fixes::tr("Separate");
    case ProblemCode::OutsideField:
        return Fixes::tr("Move inside");
    case ProblemCode::PortalUnpaired:
        return Fixes::tr("Add a partner");
    case ProblemCode::DropNeverFalls:
        return Fixes::tr("Remove these power-ups");
    default:
        return {};
    }
}

ObjectIds objectsOf(const Problem& problem, const EditableLevel& level)
{
    ObjectIds ids;
    for (const std::size_t index : problem.objects)
        ids.push_back(level.ids()[index]);
    return ids;
}

void applyFix(Document& document, TaskRunner& tasks, const Problem& problem)
{
    const ObjectIds ids = objectsOf(problem, document.level());
    if (problem.code == ProblemCode::Overlap) {
        // A bumper that was dropped on a row of bricks moves, and the row stays in line.
        ObjectIds intruders = ids;
        std::erase_if(intruders, [&](ObjectId id) {
            return document.level().object(id).kind == Kind::Brick ||
                   document.level().object(id).kind == Kind::Wall;
        });
        ObjectIds chosen = intruders.empty() ? ids : intruders;
        std::erase_if(chosen, [&](ObjectId id) { return document.level().object(id).details->locked; });
        if (chosen.empty())
            return document.refuse(Edit::lockedMessage());
        document.select(std::move(chosen));
        arrange::separate(document, tasks);
        return;
    }
    Edit edit(document, fixText(problem));
    LevelSettings settings = edit.level().settings();
    switch (problem.code) {
    case ProblemCode::Unreachable:
        edit.remove(ids);
        break;
    case ProblemCode::GoalImpossible:
    case ProblemCode::GoalNeedsLuck:
        (settings.goal == Goal::Share ? settings.goalPercent : settings.goalScore) =
            static_cast<int>(problem.have);
        edit.setSettings(settings);
        break;
    case ProblemCode::LaunchBlocked:
    case ProblemCode::LaneBlocked:
    case ProblemCode::BelowPaddle:
        moveAbove(edit, ids, settings.serveY() - 5 * settings.ballRadius);
        break;
    case ProblemCode::OutsideField:
        moveInside(edit, ids);
        break;
    case ProblemCode::TargetNotWaiting: {
        const bool appears =
            edit.level().logic().triggers.at(problem.trigger.value_or(0)).action == TriggerAction::Appear;
        grouping::changeGroup(edit, problem.group,
                              [appears](Group& group) { (appears ? group.present : group.moving) = false; });
        break;
    }
    case ProblemCode::PortalUnpaired:
        addPartners(edit, ids);
        break;
    case ProblemCode::DropNeverFalls:
        edit.modify(ids, [](Object& object) { object.drop = PowerUp::None; });
        for (const ObjectId id : ids) {
            if (edit.level().object(id).kind == Kind::Marker)
                edit.remove(id);
        }
        break;
    default:
        break;
    }
    edit.commit();
}

} // namespace bw
