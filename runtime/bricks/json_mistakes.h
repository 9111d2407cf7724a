#pragma once

#include <string_view>

namespace bw::bricks {

/// Returns whether the text starts as a JSON object does, perhaps after a comment.
[[nodiscard]] bool looksLikeJson(std::string_view text);

/// Call this for JSON that did not parse. It throws an Error if it finds a mistake that people make when they
/// type: a comment, the wrong quotation marks, or a comma too many.
void failOnJsonMistake(std::string_view text);

} // namespace bw::bricks
