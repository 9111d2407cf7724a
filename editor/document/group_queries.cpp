#include "document/group_queries.h"

#include "level/limits.h"

namespace bw {

const GroupNode* unitOf(const EditableLevel& level, const Object& object, GroupId scope)
{
    if (object.group() == GroupId::None)
        return nullptr;
    const GroupNode* unit = nullptr;
    for (const GroupNode* group = level.groups().of(object); group && group->id != scope;
         group = group->outer)
        unit = group;
    return unit;
}

const GroupNode* instanceRound(const GroupNode* group)
{
    const GroupNode* instance = nullptr;
    for (; group; group = group->outer)
        instance = group->pattern.isInstance() ? group : instance;
    return instance;
}

std::optional<GroupId> closedInstanceOf(const EditableLevel& level, const Object& object)
{
    const GroupNode* instance = instanceRound(level.nesting().of(object));
    if (!instance || instance == instanceRound(level.nesting().find(level.enteredGroup())))
        return std::nullopt;
    return instance->id;
}

std::vector<const GroupNode*> groupsIn(const GroupNode& group)
{
    std::vector<const GroupNode*> all = group.inner;
    for (std::size_t i = 0; i < all.size(); ++i)
        all.insert(all.end(), all[i]->inner.begin(), all[i]->inner.end());
    std::sort(all.begin(), all.end(), [](const GroupNode* a, const GroupNode* b) { return a->id < b->id; });
    return all;
}

ObjectIds editableMembersOf(const EditableLevel& level, const GroupNode& group)
{
    ObjectIds ids = membersOf(group);
    std::erase_if(ids, [&](ObjectId id) { return !isEditable(level.object(id)); });
    return ids;
}

ObjectIds withGroups(const EditableLevel& level, ObjectIds ids)
{
    std::vector<bool> isTaken(level.groups().nodes().size());
    for (std::size_t i = 0, count = isTaken.empty() ? 0 : ids.size(); i < count; ++i) {
        const GroupNode* unit = unitOf(level, level.object(ids[i]), level.enteredGroup());
        if (!unit || isTaken[unit->index])
            continue;
        isTaken[unit->index] = true;
        const ObjectIds members = editableMembersOf(level, *unit);
        ids.insert(ids.end(), members.begin(), members.end());
    }
    return ids;
}

std::vector<const GroupNode*> groupsWithin(const EditableLevel& level, const ObjectIds& ids)
{
    const GroupTree& groups = level.groups();
    if (groups.nodes().empty())
        return {};
    std::map<std::size_t, std::size_t> counts; // They are filed by the groups' indices.
    for (const ObjectId id : ids) {
        const Object& object = level.object(id);
        for (const GroupNode* group = groups.of(object); group && isEditable(object); group = group->outer)
            ++counts[group->index];
    }
    const GroupNode* entered = groups.find(level.enteredGroup());
    std::vector<const GroupNode*> within;
    for (const auto& [index, count] : counts) {
        const GroupNode& group = groups.nodes()[index];
        if (entered && entered->liesIn(group.id))
            continue;
        if (count == group.members.size() ||
            (level.guardedCount() > 0 && count == editableMembersOf(level, group).size()))
            within.push_back(&group);
    }
    return within;
}

std::vector<const GroupNode*> outermostGroupsWithin(const EditableLevel& level, const ObjectIds& ids)
{
    std::vector<const GroupNode*> within = groupsWithin(level, ids);
    const std::set<const GroupNode*> all(within.begin(), within.end());
    std::erase_if(within, [&](const GroupNode* group) { return all.contains(group->outer); });
    return within;
}

const GroupNode* groupMadeOf(const EditableLevel& level, const ObjectIds& ids)
{
    if (ids.empty() || level.object(ids.front()).group() == GroupId::None)
        return nullptr;
    const std::vector<const GroupNode*> within = outermostGroupsWithin(level, ids);
    return within.size() == 1 && editableMembersOf(level, *within.front()).size() == ids.size()
               ? within.front()
               : nullptr;
}

const GroupNode* commonGroup(const EditableLevel& level, const ObjectIds& ids)
{
    const GroupNode* common = ids.empty() ? nullptr : level.groups().of(level.object(ids.front()));
    for (const ObjectId id : ids) {
        const GroupNode* own = level.groups().of(level.object(id));
        while (common && !(own && own->liesIn(common->id)))
            common = common->outer;
    }
    return common;
}

std::optional<Logic> withoutEmptiedGroups(const EditableLevel& level, const std::set<GroupId>& suspects)
{
    const GroupTree& groups = level.groups();
    const GroupNode* entered = groups.find(level.enteredGroup());
    const auto mayGo = [&](const GroupNode& group) {
        return group.members.empty() && !(entered && entered->liesIn(group.id));
    };
    std::set<GroupId> emptied;
    for (const GroupId id : suspects) {
        for (const GroupNode* group = groups.find(id); group && mayGo(*group); group = group->outer)
            emptied.insert(group->id);
    }
    std::set<GroupId> unlisted;
    for (const GroupNode& group : groups.nodes()) {
        for (const GroupNode* outer = group.outer; outer && group.members.empty(); outer = outer->outer) {
            if (emptied.contains(outer->id))
                emptied.insert(group.id);
        }
        // The tree has the groups with entries first.
        if (group.members.empty() && !emptied.contains(group.id) &&
            group.index >= level.logic().groups.size())
            unlisted.insert(group.id);
    }
    if (emptied.empty() && unlisted.empty())
        return std::nullopt;
    Logic logic = level.logic();
    std::erase_if(logic.groups, [&](const Group& group) { return emptied.contains(group.id); });
    std::erase_if(logic.triggers, [&](const Trigger& trigger) {
        return emptied.contains(trigger.source) || emptied.contains(trigger.target);
    });
    for (const GroupId id : unlisted)
        logic.groups.emplace_back().id = id;
    return logic;
}

NewGroups::NewGroups(const EditableLevel& level) : m_lastId(static_cast<int>(level.highestGroupSoFar()))
{
    for (const GroupNode& group : level.groups().nodes()) {
        m_ids.insert(group.id);
        m_names.insert(group.name);
    }
}

GroupId NewGroups::takeId()
{
    do {
        m_lastId = m_lastId % limits::groupId + 1;
    } while (!m_ids.insert(GroupId{m_lastId}).second);
    return GroupId{m_lastId};
}

std::string NewGroups::takeName(const std::string& wanted)
{
    if (wanted.empty() || m_names.insert(wanted).second)
        return wanted;
    const std::size_t blank = wanted.find_last_not_of("0123456789");
    const bool isNumbered = blank != std::string::npos && blank > 0 && wanted[blank] == ' ';
    const std::string stem = isNumbered ? wanted.substr(0, blank) : wanted;
    int& suffix = m_lastSuffixes.try_emplace(stem, 1).first->second;
    std::string name;
    do {
        name = stem + ' ' + std::to_string(++suffix);
    } while (!m_names.insert(name).second);
    return name;
}

} // namespace bw
