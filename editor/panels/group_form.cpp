#include "panels/group_form.h"

#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "wording/logic_text.h"

#include <QLineEdit>

namespace bw {
namespace {

constexpr std::array ofWhole{PropertyId::X, PropertyId::Y, PropertyId::Width, PropertyId::Height};
constexpr std::array ofMovement{PropertyId::Spin,       PropertyId::PivotX,     PropertyId::PivotY,
                                PropertyId::Path,       PropertyId::PathSpeed,  PropertyId::PathMode,
                                PropertyId::PathSmooth, PropertyId::PathEasing, PropertyId::PathWaits,
                                PropertyId::Moving};

} // namespace

Numbers allWaitsOf(const Movement& movement)
{
    Numbers waits = movement.pathWaits;
    waits.resize(movement.path.size() + 1);
    return waits;
}

GroupForm::GroupForm() : PropertyForm("group.")
{
    addProperty(propertyOf<Group>(PropertyId::GroupName));
    addProperty(propertyOf<Group>(PropertyId::Present));
    for (const PropertyId id : ofWhole) {
        PropertyInfo<Object> property = propertyOf<Object>(id);
        property.group = "bounds";
        addProperty(property);
    }
    for (const PropertyId id : ofMovement)
        addProperty(propertyOf<Group>(id));
}

void GroupForm::showGroup(const GroupNode& group)
{
    setValue(PropertyId::GroupName, group.name);
    findChild<QLineEdit*>("group.name")->setPlaceholderText(groupTitle(group));
    setValue(PropertyId::Present, group.present);
    setValue(PropertyId::X, tidy(group.bounds.centre().x));
    setValue(PropertyId::Y, tidy(group.bounds.centre().y));
    setValue(PropertyId::Width, tidy(group.bounds.size().x));
    setValue(PropertyId::Height, tidy(group.bounds.size().y));
    Group shown = static_cast<const Group&>(group);
    shown.ownPivotX = tidy(group.pivot.x);
    shown.ownPivotY = tidy(group.pivot.y);
    shown.pathWaits = allWaitsOf(group);
    for (const PropertyId id : ofMovement) {
        setValue(id, propertyOf<Group>(id).get(shown));
        if (isOfPath(id))
            setShown(id, !group.path.empty());
    }
    setShown(PropertyId::PivotX, group.spin != 0);
    setShown(PropertyId::PivotY, group.spin != 0);
    setShown(PropertyId::Moving, group.moves() || !group.moving);
}

void GroupForm::apply(Document& document, PropertyId id, const PropertyValue& value, bool continuing)
{
    const GroupNode* group = selectedGroup(document.level());
    if (!group)
        return;
    const Edit::Merge merge = continuing ? Edit::mergeKey(id) : Edit::Merge::Never;
    const Vec2 centre = group->bounds.centre();
    const Vec2 size = group->bounds.size();
    switch (id) {
    case PropertyId::X:
        return arrange::nudge(document, {std::get<double>(value) - centre.x, 0}, merge);
    case PropertyId::Y:
        return arrange::nudge(document, {0, std::get<double>(value) - centre.y}, merge);
    case PropertyId::Width:
        return arrange::resize(document, {std::get<double>(value), size.y}, merge);
    case PropertyId::Height:
        return arrange::resize(document, {size.x, std::get<double>(value)}, merge);
    default:
        grouping::setProperty(document, id, value, merge);
    }
}

} // namespace bw
