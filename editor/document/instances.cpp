#include "document/instances.h"

#include "document/group_queries.h"
#include "document/placing.h"
#include "level/limits.h"

namespace bw {
namespace {

constexpr double slack = 1e-3; // This is in pixels or degrees.

/// Keeps the part of each group that has one of its own, and gives the others new ones.
std::map<GroupId, int> partsOf(const GroupNode& instance)
{
    std::map<GroupId, int> parts;
    std::set<int> taken{0};
    const std::vector<const GroupNode*> groups = groupsIn(instance);
    for (const GroupNode* group : groups) {
        if (taken.insert(group->part).second)
            parts[group->id] = group->part;
    }
    int next = *taken.rbegin();
    for (const GroupNode* group : groups) {
        while (!parts.contains(group->id)) {
            next = next % limits::groupId + 1;
            if (taken.insert(next).second)
                parts[group->id] = next;
        }
    }
    return parts;
}

/// A trigger belongs to the prefab if it names any group, and only groups that lie in the instance.
template <class IsInner>
bool isInnerTrigger(const Trigger& trigger, const IsInner& isInner)
{
    const bool hasSource = needsSource(trigger.cause);
    const bool hasTarget = needsTarget(trigger.action);
    return (hasSource || hasTarget) && (!hasSource || isInner(trigger.source)) &&
           (!hasTarget || isInner(trigger.target));
}

/// Makes `own` equal to `other` if it is close.
void snapTo(Vec2& own, Vec2 other)
{
    if (std::abs(own.x - other.x) <= slack && std::abs(own.y - other.y) <= slack)
        own = other;
}

void snapAngleTo(double& own, double other)
{
    if (std::abs(wrappedDegrees(own - other)) <= slack)
        own = other;
}

void snapPathTo(Movement& own, const Movement& other)
{
    for (std::size_t i = 0; i < std::min(own.path.size(), other.path.size()); ++i)
        snapTo(own.path[i], other.path[i]);
}

bool areAlike(const Object& a, const Object& b)
{
    if (a == b)
        return true;
    Object snapped = a;
    snapTo(snapped.position, b.position);
    snapAngleTo(snapped.rotation, b.rotation);
    if (a.details.isSet() && snapped.position == b.position) {
        snapPathTo(snapped.details.edit(), *b.details);
        snapAngleTo(snapped.details.edit().direction, b.details->direction);
    }
    return snapped == b;
}

bool areAlike(Group a, const Group& b)
{
    a.name = b.name;
    snapPathTo(a, b);
    snapTo(a.pattern.position, b.pattern.position);
    snapAngleTo(a.pattern.rotation, b.pattern.rotation);
    if (a.ownPivotX && a.ownPivotY && b.ownPivotX && b.ownPivotY) {
        Vec2 pivot{*a.ownPivotX, *a.ownPivotY};
        snapTo(pivot, {*b.ownPivotX, *b.ownPivotY});
        a.ownPivotX = pivot.x;
        a.ownPivotY = pivot.y;
    }
    return a == b;
}

bool areAlikeInAnyOrder(const std::vector<Object>& a, const std::vector<Object>& b)
{
    // Objects on a grid have different sums of this sort.
    const auto keyOf = [](const Object& object) { return object.position.x + 0.618 * object.position.y; };
    std::multimap<double, const Object*> unmatched;
    for (const Object& object : b)
        unmatched.emplace(keyOf(object), &object);
    return std::all_of(a.begin(), a.end(), [&](const Object& object) {
        const auto end = unmatched.upper_bound(keyOf(object) + 2 * slack);
        const auto match = std::find_if(unmatched.lower_bound(keyOf(object) - 2 * slack), end,
                                        [&](const auto& other) { return areAlike(object, *other.second); });
        if (match == end)
            return false;
        unmatched.erase(match);
        return true;
    });
}

/// Holds what must be known of an instance while the level's groups are being changed.
struct Site {
    GroupId id;
    Pattern frame;
    ObjectIds members;
    std::map<GroupId, GroupId> groups; ///< This leads from the content's groups to the level's.

    GroupId groupFor(GroupId inContent) const
    {
        return inContent == GroupId::None ? id : groups.at(inContent);
    }
};

/// Returns how many of the level's own triggers went.
int refillLogic(Edit& edit, std::vector<Site>& sites, const Logic& content)
{
    const EditableLevel& level = edit.level();
    NewGroups fresh(level);
    std::map<GroupId, GroupId> holders; // Each old inner group is filed with its instance.
    std::set<GroupId> kept;
    Logic added;
    for (Site& site : sites) {
        for (const auto& [part, id] : site.groups)
            holders[id] = site.id;
        for (const Group& group : content.groups) {
            if (!site.groups.contains(group.id))
                site.groups[group.id] = fresh.takeId();
        }
        for (Group group : content.groups) {
            group.id = site.groupFor(group.id);
            group.parent = site.groupFor(group.parent);
            const GroupNode* old = level.groups().find(group.id);
            group.name = old && !old->name.empty() ? old->name : fresh.takeName(group.name);
            transformGroup(group, [&](Object& object) { toLevel(object, site.frame); });
            kept.insert(group.id);
            added.groups.push_back(std::move(group));
        }
        for (Trigger trigger : content.triggers) {
            trigger.source = needsSource(trigger.cause) ? site.groupFor(trigger.source) : GroupId::None;
            trigger.target = needsTarget(trigger.action) ? site.groupFor(trigger.target) : GroupId::None;
            added.triggers.push_back(std::move(trigger));
        }
    }
    const auto isGone = [&](GroupId id) { return holders.contains(id) && !kept.contains(id); };
    Logic logic = level.logic();
    std::erase_if(logic.groups, [&](const Group& group) { return holders.contains(group.id); });
    std::erase_if(logic.triggers, [&](const Trigger& trigger) {
        const auto first = holders.find(needsSource(trigger.cause) ? trigger.source : trigger.target);
        const auto isInSame = [&](GroupId id) {
            return holders.contains(id) && holders[id] == first->second;
        };
        return first != holders.end() && isInnerTrigger(trigger, isInSame);
    });
    const auto lost = std::erase_if(logic.triggers, [&](const Trigger& trigger) {
        return isGone(trigger.source) || isGone(trigger.target);
    });
    logic.groups.insert(logic.groups.end(), added.groups.begin(), added.groups.end());
    logic.triggers.insert(logic.triggers.end(), added.triggers.begin(), added.triggers.end());
    edit.setLogic(std::move(logic));
    return static_cast<int>(lost);
}

/// `unusedLink` is above the number of every portal in the level.
void refillObjects(Edit& edit, const Site& site, const std::vector<Object>& content, int& unusedLink)
{
    const EditableLevel& level = edit.level();
    std::vector<int> links;
    for (const ObjectId id : site.members) {
        const Object& member = level.object(id);
        if (member.kind == Kind::Portal && std::ranges::count(links, member.details->link) == 0)
            links.push_back(member.details->link);
    }
    std::map<int, int> linkFor;
    for (std::size_t i = 0; i < content.size(); ++i) {
        Object object = content[i];
        toLevel(object, site.frame);
        const Object& old = level.object(site.members[std::min(i, site.members.size() - 1)]);
        Details& details = object.details.edit();
        details.group = site.groupFor(details.group);
        details.locked = old.details->locked;
        details.hidden = old.details->hidden;
        if (object.kind == Kind::Portal) {
            const std::size_t rank = linkFor.size();
            if (!linkFor.contains(details.link))
                linkFor[details.link] = rank < links.size() ? links[rank] : unusedLink++;
            details.link = linkFor[details.link];
        }
        if (object.details == old.details)
            object.details = old.details;
        if (i < site.members.size())
            edit.replace(site.members[i], std::move(object));
        else
            edit.add(std::move(object));
    }
    edit.remove(std::span(site.members).subspan(std::min(content.size(), site.members.size())));
}

} // namespace

Level contentOf(const EditableLevel& level, const GroupNode& instance)
{
    const std::map<GroupId, int> parts = partsOf(instance);
    const auto isInner = [&](GroupId id) { return parts.contains(id); };
    const auto partOf = [&](GroupId id) { return isInner(id) ? GroupId{parts.at(id)} : GroupId::None; };
    const auto toContent = [&](Object& object) { toPattern(object, instance.pattern); };
    Level content;
    std::map<int, int> links;
    content.objects.reserve(instance.members.size());
    for (const ObjectId id : membersOf(instance)) {
        Object& object = content.objects.emplace_back(level.object(id));
        toContent(object);
        Details details = *object.details;
        details.group = partOf(details.group);
        details.locked = details.hidden = false;
        if (object.kind == Kind::Portal)
            details.link = links.try_emplace(details.link, static_cast<int>(links.size()) + 1).first->second;
        object.details = {};
        if (details != *object.details)
            object.details.edit() = std::move(details);
    }
    if (parts.empty())
        return content;
    std::set<std::size_t> triggers;
    for (const GroupNode* group : groupsIn(instance)) {
        triggers.insert(group->triggers.begin(), group->triggers.end());
        triggers.insert(group->incoming.begin(), group->incoming.end());
        Group& entry = content.logic.groups.emplace_back(transformable(*group));
        entry.part = parts.at(group->id);
        entry.id = partOf(group->id);
        entry.parent = partOf(group->parent);
        if (entry.pattern.isInstance())
            entry.pattern = {};
        transformGroup(entry, toContent);
    }
    std::sort(content.logic.groups.begin(), content.logic.groups.end(),
              [](const Group& a, const Group& b) { return a.id < b.id; });
    for (const std::size_t index : triggers) {
        const Trigger& trigger = level.logic().triggers[index];
        if (!isInnerTrigger(trigger, isInner))
            continue;
        Trigger& own = content.logic.triggers.emplace_back(trigger);
        own.source = partOf(trigger.source);
        own.target = partOf(trigger.target);
    }
    return content;
}

bool areAlike(const Logic& a, const Logic& b)
{
    return a.triggers == b.triggers &&
           std::ranges::equal(a.groups, b.groups,
                              [](const Group& x, const Group& y) { return areAlike(x, y); });
}

bool areAlike(const Level& a, const Level& b, DrawingOrder order)
{
    if (a.objects.size() != b.objects.size() || !areAlike(a.logic, b.logic))
        return false;
    return std::ranges::equal(a.objects, b.objects,
                              [](const Object& x, const Object& y) { return areAlike(x, y); }) ||
           (order == DrawingOrder::IsIgnored && areAlikeInAnyOrder(a.objects, b.objects));
}

bool fitsInFile(const Level& content)
{
    return std::all_of(content.objects.begin(), content.objects.end(), isWithinLimits) &&
           std::all_of(content.logic.groups.begin(), content.logic.groups.end(), isGroupWithinLimits);
}

Fragment instanceOf(const Prefab& prefab)
{
    Fragment fragment = Fragment::of(*prefab.content);
    Pattern pattern;
    pattern.type = PatternType::Prefab;
    pattern.prefab = prefab.name;
    fragment.wrap(pattern);
    return fragment;
}

int refill(Edit& edit, const std::vector<GroupId>& instances, const Level& content, bool changesLogic)
{
    const EditableLevel& level = edit.level();
    std::vector<Site> sites;
    for (const GroupId id : instances) {
        const GroupNode& instance = level.groups().at(id);
        Q_ASSERT(!instance.members.empty());
        Site& site = sites.emplace_back(Site{id, instance.pattern, membersOf(instance), {}});
        for (const auto& [group, part] : partsOf(instance))
            site.groups[GroupId{part}] = group;
    }
    const int lostTriggers = changesLogic ? refillLogic(edit, sites, content.logic) : 0;
    const PortalCounts portals = countPortals(level);
    int unusedLink = portals.empty() ? 1 : portals.rbegin()->first + 1;
    for (const Site& site : sites)
        refillObjects(edit, site, content.objects, unusedLink);
    return lostTriggers;
}

void numberParts(Edit& edit, GroupId instance)
{
    const std::map<GroupId, int> parts = partsOf(edit.level().groups().at(instance));
    if (parts.empty())
        return;
    Logic logic = edit.level().logic();
    for (Group& group : logic.groups) {
        if (!parts.contains(group.id))
            continue;
        group.part = parts.at(group.id);
        if (group.pattern.isInstance())
            group.pattern = {};
    }
    edit.setLogic(std::move(logic));
}

void detach(Edit& edit, const std::vector<GroupId>& instances)
{
    const std::set<GroupId> ids(instances.begin(), instances.end());
    Logic logic = edit.level().logic();
    for (Group& group : logic.groups) {
        if (ids.contains(group.id))
            group.pattern = {};
    }
    edit.setLogic(std::move(logic));
}

} // namespace bw
