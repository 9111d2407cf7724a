#pragma once

#include "document/edit.h"
#include "document/fragment.h"

/// These make and change the groups whose members follow a Pattern.
namespace bw::patterns {

/// Returns a curve, a text or wedges as one group, in the looks of `model`. It is empty if the pattern makes
/// nothing.
[[nodiscard]] Fragment draw(const Pattern& pattern, const Object& model);

/// These repeat the selection, or else `model`, and select the new group. Each is one undo step.
void makeArray(Document& document, const Object& model);
void makeRing(Document& document, const Object& model, double sweep);

/// Gives a group's pattern other values, and selects the group. The copies of an array or a ring move to
/// their new places as they are, and new ones repeat them in turn. Any other pattern is laid anew, in the
/// looks that it has. Returns false, and changes nothing, if the pattern would make nothing or too much.
bool reshape(Edit& edit, GroupId id, const Pattern& pattern);
/// Does that to the selected group for one value, as one undo step.
void setProperty(Document& document, PropertyId property, const PropertyValue& value, Edit::Merge merge);

} // namespace bw::patterns
