#include "document/patterns.h"

#include "document/brick_font.h"
#include "document/curves.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/pattern_copies.h"
#include "document/placing.h"
#include "document/tool_settings.h"
#include "level/limits.h"
#include "wording/labels.h"

#include <numbers>

namespace bw::patterns {
namespace {

struct Patterns {
    Q_DECLARE_TR_FUNCTIONS(Patterns)
};

std::vector<Object> lettersOf(const Pattern& text, ShapeType shape)
{
    std::vector<Object> bricks;
    const Shape cell = shapeFilling(shape, text.step);
    for (const QPoint place : cellsOfText(toQString(text.text)))
        bricks.push_back({cell, scaled(text.step, {place.x() + 0.5, place.y() + 0.5})});
    return bricks;
}

/// These take the place of wedges that become a plain ring.
std::vector<Object> boxesOn(const Pattern& ring)
{
    const double inner = std::max(ring.radius - ring.thickness / 2, 1.0);
    const double room = inner * std::abs(ring.angleBetweenCopies()) * std::numbers::pi / 180;
    std::vector<Object> boxes(
        ring.count, {Shape::box({std::clamp(std::floor(room), 1.0, 4 * ring.thickness), ring.thickness})});
    for (int i = 0; i < ring.count; ++i) {
        const double angle = ring.start + i * ring.angleBetweenCopies();
        boxes[i].position = heading(angle) * ring.radius;
        boxes[i].rotation = tidy(wrappedDegrees(angle));
    }
    return boxes;
}

std::vector<Object> bodiesOf(const Pattern& pattern, ShapeType shape)
{
    switch (pattern.type) {
    case PatternType::Rail:
        return railAlong(pattern);
    case PatternType::Run:
        return bricksAlong(pattern, shape);
    case PatternType::Text:
        return lettersOf(pattern, shape);
    case PatternType::Wedges:
        return wedgesOf(pattern);
    default:
        Q_ASSERT(pattern.type == PatternType::Ring);
        return boxesOn(pattern);
    }
}

/// Returns the pattern's objects in the level. They share out the looks in their order.
std::vector<Object> objectsOf(const Pattern& pattern, const std::vector<Object>& looks)
{
    std::vector<Object> objects = bodiesOf(pattern, looks.front().shape.type());
    for (std::size_t i = 0; i < objects.size(); ++i) {
        toLevel(objects[i], pattern);
        Object dressed = looks[(2 * i + 1) * looks.size() / (2 * objects.size())];
        dressed.shape = std::move(objects[i].shape);
        dressed.position = objects[i].position;
        dressed.rotation = objects[i].rotation;
        objects[i] = std::move(dressed);
    }
    return objects;
}

bool layAnew(Edit& edit, const GroupNode& group, const Pattern& pattern)
{
    const ObjectIds members = membersOf(group);
    std::vector<Object> looks;
    std::ranges::transform(members, std::back_inserter(looks),
                           [&](ObjectId id) { return edit.level().object(id); });
    std::vector<Object> objects = objectsOf(pattern, looks);
    if (objects.empty())
        return false;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (i < members.size())
            edit.replace(members[i], std::move(objects[i]));
        else
            edit.add(std::move(objects[i]));
    }
    edit.remove(std::span(members).subspan(std::min(objects.size(), members.size())));
    return true;
}

/// Puts the selection, or else a new `model`, into a group of which it is the first copy.
std::optional<GroupId> groupFirstCopy(Edit& edit, const Object& model)
{
    const EditableLevel& level = edit.level();
    if (level.selection().empty())
        edit.select(addCopies(edit, {model}));
    const ObjectIds ids = level.selection();
    if (ids.size() > 1)
        grouping::findOrMakeGroup(edit, ids);
    const GroupId id = ids.empty() ? GroupId::None : grouping::makeGroup(edit, ids);
    const GroupNode* group = level.groups().find(id);
    return group && !group->members.empty() ? std::optional(id) : std::nullopt;
}

/// `first` describes the one copy that there is.
void repeatFirstCopy(Edit& edit, GroupId id, const Pattern& first, const Pattern& wanted)
{
    grouping::changeGroup(edit, id, [&](Group& group) { group.pattern = withinLimits(first); });
    if (!reshape(edit, id, wanted))
        edit.announce(Patterns::tr("A pattern makes from 1 to %L1 objects.").arg(limits::patternObjects));
    edit.commit();
}

} // namespace

Fragment draw(const Pattern& pattern, const Object& model)
{
    Object look = model;
    look.setGroup(GroupId::None);
    Fragment fragment{objectsOf(withinLimits(pattern), {look})};
    if (!fragment.objects.empty())
        fragment.wrap(withinLimits(pattern));
    return fragment;
}

void makeArray(Document& document, const Object& model)
{
    Edit edit(document, nameOf(PatternType::Array));
    const EditableLevel& level = edit.level();
    const auto id = groupFirstCopy(edit, model);
    if (!id)
        return edit.commit();
    Pattern first;
    first.type = PatternType::Array;
    first.position = tidy(anchorOf(level, level.selection()));
    first.step = tidy(level.selectionBounds().size());
    Pattern wanted = first;
    wanted.columns = level.selection().size() > 1 ? 2 : 5;
    wanted.rows = level.selection().size() > 1 ? 1 : 3;
    repeatFirstCopy(edit, *id, first, wanted);
}

void makeRing(Document& document, const Object& model, double sweep)
{
    const bool isWhole = sweep == 360;
    Edit edit(document, isWhole ? nameOf(PatternType::Ring) : Patterns::tr("Arc"));
    const EditableLevel& level = edit.level();
    const auto id = groupFirstCopy(edit, model);
    if (!id)
        return edit.commit();
    Pattern wanted;
    wanted.type = PatternType::Ring;
    wanted.position = Symmetry::centreOf(level.settings());
    wanted.radius = std::max(std::round(std::min(wanted.position.x, wanted.position.y) * 0.06) * 10, 10.0);
    // A wide source gets fewer copies, so that they do not start in a heap.
    const double room = wanted.radius * sweep * std::numbers::pi / 180 / level.selectionBounds().size().x;
    wanted.count = static_cast<int>(std::clamp(room, 2.0, isWhole ? 12.0 : 7.0));
    wanted.start = isWhole ? 0 : -sweep / 2;
    wanted.sweep = sweep;
    // The source is the only copy on a ring that lies right below it.
    Pattern first = wanted;
    first.position = tidy(anchorOf(level, level.selection()) + Vec2{0, wanted.radius});
    first.count = 1;
    first.start = 0;
    repeatFirstCopy(edit, *id, first, wanted);
}

bool reshape(Edit& edit, GroupId id, const Pattern& pattern)
{
    const GroupNode& group = edit.level().groups().at(id);
    Q_ASSERT(group.pattern.isShapeable() && pattern.isShapeable() && !group.members.empty());
    const Pattern wanted = withinLimits(pattern);
    const bool isOfCopies = wanted.type == group.pattern.type &&
                            (wanted.type == PatternType::Array || wanted.type == PatternType::Ring);
    if (!(isOfCopies ? moveCopies(edit, group, wanted) : layAnew(edit, group, wanted)))
        return false;
    grouping::changeGroup(edit, id, [&](Group& entry) { entry.pattern = wanted; });
    edit.select(editableMembersOf(edit.level(), edit.level().groups().at(id)));
    return true;
}

void setProperty(Document& document, PropertyId property, const PropertyValue& value, Edit::Merge merge)
{
    Edit edit(document, Patterns::tr("Change %1").arg(label(property).name));
    const GroupNode* group = selectedGroup(edit.level());
    if (!group || !group->pattern.isShapeable())
        return;
    Group changed = static_cast<const Group&>(*group);
    propertyOf<Group>(property).set(changed, value);
    if (changed.pattern.type == PatternType::Wedges && group->pattern.type == PatternType::Ring) {
        changed.pattern.thickness = edit.level().object(membersOf(*group).front()).shape.thickness();
        changed.pattern.turning = true;
    }
    if (reshape(edit, group->id, changed.pattern))
        edit.commit(merge);
    else
        document.refuse(Patterns::tr("A pattern makes from 1 to %L1 objects.").arg(limits::patternObjects));
}

} // namespace bw::patterns
