#pragma once

#include "level/group_tree.h"
#include "render/glyphs.h"

namespace bw {

/// Tells the player which key or switch belongs to which door.
struct Badge {
    Rgb color;
    Symbol symbol;
    int number; ///< It is 0 where the level has only one such pair. It tells them apart without colour.
    bool isDrawn = true; ///< Most members of a large group show only the colour.
};

/// Gives each key and switch the same badge as the groups that it acts on.
class Badges {
public:
    Badges() = default;
    Badges(const Logic& logic, const GroupTree& groups);

    /// The tree must be the same one, and `index` is the object's number in it.
    std::optional<Badge> of(const GroupTree& groups, std::size_t index, const Object& object) const;
    std::optional<Badge> of(const GroupNode& group) const
    {
        return m_badges.empty() ? std::nullopt : m_badges[group.index];
    }

private:
    std::vector<std::optional<Badge>> m_badges; ///< There is one for each group, or none at all.
};

} // namespace bw
