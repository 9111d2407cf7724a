#include "document/placing.h"

#include "document/group_queries.h"

namespace bw {
namespace {

int firstUnused(const PortalCounts& counts, int from = 1)
{
    while (counts.contains(from))
        ++from;
    return from;
}

void renumberPortals(const EditableLevel& level, std::vector<Object>& objects, const PortalCounts& rings)
{
    std::map<int, std::vector<Object*>> arriving;
    for (Object& object : objects) {
        if (object.kind == Kind::Portal)
            arriving[object.details->link].push_back(&object);
    }
    PortalCounts counts = arriving.empty() ? PortalCounts() : countPortals(level);
    int fresh = 1;
    for (const auto& [link, portals] : arriving) {
        const std::size_t together = rings.contains(link) ? std::max(rings.at(link), 2) : 2;
        for (std::size_t i = 0; i < portals.size(); i += together) {
            const bool alone = i + 1 == portals.size();
            const auto waiting = alone ? std::find_if(counts.begin(), counts.end(),
                                                      [](const auto& entry) { return entry.second == 1; })
                                       : counts.end();
            const int number = waiting != counts.end() ? waiting->first : fresh = firstUnused(counts, fresh);
            for (std::size_t each = i; each < std::min(i + together, portals.size()); ++each) {
                portals[each]->details.edit().link = number;
                ++counts[number];
            }
        }
    }
}

/// Adds the groups and triggers, and gives the fragment's objects their groups' new numbers.
void addLogicOf(Fragment& fragment, Edit& edit, GroupId holder)
{
    const EditableLevel& level = edit.level();
    const bool isAtHome = fragment.home.lock().get() == &level;
    const auto isThere = [&](GroupId id) {
        const GroupNode* group = isAtHome ? level.groups().find(id) : nullptr;
        return group && !group->members.empty();
    };
    NewGroups fresh(level);
    std::vector<GroupId> ids{GroupId::None};
    std::generate_n(std::back_inserter(ids), fragment.groups.size(), [&] { return fresh.takeId(); });
    const auto renumbered = [&](GroupId id) { return ids.at(static_cast<std::size_t>(id)); };

    Logic logic = level.logic();
    for (Group& group : fragment.groups) {
        group.id = renumbered(group.id);
        group.parent = group.parent == GroupId::None ? holder : renumbered(group.parent);
        group.name = fresh.takeName(group.name);
        Group plain;
        plain.id = group.id;
        if (group != plain)
            logic.groups.push_back(std::move(group));
    }
    for (auto& [trigger, isSourceOutside, isTargetOutside] : fragment.links) {
        if ((isSourceOutside && !isThere(trigger.source)) || (isTargetOutside && !isThere(trigger.target)))
            continue;
        if (isSourceOutside || isTargetOutside)
            edit.announce(
                Edit::tr("The copy has the original's triggers too. The Triggers panel lists them."));
        if (!isSourceOutside)
            trigger.source = renumbered(trigger.source);
        if (!isTargetOutside)
            trigger.target = renumbered(trigger.target);
        logic.triggers.push_back(std::move(trigger));
    }
    for (Object& object : fragment.objects)
        object.setGroup(renumbered(object.group()));
    edit.setLogic(std::move(logic));
}

bool blocksDrawing(const EditableLevel& level, const Object& other, const Figure& figure)
{
    if (!other.isSolid() || !overlaps(figure, other.figure()))
        return false;
    Object drawn;
    drawn.setGroup(level.enteredGroup());
    return level.areInPlayTogether(drawn, other);
}

} // namespace

PortalCounts countPortals(const EditableLevel& level)
{
    PortalCounts counts;
    for (const ObjectId id : level.annotated()) {
        if (level.object(id).kind == Kind::Portal)
            ++counts[level.object(id).details->link];
    }
    return counts;
}

PortalCounts countPortals(const std::vector<Object>& objects)
{
    PortalCounts counts;
    for (const Object& object : objects) {
        if (object.kind == Kind::Portal)
            ++counts[object.details->link];
    }
    return counts;
}

ObjectIds addCopies(Edit& edit, Fragment fragment, const PortalCounts& rings, std::optional<GroupId> holder)
{
    if (edit.document().indexOf(fragment.home.lock().get()))
        edit.noteCopiesFromThisPack();
    renumberPortals(edit.level(), fragment.objects, rings);
    if (!fragment.groups.empty())
        addLogicOf(fragment, edit, holder.value_or(edit.level().enteredGroup()));
    ObjectIds added;
    for (Object& object : fragment.objects) {
        if (holder && object.group() == GroupId::None)
            object.setGroup(*holder);
        if (const auto id = edit.add(std::move(object)))
            added.push_back(*id);
    }
    return added;
}

Obstacle layBrick(Edit& edit, const Object& brick)
{
    const EditableLevel& level = edit.level();
    const Figure figure = brick.figure();
    if (!level.settings().field().grown(touchingDepth).contains(figure.bounds()))
        return Obstacle::Edge;
    std::optional<ObjectId> replaced;
    for (const ObjectId id : level.idsNear(figure.bounds().grown(-touchingDepth / 4))) {
        const Object& other = level.object(id);
        if (!blocksDrawing(level, other, figure))
            continue;
        if (replaced || other.kind != Kind::Brick || length(other.position - brick.position) > touchingDepth)
            return Obstacle::Solid;
        if (!isEditable(other))
            return Obstacle::Locked;
        if (!level.isInEnteredGroup(other))
            return Obstacle::OtherGroup;
        if (closedInstanceOf(level, other))
            return Obstacle::Instance;
        replaced = id;
    }
    if (replaced) {
        Object successor = brick;
        successor.setGroup(level.object(*replaced).group());
        edit.replace(*replaced, std::move(successor));
    } else {
        edit.add(brick);
    }
    return Obstacle::None;
}

QString describe(Obstacle obstacle)
{
    switch (obstacle) {
    case Obstacle::Edge:
        return Edit::tr("The brick would not lie wholly inside the field.");
    case Obstacle::Locked:
        return Edit::tr("A locked or hidden brick is there. The Objects panel frees it.");
    case Obstacle::Instance:
        return Edit::tr(
            "That brick is part of a prefab. Double-click it with the select tool to edit the prefab.");
    case Obstacle::OtherGroup:
        return Edit::tr("That brick is outside the group that you are in. Esc leaves the group.");
    case Obstacle::Solid:
        return Edit::tr("Something solid is in the way. Erase it, or hold Ctrl to leave the grid.");
    case Obstacle::None:
        break;
    }
    return {};
}

bool isOccupied(const EditableLevel& level, const Figure& figure)
{
    const ObjectIds near = level.idsNear(figure.bounds().grown(-touchingDepth / 4));
    return std::any_of(near.begin(), near.end(),
                       [&](ObjectId id) { return blocksDrawing(level, level.object(id), figure); });
}

bool isUnpaired(const EditableLevel& level, const Object& portal)
{
    return countPortals(level)[portal.details->link] == 1;
}

int unusedLink(const EditableLevel& level)
{
    return firstUnused(countPortals(level));
}

} // namespace bw
