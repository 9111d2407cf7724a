#pragma once

#include "document/edit.h"
#include "document/transforms.h"
#include "tasks/task_runner.h"

/// These commands act on the selection. Each that changes the level is one undo step.
namespace bw::arrange {

/// These give the bottom one first.
[[nodiscard]] ObjectIds selectionInOrder(const EditableLevel& level);
[[nodiscard]] std::vector<Object> selectedObjects(const EditableLevel& level);

void selectAll(Document& document);

void remove(Document& document);
void duplicate(Document& document);
void nudge(Document& document, Vec2 offset, Edit::Merge merge = Edit::Merge::Nudge);
void flip(Document& document, Axis axis);
void turn(Document& document, double degrees);
/// `where` runs from 0, left or top, to 1. A single object or group is aligned to the field.
void align(Document& document, Axis axis, double where);
/// Moves the selection sideways, as one.
void centreInField(Document& document);
/// Stretches the selection as one about its middle, to this size in pixels.
void resize(Document& document, Vec2 size, Edit::Merge merge);
/// Makes the gaps equal.
void distribute(Document& document, Axis axis);

enum class Order { Front, Forward, Backward, Back };
void reorder(Document& document, Order order);

/// What is locked or hidden leaves the selection.
void setLocked(Document& document, const ObjectIds& ids, bool locked);
void setHidden(Document& document, const ObjectIds& ids, bool hidden);
void lock(Document& document);
void unlockAll(Document& document);
void hide(Document& document);
void showAll(Document& document);

/// Pushes the selection apart; with none, everything. Instances stay put. Says so if there is no room.
void separate(Document& document, TaskRunner& tasks);

/// Sets a field on every selected object that has it.
void setProperty(Document& document, PropertyId property, const PropertyValue& value,
                 Edit::Merge merge = Edit::Merge::Never);

} // namespace bw::arrange
