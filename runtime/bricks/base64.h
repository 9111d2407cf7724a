#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bw::bricks {

[[nodiscard]] constexpr std::size_t base64Size(std::size_t bytes)
{
    return (bytes + 2) / 3 * 4;
}

void appendBase64(std::string& out, std::string_view bytes);
/// Takes the URL alphabet too, and needs no padding. It skips white space, as tools wrap their lines.
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

} // namespace bw::bricks
