#pragma once

#include "formats/mapping.h"
#include "formats/tiled/items.h"

namespace bw::tiled {

/// Returns what each name in a map most likely means. In a map of our own, only our exact keys set fields.
[[nodiscard]] ImportMapping guessMapping(const Items& found, bool isOurs);

/// Returns what the mapping makes of an item. It is never undecided.
[[nodiscard]] Meaning meaningOf(const Item& item, const Layer& layer, const ImportMapping& mapping);

} // namespace bw::tiled
