#pragma once

#include "document/document.h"
#include "level/object_filter.h"
#include "level/properties.h"

#include <map>

/// These find objects by what they are.
namespace bw::search {

enum class Scope { Level, Pack };

struct Matches {
    std::size_t level;
    std::size_t count;
};

/// Lists only the levels that have a match. Locked and hidden objects count too.
[[nodiscard]] std::vector<Matches> count(const Document& document, const ObjectFilter& filter, Scope scope);
/// Selects the matches of the current level.
void select(Document& document, const ObjectFilter& filter);
/// Sets these values on every match that has them, as one undo step.
void change(Document& document, const ObjectFilter& filter, Scope scope,
            const std::map<PropertyId, PropertyValue>& values);

/// Selects all that has the kind, type, colour, hits and power-up of something selected, and says what that
/// was.
void selectSimilar(Document& document);

} // namespace bw::search
