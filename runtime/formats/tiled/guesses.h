#pragma once

#include "formats/tiled/items.h"
#include "formats/tiled/mapping.h"

namespace bw::tiled {

/// Returns what each name in a map most likely means. In a map of our own, only our exact keys set fields.
[[nodiscard]] TiledMapping guessMapping(const Items& found, bool isOurs);

/// Returns what the mapping makes of an item. It is never undecided.
[[nodiscard]] Meaning meaningOf(const Item& item, const Layer& layer, const TiledMapping& mapping);

} // namespace bw::tiled
