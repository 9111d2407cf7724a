#include "level/group_tree.h"

#include <map>
#include <numbers>

namespace bw {
namespace {

double speedOf(const Movement& movement, double reach)
{
    return (movement.path.empty() ? 0 : movement.topPathSpeed()) +
           std::abs(movement.spin) * (std::numbers::pi / 180) * reach;
}

Vec2 pivotOf(const GroupNode& node)
{
    const Rect& bounds = node.playedBounds.isEmpty() ? node.bounds : node.playedBounds;
    const Vec2 middle = node.members.empty() ? Vec2{} : bounds.centre();
    return {node.ownPivotX.value_or(middle.x), node.ownPivotY.value_or(middle.y)};
}

} // namespace

void GroupContent::addOnTop(std::size_t number, const Object& object, const Rect& objectBounds)
{
    members.push_back(number);
    bounds = bounds.united(objectBounds);
    if (!object.isDecoration())
        playedBounds = playedBounds.united(objectBounds);
    clearable += object.isClearable() ? 1 : 0;
    required += object.isRequired() ? 1 : 0;
}

bool GroupNode::liesIn(GroupId other) const
{
    return other == id || other == GroupId::None || (outer && outer->liesIn(other));
}

GroupTree::GroupTree(const Level& level)
    : GroupTree(level.logic, [&](const ObjectVisitor& visit) {
          for (std::size_t i = 0; i < level.objects.size(); ++i)
              visit(i, level.objects[i]);
      })
{
}

GroupTree::GroupTree(const Logic& logic, const std::function<void(const ObjectVisitor&)>& forEachObject)
{
    assert(!findFault(logic.groups));
    for (const Group& group : logic.groups)
        static_cast<Group&>(nodeOf(group.id)) = group;
    linkGroups(logic.groups);
    forEachObject([this](std::size_t index, const Object& object) {
        if (object.group() == GroupId::None)
            return;
        const Rect bounds = object.bounds();
        for (const GroupNode* group = &nodeOf(object.group()); group; group = group->outer)
            m_nodes[group->index].addOnTop(index, object, bounds);
    });
    linkTriggers(logic.triggers);
}

void GroupTree::setLogic(const Logic& logic)
{
    assert(!findFault(logic.groups));
    std::size_t kept = 0;
    for (const Group& group : logic.groups) {
        if (kept == m_nodes.size() || m_nodes[kept].id != group.id)
            swapNodes(kept, nodeOf(group.id).index);
        static_cast<Group&>(m_nodes[kept++]) = group;
    }
    for (std::size_t i = kept; i < m_nodes.size(); ++i) {
        if (m_nodes[i].members.empty())
            continue;
        Group plain;
        plain.id = m_nodes[i].id;
        static_cast<Group&>(m_nodes[i]) = std::move(plain);
        swapNodes(kept++, i);
    }
    for (; m_nodes.size() > kept; m_nodes.pop_back())
        m_nodesById.erase(m_nodes.back().id);
    for (GroupNode& node : m_nodes) {
        node.outer = nullptr;
        node.inner.clear();
        node.triggers.clear();
        node.incoming.clear();
        node.isSwitched = node.isHalted = false;
        node.wave = GroupId::None;
    }
    linkGroups(logic.groups);
    linkTriggers(logic.triggers);
}

/// The links between the nodes must be made anew afterwards.
void GroupTree::swapNodes(std::size_t a, std::size_t b)
{
    if (a == b)
        return;
    std::swap(m_nodes[a], m_nodes[b]);
    for (const std::size_t index : {a, b}) {
        m_nodes[index].index = index;
        m_nodesById[m_nodes[index].id] = &m_nodes[index];
    }
}

void GroupTree::linkGroups(const std::vector<Group>& groups)
{
    for (const Group& group : groups) {
        if (group.parent == GroupId::None)
            continue;
        nodeOf(group.id).outer = &nodeOf(group.parent);
        nodeOf(group.parent).inner.push_back(&nodeOf(group.id));
    }
}

/// The groups must have been linked, and have their members.
void GroupTree::linkTriggers(const std::vector<Trigger>& triggers)
{
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const Trigger& trigger = triggers[i];
        if (needsSource(trigger.cause))
            nodeOf(trigger.source).triggers.push_back(i);
        if (!needsTarget(trigger.action))
            continue;
        GroupNode& target = nodeOf(trigger.target);
        target.incoming.push_back(i);
        target.isSwitched = target.isSwitched || trigger.action == TriggerAction::Vanish ||
                            trigger.action == TriggerAction::Toggle;
        target.isHalted = target.isHalted || trigger.action == TriggerAction::Stop;
    }
    m_pathBounds.resize(m_nodes.size());
    for (GroupNode& node : m_nodes) {
        if (node.outer)
            continue;
        inherit(node);
        inheritMovement(node);
    }
    joinWaves(triggers);
}

/// Waves that only ever come, and on the same cause, are in play together, so they count as one.
void GroupTree::joinWaves(const std::vector<Trigger>& triggers)
{
    std::map<GroupId, std::vector<const Trigger*>> switches;
    for (const Trigger& trigger : triggers) {
        if (changesPresence(trigger.action))
            switches[trigger.target].push_back(&trigger);
    }
    std::map<std::tuple<TriggerCause, GroupId, int, double>, GroupId> firstByCause;
    std::map<GroupId, GroupId> joined;
    for (const auto& [id, all] : switches) {
        const GroupNode& group = at(id);
        const Trigger& only = *all.front();
        if (all.size() == 1 && only.action == TriggerAction::Appear && !group.present &&
            !(group.outer && group.outer->isSwitched))
            joined[id] =
                firstByCause.try_emplace({only.cause, only.source, only.score, only.delay}, id).first->second;
    }
    for (GroupNode& node : m_nodes) {
        if (const auto found = joined.find(node.wave); found != joined.end())
            node.wave = found->second;
    }
}

GroupNode& GroupTree::nodeOf(GroupId id)
{
    assert(id != GroupId::None);
    GroupNode*& node = m_nodesById[id];
    if (!node) {
        node = &m_nodes.emplace_back();
        node->id = id;
        node->index = m_nodes.size() - 1;
    }
    return *node;
}

/// The group round it must have been done already.
void GroupTree::inherit(GroupNode& node)
{
    node.isSwitched = node.isSwitched || !node.present || (node.outer && node.outer->isSwitched);
    node.isHalted = node.isHalted || !node.moving;
    if (!node.present)
        node.wave = node.id;
    else if (node.outer)
        node.wave = node.outer->wave;
    for (const GroupNode* inner : node.inner)
        inherit(m_nodes[inner->index]);
}

/// The group round it must have been done already.
void GroupTree::inheritMovement(GroupNode& node)
{
    node.pivot = pivotOf(node);
    node.isCarried = node.moves() || (node.outer && node.outer->isCarried);
    m_pathBounds[node.index] = alongPath(Rect{{}, {}}, node);
    for (const GroupNode* inner : node.inner)
        inheritMovement(m_nodes[inner->index]);
}

void GroupTree::swapContent(GroupId id, GroupContent& other)
{
    GroupNode& node = nodeOf(id);
    std::swap(static_cast<GroupContent&>(node), other);
    node.pivot = pivotOf(node);
    m_pathBounds.resize(m_nodes.size(), Rect{{}, {}});
}

bool GroupTree::canTake(const Group& entry) const
{
    const GroupNode* node = find(entry.id);
    return node && node->parent == entry.parent && node->present == entry.present &&
           node->moving == entry.moving;
}

void GroupTree::take(const Group& entry)
{
    assert(canTake(entry));
    GroupNode& node = nodeOf(entry.id);
    static_cast<Group&>(node) = entry;
    inheritMovement(node);
}

const GroupNode* GroupTree::find(GroupId id) const
{
    const auto found = m_nodesById.find(id);
    return found == m_nodesById.end() ? nullptr : found->second;
}

bool GroupTree::spins(const Object& object) const
{
    for (const GroupNode* group = of(object); group; group = group->outer) {
        if (group->spin != 0)
            return true;
    }
    return object.details->spin != 0;
}

Rect GroupTree::carried(Rect area, const GroupNode& group) const
{
    if (group.spin != 0)
        area = Rect::around(group.pivot, furthestFrom(group.pivot, Convex::box(area)));
    return {area.min + m_pathBounds[group.index].min, area.max + m_pathBounds[group.index].max};
}

Rect GroupTree::roamingBounds(const Object& object) const
{
    Rect area = bw::roamingBounds(object);
    for (const GroupNode* group = of(object); group; group = group->outer)
        area = carried(area, *group);
    return area;
}

std::vector<Convex> GroupTree::sweptPieces(const Object& object) const
{
    std::vector<Convex> pieces = bw::sweptPieces(object);
    for (const GroupNode* group = of(object); group; group = group->outer) {
        if (group->spin != 0) {
            double radius = 0;
            for (const Convex& piece : pieces)
                radius = std::max(radius, furthestFrom(group->pivot, piece));
            pieces = {Convex::disc(group->pivot, radius)};
        }
        pieces = alongPath(pieces, *group);
    }
    return pieces;
}

double GroupTree::topSpeed(const Object& object) const
{
    double speed = speedOf(*object.details, object.shape.reach());
    Rect area = bw::roamingBounds(object);
    for (const GroupNode* group = of(object); group; group = group->outer) {
        speed += speedOf(*group, furthestFrom(group->pivot, Convex::box(area)));
        area = carried(area, *group);
    }
    return speed;
}

} // namespace bw
