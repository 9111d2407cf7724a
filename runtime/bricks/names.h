#pragma once

#include "level/color.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace bw {

/// Ignores the case of ASCII letters.
inline bool isSameName(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](char x, char y) { return lower(x) == lower(y); });
}

/// Ignores case and surrounding spaces.
[[nodiscard]] std::optional<int> indexOfName(std::span<const std::string_view> names, std::string_view name);

/// Returns the valid name that is most like the unknown one.
[[nodiscard]] std::string_view nearestName(std::span<const std::string_view> names, std::string_view unknown);

/// Reads "#rrggbb", "#rgb" or an SVG colour name. It returns nothing for a colour that is not opaque.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);
[[nodiscard]] std::string colorName(Color color);

} // namespace bw
