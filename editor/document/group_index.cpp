#include "document/group_index.h"

#include "document/editable_level.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace bw {
namespace {

bool liesWellInside(const Rect& inner, const Rect& outer)
{
    return inner.min.x > outer.min.x && inner.min.y > outer.min.y && inner.max.x < outer.max.x &&
           inner.max.y < outer.max.y;
}

/// The groups in it must be up to date. `numbers` are those of the objects that may have joined it.
GroupContent recounted(const EditableLevel& level, const GroupNode& group, std::vector<std::size_t> numbers)
{
    const auto slotAt = [&](std::size_t number) -> const Slot& {
        return level.slot(static_cast<ObjectId>(number));
    };
    const auto isBelow = [&](std::size_t a, std::size_t b) {
        return std::pair(slotAt(a).order, a) < std::pair(slotAt(b).order, b);
    };
    const auto keepOwn = [&](std::vector<std::size_t>& some) {
        std::erase_if(some, [&](std::size_t number) {
            return number >= level.slotCount() || !slotAt(number).used ||
                   slotAt(number).object.group() != group.id;
        });
    };
    const auto sort = [&](std::vector<std::size_t>& some) {
        if (!std::ranges::is_sorted(some, isBelow))
            std::ranges::sort(some, isBelow);
    };
    std::vector<std::size_t> earlier = group.members;
    keepOwn(earlier);
    keepOwn(numbers);
    for (const GroupNode* inner : group.inner)
        earlier.insert(earlier.end(), inner->members.begin(), inner->members.end());
    sort(earlier);
    sort(numbers);
    std::vector<std::size_t> all(earlier.size() + numbers.size());
    std::ranges::merge(earlier, numbers, all.begin(), isBelow);
    all.erase(std::unique(all.begin(), all.end()), all.end());

    GroupContent content;
    content.members.reserve(all.size());
    for (const std::size_t number : all)
        content.addOnTop(number, slotAt(number).object, slotAt(number).object.bounds());
    return content;
}

} // namespace

bool isSameMember(const Slot& before, const Slot& now)
{
    const auto roleOf = [](const Slot& slot) {
        return std::tuple(slot.used, slot.order, slot.object.group(), slot.object.isDecoration(),
                          slot.object.isClearable(), slot.object.isRequired());
    };
    return roleOf(before) == roleOf(now);
}

const GroupTree& GroupIndex::treeOf(const EditableLevel& level)
{
    m_mostTouched = 1000 + level.count() / 4;
    if (!m_tree) {
        m_tree = std::make_unique<GroupTree>(level.logic(), [&](const GroupTree::ObjectVisitor& visit) {
            for (const ObjectId id : level.ids()) {
                if (level.object(id).group() != GroupId::None)
                    visit(static_cast<std::size_t>(id), level.object(id));
            }
        });
    } else if (m_isLogicNew) {
        follow(level.logic());
    }
    m_isLogicNew = false;
    if (!m_touched.empty() && recountTouched(level))
        follow(level.logic());
    return *m_tree;
}

void GroupIndex::noteObject(ObjectId id, const Slot& before, const Slot& now)
{
    const GroupId left = before.used ? before.object.group() : GroupId::None;
    const GroupId joined = now.used ? now.object.group() : GroupId::None;
    if (!m_tree || (left == GroupId::None && joined == GroupId::None) || leavesGroupAlone(before, now))
        return;
    if (left != GroupId::None && left != joined)
        m_touched.emplace_back(left, id);
    if (joined != GroupId::None)
        m_touched.emplace_back(joined, id);
    if (m_touched.size() > m_mostTouched) {
        m_tree.reset();
        m_touched.clear();
    }
}

void GroupIndex::noteEntry(const Group& entry)
{
    if (m_tree && !m_isLogicNew)
        m_tree->take(entry);
}

bool GroupIndex::leavesGroupAlone(const Slot& before, const Slot& now) const
{
    const GroupNode* group = isSameMember(before, now) ? m_tree->of(now.object) : nullptr;
    if (!group)
        return false;
    const Rect from = before.object.bounds();
    const Rect to = now.object.bounds();
    return (from.min == to.min && from.max == to.max) ||
           (liesWellInside(from, group->playedBounds) && liesWellInside(to, group->playedBounds));
}

void GroupIndex::follow(const Logic& logic)
{
    struct Nested {
        GroupId id;
        GroupId parent;
        ObjectId member;
    };
    std::vector<Nested> before;
    for (const GroupNode& group : m_tree->nodes()) {
        if (!group.members.empty())
            before.push_back({group.id, group.parent, static_cast<ObjectId>(group.members.front())});
    }
    m_tree->setLogic(logic);
    for (const auto& [id, parent, member] : before) {
        const GroupId now = m_tree->at(id).parent;
        for (const GroupId outer : {parent, now}) {
            if (now != parent && outer != GroupId::None)
                m_touched.emplace_back(outer, member);
        }
    }
}

/// Returns whether that leaves a group in the tree that nothing names any more.
bool GroupIndex::recountTouched(const EditableLevel& level)
{
    std::map<GroupId, std::vector<std::size_t>> touched;
    for (const auto& [group, id] : std::exchange(m_touched, {}))
        touched[group].push_back(static_cast<std::size_t>(id));
    std::vector<std::pair<int, GroupId>> deepestFirst;
    for (const auto& [id, numbers] : touched) {
        if (GroupContent none; !m_tree->find(id))
            m_tree->swapContent(id, none);
        int depth = 0;
        for (const GroupNode* group = &m_tree->at(id); group; group = group->outer)
            ++depth;
        for (const GroupNode* group = &m_tree->at(id); group; group = group->outer)
            deepestFirst.emplace_back(-depth--, group->id);
    }
    std::ranges::sort(deepestFirst);
    deepestFirst.erase(std::unique(deepestFirst.begin(), deepestFirst.end()), deepestFirst.end());

    bool hasNameless = false;
    for (const auto& [rank, id] : deepestFirst) {
        const GroupNode& group = m_tree->at(id);
        GroupContent content = recounted(level, group, std::move(touched[id]));
        m_tree->swapContent(id, content);
        hasNameless =
            hasNameless || (group.members.empty() && group.index >= level.logic().groups.size() &&
                            group.inner.empty() && group.triggers.empty() && group.incoming.empty());
    }
    return hasNameless;
}

} // namespace bw
