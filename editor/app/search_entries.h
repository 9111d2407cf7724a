#pragma once

#include "app/search_overlay.h"

namespace bw {

class MainWindow;

/// Returns the window's commands, the levels, groups and prefabs of its current pack, and the manual's
/// sections.
[[nodiscard]] std::vector<SearchEntry> searchEntriesOf(MainWindow& window);

} // namespace bw
