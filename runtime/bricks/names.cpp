#include "bricks/names.h"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <numeric>
#include <utility>
#include <vector>

namespace bw {
namespace {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Returns how many letters must be added, removed or changed.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::size_t diagonal = std::exchange(row[0], i + 1);
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t changed = diagonal + (isSameName(a.substr(i, 1), b.substr(j, 1)) ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({changed, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::optional<int> indexOfName(std::span<const std::string_view> names, std::string_view name)
{
    name = trimmed(name);
    const auto found = std::find_if(names.begin(), names.end(),
                                    [&](std::string_view other) { return isSameName(other, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

std::string_view nearestName(std::span<const std::string_view> names, std::string_view unknown)
{
    assert(!names.empty());
    unknown = unknown.substr(0, 64);
    // On a tie, the name with the same first letter wins: "widht" is "width", not "hint".
    const auto cost = [&](std::string_view name) {
        return 2 * editDistance(name, unknown) +
               (isSameName(name.substr(0, 1), unknown.substr(0, 1)) ? 0 : 1);
    };
    const auto nearest =
        std::min_element(names.begin(), names.end(), [&](auto a, auto b) { return cost(a) < cost(b); });
    return *nearest;
}

} // namespace bw
