#include "document/fragment.h"

#include "document/arrange.h"
#include "document/group_queries.h"
#include "geometry/tolerances.h"

namespace bw {
namespace {

/// Gives GroupId::None for a group that is not in the map.
GroupId mapped(const Fragment::GroupMap& map, GroupId id)
{
    const auto found = map.find(id);
    return found == map.end() ? GroupId::None : found->second;
}

bool isSamePlace(const Rect& a, const Rect& b)
{
    return length(a.min - b.min) < tolerance::invisible && length(a.max - b.max) < tolerance::invisible;
}

} // namespace

Fragment Fragment::of(std::vector<Object> objects, const std::vector<const GroupNode*>& groups,
                      const std::vector<Trigger>& triggers)
{
    Fragment fragment{std::move(objects)};
    Fragment::GroupMap ids;
    for (const GroupNode* group : groups)
        ids[group->id] = GroupId{static_cast<int>(ids.size()) + 1};
    for (const GroupNode* group : groups) {
        Group& entry = fragment.groups.emplace_back(transformable(*group));
        entry.id = mapped(ids, group->id);
        entry.parent = mapped(ids, group->parent);
    }
    for (Object& object : fragment.objects)
        object.setGroup(mapped(ids, object.group()));
    for (const Trigger& trigger : triggers) {
        if (!ids.contains(trigger.source) && !ids.contains(trigger.target))
            continue;
        Fragment::Link link{trigger, needsSource(trigger.cause) && !ids.contains(trigger.source),
                            needsTarget(trigger.action) && !ids.contains(trigger.target)};
        if (!link.isSourceOutside)
            link.trigger.source = mapped(ids, trigger.source);
        if (!link.isTargetOutside)
            link.trigger.target = mapped(ids, trigger.target);
        fragment.links.push_back(std::move(link));
    }
    return fragment;
}

Fragment Fragment::ofSelection(const Document& document)
{
    const EditableLevel& level = document.level();
    Fragment fragment =
        of(arrange::selectedObjects(level), groupsWithin(level, level.selection()), level.logic().triggers);
    fragment.home = document.currentLevel();
    return fragment;
}

Fragment Fragment::of(Level level)
{
    const GroupTree tree(level);
    std::vector<const GroupNode*> groups;
    for (const GroupNode& group : tree.nodes()) {
        if (!group.members.empty())
            groups.push_back(&group);
    }
    return of(std::move(level.objects), groups, level.logic.triggers);
}

Level Fragment::toLevel() const
{
    Level level{{}, objects, {groups, {}}};
    for (const Link& link : links) {
        if (!link.isSourceOutside && !link.isTargetOutside)
            level.logic.triggers.push_back(link.trigger);
    }
    return level;
}

void Fragment::wrap(const Pattern& pattern)
{
    const GroupId id{static_cast<int>(groups.size()) + 1};
    for (Group& group : groups)
        group.parent = group.parent == GroupId::None ? id : group.parent;
    for (Object& object : objects) {
        if (object.group() == GroupId::None)
            object.setGroup(id);
    }
    groups.emplace_back().id = id;
    groups.back().pattern = pattern;
}

void Fragment::transform(const Transform& transform)
{
    std::for_each(objects.begin(), objects.end(), transform);
    for (Group& group : groups)
        transformGroup(group, transform);
}

Fragment::GroupMap Fragment::append(const Fragment& other, const Transform& transform, const GroupMap& shared)
{
    home = other.home;
    GroupMap ids = shared;
    int lastId = static_cast<int>(groups.size());
    for (const Group& group : other.groups) {
        if (!shared.contains(group.id))
            ids[group.id] = GroupId{++lastId};
    }
    for (Group group : other.groups) {
        if (shared.contains(group.id))
            continue;
        group.id = mapped(ids, group.id);
        group.parent = mapped(ids, group.parent);
        transformGroup(group, transform);
        groups.push_back(std::move(group));
    }
    for (Object object : other.objects) {
        if (shared.contains(object.group()))
            continue;
        transform(object);
        object.setGroup(mapped(ids, object.group()));
        objects.push_back(std::move(object));
    }
    for (Link link : other.links) {
        if (!link.isSourceOutside)
            link.trigger.source = mapped(ids, link.trigger.source);
        if (!link.isTargetOutside)
            link.trigger.target = mapped(ids, link.trigger.target);
        if (shared.empty() || std::ranges::count(links, link) == 0)
            links.push_back(std::move(link));
    }
    return ids;
}

Fragment withImages(const Fragment& fragment, const Symmetry& symmetry, const LevelSettings& settings)
{
    Fragment grouped = fragment;
    std::erase_if(grouped.objects, [](const Object& object) { return object.group() == GroupId::None; });
    struct Image {
        std::unique_ptr<const GroupTree> tree;
        Fragment::GroupMap ids;
    };
    std::vector<Transform> transforms = symmetry.transforms(settings);
    transforms.insert(transforms.begin(), [](Object&) {});
    std::vector<Image> images;
    Fragment all;
    for (const Transform& transform : transforms) {
        Fragment moved = grouped;
        moved.transform(transform);
        auto tree = std::make_unique<const GroupTree>(moved.toLevel());
        Fragment::GroupMap shared;
        for (const GroupNode& group : tree->nodes()) {
            const GroupNode* outermost = &group;
            while (outermost->outer)
                outermost = outermost->outer;
            for (const Image& earlier : images) {
                if (isSamePlace(earlier.tree->at(outermost->id).bounds, outermost->bounds))
                    shared.try_emplace(group.id, earlier.ids.at(group.id));
            }
        }
        images.push_back({std::move(tree), all.append(grouped, transform, shared)});
    }
    for (const Object& object : fragment.objects) {
        if (object.group() == GroupId::None)
            std::ranges::move(symmetry.images(object, settings), std::back_inserter(all.objects));
    }
    return all;
}

} // namespace bw
