#include "game/tracks.h"

namespace bw {

Track trackOf(const Object& object)
{
    return {object.position, object.rotation, *object.details};
}

Track trackOf(const GroupNode& group)
{
    return {group.pivot, 0, group};
}

const GroupNode* clockGroupOf(const Object& object, const GroupTree& groups)
{
    const GroupNode* group = groups.of(object);
    return group && (group->isCarried || (group->isHalted && object.isMover())) ? group : nullptr;
}

MotionPreview::MotionPreview(const GroupTree& groups, Clocks secondsOf)
    : m_groups(groups), m_secondsOf(std::move(secondsOf)), m_displacements(groups.nodes().size())
{
    for (const GroupNode& group : groups.nodes()) {
        if (!group.outer)
            displace(group, {});
    }
}

void MotionPreview::displace(const GroupNode& group, const Pose& outer)
{
    m_displacements[group.index] =
        group.moves() ? outer.carrying(trackOf(group).displacementAt(m_secondsOf(&group))) : outer;
    for (const GroupNode* inner : group.inner)
        displace(*inner, m_displacements[group.index]);
}

Pose MotionPreview::poseOf(const Object& object) const
{
    const Pose own =
        object.isMover() ? trackOf(object).at(m_secondsOf(clockGroupOf(object, m_groups))) : object.pose();
    const GroupNode* group = m_groups.of(object);
    return group ? displacementOf(*group).carrying(own) : own;
}

} // namespace bw
