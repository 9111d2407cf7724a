#include "document/placing.h"

namespace bw {
namespace {

std::map<int, int> portalsByLink(const Sheet& sheet)
{
    std::map<int, int> counts;
    for (const ObjectId id : sheet.annotated()) {
        if (sheet.object(id).kind == Kind::Portal)
            ++counts[sheet.object(id).details->link];
    }
    return counts;
}

int firstUnused(const std::map<int, int>& counts, int from = 1)
{
    while (counts.contains(from))
        ++from;
    return from;
}

void renumberPortals(const Sheet& sheet, std::vector<Object>& objects)
{
    std::map<int, std::vector<Object*>> arriving;
    for (Object& object : objects) {
        if (object.kind == Kind::Portal)
            arriving[object.details->link].push_back(&object);
    }
    std::map<int, int> counts = arriving.empty() ? std::map<int, int>() : portalsByLink(sheet);
    int fresh = 1;
    for (const auto& [link, portals] : arriving) {
        for (std::size_t i = 0; i < portals.size(); i += 2) {
            const bool alone = i + 1 == portals.size();
            const auto waiting = alone ? std::find_if(counts.begin(), counts.end(),
                                                      [](const auto& entry) { return entry.second == 1; })
                                       : counts.end();
            const int number = waiting != counts.end() ? waiting->first : fresh = firstUnused(counts, fresh);
            for (std::size_t each = i; each < std::min(i + 2, portals.size()); ++each) {
                portals[each]->details.edit().link = number;
                ++counts[number];
            }
        }
    }
}

} // namespace

ObjectIds addCopies(Edit& edit, std::vector<Object> objects)
{
    renumberPortals(edit.sheet(), objects);
    std::map<int, int> groups;
    std::optional<int> nextGroup;
    ObjectIds added;
    for (Object& object : objects) {
        if (const int group = object.details->group; group != 0) {
            if (!groups.contains(group))
                groups[group] = nextGroup.emplace(nextGroup ? *nextGroup + 1 : unusedGroup(edit.sheet()));
            object.details.edit().group = groups[group];
        }
        if (const auto id = edit.add(std::move(object)))
            added.push_back(*id);
    }
    return added;
}

void layBrick(Edit& edit, const Object& brick)
{
    const Sheet& sheet = edit.sheet();
    const Figure figure = brick.figure();
    if (!sheet.rules().field().grown(touchingDepth).contains(figure.bounds()))
        return;
    std::optional<ObjectId> replaced;
    for (const ObjectId id : sheet.idsNear(figure.bounds().grown(-touchingDepth / 4))) {
        const Object& other = sheet.object(id);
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

bool isOccupied(const Sheet& sheet, const Figure& figure)
{
    const ObjectIds near = sheet.idsNear(figure.bounds().grown(-touchingDepth / 4));
    return std::any_of(near.begin(), near.end(), [&](ObjectId id) {
        return sheet.object(id).isSolid() && overlaps(figure, sheet.object(id).figure());
    });
}

bool isUnpaired(const Sheet& sheet, const Object& portal)
{
    return portalsByLink(sheet)[portal.details->link] == 1;
}

int unusedLink(const Sheet& sheet)
{
    return firstUnused(portalsByLink(sheet));
}

int unusedGroup(const Sheet& sheet)
{
    int highest = 0;
    for (const ObjectId id : sheet.ids())
        highest = std::max(highest, sheet.object(id).details->group);
    return std::min(highest + 1, 900'000'000);
}

} // namespace bw
