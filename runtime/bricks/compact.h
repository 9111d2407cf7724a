#pragma once

#include "level/level.h"

#include <span>

namespace bw::bricks {

/// Writes a pack in a form that needs no JSON parser, for the web page. The form follows the table of
/// properties, so only the same build can read it. Prefabs are left out. Each asset becomes its place in
/// `assets`.
[[nodiscard]] std::string writeCompact(const PackHeader& header, std::span<const Level* const> levels,
                                       const AssetList& assets);

/// The bytes must be from writeCompact(). The content of each asset is its place in that list, in digits.
[[nodiscard]] Pack readCompact(std::string_view bytes);

} // namespace bw::bricks
