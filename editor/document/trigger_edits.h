#pragma once

#include "document/edit.h"

/// These commands make and change triggers. Each is one undo step, and leaves its trigger chosen.
namespace bw::triggers {

/// Names the objects that a trigger leads from and to. There is no target for an action that needs none.
struct Ends {
    ObjectIds source;
    ObjectIds target;
};

/// Guesses what a designer means who leads a trigger from or to these objects.
[[nodiscard]] TriggerCause likelyCause(const EditableLevel& level, const ObjectIds& source);
[[nodiscard]] TriggerAction likelyAction(const EditableLevel& level, const ObjectIds& target);

/// Makes a trigger for each pair of ends, and groups for the ends that are none yet. It also sees to it that
/// the action does something: what is to appear starts out of play, and what is to start stands still until
/// then.
void connect(Document& document, const std::vector<Ends>& pairs, TriggerAction action);

/// Adds a trigger on the selected group, or else one that says something at the start.
void add(Document& document);
void remove(Document& document, std::size_t index);
void setProperty(Document& document, std::size_t index, PropertyId property, const PropertyValue& value,
                 Edit::Merge merge);

/// An appearance is delayed by this many seconds, during which the player sees it coming.
inline constexpr double usualWarning = 1;

} // namespace bw::triggers
