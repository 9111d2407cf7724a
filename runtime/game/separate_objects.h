#pragma once

#include "level/level.h"
#include "physics/separate.h"

#include <functional>

namespace bw {

/// Pushes the chosen objects out of each other and out of the rest. Walls, locked objects and those that the
/// ball passes through stay put. The result's indices are the level's.
[[nodiscard]] Separation separateObjects(const Level& level, const std::function<bool(std::size_t)>& isChosen,
                                         TaskControl& control = TaskControl::none());

} // namespace bw
