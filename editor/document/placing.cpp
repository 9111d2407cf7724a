#include "document/placing.h"

namespace bw {
namespace {

int firstUnused(const PortalCounts& counts, int from = 1)
{
    while (counts.contains(from))
        ++from;
    return from;
}

void renumberPortals(const EditableLevel& level, std::vector<Object>& objects, const PortalCounts& rings)
{
    std::map<int, std::vector<Object*>> arriving;
    for (Object& object : objects) {
        if (object.kind == Kind::Portal)
            arriving[object.details->link].push_back(&object);
    }
    PortalCounts counts = arriving.empty() ? PortalCounts() : countPortals(level);
    int fresh = 1;
    for (const auto& [link, portals] : arriving) {
        const std::size_t together = rings.contains(link) ? std::max(rings.at(link), 2) : 2;
        for (std::size_t i = 0; i < portals.size(); i += together) {
            const bool alone = i + 1 == portals.size();
            const auto waiting = alone ? std::find_if(counts.begin(), counts.end(),
                                                      [](const auto& entry) { return entry.second == 1; })
                                       : counts.end();
            const int number = waiting != counts.end() ? waiting->first : fresh = firstUnused(counts, fresh);
            for (std::size_t each = i; each < std::min(i + together, portals.size()); ++each) {
                portals[each]->details.edit().link = number;
                ++counts[number];
            }
        }
    }
}

} // namespace

PortalCounts countPortals(const EditableLevel& level)
{
    PortalCounts counts;
    for (const ObjectId id : level.annotated()) {
        if (level.object(id).kind == Kind::Portal)
            ++counts[level.object(id).details->link];
    }
    return counts;
}

PortalCounts countPortals(const std::vector<Object>& objects)
{
    PortalCounts counts;
    for (const Object& object : objects) {
        if (object.kind == Kind::Portal)
            ++counts[object.details->link];
    }
    return counts;
}

ObjectIds addCopies(Edit& edit, std::vector<Object> objects, const PortalCounts& rings)
{
    renumberPortals(edit.level(), objects, rings);
    std::map<int, int> groups;
    std::optional<int> nextGroup;
    ObjectIds added;
    for (Object& object : objects) {
        if (const int group = object.details->group; group != 0) {
            if (!groups.contains(group))
                groups[group] = nextGroup.emplace(nextGroup ? *nextGroup + 1 : unusedGroup(edit.level()));
            object.details.edit().group = groups[group];
        }
        if (const auto id = edit.add(std::move(object)))
            added.push_back(*id);
    }
    return added;
}

void layBrick(Edit& edit, const Object& brick)
{
    const EditableLevel& level = edit.level();
    const Figure figure = brick.figure();
    if (!level.settings().field().grown(touchingDepth).contains(figure.bounds()))
        return;
    std::optional<ObjectId> replaced;
    for (const ObjectId id : level.idsNear(figure.bounds().grown(-touchingDepth / 4))) {
        const Object& other = level.object(id);
        if (!other.isSolid() || !overlaps(figure, other.figure()))
            continue;
        if (replaced || other.kind != Kind::Brick || !isEditable(other) ||
            length(other.position - brick.position) > touchingDepth)
            return;
        replaced = id;
    }
    if (replaced)
        edit.replace(*replaced, brick);
    else
        edit.add(brick);
}

bool isOccupied(const EditableLevel& level, const Figure& figure)
{
    const ObjectIds near = level.idsNear(figure.bounds().grown(-touchingDepth / 4));
    return std::any_of(near.begin(), near.end(), [&](ObjectId id) {
        return level.object(id).isSolid() && overlaps(figure, level.object(id).figure());
    });
}

bool isUnpaired(const EditableLevel& level, const Object& portal)
{
    return countPortals(level)[portal.details->link] == 1;
}

int unusedLink(const EditableLevel& level)
{
    return firstUnused(countPortals(level));
}

int unusedGroup(const EditableLevel& level)
{
    int highest = 0;
    for (const ObjectId id : level.ids())
        highest = std::max(highest, level.object(id).details->group);
    return std::min(highest + 1, 900'000'000);
}

} // namespace bw
