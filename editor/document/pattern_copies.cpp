#include "document/pattern_copies.h"

#include "document/group_queries.h"
#include "document/placing.h"
#include "level/limits.h"

namespace bw::patterns {
namespace {

/// Names a place in a pattern. A ring has one row.
struct Place {
    int row;
    int column;

    // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 that the compiler compares with.
    friend auto operator<=>(const Place&, const Place&) = default;
};

bool isShifted(const Pattern& pattern, int row)
{
    return pattern.staggered && row % 2 == 1;
}

int rowsOf(const Pattern& pattern)
{
    return pattern.isRound() ? 1 : pattern.rows;
}

int columnsOf(const Pattern& pattern, int row)
{
    return pattern.isRound() ? pattern.count
                             : std::max(pattern.columns - (isShifted(pattern, row) ? 1 : 0), 1);
}

bool hasPlace(const Pattern& pattern, Place place)
{
    return place.row < rowsOf(pattern) && place.column < columnsOf(pattern, place.row);
}

/// Holds where a place is in its pattern's own coordinates, and how a copy there is turned.
struct Seat {
    Vec2 offset;
    double degrees = 0;

    friend bool operator==(const Seat&, const Seat&) = default;
};

Seat seatOf(const Pattern& pattern, Place place)
{
    if (!pattern.isRound())
        return {scaled(pattern.step, {place.column + (isShifted(pattern, place.row) ? 0.5 : 0),
                                      static_cast<double>(place.row)})};
    const double angle = pattern.start + place.column * pattern.angleBetweenCopies();
    return {heading(angle) * pattern.radius, pattern.turning ? angle : 0};
}

int nearestIndex(double wanted, int count)
{
    return std::isfinite(wanted) ? static_cast<int>(std::clamp(std::round(wanted), 0.0, count - 1.0)) : 0;
}

Place placeNear(const Pattern& pattern, Vec2 point)
{
    if (pattern.isRound()) {
        // The angle counts from the middle of the copies, so that it wraps round opposite them.
        const double pitch = pattern.angleBetweenCopies();
        const double middle = (pattern.count - 1) / 2.0;
        const double angle = wrappedDegrees(headingOf(point) - pattern.start - middle * pitch);
        return {0, nearestIndex(middle + angle / pitch, pattern.count)};
    }
    const int row = nearestIndex(point.y / pattern.step.y, pattern.rows);
    return {row, nearestIndex(point.x / pattern.step.x - (isShifted(pattern, row) ? 0.5 : 0),
                              columnsOf(pattern, row))};
}

/// The patterns must outlive the result.
Transform moveBetween(const Pattern& old, Place from, const Pattern& wanted, Place to)
{
    return [&old, &wanted, before = seatOf(old, from), after = seatOf(wanted, to)](Object& object) {
        toPattern(object, old);
        object.position -= before.offset;
        if (after.degrees != before.degrees)
            turn(object, after.degrees - before.degrees, {});
        object.position += after.offset;
        toLevel(object, wanted);
    };
}

/// Holds all that stands at one place.
struct Copy {
    ObjectIds members;
    std::vector<const GroupNode*> groups;
};

std::map<Place, Copy> copiesIn(const EditableLevel& level, const GroupNode& group)
{
    std::map<Place, Copy> copies;
    const auto copyAt = [&](Vec2 anchor) -> Copy& {
        return copies[placeNear(group.pattern, toPattern(anchor, group.pattern))];
    };
    for (const ObjectId id : membersOf(group)) {
        if (level.object(id).group() == group.id)
            copyAt(level.object(id).position).members.push_back(id);
    }
    for (const GroupNode* inner : group.inner) {
        const ObjectIds members = membersOf(*inner);
        if (members.empty())
            continue;
        Copy& copy = copyAt(anchorOf(level, members));
        copy.members.insert(copy.members.end(), members.begin(), members.end());
        copy.groups.push_back(inner);
        std::ranges::copy(groupsIn(*inner), std::back_inserter(copy.groups));
    }
    return copies;
}

/// Returns the copies for the places that the old pattern did not have.
Fragment newCopies(const Edit& edit, const std::map<Place, Copy>& copies, const Pattern& old,
                   const Pattern& wanted)
{
    const EditableLevel& level = edit.level();
    std::map<Place, Fragment> sources;
    Fragment added;
    for (int row = 0; row < rowsOf(wanted); ++row) {
        for (int column = 0; column < columnsOf(wanted, row); ++column) {
            if (hasPlace(old, {row, column}))
                continue;
            const int sourceRow = row % rowsOf(old);
            auto source = copies.find({sourceRow, column % columnsOf(old, sourceRow)});
            source = source == copies.end() ? copies.begin() : source;
            if (!sources.contains(source->first)) {
                std::vector<Object> objects;
                for (const ObjectId id : source->second.members)
                    objects.push_back(level.object(id));
                sources[source->first] =
                    Fragment::of(std::move(objects), source->second.groups, level.logic().triggers);
            }
            added.append(sources[source->first], moveBetween(old, source->first, wanted, {row, column}));
        }
    }
    added.home = edit.document().currentLevel();
    return added;
}

} // namespace

Vec2 anchorOf(const EditableLevel& level, const ObjectIds& members)
{
    Q_ASSERT(!members.empty());
    Vec2 sum;
    for (const ObjectId id : members)
        sum += level.object(id).position;
    return sum / static_cast<double>(members.size());
}

bool moveCopies(Edit& edit, const GroupNode& group, const Pattern& wanted)
{
    const EditableLevel& level = edit.level();
    const GroupId holder = group.id;
    const Pattern old = group.pattern;
    const std::map<Place, Copy> copies = copiesIn(level, group);
    const double objectsInCopy =
        static_cast<double>(group.members.size()) / static_cast<double>(copies.size());
    if (objectsInCopy * rowsOf(wanted) * columnsOf(wanted, 0) > limits::patternObjects)
        return false;
    Fragment added = newCopies(edit, copies, old, wanted);
    const auto stays = [&](const auto& copy) { return hasPlace(wanted, copy.first); };
    if (added.objects.empty() && std::ranges::none_of(copies, stays))
        return false;

    std::vector<Object> first;
    for (const ObjectId id : copies.begin()->second.members)
        first.push_back(level.object(id));
    const bool keepsFrame = old.position == wanted.position && old.rotation == wanted.rotation;
    const auto moves = [&](Place place) {
        return !keepsFrame || seatOf(old, place) != seatOf(wanted, place);
    };
    // The groups go first, because their nodes do not outlast a change to an object.
    std::vector<Group> entries;
    for (const auto& [place, copy] : copies) {
        for (const GroupNode* inner : hasPlace(wanted, place) && moves(place) ? copy.groups : Copy().groups)
            transformGroup(entries.emplace_back(transformable(*inner)),
                           moveBetween(old, place, wanted, place));
    }
    edit.setEntries(std::move(entries));
    for (const auto& [place, copy] : copies) {
        if (!hasPlace(wanted, place)) {
            edit.remove(copy.members);
        } else if (moves(place)) {
            for (const ObjectId id : copy.members) {
                Object object = level.object(id);
                moveBetween(old, place, wanted, place)(object);
                edit.replace(id, std::move(object));
            }
        }
    }
    addCopies(edit, std::move(added), countPortals(first), holder);
    return true;
}

} // namespace bw::patterns
