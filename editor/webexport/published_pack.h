#pragma once

#include "level/level.h"

#include <span>

namespace bw {

/// Returns what players need of a pack. It has no prefabs, unused assets, names of groups or assets, or
/// custom properties other than translations. It plays and looks as the original does.
[[nodiscard]] Pack publishedPack(const PackHeader& header,
                                 std::span<const std::shared_ptr<const Level>> levels);

} // namespace bw
