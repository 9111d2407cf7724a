#pragma once

#include "level/group_tree.h"
#include "physics/track.h"

namespace bw {

/// These give the way that something goes by its own movement.
[[nodiscard]] Track trackOf(const Object& object);
[[nodiscard]] Track trackOf(const GroupNode& group);

/// Says where a level's objects are at one time, if all that can move has moved from the start and
/// unhindered.
class MotionPreview {
public:
    /// The tree must outlive it.
    MotionPreview(const GroupTree& groups, double seconds);

    Pose poseOf(const Object& object) const;
    /// Returns what takes a point of the group from where it was drawn to where it is now.
    const Pose& displacementOf(const GroupNode& group) const { return m_displacements[group.index]; }

private:
    void displace(const GroupNode& group, const Pose& outer);

    const GroupTree& m_groups;
    double m_seconds;
    std::vector<Pose> m_displacements;
};

} // namespace bw
