#pragma once

#include "campaign/records.h"

namespace bw {

/// Returns the high scores as rich text. `marked` is a rank from 1.
[[nodiscard]] QString scoreTable(const std::vector<HighScore>& scores, std::optional<int> marked = {});

} // namespace bw
