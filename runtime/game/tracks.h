#pragma once

#include "level/group_tree.h"
#include "physics/track.h"

namespace bw {

/// These give the way that something goes by its own movement.
[[nodiscard]] Track trackOf(const Object& object);
[[nodiscard]] Track trackOf(const GroupNode& group);

/// Returns the group on whose clock the object moves, or null if it goes by the game's own time.
[[nodiscard]] const GroupNode* clockGroupOf(const Object& object, const GroupTree& groups);

/// Says where a level's objects are at one time, if nothing has hindered them.
class MotionPreview {
public:
    /// Gives the time on a group's clock, or with null the game's own.
    using Clocks = std::function<double(const GroupNode*)>;

    /// The tree must outlive it.
    MotionPreview(const GroupTree& groups, Clocks secondsOf);
    /// With this one, all that can move has moved from the start.
    MotionPreview(const GroupTree& groups, double seconds)
        : MotionPreview(groups, [seconds](const GroupNode*) { return seconds; })
    {
    }

    Pose poseOf(const Object& object) const;
    /// Returns what takes a point of the group from where it was drawn to where it is now.
    const Pose& displacementOf(const GroupNode& group) const { return m_displacements[group.index]; }

private:
    void displace(const GroupNode& group, const Pose& outer);

    const GroupTree& m_groups;
    Clocks m_secondsOf;
    std::vector<Pose> m_displacements;
};

} // namespace bw
