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

MotionPreview::MotionPreview(const GroupTree& groups, double seconds)
    : m_groups(groups), m_seconds(seconds), m_displacements(groups.nodes().size())
{
    for (const GroupNode& group : groups.nodes()) {
        if (!group.outer)
            displace(group, {});
    }
}

void MotionPreview::displace(const GroupNode& group, const Pose& outer)
{
    m_displacements[group.index] =
        group.moves() ? outer.carrying(trackOf(group).displacementAt(m_seconds)) : outer;
    for (const GroupNode* inner : group.inner)
        displace(*inner, m_displacements[group.index]);
}

Pose MotionPreview::poseOf(const Object& object) const
{
    const Pose own = object.isMover() ? trackOf(object).at(m_seconds) : object.pose();
    const GroupNode* group = m_groups.of(object);
    return group ? displacementOf(*group).carrying(own) : own;
}

} // namespace bw
