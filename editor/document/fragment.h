#pragma once

#include "document/document.h"
#include "document/transforms.h"

#include <map>

namespace bw {

/// Holds objects that are being copied, with the groups that they make up and the triggers on those.
struct Fragment {
    /// An end that is outside names a group of the level that the fragment came from.
    struct Link {
        Trigger trigger;
        bool isSourceOutside = false;
        bool isTargetOutside = false;

        friend bool operator==(const Link&, const Link&) = default;
    };
    using GroupMap = std::map<GroupId, GroupId>;

    std::vector<Object> objects;
    std::vector<Group> groups =
        {}; ///< Every group in it has an entry. Their ids count from 1, in this order.
    std::vector<Link> links = {};
    std::weak_ptr<const EditableLevel> home = {};

    /// An object whose group is not wholly selected is copied without it.
    static Fragment ofSelection(const Document& document);
    static Fragment of(Level level);
    /// Takes the objects with these groups, and the triggers that touch one of those.
    static Fragment of(std::vector<Object> objects, const std::vector<const GroupNode*>& groups,
                       const std::vector<Trigger>& triggers);
    /// Leaves out the links to what is outside.
    Level toLevel() const;

    /// Puts all of it into one new group with this pattern.
    void wrap(const Pattern& pattern);
    void transform(const Transform& transform);
    /// Adds a transformed copy of another. The groups in `shared` are not copied, and stand for those that
    /// they are mapped to. Returns what each of its groups has become.
    GroupMap append(const Fragment& other, const Transform& transform, const GroupMap& shared = {});
};

/// Returns the fragment with its images. A group whose image would lie on itself is kept once, and the images
/// of its triggers lead to that one.
[[nodiscard]] Fragment withImages(const Fragment& fragment, const Symmetry& symmetry,
                                  const LevelSettings& settings);

} // namespace bw
