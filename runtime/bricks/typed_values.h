#pragma once

#include "level/properties.h"

namespace bw {

/// Reads one field's value from the JSON that a `.bricks` file would hold. It throws bricks::Error.
/// For an asset, it returns the name.
template <class Owner>
[[nodiscard]] PropertyValue readPropertyValue(const PropertyInfo<Owner>& property, std::string_view json);

/// Reads a custom property as typed by a person: a JSON number, flag, list or object, and otherwise text.
[[nodiscard]] CustomProperty propertyFromTyped(std::string name, std::string_view typed);

/// Reads what bricks::write() makes of a logic, or throws bricks::Error. Its triggers may name any group.
[[nodiscard]] Logic readLogic(std::string_view json);

} // namespace bw
