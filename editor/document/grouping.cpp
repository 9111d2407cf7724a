#include "document/grouping.h"

#include "document/group_queries.h"
#include "wording/labels.h"

namespace bw::grouping {
namespace {

struct Grouping {
    Q_DECLARE_TR_FUNCTIONS(Grouping)
};

GroupId idOf(const GroupNode* group)
{
    return group ? group->id : GroupId::None;
}

/// Returns the innermost group that holds all the objects, and is more than they are.
const GroupNode* holderOf(const EditableLevel& level, const ObjectIds& ids)
{
    const GroupNode* whole = groupMadeOf(level, ids);
    return whole ? whole->outer : commonGroup(level, ids);
}

/// Puts the objects into `holder`. Groups that are wholly among them go there as they are.
void moveInto(Edit& edit, Logic logic, const ObjectIds& ids, GroupId holder)
{
    const EditableLevel& level = edit.level();
    std::set<GroupId> whole;
    for (const GroupNode* group : groupsWithin(level, ids))
        whole.insert(group->id);
    for (const GroupNode* group : outermostGroupsWithin(level, ids))
        logic.entryOf(group->id).parent = holder;
    ObjectIds loose = ids;
    std::erase_if(loose, [&](ObjectId id) { return whole.contains(level.object(id).group()); });
    edit.modify(loose, [holder](Object& object) { object.setGroup(holder); });
    edit.setLogic(std::move(logic));
}

} // namespace

GroupId makeGroup(Edit& edit, const ObjectIds& ids, const QString& name)
{
    NewGroups fresh(edit.level());
    const GroupId id = fresh.takeId();
    Logic logic = edit.level().logic();
    const GroupId parent = idOf(holderOf(edit.level(), ids));
    if (parent != GroupId::None || !name.isEmpty()) {
        Group& entry = logic.entryOf(id);
        entry.parent = parent;
        entry.name = fresh.takeName(name.toStdString());
    }
    moveInto(edit, std::move(logic), ids, id);
    return id;
}

GroupId findOrMakeGroup(Edit& edit, const ObjectIds& ids, const QString& name)
{
    const GroupNode* group = groupMadeOf(edit.level(), ids);
    return group ? group->id : makeGroup(edit, ids, name);
}

void changeGroup(Edit& edit, GroupId id, const std::function<void(Group&)>& change)
{
    Group entry;
    if (const GroupNode* node = edit.level().nesting().find(id))
        entry = static_cast<const Group&>(*node);
    entry.id = id;
    change(entry);
    edit.setEntries({std::move(entry)});
}

void group(Document& document)
{
    if (document.level().selection().empty() || selectedGroup(document.level()))
        return;
    Edit edit(document, Grouping::tr("Group"));
    makeGroup(edit, ObjectIds(edit.level().selection()));
    edit.commit();
}

void ungroup(Document& document)
{
    Edit edit(document, Grouping::tr("Ungroup"), Edit::Locks::Ignore);
    const EditableLevel& level = edit.level();
    std::map<GroupId, GroupId> heirs;
    ObjectIds members;
    for (const GroupNode* group : outermostGroupsWithin(level, level.selection())) {
        heirs[group->id] = group->parent;
        if (group->moves())
            edit.announce(Grouping::tr("The group's path and spin went with it. Undo brings them back."));
        std::ranges::copy_if(membersOf(*group), std::back_inserter(members),
                             [&](ObjectId id) { return level.object(id).group() == group->id; });
    }
    Logic logic = level.logic();
    for (Group& group : logic.groups) {
        if (heirs.contains(group.parent))
            group.parent = heirs[group.parent];
    }
    edit.modify(members, [&](Object& object) { object.setGroup(heirs[object.group()]); });
    edit.setLogic(std::move(logic));
    edit.commit();
}

void addToGroup(Document& document)
{
    const EditableLevel& level = document.level();
    const std::vector<const GroupNode*> groups = outermostGroupsWithin(level, level.selection());
    if (groups.empty() || selectedGroup(level))
        return document.refuse(Grouping::tr("Select a group together with what should join it."));
    const GroupId largest =
        std::ranges::max(groups, {}, [](const GroupNode* group) { return group->members.size(); })->id;
    ObjectIds joining = level.selection();
    std::erase_if(joining, [&](ObjectId id) {
        const GroupNode* own = level.groups().of(level.object(id));
        return own && own->liesIn(largest);
    });
    Edit edit(document, Grouping::tr("Add to the group"));
    moveInto(edit, level.logic(), joining, largest);
    edit.commit();
}

void takeOutOfGroup(Document& document)
{
    const EditableLevel& level = document.level();
    const GroupNode* holder = holderOf(level, level.selection());
    if (!holder)
        return document.refuse(
            Grouping::tr("Double-click a group to enter it, and select what should leave it."));
    const GroupId outside = holder->parent;
    const ObjectIds leaving = level.selection();
    Edit edit(document, Grouping::tr("Take out of the group"));
    moveInto(edit, level.logic(), leaving, outside);
    edit.commit();
    enter(document, outside, leaving);
}

void spinAsOne(Document& document)
{
    constexpr double usualSpin = 30; // Degrees a second.
    Edit edit(document, Grouping::tr("Spin as one"));
    changeGroup(edit, findOrMakeGroup(edit, ObjectIds(edit.level().selection())),
                [](Group& group) { group.spin = usualSpin; });
    edit.commit();
}

void setProperty(Document& document, PropertyId property, const PropertyValue& value, Edit::Merge merge)
{
    Edit edit(document, Grouping::tr("Change %1").arg(label(property).name));
    const GroupNode* group = selectedGroup(edit.level());
    Q_ASSERT(group);
    changeGroup(edit, group->id, [&, pivot = group->pivot](Group& entry) {
        if (property == PropertyId::PivotX || property == PropertyId::PivotY) {
            entry.ownPivotX = pivot.x;
            entry.ownPivotY = pivot.y;
        }
        propertyOf<Group>(property).set(entry, value);
        entry.trimWaits();
    });
    edit.commit(merge);
}

void enter(Document& document, GroupId group, const ObjectIds& selection)
{
    const GroupId left = document.level().enteredGroup();
    document.setEnteredGroup(group, selection);
    if (const GroupNode* node = document.level().groups().find(left); node && node->members.empty()) {
        Edit edit(document, Grouping::tr("Delete the empty group"));
        edit.abandon(left);
        edit.commit();
    }
}

bool leave(Document& document)
{
    const GroupNode* entered = document.level().groups().find(document.level().enteredGroup());
    if (entered)
        enter(document, entered->parent, editableMembersOf(document.level(), *entered));
    return entered != nullptr;
}

} // namespace bw::grouping
