#pragma once

#include <cstdint>
#include <string>

namespace bw {

/// Each host defines the functions of this file, which give UTF-8 in the player's language.
///
/// With a `count`, it chooses the plural's form, and puts the count in place of %Ln.
[[nodiscard]] std::string translate(const char* context, const char* text, const char* comment = nullptr,
                                    int count = -1);
/// Returns a code such as "de".
[[nodiscard]] std::string languageCode();
/// Groups the digits as the language does.
[[nodiscard]] std::string numberText(std::int64_t number);
[[nodiscard]] std::string upperCase(const std::string& text);

} // namespace bw
