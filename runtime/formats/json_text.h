#pragma once

#include "level/properties.h"

namespace bw {

/// Appenders for JSON that is written straight out: the same in every locale, and many times faster than a
/// document.
void appendNumber(std::string& out, double value);
void appendString(std::string& out, std::string_view utf8);
/// `choices` names the values of a choice or the rows of a drop table.
void appendValue(std::string& out, const PropertyValue& value, std::span<const std::string_view> choices);

} // namespace bw
