#pragma once

#include "document/edit.h"

/// These commands make, change and enter groups. Each that changes the level is one undo step.
namespace bw::grouping {

/// Makes a group of the objects, where they all lie. Groups that are wholly among them are nested in it.
GroupId makeGroup(Edit& edit, const ObjectIds& ids, const QString& name = {});
/// Returns the group that the objects make up. It is made if there is none.
GroupId findOrMakeGroup(Edit& edit, const ObjectIds& ids, const QString& name = {});
/// Calls change(Group&) on the group's entry.
void changeGroup(Edit& edit, GroupId id, const std::function<void(Group&)>& change);

void group(Document& document);
/// Dissolves the outermost groups of the selection. Their triggers go with them.
void ungroup(Document& document);
/// Puts the rest of the selection into the largest group that is selected.
void addToGroup(Document& document);
/// Moves the selection out of the group that holds it.
void takeOutOfGroup(Document& document);
/// Groups the selection if it is not one group, and sets that spinning.
void spinAsOne(Document& document);
/// The selection must be one group.
void setProperty(Document& document, PropertyId property, const PropertyValue& value, Edit::Merge merge);

/// Enters a group, or none. A group that is left empty is deleted.
void enter(Document& document, GroupId group, const ObjectIds& selection = {});
/// Goes out by one group, and selects the one that was left. Returns false if none was entered.
bool leave(Document& document);

} // namespace bw::grouping
