#pragma once

#include "level/group_tree.h"

#include <QString>

namespace bw {

/// Returns the group's name, or "Group 3" if it has none.
[[nodiscard]] QString groupTitle(const Group& group);
/// Says in one sentence what the trigger does.
[[nodiscard]] QString describe(const Trigger& trigger, const GroupTree& groups);

} // namespace bw
